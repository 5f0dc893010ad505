// What the AI knows of its rivals: who has wronged it, and how many warships each has.
//
// Memory: `wronged`, by seat, the turn of the last attack on it; `navies`, by seat, the warships that it has
// lately seen; `offered` and `held`, its offers of peace and the squares of its stations as they were last
// turn.

import "rules/conquest" as conquest;

/// The percent of a rival's warships that it still believes in, a review after it saw them.
const RECALLED = 85;

/// Notes who has torn up a peace or taken a station since last turn. Returns whether anyone has.
fn note_wrongs(view, empire) {
    let offers = empire.offers;
    let culprits = if has_lost_ground(view) { conquest::latest_captors(view) } else { [] };
    for seat in view.memory.get("offered") ?? [] {
        if seat !in offers { culprits.push(seat); }
    }
    if culprits.is_empty() { return false; }
    let wronged = view.memory.get("wronged") ?? #{};
    for seat in culprits { wronged[`${seat}`] = view.round; }
    view.memory.wronged = wronged;
    true
}

private fn has_lost_ground(view) {
    let own = view.owned("station", view.seat);
    let held = view.memory.get("held") ?? [];
    let squares = own.column("place").to_array();
    if squares != view.memory.get("held") { view.memory.held = squares; }
    own.having("place", held).count() < held.len()
}

/// Remembers the AI's offers of peace, so that it can tell when a rival tears one up.
fn note_offers(view, empire) {
    if view.memory.get("offered") != empire.offers { view.memory.offered = empire.offers; }
}

/// The seats of those rivals who have wronged the AI within so many turns.
fn grudges(view, rivals, turns) {
    let wronged = view.memory.get("wronged") ?? #{};
    let seats = rivals.column("owner").to_array();
    seats.filter(|seat| `${seat}` in wronged && view.round - wronged[`${seat}`] < turns)
}

/// The strength of a seat's warships that are in sight.
fn navy(view, seat) {
    view.owned("fleet", seat).column("strength").sum()
}

/// By seat, the strength of the warships that the AI saw or recalled at its last count.
fn navies(view) {
    view.memory.get("navies") ?? #{}
}

/// Brings those `navies` up to date, and returns them.
fn count_navies(view, rivals) {
    let recalled = navies(view);
    let counted = #{};
    for rival in rivals {
        let key = `${rival.owner}`;
        counted[key] = navy(view, rival.owner).max((recalled.get(key) ?? 0) * RECALLED / 100);
    }
    view.memory.navies = counted;
    counted
}

/// The stations that the AI has seen of a seat, or of an array of them.
fn stations_of(view, seats) {
    view.owned("sighting", view.seat).having("empire", seats)
}
