// The news as data, for bots. A side is told no more than a person in its seat would be.

on("piece_built", report_built);
on("piece_destroyed", report_lost);
on("city_assaulted", report_assault);

private fn report_built(game, piece) {
    if game.is_bot(piece.owner) { game.tell_bot(piece.owner, "built", about(piece)); }
}

private fn report_lost(game, piece, cause, killer) {
    if cause == "fight" { report_fight(game, killer, piece); }
    if game.is_bot(piece.owner) { game.tell_bot(piece.owner, "lost", about(piece) + #{ cause: cause }); }
}

private fn report_fight(game, winner, loser) {
    if game.is_bot(winner.owner) { tell_of_fight(game, winner, loser, true); }
    if game.is_bot(loser.owner) { tell_of_fight(game, loser, winner, false); }
}

private fn tell_of_fight(game, piece, foe, has_won) {
    let details = #{ won: has_won, foe: foe.type, foe_owner: foe.owner, foe_square: foe.place };
    game.tell_bot(piece.owner, "fight", about(piece) + details);
}

private fn report_assault(game, city, defender, is_taken) {
    let details = #{ square: city.place, attacker: game.seat, defender: defender, taken: is_taken };
    game.tell_bot(game.seat, "assault", details);
    if defender != () { game.tell_bot(defender, "assault", details); }
}

private fn about(piece) {
    #{ piece: piece.number, type: piece.type, square: piece.place }
}
