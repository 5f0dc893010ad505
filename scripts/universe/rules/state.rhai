// What the world holds. rules/events lists what a later scheme or a mod can join.

import "galaxy/world";
import "rules/chronicle" as chronicle;
import "rules/events";
import "rules/policy" as policy;

// What the layer `chart` holds. Everything from STAR on is a danger to ships.
const UNKNOWN = 0;
const SPACE = 1;
const PLANET = 2;
const STAR = 3;
const BLACK_HOLE = 4;
const SUPERNOVA = 5;

// What is in each square: 0 UNKNOWN (only in a view), 1 SPACE, 2 PLANET, 3 STAR, 4 BLACK_HOLE, 5 SUPERNOVA.
layer("chart", "fogged");

const EMPIRE_ATTRIBUTES = #{
    name: "", // The name of its people.
    home: 0, // Their index among the galaxy's races.
    race: "", // The id of the theme's race that it chose, or "custom".
    factors: #{}, // The race's factors, in percent.
    race_spent: 0, // The part of the factors' weighted sum that went on something else.
    joined: false, // Whether it has changed its home with `join`.
    alive: true, // False once it has no station and no colony ship.
    score: 0, // Its score at the end of the last turn.
    population: 0.0, // The people of all its stations then.
    money: 0.0, // What it has to spend.
    tax: 100, // The percent of the usual taxes that it raises.
    treasury: #{}, // Its stock of each of the theme's further costs.
    techs: [], // The ids of the techs that it knows.
    research: 0.0, // Banked research points.
    research_queue: [], // The techs that it will study, in order.
    engineered: [], // The ids of the station modules that it can build.
    engineering: 0.0, // Banked engineering points.
    engineering_queue: [], // The modules and designs that it will ready, in order.
    offers: [], // The seats to which it has offered peace.
    suitors: [], // The seats that have offered it peace.
};
// A seat's people, treasury and knowledge. Each seat owns one.
kind("empire", EMPIRE_ATTRIBUTES, #{ seen_by: "everyone", shows: ["name", "race", "alive", "score"] });

const STATION_ATTRIBUTES = #{
    name: "", // What reports call it.
    serial: (), // Its planet's serial number, or `()` in open space.
    class: "", // Its planet's class letter.
    size: 0, // Its planet's size.
    minerals: 0, // Its planet's minerals.
    gold: 0, // Its planet's gold.
    air: 0, // Its planet's air.
    water: 0, // Its planet's water.
    population: 0.0, // Its people.
    resources: 0.0, // The resources in its stores.
    damage: 0, // The hull points that it has lost.
    plague: 0, // The turns of plague that are left.
    modules: [], // The id of each module, once for each copy.
    off: [], // The ids of those that are switched off.
    priority: [], // The types of module that are staffed first.
    module_queue: [], // The modules to build; rules/yards describes an entry.
    ship_queue: [], // The ships to build.
    bought: 0, // The resources bought this turn.
    rushed: (), // The `station` and `ship` points bought for this turn, or `()`.
    plants_down: 0, // How many power plants lack work or fuel.
    charted: 0, // The radius to which it has charted.
    gain: 0.0, // The change in its resources last turn, before building.
    room: 0.0, // The most people that both the planet and the habitats bear.
    planet_room: 0.0, // The most that the planet bears.
    fertility: 0.0, // The share by which few people grow in a turn.
    diligence: 0.0, // The work that each person does.
    richness: 0.0, // How well its mines do: 1 at home.
    slots: (), // The most modules that it holds, or `()` for any number.
    jobs: [], // By powered `type` of module: what it `makes`, and its `modules`, `work`, `burns`, `value`.
    plants: [], // The ids of the power plants that are on, the best first.
    plant_work: 0, // The work that those need.
    plant_fuel: 0, // The resources that they burn.
    power: 0, // The power that they make.
    power_wanted: 0, // The power that its other modules need.
    work_wanted: 0, // The work that all its modules need.
    space: 0, // The people that its habitats hold.
    storage: 0, // The most resources that it keeps.
    scan: 0, // The reach of its scanners, in parsecs.
    weapons: [], // The ids of its powered weapons.
    shield: 0, // What its shields take off a blow.
    hull: 0, // Its hit points when whole.
    strength: 0, // An estimate of its fighting power; see rules/might.
};
// A settlement. It keeps its own copy of its planet's figures, so that changing them tells rivals nothing.
// Everything from `room` on is worked out by `stations::refit`.
kind("station", STATION_ATTRIBUTES, #{ shows: ["name", "strength"] });

const DESIGN_ATTRIBUTES = #{
    name: "", // What its owner calls it.
    modules: [], // The ids of its ship modules.
    engineering: 0, // The engineering that readies it.
    ready: false, // Whether that is done.
    figures: #{}, // A new `ship`'s attributes, and the `points`, `price` and `settlers` that it takes.
};
// A plan for a ship.
kind("design", DESIGN_ATTRIBUTES);

