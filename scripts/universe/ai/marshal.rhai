// The AI's warships. Each idle fleet mends, meets a raid, attacks, or else joins the others at the front.

import "ai/characters" as characters;
import "ai/envoy" as envoy;
import "ai/pioneer" as pioneer;
import "rules/diplomacy" as diplomacy;
import "rules/fleets" as fleets;
import "theme/items" as items;

const SETTINGS = items::THEME.ai;
/// What a station not seen for a while is assumed to have gained, as a share for each turn.
const BUILD_UP = 0.02;
/// The least defence that is reckoned with, since even an unarmed station takes some shelling.
const LEAST_DEFENCE = 30.0;
/// A squadron waits at a station until it has mended to this share of its hull.
const FIT = 0.75;
/// Enemy warships this close to a station are raiding it if it is the AI's, and guarding it if it is theirs.
const NEARBY = 11;
/// The turns that a fleet will fly to meet a raid.
const SORTIE = 2;
/// An AI that does not manoeuvre leaves new warships at their yard until there are so many.
const CONVOY = 3;
/// A squadron is sent with this many times the strength that it needs.
const TO_SPARE = 1.1;
/// A fleet is split only if that takes less than this share of it, and only so often in a turn.
const HALF = 0.5;
const MOST_SQUADRONS = 6;
/// Added to a target's distance, so that a good one beats a poor one next door.
const SIEGE_TIME = 15;
/// A station without guns is most often a young colony, and counts as this many times as far.
const UNARMED = 1.5;

/// Gives every idle warship something to do.
fn campaign(view, empire) {
    let warships = view.owned("fleet", view.seat).above("attack", 0).having("kits", 0);
    if warships.is_empty() { return; }
    let character = characters::of(view);
    let enemies = diplomacy::enemies(view, empire);
    let targets = view.owned("sighting", view.seat).having("empire", envoy::foes(view));
    let hostile = view.all("fleet").having("owner", enemies).above("strength", 0);
    if character.manoeuvres { call_off(view, warships.lacking("goal", ()), hostile); }
    let idle = warships.having("goal", ());
    if idle.is_empty() { return; }
    let raids = if character.manoeuvres { spot_raids(view, hostile) } else { [] };
    let muster = ();
    for fleet in idle {
        if !fleet.exists { continue; }
        unite(view, fleet, idle, character);
        let port = fleets::port(view, fleet);
        if port != () && health(fleet) < FIT && empire.money > 0.0 { continue; }
        if defend(view, fleet, raids) { continue; }
        if attack(view, empire, fleet, targets.lacking("place", goals(warships))) { continue; }
        if targets.is_empty() && view.round >= character.wars_at && hunt(view, fleet, enemies) { continue; }
        if port != () && fleet.ships < CONVOY && !character.manoeuvres { continue; }
        if port != () { muster = muster ?? front(view, targets); }
        let square = if port == () { pioneer::nearest_port(view, fleet.place)?.place } else { muster };
        if square != () && square != fleet.place { pioneer::send(view, fleet, square); }
    }
}

/// Merges into a fleet the younger of the idle ones that share its square.
private fn unite(view, fleet, idle, character) {
    let company = idle.having("place", fleet.place).above("number", fleet.number);
    // An old ship would hold back a whole fleet of new ones.
    if character.manoeuvres { company = company.having("speed", fleet.speed); }
    for other in company { view.act("merge", fleet, other); }
}

private fn health(fleet) {
    let ships = fleet.contents;
    1.0 - ships.column("damage").sum().to_float() / ships.column("hull").sum()
}

private fn goals(warships) {
    warships.lacking("goal", ()).column("goal").to_array()
}

/// Halts each fleet that is a turn from a station, and now sees that it would lose there.
private fn call_off(view, under_way, hostile) {
    for fleet in under_way {
        if view.distance(fleet.place, fleet.goal) > fleet.speed { continue; }
        let station = view.at("sighting", fleet.goal).first();
        let defence = (station?.strength ?? 0) + hostile.having("place", fleet.goal).column("strength").sum();
        if defence > fleet.strength { pioneer::send(view, fleet, fleet.place); }
    }
}

