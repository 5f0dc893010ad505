// The star map itself. A `choice` has the chosen `fleet` and the chosen `square`. Either may be `()`.

import "commands/holdings" as holdings;
import "commands/survey" as survey;
import "galaxy/world" as world;
import "lib/icons" as icons;
import "pages/style" as style;
import "rules/fleets" as fleets;
import "rules/hazards" as hazards;
import "rules/planets" as planets;
import "rules/policy" as policy;
import "rules/sight" as sight;
import "rules/state" as state;

/// Stars and planets are drawn this far from what is chosen, so that a vast galaxy costs no more to draw.
const HORIZON = 100;
const FIRST_WIDTH = 54;
const STAR_COLORS = ["#fff4d6", "#dbe7ff", "#ffe2cc", "#ffffff"];
const DANGERS = [
    #{ terrain: state::BLACK_HOLE, edge: "#b06cf099", fill: "#8a4be0" },
    #{ terrain: state::SUPERNOVA, edge: "#ff6a4d99", fill: "#ff5a3c" },
];
const CHOSEN = "#ffffff";
const SIGHT = "#8fb8ff70";
const REACH = "#7fdc8e";
const FUEL = "#ffd66690";
/// In pixels. A planet and a fleet are at least this large.
const SIZES = #{ star: 2.6, planet: 3.0, fleet: 7.0, warning: 10, station: 12, cursor: 17 };
const SHIP = "fill M12 2l8 19-8-5-8 5z";
/// Where the fleets of one square stand around it, in pixels. Any more share the last place.
const BERTHS = [[21, -15], [-21, -15], [0, -28], [38, 2], [-38, 2]];

/// The map, with clicks that choose a fleet or a square.
fn draw(view, choice) {
    let centre = choice.fleet?.place ?? choice.square ?? survey::home(view);
    let stem = if choice.fleet == () { "map/at" } else { `map/fleet-${choice.fleet.number}` };
    let zones = danger_zones(view);
    let spots = stars(view, centre) + zones.spots + free_planets(view, centre, stem) + stations(view, stem)
        + fleet_spots(view, choice.fleet, stem);
    if choice.square != () {
        spots.push(#{ at: point(view, choice.square), shape: "ring", size: SIZES.cursor, color: CHOSEN });
    }
    diagram(#{
        area: [-0.5, -0.5, view.columns, view.rows],
        focus: point(view, centre) + [FIRST_WIDTH],
        grid: world::SIDE,
        rings: ranges(view, choice.fleet) + zones.rings,
        lines: zones.lines + routes(view, choice),
        spots: spots,
        on_click: #{ link: stem + "-{y}-{x}" },
    })
}

private fn point(view, square) {
    [view.column(square), view.row(square)]
}

private fn address(stem, at) {
    `${stem}-${at[1]}-${at[0]}`
}

private fn stars(view, centre) {
    let spots = [];
    let columns = view.columns;
    for square in view.chart.equals(state::STAR).squares() {
        if view.distance(square, centre) > HORIZON { continue; }
        let at = [square % columns, square / columns];
        let color = STAR_COLORS[square % STAR_COLORS.len()];
        spots.push(#{ at: at, shape: "glow", size: SIZES.star, color: color });
    }
    spots
}

/// A danger fills its sector, so the whole of it is marked once any part is known.
private fn danger_zones(view) {
    let zones = #{ spots: [], rings: [], lines: [] };
    let half = world::SIDE / 2.0;
    for danger in DANGERS {
        let cells = view.chart.equals(danger.terrain).listed();
        if cells.columns == 0 { continue; }
        for sector in (cells * 0 + 1).sum_by(world::sector_of(view, cells)).squares() {
            let at = point(view, world::corner_of(view, sector)).map(|edge| edge + half - 0.5);
            let corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(|way| [
                at[0] + way[0] * half, at[1] + way[1] * half,
            ]);
            for (corner, index) in corners {
                zones.lines.push(#{ from: corner, to: corners[index - 1], color: danger.edge, dashed: true });
            }
            for radius in [half, half * 0.6] {
                zones.rings.push(#{ at: at, radius: radius, color: danger.fill });
            }
            let name = style::label(hazards::name(danger.terrain));
            zones.spots.push(#{
                at: at, icon: icons::WARNING, size: SIZES.warning, color: danger.edge, label: name,
            });
        }
    }
    zones
}

private fn free_planets(view, centre, stem) {
    let empire = state::mine(view);
    let taken = view.owned("station", view.seat).column("place").to_array()
        + view.owned("sighting", view.seat).column("place").to_array();
    let spots = [];
    for planet in view.near("planet", centre, HORIZON).lacking("place", taken) {
        let at = point(view, planet.place);
        let name = `${planet.serial}`;
        let color = style::rating_color(planets::habitability(empire, planet));
        spots.push(#{
            at: at, size: SIZES.planet + planet.size.min(6) / 2.0, color: color,
            label: name, minor: true, hint: "Planet " + name, link: address(stem, at),
        });
    }
    spots
}

private fn stations(view, stem) {
    let spots = [];
    for seen in view.owned("sighting", view.seat) {
        let hint = `${seen.name}, of the ${state::empire(view, seen.empire).name}`;
        spots.push(station_spot(view, seen, stem) + #{
            color: style::color_of(view, seen.empire), hint: hint,
        });
    }
    for station in view.owned("station", view.seat) {
        spots.push(station_spot(view, station, stem) + #{
            color: style::OWN, hint: `Station ${station.number}`,
        });
    }
    spots
}

