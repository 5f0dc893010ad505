// The course of a turn, which is the same for a person and a program.

import "rules/board" as board;
import "rules/cities" as cities;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/satellites" as satellites;
import "rules/sight" as sight;
import "rules/steps" as steps;
import "rules/types" as types;

const HOVER_FUEL = theme().hover_fuel;
const FLIERS = types::named(|type| type.fuel > 0);
const STURDY_SHIPS = types::named(|type| type.travels == "sea" && type.hits > 1);

on("turn_start", begin);
on("turn_end", finish);

private fn begin(game) {
    if game.me.free_moves > 0 {
        // The rival had a free move, so this is still the turn that was under way before it.
        game.me.free_moves -= 1;
    } else {
        if game.round > 0 { cities::produce(game); }
        refresh(game.owned("piece", game.seat));
        steps::collect_debts(game);
        satellites::fly_all(game);
    }
    sight::survey(game, game.seat);
}

private fn refresh(own) {
    own.set("moves", own.column("speed"));
    own.set("rested", true);
    own.set("waiting", false);
}

private fn finish(game) {
    if game.me.free_moves > 0 { return; }
    follow_orders(game);
    let rested = game.owned("piece", game.seat).having("rested", true).outside();
    for flier in rested.having("type", FLIERS) {
        if game.ground[flier.place] < board::CITY { pieces::burn_fuel(game, flier, HOVER_FUEL); }
    }
    for ship in rested.having("type", STURDY_SHIPS) {
        let is_damaged = ship.hits < types::TYPES[ship.type].hits;
        if is_damaged && game.ground[ship.place] >= board::CITY {
            pieces::set_hits(game, ship, ship.hits + 1);
        }
    }
}

/// Pieces with orders follow them, and those that would need a word from the player stay where they are.
private fn follow_orders(game) {
    let has_city_orders = !game.owned("city", game.seat).lacking("orders", #{}).is_empty();
    let has_orders = !game.owned("piece", game.seat).lacking("order", "awake").is_empty();
    if !has_orders && !has_city_orders { return; }
    for piece in orders::movable(game) {
        orders::carry_out(game, piece);
    }
}
