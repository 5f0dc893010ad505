// The finance page, and the three plain ways to use turns.

import "commands/amounts" as amounts;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/land" as land;

topic("economy", "Each turn, whatever it is used for, brings income, food, production and research.");

command("finance", "Show what the next turn will bring").class("look").short("f").topic("economy");
command("cash", "Use turns for extra income").short("c").topic("economy").arg("turns", turn_count());
command("farm", "Use turns for extra food").topic("economy").arg("turns", turn_count());
command("explore", "Use turns to find land").short("e").topic("economy").arg("turns", turn_count());

private fn turn_count() {
    amounts::read_by(read_turns).or_else(1)
}

private fn read_turns(view, word) {
    amounts::settled(amounts::read(word), || countries::current(view).turns)
}

/// Every item of a plain turn.
fn finance(view) {
    let country = countries::current(view);
    table("finance", ["holding", "item", "change"], economy::forecast(country));
    let net = economy::balance(country);
    say(`In all, a turn changes your cash by ${grouped(net.cash)} and your food by ${grouped(net.food)}.`);
    for name in ["cash", "food"] {
        if net[name] < 0 {
            say(`Your ${name} will last about ${grouped(country[name] / -net[name])} turns.`, "yellow");
        }
    }
}

/// Uses turns, and says how one holding changed.
private fn gather(country, turns, focus, step, holding) {
    let before = country[holding];
    let used = economy::work(country, turns, focus, step);
    say(`Turns used: ${used}. Your ${holding} went from ${grouped(before)} to ${grouped(country[holding])}.`);
}

/// Turns with more income.
fn cash(game, turns) {
    gather(countries::playing(game), turns, economy::CASHING, (), "cash");
}

/// Turns with a larger harvest.
fn farm(game, turns) {
    gather(countries::playing(game), turns, economy::FARMING, (), "food");
}

/// Turns that each end with more free land.
fn explore(game, turns) {
    let country = countries::playing(game);
    let step = || {
        land::add_free(country, land::found_in_a_turn(country));
        true
    };
    gather(country, turns, economy::PLAIN, step, "land");
}
