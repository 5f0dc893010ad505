// The course of a career: its start, what happens on each day and at each arrival, and its end.

import "rules/contracts" as contracts;
import "rules/dealing" as dealing;
import "rules/market" as market;
import "rules/papers" as papers;
import "rules/pirates" as pirates;
import "rules/police" as police;
import "rules/purse" as purse;
import "rules/rivals" as rivals;
import "rules/shortages" as shortages;
import "rules/worth" as worth;

const PLACES = ["first", "second", "third", "fourth", "fifth"];
/// The player is reminded of the end when this many days are left.
const REMINDERS = [10, 3, 1];

// Store game.me.ending: how the career ended, in words. It is missing until then.

on("setup", begin);
on("jumped", |game, from, to, drive| arrive(game, to));
on("result", name_winning_rival);
wrap("rules/flight::fly", |original, game, system, range| {
    purse::need_station(game);
    original.call(game, system, range)
});
wrap("commands/travel::galhyp", |original, game| {
    purse::need_station(game);
    original.call(game);
});
// The game's own generators ignore the seed, and a second career should not meet the markets of the first.
wrap("rules/generators::draw", |original, game| game.dice("markets").between(0, 255));
wrap("commands/travel::rand", |original, game| refuse("On the frontier, markets follow the game's seed."));

private fn begin(game) {
    let me = game.me;
    for key in papers::COUNTS { me[key] = 0; }
    me.encounter = ();
    me.equipment = [];
    me.contracts = [];
    game.common.shortages = [];
    dealing::adjust_market(game);
    rivals::launch(game);
    contracts::post_offers(game);
}

private fn arrive(game, system) {
    pass_day(game);
    game.me.encounter = pirates::ambush(game, system) ?? police::intercept(game, system);
    if game.me.encounter == () { dock(game); }
}

/// Lets a day go by. The local market must be a new one.
fn pass_day(game) {
    game.me.day += 1;
    game.me.board = [];
    rivals::move_all(game);
    shortages::stir(game);
    dealing::adjust_market(game);
}

/// Brings the ship in to the station, with nobody left in its way.
fn dock(game) {
    let me = game.me;
    me.encounter = ();
    contracts::deliver(game);
    contracts::fail_each(game, "is overdue", |job| job.due <= me.day);
    let left = purse::days_left(game);
    if left == 0 { return end_career(game, "Your last day is over", true); }
    rivals::report_company(game);
    contracts::post_offers(game);
    if left in REMINDERS { say(`You have ${purse::counted(left, "day")} left.`, "bold yellow"); }
}

/// Ends the game. The rivals trade on to the last day, and only a pilot who is alive can beat them.
fn end_career(game, cause, is_alive) {
    let me = game.me;
    contracts::fail_each(game, "is left undone", |job| true);
    me.board = [];
    me.encounter = ();
    let fortune = worth::worth(game);
    sell_up(game);
    while purse::days_left(game) > 0 {
        me.day += 1;
        rivals::move_all(game);
    }
    let place = rivals::place(game);
    me.ending = `${cause}. You are worth ${purse::credits(fortune)}, `
        + `which ranks as ${worth::rank(game).name}. `
        + `You come ${PLACES.get(place - 1) ?? place} of ${game.common.rivals.len() + 1} traders.`;
    let has_won = is_alive && place == 1;
    say(me.ending, if has_won { "bold green" } else { "bold" });
    game.finish(if has_won { game.seat });
}

/// The engine knows only of winners who hold a seat, and rivals hold none.
private fn name_winning_rival(game) {
    let rival = rivals::standings(game).find(|trader| !trader.is_player);
    if game.winner == () && rival != () { `The game is over, and ${rival.name} has won.` }
}

/// Turns the cargo into cash, so that later trade in this market cannot change the player's worth.
private fn sell_up(game) {
    game.me.cash = market::wealth(game);
    jettison(game);
}

/// Empties the hold of goods.
fn jettison(game) {
    for offer in market::offers(game) { game.me.exchange(offer.aboard, offer.good.unloading); }
}
