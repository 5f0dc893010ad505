// Fights between pieces, and assaults on cities.

import "rules/cities" as cities;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/types" as types;

const ASSAULT_CHANCE = theme().assault_chance;

private fn duellist(piece) {
    #{ hits: piece.hits, damage: types::TYPES[piece.type].damage }
}

/// Fights to the end, and returns whether the attacker won. It has not yet entered the square.
fn fight(game, attacker, defender) {
    let square = defender.place;
    let left = game.dice.duel(duellist(attacker), duellist(defender));
    if left[0] > 0 {
        settle(game, attacker, left[0], defender);
        // Entering the square takes a step, even if the damage has just cost the attacker its last.
        attacker.moves = max(attacker.moves, 1);
        return true;
    }
    let loser = attacker.owner;
    settle(game, defender, left[1], attacker);
    if types::TYPES[defender.type].fuel > 0 { pieces::burn_fuel(game, defender, 1); }
    game.reveal(loser, square, 1);
    false
}

private fn settle(game, winner, hits_left, loser) {
    let beaten = types::TYPES[loser.type];
    let side = if winner.owner == loser.owner { "your own" } else { "an enemy" };
    if winner.owner != loser.owner { game.common.spoils[winner.owner] += beaten.cost; }
    let damage = if hits_left < types::TYPES[winner.type].hits { `; hits left: ${hits_left}` } else { "" };
    news::about(game, winner, `beat ${side} ${beaten.title}${damage}`, news::GOOD);
    pieces::lose(game, loser, `was beaten by ${side} ${types::TYPES[winner.type].title}`);
    pieces::set_hits(game, winner, hits_left);
}

/// Storms a city. The army is used up whether or not that succeeds.
fn assault(game, army, square) {
    let city = cities::on(game, square);
    let defender = city.owner;
    let place = game.label(square);
    let attacker = news::subject(army);
    pieces::remove(game, army);
    let is_taken = game.dice.chance(ASSAULT_CHANCE);
    if is_taken {
        say(`${attacker} took the city at ${place}, and stays to hold it.`, news::GOOD);
        cities::capture(game, city);
        cities::retool(city, ask(`What shall ${place} build?`, cities::PRODUCT.or_else("army")));
    } else {
        say(`${attacker} was lost storming the city at ${place}.`, news::BAD);
        game.reveal(game.seat, square, 1);
    }
    if defender != () { warn_defender(game, defender, square, is_taken); }
}

private fn warn_defender(game, seat, square, is_taken) {
    game.reveal(seat, square, 1);
    if is_taken {
        game.tell(seat, `The enemy has taken your city at ${game.label(square)}.`, news::BAD);
    } else {
        game.tell(seat, `Your city at ${game.label(square)} beat off an assault.`, news::GOOD);
    }
}