private fn station_spot(view, station, stem) {
    let at = point(view, station.place);
    #{ at: at, icon: icons::PLANET, size: SIZES.station, label: station.name, link: address(stem, at) }
}

private fn fleet_spots(view, chosen, stem) {
    let spots = [];
    let crowds = #{};
    for fleet in view.all("fleet") {
        let at = point(view, fleet.place);
        let key = `${fleet.place}`;
        let berth = crowds.get(key) ?? 0;
        crowds[key] = (berth + 1).min(BERTHS.len() - 1);
        let size = SIZES.fleet + fleet.ships.min(8) / 2.0;
        let spot = #{ at: at, icon: SHIP, color: style::color_of(view, fleet.owner), size: size };
        if berth > 0 || view.chart[fleet.place] == state::PLANET { spot.offset = BERTHS[berth]; }
        let is_own = fleet.owner == view.seat;
        spots.push(spot + if is_own { own_look(fleet, chosen) } else { rival_look(view, fleet, stem) });
    }
    spots
}

private fn own_look(fleet, chosen) {
    #{
        icon: if fleet.kits > 0 { icons::FLAG } else if fleet.attack == 0 { icons::ROCKET } else { SHIP },
        hint: `Fleet ${fleet.number}: ${holdings::ships_text(fleet)}`,
        link: `map/fleet-${fleet.number}`,
        chosen: fleet == chosen,
    }
}

private fn rival_look(view, fleet, stem) {
    let name = state::empire(view, fleet.owner).name;
    #{
        hint: `${name} fleet of ${fleet.ships}, strength ${fleet.strength}`,
        link: address(stem, point(view, fleet.place)),
    }
}

/// What the scanners cover; and for a chosen fleet, a turn's flight and what its fuel allows.
private fn ranges(view, fleet) {
    let rings = [];
    for kind in ["station", "fleet"] {
        for sensor in view.owned(kind, view.seat) {
            rings.push(#{
                at: point(view, sensor.place), radius: sight::scan_range(view, sensor), color: SIGHT,
            });
        }
    }
    if fleet == () { return rings; }
    let at = point(view, fleet.place);
    rings + [
        #{ at: at, radius: fleets::endurance(view, fleet), color: FUEL },
        #{ at: at, radius: fleets::speed(view, fleet), color: REACH },
    ]
}

private fn routes(view, choice) {
    let lines = [];
    for station in view.owned("station", view.seat) {
        let rally = policy::of_station(view, station, "rally");
        if rally != () && choice.square == station.place {
            lines.push(stroke(view, station.place, rally, style::MUTED));
        }
    }
    for fleet in view.owned("fleet", view.seat).lacking("goal", ()) {
        let usual = if fleet.settling { style::GOOD } else { style::OWN };
        lines += course(view, fleet, if fleet == choice.fleet { CHOSEN } else { usual });
    }
    if choice.fleet != () && choice.square != () {
        lines.push(stroke(view, choice.fleet.place, choice.square, style::FAIR));
    }
    lines
}

/// One stroke for each turn of flight shows the way round a danger, and costs little.
private fn course(view, fleet, color) {
    let path = [fleet.place] + fleet.path;
    let leg = fleets::speed(view, fleet).max(1);
    let lines = [];
    for step in range(0, path.len() - 1, leg) {
        lines.push(stroke(view, path[step], path[(step + leg).min(path.len() - 1)], color));
    }
    lines
}

private fn stroke(view, from, to, color) {
    #{ from: point(view, from), to: point(view, to), color: color, dashed: true }
}
