// The start of the world, and what each heartbeat does to it. AI countries play between heartbeats.

import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/clans" as clans;
import "rules/lifecycle" as lifecycle;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;
import "rules/quadrants" as quadrants;
import "rules/ranking" as ranking;
import "rules/wars" as wars;

const CLOCK = theme().clock;
const TURNS = theme().turns;
/// The heartbeat that ends the game.
const LAST = numbers::days(CLOCK.days);

on("setup", set_up);
on("round_end", beat);
on("score", ranking::score);
on("pace", pace);

/// Every seat starts with a country, so that a first game needs no preparing. In a shared world,
/// people found their own as they come.
private fn set_up(game) {
    public_market::open_stalls(game);
    quadrants::open_all(game);
    for seat in 0..game.seats {
        if game.hosted && game.is_human(seat) { continue; }
        lifecycle::found(game, seat, lifecycle::unused_name(game, seat), catalog::GOVERNMENT_NAMES[0]);
    }
    ranking::refresh(game);
}

/// The real seconds between two heartbeats, or `()` with the manual clock.
fn pace(view) {
    let clock = view.options.clock ?? if view.hosted { "real" } else { "manual" };
    if clock == "real" { 60 * (view.options.heartbeat ?? CLOCK.heartbeat_minutes) }
}

/// Turns that find no room are stored, and come out of store as fast as new ones arrive.
private fn grant_turns(all) {
    let stored = all.column("stored_turns");
    let released = stored.min(TURNS.each_heartbeat);
    let offered = all.column("turns") + released + TURNS.each_heartbeat;
    let turns = offered.min(TURNS.most);
    all.set("turns", turns);
    all.set("stored_turns", (stored - released + offered - turns).min(TURNS.most_stored));
}

private fn beat(game) {
    if game.over { return; }
    let all = game.all("country");
    grant_turns(all);
    private_market::heartbeat(game, all);
    battle::heartbeat(game);
    public_market::heartbeat(game);
    wars::heartbeat(game);
    ranking::refresh(game);
    clans::heartbeat(game, all);
    if game.round >= LAST {
        lifecycle::finish_game(game);
    } else if quadrants::are_on(game) {
        quadrants::heartbeat(game);
        lifecycle::finish_if_one_part_is_left(game);
    }
}
