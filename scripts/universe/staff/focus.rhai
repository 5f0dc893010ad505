// What a governor can be told to care about, and which ship that calls for.

import "rules/state" as state;
import "rules/policy" as policy;
import "ai/pioneer" as pioneer;

/// `labs` and `shipyards` are the most at a station, and `industry` the percent of its people in mines and
/// factories. `colonies` is how many stations to settle up to, and `navy` how large a fleet to keep, from 0
/// to 100.
const FOCUSES = #{
    balanced: #{
        about: "Grows, settles up to eight stations, researches, and keeps a small navy",
        labs: 10, shipyards: 1, industry: 45, colonies: 8, navy: 15,
    },
    research: #{
        about: "Puts every spare hand in a laboratory, and builds no ships",
        labs: 100, shipyards: 0, industry: 25, colonies: 0, navy: 0,
    },
    expansion: #{
        about: "Builds colony ships for as long as there are free planets",
        labs: 3, shipyards: 2, industry: 60, colonies: 40, navy: 0,
    },
    war: #{
        about: "Builds as many warships as the empire can keep",
        labs: 4, shipyards: 3, industry: 75, colonies: 0, navy: 80,
    },
    defence: #{
        about: "Fortifies the station first, and then researches",
        labs: 10, shipyards: 0, industry: 35, colonies: 0, navy: 0,
    },
};
/// In the order in which players are offered them.
const NAMES = ["balanced", "research", "expansion", "war", "defence"];
const SCOUTS = 2;

/// Whether a fleet is unarmed, has a scanner and cannot settle.
fn is_scout(fleet) {
    fleet.attack == 0 && !fleet.contents.above("scan", 0).is_empty() && !can_colonise(fleet)
}

/// Whether a fleet can found colonies, now or once it is loaded.
fn can_colonise(fleet) {
    emit("can_colonise", [fleet])[-1]
}

/// Whether a station should build a colony ship. `most` is how many of them the empire may have at once.
fn wants_settler(game, station, plan, most) {
    let design = plan.designs.get("settler");
    let stations = game.owned("station", station.owner).count();
    if design == () || stations >= plan.aims.colonies { return false; }
    let unarmed = game.owned("fleet", station.owner).having("attack", 0).to_array();
    let settlers = unarmed.filter(can_colonise).len() + on_order(game, station.owner, design);
    if settlers >= most || stations + settlers >= plan.aims.colonies { return false; }
    pioneer::choose_planet(game.view(station.owner), state::empire(game, station.owner), station.place) != ()
}

/// Whether a station should build a scout.
fn wants_scout(game, station, plan) {
    let design = plan.designs.get("scout");
    if design == () || plan.aims.shipyards == 0 { return false; }
    let scouts = game.owned("ship", station.owner).having("attack", 0).above("scan", 0).count();
    scouts + on_order(game, station.owner, design) < SCOUTS
}

private fn on_order(game, seat, design) {
    let count = 0;
    for station in game.owned("station", seat) {
        for entry in station.ship_queue {
            if entry.item == design { count += 1; }
        }
    }
    count
}

/// A station's standing orders, in words.
fn orders_text(game, station) {
    let focus = policy::of_station(game, station, "focus");
    let repeat = policy::of_station(game, station, "repeat");
    let rally = policy::of_station(game, station, "rally");
    let parts = [];
    if focus != () { parts.push(`governor: ${focus}`); }
    if repeat != () { parts.push(`repeats ${repeat.join(", ")}`); }
    if rally != () { parts.push(`warships rally at ${state::at_text(game, rally)}`); }
    parts.join("; ")
}
