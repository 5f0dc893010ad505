// How much there is left to do on foot on each continent, and so how many of its cities should build armies.

import "ai/marshal/armies" as armies;
import "ai/marshal/intel" as intel;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/starts" as starts;

// Work is counted in promising squares beside the frontier.
const PER_NEUTRAL_CITY = 95;
/// For any square of frontier behind which the rival may be.
const PER_WARY_FRONTIER = 28;
/// For each army beyond a reserve that has found nothing to do.
const PER_SPARE_ARMY = 40;
const RESERVE = 2;
const WARY_RESERVE = 30;
/// As the manual tells every player, these difficulties start both sides on one continent.
const SHARING_DIFFICULTIES = 47..=53;
/// A larger realm can afford to be surprised.
const YOUNG_REALM = 14;

/// A city builds armies while there is more work than a `base`, plus so much for `each` other that does.
const BARRACKS = #{ base: 32, each: 80 };
/// One barracks will do until the first ship is begun, since each city that it takes makes another.
const BARRACKS_BEFORE_FIRST_SHIP = #{ base: 10, each: 260 };
/// But not if the rival may be on this continent, for a ship costs seven armies.
const WARY_BARRACKS = #{ base: 10, each: 8 };
/// A city that parts two districts builds armies for one with more work than this, less so much for `each`
/// army that is there already.
const GATE = #{ base: 10, each: 20 };
/// With this much to explore, a continent has turned out to be a large one.
const WIDE = 400;

/// The `continents` by square, and for each its `wilds` to explore, all its `work`, and its `barracks`. Also
/// the `districts`, and for each whether it `is_open` to more work, and how much of that is `unmanned`.
fn assess(view, world) {
    let continents = survey::continents(view);
    let wilds = world.promise.sum_by(continents);
    let spare = armies::unmoved(world.armies).places().sum_by(continents);
    let districts = survey::districts(world);
    let unmanned = world.promise + world.targets * PER_NEUTRAL_CITY - world.armies.places() * GATE.each;
    let is_wary = is_wary(view, world);
    if is_wary { wilds += world.frontier.sum_by(continents) * PER_WARY_FRONTIER; }
    #{
        continents: continents,
        is_wary: is_wary,
        wilds: wilds,
        work: wilds + view.ground.equals(board::NEUTRAL).sum_by(continents) * PER_NEUTRAL_CITY
            - (spare - if is_wary { WARY_RESERVE } else { RESERVE }).max(0) * PER_SPARE_ARMY,
        barracks: world.cities.having("product", "army").places().sum_by(continents),
        districts: districts,
        is_open: (world.frontier | world.targets).sum_by(districts),
        unmanned: unmanned.sum_by(districts),
    }
}

/// Whether there is reason to expect the rival next door.
fn is_wary(view, world) {
    let is_generated = view.common.get("is_generated") ?? false;
    let is_sharing = is_generated && switch starts::arrangement(view) {
        "together" => true,
        "apart" => false,
        _ => view.options.difficulty in SHARING_DIFFICULTIES,
    };
    intel::is_crowded(view) || (is_sharing && world.cities.count() <= YOUNG_REALM)
}

/// Whether the continent's other barracks, which `lands` must count without this city, cannot keep up.
fn needs_armies(lands, city, has_ship) {
    let continent = lands.continents[city.place];
    let opening = if lands.is_wary { WARY_BARRACKS } else { BARRACKS_BEFORE_FIRST_SHIP };
    let limit = if has_ship { BARRACKS } else { opening };
    let sides = grid(lands.districts.around(city.place));
    let is_behind = lands.work[continent] > limit.base + limit.each * lands.barracks[continent];
    (is_behind && (sides & sides.lookup(lands.is_open)).sum() > 0) || is_only_way(lands, sides)
}

/// Whether a city with these districts on its sides parts two, and so alone can man the work in one of them.
private fn is_only_way(lands, sides) {
    let is_gate = sides.put(sides.equals(sides[sides.peak()]), 0).sum() > 0;
    is_gate && (sides & sides.lookup(lands.unmanned).above(GATE.base)).sum() > 0
}

/// Whether much of a city's continent is still unexplored.
fn is_wide(lands, city) {
    lands.wilds[lands.continents[city.place]] > WIDE
}
