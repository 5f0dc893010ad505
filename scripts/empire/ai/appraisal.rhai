// What an attack is worth to an AI, by the same seams as settle it.

import "rules/board" as board;
import "rules/cities" as cities;
import "rules/combat" as combat;
import "rules/types" as types;

/// A transport is worth its armies too, and the cities that they would take.
const CARGO_WORTH = 40;

/// The rounds of work, 0 or more, that one type can expect to gain by attacking another at these odds.
fn gain(own, other, odds) {
    let prize = cities::cost(other.name) + (if other.carries == "army" { CARGO_WORTH } else { 0 });
    max(0, (odds * prize - (1.0 - odds) * cities::cost(own.name)).ceiling().to_int())
}

/// What it is worth to a piece to attack the enemy on a square. An AI's habits are made for the theme's odds,
/// so it is the `usual` worth unless a mod has changed those. Neither side's damage is counted.
fn attack(view, piece, square, usual) {
    let own = combat::side(piece);
    own.hits = own.type.hits;
    let mark = view.marks[square];
    let foe = combat::typical(types::BY_MARK[mark], board::owner_of(mark));
    let odds = combat::odds(view, own, foe, square);
    if odds == duel_odds(own.type, foe.type) { usual } else { gain(own.type, foe.type, odds) }
}

/// Whether an army has any chance of taking the city on a square.
fn has_a_chance(view, army, square) {
    combat::assault_chance(view, combat::side(army), square) > 0
}

/// A grid of the effort that each square needs, made to fit the chance of taking each city of a mask.
fn for_assaults(view, efforts, targets) {
    let army = combat::typical(types::TYPES.army, view.seat);
    for square in targets.squares() {
        let chance = combat::assault_chance(view, army, square);
        if chance == combat::ASSAULT_CHANCE { continue; }
        efforts[square] = if chance > 0 { efforts[square] * combat::ASSAULT_CHANCE / chance } else { 0 };
    }
    efforts
}
