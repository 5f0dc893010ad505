// The factors that the deity may change once a world is built.

import "builder/settings" as settings;
import "lib/lists" as lists;

const FACTORS = ["slots", "connect_time", "unit_seconds", "starting_cash"].map(|key| settings::named(key));

topic("ruling", "Factors and accounts are kept in the world file, for the games that are played on it.");

// The deity has changed the factor `key` of `game.common.galaxy`.
event("factor_set", "game, key, before, after");

command("factors", "Show the factors").class("look").topic("ruling");
command("set", "Change a factor; slots can only be raised").class("admin").topic("ruling").runs(set_factor)
    .arg("factor", one_of(FACTORS.map(|row| row.key), variables())).arg("value", int())
    .example("set starting_cash 8000").example("set NumPlay 12");
command("winner", "Name the winners of the last game, or nobody").class("admin").topic("ruling")
    .arg("name", text().or_else("")).example("winner Human, Dorn and Ego");
command("rename", "Rename a race, and perhaps its home").class("admin").topic("ruling")
    .arg("race", one_of(race_names)).arg("name", text()).arg("home", text().optional())
    .example(`rename Human "Red team" Mars`);

/// The races' names, in order.
fn race_names(view) {
    lists::names(view.common.galaxy.races)
}

/// Shows each factor with its variable.
fn factors(view) {
    let galaxy = view.common.galaxy;
    let rows = FACTORS.map(|row| [row.key, row.variable, galaxy[row.key], row.help]);
    table("factors", ["factor", "variable", "value", "meaning"], rows);
    say(last_winner(galaxy));
}

/// Changes one factor within its range.
private fn set_factor(game, key, value) {
    let row = settings::named(key);
    let old = game.common.galaxy[key];
    let low = if key == "slots" { old } else { row.low };
    if value < low || value > row.high {
        let range = if row.high == settings::ANY { `${low} or more` } else { `from ${low} to ${row.high}` };
        refuse(`${row.variable} must be ${range}.`);
    }
    game.common.galaxy[key] = value;
    say(`${row.variable} was ${old}, and is now ${value}.`);
    emit("factor_set", [game, key, old, value]);
}

/// Records who won the last game.
fn winner(game, name) {
    game.common.galaxy.last_winner = settings::checked_name("the winner", name, 0, settings::LONGEST_WINNERS);
    say(last_winner(game.common.galaxy));
}

/// Changes names, which have no other effect.
fn rename(game, old, name, home) {
    let names = race_names(game);
    let index = names.index_of(old);
    let race = game.common.galaxy.races[index];
    race.name = settings::checked_name("the race", name, 1, settings::LONGEST_NAME);
    race.planet = settings::checked_name("the home", home ?? race.planet, 1, settings::LONGEST_PLANET_NAME);
    names.remove(index);
    if names.some(|other| other.to_lower() == race.name.to_lower()) { refuse("Another race has that name."); }
    game.common.galaxy.races[index] = race;
    say(`The ${old} race is now ${race.name}, of ${race.planet}.`);
}

private fn last_winner(galaxy) {
    let names = galaxy.last_winner;
    if names == "" { return "No last winner is named."; }
    if "," in names || " and " in names { `Last winners: ${names}.` } else { `Last winner: ${names}.` }
}

/// ImpCre's names for the factors serve as their short forms.
private fn variables() {
    let shorts = #{};
    for row in FACTORS { shorts[row.variable.to_lower()] = row.key; }
    shorts
}