/// For each hostile fleet near a station of the AI's, its `strength` and the `place` of the nearest.
private fn spot_raids(view, hostile) {
    let raids = [];
    for raider in hostile {
        let exposed = view.near("station", raider.place, NEARBY).having("owner", view.seat).to_array();
        let station = exposed.min_by(|station| view.distance(raider.place, station.place));
        if station != () { raids.push(#{ strength: raider.strength, place: station.place }); }
    }
    raids
}

/// Sends a fleet to meet a weaker raid, if it can be there in time.
private fn defend(view, fleet, raids) {
    for raid in raids {
        let is_near = view.distance(fleet.place, raid.place) <= fleet.speed * SORTIE;
        if is_near && raid.strength < fleet.strength { return pioneer::send(view, fleet, raid.place); }
    }
    false
}

/// Sends a fleet against the stations that it outmatches, in as many squadrons as it can afford. Returns
/// whether all of it has gone.
private fn attack(view, empire, fleet, targets) {
    let character = characters::of(view);
    let odds = SETTINGS.odds * character.caution / 10_000.0;
    for sortie in 0..MOST_SQUADRONS {
        let limit = fleet.strength * health(fleet) / odds;
        let target = choose_target(view, fleet, targets, limit);
        if target == () { break; }
        let share = target.defence * TO_SPARE / limit;
        let squadron = if character.manoeuvres && share < HALF { detach(view, fleet, share) } else { fleet };
        if !pioneer::send(view, squadron, target.place) { break; }
        envoy::break_with(view, empire, target.seat);
        if squadron == fleet { return true; }
        targets = targets.lacking("place", target.place);
    }
    false
}

/// The best station in a fleet's range for its distance, with a defence up to a limit; or `()`.
private fn choose_target(view, fleet, targets, limit) {
    if limit < LEAST_DEFENCE { return; }
    let range = fleets::endurance(view, fleet);
    let from = fleet.place;
    let best = ();
    let least_trouble = far();
    for seen in targets.below("strength", limit) {
        let square = seen.place;
        let distance = view.distance(from, square);
        let trouble = (distance + SIEGE_TIME) * if seen.strength > 0 { 1.0 } else { UNARMED };
        if distance > range || trouble >= least_trouble { continue; }
        let guns = (seen.strength * (1.0 + BUILD_UP * (view.round - seen.turn_seen))).max(LEAST_DEFENCE);
        let guards = view.near("fleet", square, NEARBY).having("owner", seen.empire).column("strength").sum();
        if guns + guards > limit { continue; }
        best = #{ place: square, seat: seen.empire, defence: guns + guards };
        least_trouble = trouble;
    }
    best
}

/// Sends a fleet after an unarmed one within a turn's flight, since a colony ship keeps an empire alive.
private fn hunt(view, fleet, enemies) {
    let stray = view.near("fleet", fleet.place, fleet.speed).having("owner", enemies).having("strength", 0);
    !stray.is_empty() && pioneer::send(view, fleet, stray.first().place)
}

/// Splits off the fastest ships of a fleet, up to a share of its strength, and returns their new fleet.
private fn detach(view, fleet, share) {
    let wanted = fleet.strength * share;
    let ships = [];
    for ship in fleet.contents.sorted_by("speed").reversed() {
        ships.push(ship);
        wanted -= ship.strength;
        if wanted <= 0.0 { break; }
    }
    view.act("split", fleet, ships);
    ships[0].container
}

/// The square of the AI's station that is nearest to the foe, or `()`.
private fn front(view, targets) {
    let capital = view.owned("station", view.seat).first()?.place;
    if capital == () || targets.is_empty() { return; }
    let nearest = targets.column("place").to_array().min_by(|square| view.distance(capital, square));
    pioneer::nearest_port(view, nearest).place
}
