// What the marshal builds. A city is only asked when it has no work to lose.
//
// A transport takes seven times as long as an army, so it is ships that limit growth. Cities make only the
// armies that their own continent needs or that ships will soon carry off, and otherwise more ships.

import "ai/survey" as survey;
import "rules/types" as types;

const SMALLEST_SEA = 40;
/// The armies that a city makes in the time that matters for a decision.
const PER_BARRACKS = 3;
/// A ship that is launched within this many rounds needs its cargo made now.
const LOOK_AHEAD = 20;
/// Armies, made or about to be, that keep one ship busy.
const ARMIES_PER_SHIP = 6;
/// A continent with this many spare armies makes no more, and more than this do not count as supply.
const GLUT = 4;
const CITIES_PER_SCOUT = 3;
const MOST_SCOUTS = 4;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 15;
/// Beyond one for this many squares, transports only queue.
const SQUARES_PER_FERRY = 250;
const CITIES_PER_WARSHIP = 6;
/// A lone city starts its first ship once it has this many armies to spare.
const OPENING_ARMIES = 2;
const RIVAL_SHIPS = [
    types::marks_of(1, |type| type.travels == "sea"),
    types::marks_of(0, |type| type.travels == "sea"),
];

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, ledger) {
    if view.memory.get("has_met_navy") == () && view.marks.lookup(RIVAL_SHIPS[view.seat]).sum() > 0 {
        view.memory.has_met_navy = true;
    }
    recover_opening(view);
    let free = survey::free_cities(view);
    if free.is_empty() { return; }
    let seas = survey::sea_sizes(view);
    let census = take_census(view, world, ledger);
    for city in free {
        let continent = world.continents[city.place];
        census.building[city.product] = (census.building.get(city.product) ?? 0) - 1;
        if city.product == "army" { ledger.barracks[continent] -= 1; }
        let product = choose(census, local_figures(ledger, continent), survey::is_port(view, city, seas, SMALLEST_SEA));
        census.building[product] = (census.building.get(product) ?? 0) + 1;
        if product == "army" { ledger.barracks[continent] += 1; }
        survey::assign(view, city, product);
    }
}

/// A lone city whose armies have all died goes back to making them, unless its ship is well under way.
private fn recover_opening(view) {
    let own = view.owned("city", view.seat);
    if own.count() == 1 && own.first().rounds_left > LOOK_AHEAD && survey::own(view, "army").is_empty() {
        survey::assign(view, own.first(), "army");
    }
}

private fn take_census(view, world, ledger) {
    let building = #{};
    let afloat = #{};
    for type in ["army", "fighter", "transport", "destroyer"] {
        building[type] = survey::building(view, type).count();
        afloat[type] = survey::own(view, type).count();
    }
    let size = view.owned("city", view.seat).count();
    let area = view.rows * view.columns;
    let is_unexplored = 100 * world.unknown.sum() > UNEXPLORED_TO_SCOUT * area;
    let launching = survey::building(view, "transport").below("rounds_left", LOOK_AHEAD).count();
    #{
        size: size,
        building: building,
        afloat: afloat,
        supply: ledger.surplus.min(GLUT).sum(),
        demand: ARMIES_PER_SHIP * (afloat.transport + launching),
        scouts_wanted: if is_unexplored && size > 1 { min(MOST_SCOUTS, (size + 1) / CITIES_PER_SCOUT) } else { 0 },
        ferries_wanted: min(size, area / SQUARES_PER_FERRY),
        warships_wanted: if view.memory.get("has_met_navy") == () { 0 } else { size / CITIES_PER_WARSHIP },
    }
}

private fn local_figures(ledger, continent) {
    let present = ledger.present[continent];
    #{
        present: present,
        is_short: ledger.wanted[continent] > present + PER_BARRACKS * ledger.barracks[continent],
        has_fights: ledger.has_fights[continent] == 1,
        is_glutted: ledger.surplus[continent] >= GLUT,
    }
}

/// The census leaves out the city that is choosing.
private fn choose(census, here, is_port) {
    let ferries = census.afloat.transport + census.building.transport;
    let can_spare = census.size > 1 || (!here.is_short && here.present >= OPENING_ARMIES);
    if is_port && ferries == 0 && can_spare { return "transport"; }
    if here.is_short && (here.has_fights || here.present == 0 || census.size == 1) { return "army"; }
    if census.afloat.fighter + census.building.fighter < census.scouts_wanted { return "fighter"; }
    let lacks_cargo = census.supply + PER_BARRACKS * census.building.army < census.demand;
    if !is_port || (lacks_cargo && !here.is_glutted) { return "army"; }
    if census.afloat.destroyer + census.building.destroyer < census.warships_wanted { return "destroyer"; }
    if ferries < census.ferries_wanted { "transport" } else { "army" }
}
