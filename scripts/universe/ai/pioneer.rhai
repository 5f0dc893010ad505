// Where the AI's scouts and colony ships go.

import "ai/characters" as characters;
import "rules/fleets" as fleets;
import "rules/movement" as movement;
import "rules/planets" as planets;
import "rules/state" as state;
import "theme/items" as items;

/// Places drawn at random, from which a scout picks its next goal.
const GUESSES = 24;
/// How far from a colony ship it looks for a planet, and then how far a scout looks for the unknown.
const SETTLING_RANGE = 22;
const SCOUTING_RANGE = 60;
/// The parsecs that a scout will go out of its way for the uncharted, and for each turn since a look.
const UNSEEN_APPEAL = 100;
const STALE_APPEAL = 2;
/// How far a dry scout will drift to reach a station.
const CRAWL = 10;
/// A fleet that sees no farther than this has no scanner.
const BLIND = items::RULES.sight.least;
/// Added to a planet's distance, so that a good planet beats a poor one next door.
const LANDING_TIME = 14.0;
/// The size, minerals and habitability that a planet must beat, for an AI that plans ahead.
const SMALL = 2;
const BARREN = 35;
const BLEAK = 0.6;
/// Added to a planet's richness, since even a poor one can house laboratories.
const BARE_WORTH = 0.1;
/// And for each point of its gold, where the best modules cost that.
const GOLD_WORTH = if "gold" in items::TREASURES { 0.03 } else { 0.0 };

/// Sends a fleet to a square. Returns whether it can go.
fn send(view, fleet, square) {
    view.act("move", fleet, view.row(square), view.column(square)).ok
}

/// The nearest of the AI's stations, or `()`.
fn nearest_port(view, square) {
    let ports = view.owned("station", view.seat).to_array();
    ports.min_by(|station| view.distance(square, station.place))
}

/// Keeps the scouts moving.
fn explore(view) {
    for scout in view.owned("fleet", view.seat).having("attack", 0).having("kits", 0).above("scan", BLIND) {
        if !characters::of(view).plans_ahead {
            if scout.goal == () { roam(view, scout); }
        } else if fleets::endurance(view, scout) == 0 {
            // A new scout costs less than the time that this one would have spent in flying home for fuel.
            view.act("scrap ship", scout.contents.first());
        } else if scout.goal == () {
            send(view, scout, stalest_near(view, view.dice, scout.place));
        }
    }
}

/// Sends a fleet where the AI has not looked for longest, or to a station if it needs fuel for that.
fn roam(view, fleet) {
    send(view, fleet, next_stop(view, view.dice, fleet));
}

/// Where a roaming fleet should go next.
fn next_stop(view, dice, fleet) {
    let goal = stalest_near(view, dice, fleet.place);
    let port = nearest_port(view, fleet.place);
    let way_home = if port == () { 0 } else { view.distance(fleet.place, port.place) };
    let parsecs_left = fleets::endurance(view, fleet);
    let is_low = way_home > 0 && parsecs_left < way_home + view.distance(fleet.place, goal);
    let can_return = parsecs_left + CRAWL >= way_home;
    if is_low && can_return { port.place } else { goal }
}

/// Of some squares drawn at random, the best for being near and long unseen.
private fn stalest_near(view, dice, from) {
    let rows = guesses(dice, view.row(from), SCOUTING_RANGE, view.rows);
    let columns = guesses(dice, view.column(from), SCOUTING_RANGE, view.columns);
    let squares = rows * view.columns + columns;
    let distances = movement::magnitude(rows - view.row(from))
        .max(movement::magnitude(columns - view.column(from)));
    let last_seen = squares.lookup(view.seen);
    let appeal = last_seen.equals(0) * UNSEEN_APPEAL - last_seen * STALE_APPEAL - distances;
    squares[(appeal - squares.lookup(view.chart).above(state::PLANET) * far()).peak()]
}

private fn guesses(dice, middle, reach, size) {
    dice.grid(1, GUESSES, (middle - reach).max(0), (middle + reach).min(size - 1))
}

/// Sends each idle colony ship to the best free planet for its distance.
fn settle(view, empire) {
    for fleet in view.owned("fleet", view.seat).above("kits", 0).having("settling", false) {
        let planet = roomy_planet(view, empire, fleet.place) ?? choose_planet(view, empire, fleet.place);
        if planet != () && send(view, fleet, planet.place) { view.act("colonise", fleet); }
    }
}

/// The best free planet for its distance from a square that no fleet is off to settle, or `()`.
fn choose_planet(view, empire, from) {
    let claimed = claims(view);
    best_planet(view, empire, from, SETTLING_RANGE, claimed)
        ?? best_planet(view, empire, from, SCOUTING_RANGE, claimed)
}

private fn claims(view) {
    let settlers = view.owned("fleet", view.seat).above("kits", 0).having("settling", true);
    settlers.to_array().map(|other| other.goal ?? other.place)
}

/// The same among large planets, by the people that each would hold: those are an empire's strength.
private fn roomy_planet(view, empire, from) {
    if !characters::of(view).plans_ahead { return; }
    let taken = claims(view) + view.owned("station", view.seat).column("place").to_array();
    let best = ();
    let best_worth = 0.0;
    let large = view.near("planet", from, SETTLING_RANGE).above("size", SMALL).lacking("place", taken);
    for planet in large.above("minerals", BARREN) {
        let habitability = planets::habitability(empire, planet);
        if habitability < BLEAK { continue; }
        // Habitability counts twice, for room and for growth.
        let wealth = planets::richness(planet) + BARE_WORTH + planet.gold * GOLD_WORTH;
        let worth = planet.size * habitability * habitability * wealth
            / (view.distance(from, planet.place) + LANDING_TIME);
        if worth > best_worth && is_free(view, planet.place) {
            best = planet;
            best_worth = worth;
        }
    }
    best
}

private fn best_planet(view, empire, from, reach, claimed) {
    let best = ();
    let best_worth = 0.0;
    for planet in view.near("planet", from, reach).lacking("place", claimed) {
        let habitability = planets::habitability(empire, planet);
        let worth = habitability * planets::richness(planet) * planet.size.to_float().sqrt()
            / (view.distance(from, planet.place) + LANDING_TIME);
        if worth > best_worth && is_free(view, planet.place) {
            best = planet;
            best_worth = worth;
        }
    }
    best
}

private fn is_free(view, square) {
    view.at("station", square).is_empty() && view.at("sighting", square).is_empty()
}
