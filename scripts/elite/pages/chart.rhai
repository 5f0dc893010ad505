// The charts, in light years. An address may hold the number of the system that is picked.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "pages/system" as system_page;
import "rules/atlas" as atlas;
import "rules/galaxies" as galaxies;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const COLORS = theme().palette;
/// The light years in a step of `x`, and of `y`.
const ACROSS = 0.4;
const DOWN = 0.2;
const SPAN = 256;
const MARGIN = 4.0;
const AREA = [-MARGIN, -MARGIN, SPAN * ACROSS + 2.0 * MARGIN, SPAN * DOWN + 2.0 * MARGIN];
/// The local chart opens this many full tanks wide.
const LOCAL_TANKS = 3.6;
/// A chart that must show a distant system as well is this many times as wide as the way there.
const ROOM_AROUND = 1.7;
const GRID = 10.0;
const LANE_COLOR = "#ffffff48";
/// The radius of the least star on each page, in pixels.
const STAR_SIZES = #{ chart: 2.0, galaxy: 1.1 };
/// A star grows by that much again for so many tech levels.
const LEVELS_TO_DOUBLE = 9.0;
/// The ring of a visited star, as a multiple of that radius; and the ship, in pixels.
const RING_SCALE = 2.5;
const SHIP_SIZE = 11;

/// The stars around the ship.
fn draw_local(view, detail) {
    let here = ship::system(view);
    let picked = parts::picked_system(view, detail) ?? here;
    draw(view, "chart", detail, #{ focus: framing_of(here, picked) })
}

/// It is centred on the ship, unless that would leave the picked system out of sight.
private fn framing_of(here, picked) {
    let width = LOCAL_TANKS * units::shown(ship::TANK);
    let distance = units::shown(space::distance(here, picked));
    let from = place(here);
    if distance < width / 3.0 { return from + [width]; }
    let to = place(picked);
    [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0, max(width, ROOM_AROUND * distance)]
}

/// All the stars.
fn draw_galaxy(view, detail) {
    draw(view, "galaxy", detail, #{})
}

private fn draw(view, address, detail, framing) {
    let here = ship::system(view);
    let picked = parts::picked_system(view, detail) ?? here;
    let route = cached(find_route, [here.galaxy, here.number, picked.number]);
    let map = diagram(framing + #{
        area: AREA,
        grid: GRID,
        rings: ranges(view, here),
        lines: lanes(here) + route_lines(here, route ?? []),
        spots: stars(view, address, picked, route ?? []) + markers(view, address),
    });
    spread(map, system_page::panels(view, address, picked, route) + [legend(view)])
}

private fn find_route(galaxy, from, to) {
    space::route(galaxies::system(galaxy, from), galaxies::system(galaxy, to))
}

/// Where a system is drawn.
fn place(system) {
    [system.x * ACROSS, system.y * DOWN]
}

private fn ranges(view, here) {
    [
        #{ at: place(here), radius: units::shown(ship::TANK), color: LANE_COLOR },
        #{ at: place(here), radius: units::shown(view.me.fuel), color: COLORS.accent },
    ]
}

private fn lanes(here) {
    let from = place(here);
    space::hops(here).map(|hop| #{ from: from, to: place(hop.system), color: LANE_COLOR, dashed: true })
}

private fn route_lines(here, route) {
    let stops = [here] + route.map(|hop| hop.system);
    route.map(|hop, index| #{ from: place(stops[index]), to: place(hop.system), color: COLORS.accent })
}

private fn stars(view, address, picked, route) {
    let here = ship::system(view);
    let spots = cached(plain_stars, [here.galaxy, address]).to_array();
    let named = if address == "chart" { space::hops(here) + route } else { route };
    for hop in named { spots.restyle(hop.system.number, #{ minor: false }); }
    for number in view.visited.crop(here.galaxy - 1, 0, 1, shape::SYSTEMS_PER_GALAXY).squares() {
        spots.restyle(number, #{ shape: "ring", size: RING_SCALE * STAR_SIZES[address] });
    }
    spots.restyle(picked.number, #{ minor: false, chosen: true });
    spots.restyle(here.number, #{
        minor: false, shape: "glow", icon: parts::COBRA, color: COLORS.accent, size: SHIP_SIZE,
    });
    spots
}

/// Changes the settings of one of `this` list of spots.
private fn restyle(number, settings) {
    this[number] = this[number].to_map() + settings;
}

/// A star is larger for a higher tech level.
private fn plain_stars(galaxy, address) {
    galaxies::systems(galaxy).map(|system| #{
        at: place(system),
        size: STAR_SIZES[address] * (1.0 + system.tech_level / LEVELS_TO_DOUBLE),
        shape: "glow",
        color: parts::economy_color(system),
        label: system.name,
        minor: true,
        hint: `${system.name}: ${atlas::ECONOMIES[system.economy]}, ${atlas::GOVERNMENTS[system.government]}`,
        link: `${address}/${system.number}`,
    })
}

/// Seam: more spots to draw over the stars. `address` is the page's, for their links.
fn markers(view, address) {
    []
}

/// Seam: what the chart's signs mean, as `[icon, color, meaning]`.
fn signs(view) {
    [
        [icons::FACTORY, COLORS.industry, "Industry"],
        [parts::WHEAT, COLORS.farming, "Farming"],
        [parts::DROP, COLORS.accent, "Fuel range"],
    ]
}

private fn legend(view) {
    let galaxy = view.me.galaxy;
    panel(fill(theme().words.galaxy, #{ number: galaxy, name: galaxies::NAMES[galaxy - 1] }), [
        toolbar(signs(view).map(|sign| [icon(sign[0], sign[1]), sign[2]])),
        styled("Larger stars have higher tech. You have been to the hollow ones.", "dim"),
        galactic_jump(view),
    ])
}

private fn galactic_jump(view) {
    let price = theme().galactic_jump.price;
    let question = `Leave this galaxy, for ${parts::credits(price)}?`;
    let settings = #{ icon: icons::STAR, confirm: question, then: "galaxy" };
    if price > 0 && view.me.cash < price { settings.disabled = `It costs ${parts::credits(price)}.`; }
    button("Jump to the next galaxy", "galhyp", settings)
}
