// What the world holds, and the events through which a later scheme or a mod changes the rules.

import "galaxy/world";

// What the layer `chart` holds. Everything from STAR on is a danger to ships.
const UNKNOWN = 0;
const SPACE = 1;
const PLANET = 2;
const STAR = 3;
const BLACK_HOLE = 4;
const SUPERNOVA = 5;

layer("chart", "fogged");

// `home` indexes the galaxy's races. `factors` are in percent, and `race_spent` is the part of their
// weighted sum that went on something else. `offers` and `suitors` are peace offered and received.
const EMPIRE_ATTRIBUTES = #{
    name: "", home: 0, race: "", factors: #{}, race_spent: 0, joined: false,
    alive: true, score: 0, population: 0.0, money: 0.0, tax: 100, treasury: #{},
    techs: [], research: 0.0, research_queue: [],
    engineered: [], engineering: 0.0, engineering_queue: [],
    offers: [], suitors: [],
};
kind("empire", EMPIRE_ATTRIBUTES, #{ seen_by: "everyone", shows: ["name", "race", "alive", "score"] });

// A station keeps its own copy of its planet's figures, so that changing them tells rivals nothing.
// `modules` and `off` are lists of ids. Everything from `room` on is worked out by `stations::refit`.
const STATION_ATTRIBUTES = #{
    name: "", serial: (), class: "", size: 0, minerals: 0, gold: 0, air: 0, water: 0,
    population: 0.0, resources: 0.0, damage: 0, plague: 0, modules: [], off: [], priority: [],
    module_queue: [], ship_queue: [], bought: 0, rushed: (), plants_down: 0, charted: 0, gain: 0.0,
    room: 0.0, planet_room: 0.0, fertility: 0.0, diligence: 0.0, richness: 0.0, slots: (),
    jobs: [], plants: [], plant_work: 0, plant_fuel: 0, power: 0, power_wanted: 0, work_wanted: 0,
    space: 0, storage: 0, scan: 0, weapons: [], shield: 0, hull: 0, strength: 0,
};
kind("station", STATION_ATTRIBUTES, #{ shows: ["name", "strength"] });

const DESIGN_ATTRIBUTES = #{ name: "", modules: [], engineering: 0, ready: false, figures: #{} };
kind("design", DESIGN_ATTRIBUTES);

// A ship carries its design's figures, since it may outlive the design or change hands.
const SHIP_ATTRIBUTES = #{
    design: "", speed: 0, tank: 0, hull: 0, weapons: [], attack: 0, shield: 0, computer: 0, scan: 0,
    hold: 0, founds: (), strength: 0,
    fuel: 0, damage: 0, plague: 0, settlers: 0, people: 0, resources: 0,
};
kind("ship", SHIP_ATTRIBUTES);

// Everything from `ships` on is worked out by `fleets::tally`.
const FLEET_ATTRIBUTES = #{
    goal: (), path: [], forced: false, settling: false, came_from: (),
    ships: 0, speed: 0, scan: 0, attack: 0, strength: 0, kits: 0,
};
kind("fleet", FLEET_ATTRIBUTES, #{ shows: ["ships", "strength"] });

// What an empire remembers of a rival's station, and what it was told of the last turn.
const SIGHTING_ATTRIBUTES = #{ empire: 0, name: "", strength: 0, turn_seen: 0, in_range: false };
kind("sighting", SIGHTING_ATTRIBUTES);
const NEWS_ATTRIBUTES = #{ text: "" };
kind("news", NEWS_ATTRIBUTES);

// One function answers each of these; `replace_hook` puts another rule in its place.
event("habitability", "empire, site");
event("battle", "game, fighters");

// These ask every function, and act on any answer.
event("allies", "game, seat");
event("resists_plague", "game, victim");
event("black_hole_fate", "game, ship");
event("needs_no_planet", "layout");

// These tell of something that happened, which a function may adjust or `refuse`.
event("race_chosen", "game, empire");
event("home_taken", "game, station");
event("design_drawn", "game, design");
event("ship_launched", "game, ship");
event("fleet_formed", "fleet, parent");
event("fleet_ordered", "fleet");
event("station_founded", "station, layout");
event("station_refitted", "station");
event("station_worked", "game, station, output");
event("fleets_served", "game");
event("war_declared", "game, seat, rival");

// These return more `[name, value]` pairs to show.
event("race_details", "empire");
event("fleet_details", "fleet");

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
    if game.is_human(seat) { game.tell(seat, `Turn ${game.round}: ${text}`); }
}

/// Adds a line to every report.
fn announce(game, text) {
    for seat in 0..game.seats { report(game, seat, text); }
}
