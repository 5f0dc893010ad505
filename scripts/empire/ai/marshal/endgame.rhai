// Programs resign once they are far outnumbered in both cities and armies. An army counts wherever it stands,
// so the quickest way to end a war that is won is to raise them everywhere.

import "ai/marshal/quotas" as quotas;
import "rules/board" as board;
import "rules/victory" as victory;

/// The ships that are afloat will take the rest, once it has this percent of the cities that it needs.
const NEARLY = 85;
/// With all of them, nothing but armies is worth building.
const SURELY = 100;
/// A city that was neutral longer ago than this may be the rival's by now.
const TRUSTED_ROUNDS = 40;

/// Its cities as a percent of those that would make its rivals resign, as far as it can tell. That is 0 in
/// peace, and against a person, who has to be conquered.
fn progress(view, world) {
    if !world.is_at_war || faces_a_person(view) { return 0; }
    let doubtful = view.ground.equals(board::NEUTRAL) & view.seen.below(view.round - TRUSTED_ROUNDS);
    let theirs = world.rival_cities.sum() + doubtful.sum() + world.unknown.sum() / quotas::SQUARES_PER_CITY;
    100 * world.cities.count() / ((theirs + 1) * victory::RESIGNATION_RATIO)
}

private fn faces_a_person(view) {
    board::SEATS.some(|seat| seat < view.seats && seat != view.seat && view.is_human(seat))
}
