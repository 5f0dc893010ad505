// Veterans for Empire: a piece that beats an enemy becomes harder to beat, and better at assaults.
//
//     satrap empire --mod veterans

mod(#{ name: "veterans", version: "1.0.0", game: "empire", summary: "Pieces grow stronger as they win" });

import "rules/news" as news;

/// The title of each rank above 0.
const TITLES = ["veteran", "champion"];
const HITS_PER_RANK = 1;
const ASSAULT_PERCENT_PER_RANK = 15;

// The enemies that a piece has beaten, as far as there are ranks. Only its owner knows it.
add_attributes("piece", #{ rank: 0 });

on("piece_destroyed", promote);
wrap("rules/combat::strength", harden);
wrap("rules/combat::assault_chance", lead_assault);
wrap("display/features::remarks", mention_rank);
wrap_hook("status", count_veterans);
on_removal(forget_ranks);

private fn promote(game, loser, cause, killer) {
    // A ship's cargo has another cause, so that a sinking counts once.
    let is_victory = cause != "cargo" && killer?.kind == "piece" && killer.owner != loser.owner;
    if !is_victory || killer.rank == TITLES.len() { return; }
    killer.rank += 1;
    news::about(game, killer, `is now a ${TITLES[killer.rank - 1]}`, news::GOOD);
}

/// An estimate has no piece for the enemy's side, and so takes it for a recruit.
private fn rank_of(side) {
    side.piece?.rank ?? 0
}

private fn harden(original, game, side, foe, square, is_attacking) {
    let strength = original.call(game, side, foe, square, is_attacking);
    strength.hits += rank_of(side) * HITS_PER_RANK;
    strength
}

private fn lead_assault(original, game, side, square) {
    min(100, original.call(game, side, square) + rank_of(side) * ASSAULT_PERCENT_PER_RANK)
}

private fn mention_rank(original, view, piece) {
    let remarks = original.call(view, piece);
    if piece.rank > 0 { remarks.push(TITLES[piece.rank - 1]); }
    remarks
}

private fn count_veterans(original, view) {
    original.call(view) + [["veterans", view.owned("piece", view.seat).above("rank", 0).count()]]
}

private fn forget_ranks(data) {
    if "piece" in data.entities { data.entities.piece.columns.remove("rank"); }
    data
}
