// How many of each type of piece the marshal would like to have.

import "ai/marshal/skirmishes" as skirmishes;
import "ai/survey" as survey;
import "rules/board" as board;

/// The second city calls for the first scout.
const FIRST_SCOUT = 2;
const CITIES_PER_SCOUT = 5;
const MOST_SCOUTS = 3;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 2;
/// Beyond a few, and one for so many squares of known sea, transports only queue.
const LEAST_FERRIES = 2;
const SEA_PER_FERRY = 180;
const SEA_PER_FERRY_IN_WAR = 60;
/// Nor is there work in peace for more than one to so many cities that are left to take.
const PRIZES_PER_FERRY = 4;
/// In a smaller realm, a warship takes the place of a transport that would have won more.
const NAVAL_REALM = 20;

// In war, for every hundred cities. Only a battleship beats every warship, so the others are left to mods.
const FERRIES = 80;
const FIGHTERS = 100;
const FIGHTERS_UNOPPOSED = 52;
const FIGHTERS_WHILE_GROWING = 40;
const FIGHTERS_AT_MOST = 100;
const DESTROYERS = 0;
const CARRIERS = 0;
const BATTLESHIPS = 45;
/// So many of them may build fighters at once in an air war, and so many warships.
const HANGARS = 55;
const DOCKS = 20;

/// It has at least so many battleships for each warship of the rival's that it has lately seen.
const BATTLESHIPS_PER_WARSHIP = 1;
/// The plan of each costs in proportion to the map, so there must be a limit.
const MOST_FIGHTERS = 60;

/// Before the war, a realm of this size needs no more than so many armies for each city that is left.
const GROWN_REALM = 10;
const ARMIES_PER_PRIZE = 2;
const SQUARES_PER_CITY = 85;
/// Its ships keep so many more aboard, in case of bad luck.
const LAST_LOADS = 6;
/// An outpost has this many cities, known or likely, left within this radius.
const OUTPOST_PRIZES = 4;
const OUTPOST_RADIUS = 20;

/// Whether the marshal is at peace, and has ample armies for the cities that are known or likely.
fn has_armies_to_spare(view, world) {
    if world.is_at_war || world.cities.count() < GROWN_REALM { return false; }
    survey::own(view, "army").count() > prizes(world) * ARMIES_PER_PRIZE
}

/// Whether the marshal is at peace, and its ships already hold the armies for all that is left.
fn has_cargo_to_spare(view, world) {
    if world.is_at_war { return false; }
    survey::own(view, "army").count() - world.armies.count() > prizes(world) * ARMIES_PER_PRIZE + LAST_LOADS
}

/// The cities that are left to take, known or likely.
private fn prizes(world) {
    world.targets.sum() + world.unknown.sum() / SQUARES_PER_CITY
}

/// A mask of the squares with so much left to take nearby that they cannot wait for armies from the rear.
fn outposts(world) {
    let prizes = world.targets * SQUARES_PER_CITY + world.unknown;
    prizes.box_sum(OUTPOST_RADIUS).above(OUTPOST_PRIZES * SQUARES_PER_CITY - 1)
}

/// For each type but armies, how many the marshal would like.
fn wanted(view, world) {
    let size = world.cities.count();
    let at_war = if world.is_at_war { size } else { 0 };
    let seafaring = if size >= NAVAL_REALM { at_war } else { 0 };
    let warships = if seafaring > 0 { skirmishes::warships(view) } else { 0 };
    let hunters = if world.is_at_war { air_force(view, size) } else { 0 };
    let cargoes = if world.is_at_war { size * FERRIES / 100 } else { prizes(world) / PRIZES_PER_FERRY };
    let sea_per_ferry = if world.is_at_war { SEA_PER_FERRY_IN_WAR } else { SEA_PER_FERRY };
    #{
        fighter: max(scouts(view, world.unknown, size), hunters),
        transport: LEAST_FERRIES + min(view.ground.equals(board::SEA).sum() / sea_per_ferry, cargoes),
        destroyer: seafaring * DESTROYERS / 100,
        carrier: seafaring * CARRIERS / 100,
        battleship: max(seafaring * BATTLESHIPS / 100, warships * BATTLESHIPS_PER_WARSHIP),
    }
}

/// The fighters that a realm of a size needs in war. Fighter for fighter is an even trade, so the sky goes to
/// the side that keeps more of them.
private fn air_force(view, size) {
    let unopposed = if size < NAVAL_REALM { FIGHTERS_WHILE_GROWING } else { FIGHTERS_UNOPPOSED };
    let usual = if skirmishes::is_air_war(view) { FIGHTERS } else { unopposed };
    min(size * usual / 100 + skirmishes::recent(view), min(MOST_FIGHTERS, size * FIGHTERS_AT_MOST / 100))
}

/// For each of these types, how many exist or are being built.
fn counted(world, types) {
    let counts = #{};
    for type in types {
        let finished = world.craft.having("type", type).count();
        counts[type] = finished + world.cities.having("product", type).count();
    }
    counts
}

/// The fighters that a realm of a size needs for exploring.
fn scouts(view, unknown, size) {
    if 100 * unknown.sum() <= UNEXPLORED_TO_SCOUT * view.rows * view.columns { return 0; }
    min(MOST_SCOUTS, (size + CITIES_PER_SCOUT - FIRST_SCOUT) / CITIES_PER_SCOUT)
}
