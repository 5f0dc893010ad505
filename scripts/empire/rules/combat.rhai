// Fights between pieces, and assaults on cities.

import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/types" as types;

const ASSAULT_CHANCE = theme().assault_chance;

// An army has stormed a city, which was the `defender`'s: a seat, or () if it was neutral.
event("city_assaulted", "game, city, defender, is_taken");

/// One side of a fight, as the seams take it: its `type`, its `owner`, its `hits`, and the `piece` itself.
fn side(piece) {
    #{ type: types::TYPES[piece.type], owner: piece.owner, hits: piece.hits, piece: piece }
}

/// The side that an estimate assumes where it knows only a type. It is undamaged, and its `piece` is ().
fn typical(type, owner) {
    #{ type: type, owner: owner, hits: type.hits, piece: () }
}

/// Seam: the `hits` and `damage`, each 1 or more, with which a side meets its foe on the defender's square.
/// Hits beyond its own are lost first, and last only for the fight.
fn strength(game, side, foe, square, is_attacking) {
    #{ hits: side.hits, damage: side.type.damage }
}

/// Seam: the chance, as a whole percent, that a side takes the city on a square.
fn assault_chance(game, side, square) {
    ASSAULT_CHANCE
}

/// The chance, from 0 to 1, that one side beats another by attacking it on a square.
fn odds(game, attacker, defender, square) {
    let attack = strength(game, attacker, defender, square, true);
    duel_odds(attack, strength(game, defender, attacker, square, false))
}

/// Fights to the end, and returns whether the attacker won. It has not yet entered the square.
fn fight(game, attacker, defender) {
    let square = defender.place;
    let attack = strength(game, side(attacker), side(defender), square, true);
    let defence = strength(game, side(defender), side(attacker), square, false);
    let left = game.dice.duel(attack, defence);
    if left[0] > 0 {
        settle(game, attacker, hits_kept(attacker, attack.hits, left[0]), defender);
        // Entering the square takes a step, even if the damage has just cost the attacker its last.
        attacker.moves = max(attacker.moves, 1);
        return true;
    }
    let loser = attacker.owner;
    settle(game, defender, hits_kept(defender, defence.hits, left[1]), attacker);
    if types::TYPES[defender.type].fuel > 0 { pieces::burn_fuel(game, defender, 1); }
    game.reveal(loser, square, 1);
    false
}

/// A winner's own hits, once those that it fought with have gone from `before` to `after`.
private fn hits_kept(winner, before, after) {
    let withheld = max(0, winner.hits - before);
    min(winner.hits, after + withheld)
}

private fn settle(game, winner, hits_left, loser) {
    let beaten = types::TYPES[loser.type];
    let whose = if winner.owner == loser.owner { "your own" } else { "an enemy" };
    if winner.owner != loser.owner { game.common.spoils[winner.owner] += cities::cost(loser.type); }
    let damage = if hits_left < types::TYPES[winner.type].hits { `; hits left: ${hits_left}` } else { "" };
    news::about(game, winner, `beat ${whose} ${beaten.title}${damage}`, news::GOOD);
    pieces::lose(game, loser, `was beaten by ${whose} ${types::TYPES[winner.type].title}`, "fight", winner);
    pieces::set_hits(game, winner, hits_left);
}

/// Storms a city. The army is used up whether or not that succeeds.
fn assault(game, army, square) {
    let city = cities::on(game, square);
    let defender = city.owner;
    let place = game.label(square);
    let attacker = news::subject(army);
    let chance = assault_chance(game, side(army), square);
    let order = army.order;
    pieces::remove(game, army, "assault", city);
    let is_taken = game.dice.chance(chance);
    if is_taken {
        let text = `${attacker} took the city at ${place}, and stays to hold it.`;
        game.tell_at(game.seat, square, text, news::GOOD);
        cities::capture(game, city);
        set_to_work(game, city, order);
    } else {
        game.tell_at(game.seat, square, `${attacker} was lost storming the city at ${place}.`, news::BAD);
        game.reveal(game.seat, square, 1);
    }
    if defender != () { warn_defender(game, defender, square, is_taken); }
    emit("city_assaulted", [game, city, defender, is_taken]);
}

/// Gives a taken city the player's defaults. They are asked for a product only after an assault by hand.
private fn set_to_work(game, city, order) {
    if !game.is_human(game.seat) {
        return cities::retool(game, city, ask("What shall it build?", cities::PRODUCT.or_else("army")));
    }
    let usual = habits::for_new_cities(game);
    if !usual.orders.is_empty() { city.orders = usual.orders; }
    if habits::is_deputising(game) {
        habits::delegate(game, [city.place], true);
    } else if usual.product != () {
        if !cities::is_landlocked(game, city, usual.product) { cities::retool(game, city, usual.product); }
    } else if order != "attack" || !habits::is_smart(game) {
        cities::retool(game, city, ask(cities::question(game, city), cities::PRODUCT.or_else("army")));
        cities::warn_if_landlocked(game, city);
    }
}

private fn warn_defender(game, seat, square, is_taken) {
    game.reveal(seat, square, 1);
    if is_taken {
        game.tell_at(seat, square, `The enemy has taken your city at ${game.label(square)}.`, news::BAD);
    } else {
        game.tell_at(seat, square, `Your city at ${game.label(square)} beat off an assault.`, news::GOOD);
    }
}