const SHIP_ATTRIBUTES = #{
    design: "", // Its design's name.
    speed: 0, // Parsecs in a turn.
    tank: 0, // The most fuel that it holds.
    hull: 0, // Its hit points when whole.
    weapons: [], // The ids of its weapons.
    attack: 0, // The sum of their values.
    shield: 0, // What its shield takes off a blow.
    computer: 0, // The percent that its computer adds to weapons and shield.
    scan: 0, // The reach of its scanners, in parsecs.
    hold: 0, // Its room for cargo.
    founds: (), // The id of the station layout that it can found, or `()`.
    strength: 0, // An estimate of its fighting power, made at its launch.
    fuel: 0, // The fuel that it has left.
    damage: 0, // The hull points that it has lost.
    plague: 0, // The turns of plague that are left.
    settlers: 0, // The people who come with its colony module.
    people: 0, // The passengers in its hold.
    resources: 0, // The resources in its hold.
};
// A ship, inside a fleet. It carries its design's figures, since it may outlive the design or change hands.
kind("ship", SHIP_ATTRIBUTES);

const FLEET_ATTRIBUTES = #{
    goal: (), // The square that it is bound for, or `()`.
    path: [], // The squares of its course that lie ahead.
    forced: false, // Whether it flies on into dangers.
    settling: false, // Whether it founds a station where it stops.
    came_from: (), // The square to which it would flee, or `()`.
    ships: 0, // How many ships it has.
    speed: 0, // The speed of the slowest.
    scan: 0, // The reach of the best scanner.
    attack: 0, // The sum of their attacks.
    strength: 0, // An estimate of its fighting power; see rules/might.
    kits: 0, // How many of them can found a station.
};
// Ships that fly together. Everything from `ships` on is worked out by `fleets::muster`.
kind("fleet", FLEET_ATTRIBUTES, #{ shows: ["ships", "strength"] });

const SIGHTING_ATTRIBUTES = #{
    empire: 0, // The seat that held the station.
    name: "", // The station's name.
    strength: 0, // Its strength then.
    turn_seen: 0, // The turn of the last look.
    in_range: false, // Whether a scanner reaches the place; true only while sight is worked out.
};
// What an empire remembers of a rival's station.
kind("sighting", SIGHTING_ATTRIBUTES);

const NEWS_ATTRIBUTES = #{
    text: "", // What it says.
};
// A line of its owner's report of the last turn.
kind("news", NEWS_ATTRIBUTES);

/// A seat's empire, in the game or a view.
fn empire(game, seat) {
    game.numbered("empire", seat, 1)
}

/// The empire of the seat that is giving orders or looking.
fn mine(game) {
    game.numbered("empire", game.seat, 1)
}

/// The turn for which orders are being given, from 1.
fn turn_number(game) {
    game.round + 1
}

/// A square as players type it.
fn at_text(game, square) {
    `${game.row(square)} ${game.column(square)}`
}

/// A fraction rounded to two places, for showing.
fn hundredths(value) {
    (value * 100.0).round() / 100.0
}

/// Adds a line to a seat's report of this turn.
fn report(game, seat, text) {
    game.create("news", #{ owner: seat, text: text });
    chronicle::tell(game, seat, (), text, "plain");
}

/// The same for the owner of a station, a fleet or a ship, in one of the chronicle's tones.
fn report_at(game, thing, text, tone) {
    game.create("news", #{ owner: thing.owner, text: text });
    chronicle::tell(game, thing.owner, thing.place, text, tone);
}

/// The same for the daily round of a station or a fleet, which is routine if it looks after itself.
fn report_work(game, thing, text) {
    let is_routine = game.is_human(thing.owner) && policy::is_managed(game, thing);
    report_at(game, thing, text, if is_routine { "routine" } else { "plain" });
}

/// Adds a line to every report.
fn announce(game, text) {
    for seat in 0..game.seats { report(game, seat, text); }
}
