// Schemes, themes, and the choices of the first turn.

import "commands/common" as common;
import "lib/lists" as lists;
import "lib/strings" as strings;
import "rules/races" as races;
import "rules/sight" as sight;
import "rules/start" as start;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;
import "theme/shape" as shape;

const THEME = items::THEME;
const THEME_NAME = items::THEME_NAME;
const REGISTERED = theme_origin().registered;
const SCHEMES = [
    ["001", "Simple", "Sean Starkey", "testing, 0.8", "playable"],
    ["002", "Unnamed", "Klaus Deckenbach", "design", "playable"],
    ["003", "Simple, TNG", "Sean Starkey", "design, 1.0", "playable"],
];

topic("setup", "A scheme is a set of rules, and a theme is its content. Design your race in the first turn.");

command("schemes", "List the rule sets").class("look").topic("setup");
command("themes", "List the registered themes").class("look").topic("setup")
    .arg("scheme", one_of(SCHEMES.map(|scheme| scheme[0])).optional());
command("race", "Show your race, choose one, or set its factors").topic("setup")
    .arg("choice", list_of(custom(race_word, |view| THEME.races.keys() + shape::FACTORS)).optional())
    .details("Factors are 1 by default. Their changes, times their weights, must sum to 0.")
    .example("race scholar").example("race attack 1.2 growth 0.8");
command("races", "List the theme's races").class("look").topic("setup").runs(list_races);
command("join", "Play another of the world's races, from its home").topic("setup").in_full().runs(join_race)
    .arg("race", one_of(|view| lists::names(view.common.galaxy.races)));

on("opening", opening);

private fn opening(view) {
    say(`Universe, scheme ${THEME.scheme}: ${THEME.title} (theme ${THEME_NAME}, ${THEME.version})`, "bold");
    say(`You lead the ${state::mine(view).name}. Try "map", "station 1" and "fleets", or "help".`);
    if view.round == 0 { say(`Until you first type "end", you may design your race: see "help race".`); }
}

/// Lists every scheme that has a number.
fn schemes(view) {
    table("schemes", ["scheme", "name", "designer", "original", "here"], SCHEMES);
    say(`This game is of scheme ${THEME.scheme}. To start another: satrap universe --scheme NUMBER`);
}

/// Lists the registered themes, of one scheme or of all.
fn themes(view, scheme) {
    let names = REGISTERED.filter(|name| name.starts_with(scheme ?? ""));
    table("themes", ["theme", "scheme"], names.map(|name| [name, name.split("_")[0]]));
    say(`This game uses ${THEME_NAME}. To copy a theme under a new number:`);
    say("  satrap new theme 001_002 --for universe --from 001_001");
}

private fn race_word(view, word) {
    let typed = word.to_lower();
    if strings::is_made_of(typed, strings::DIGITS + ".") { return percent(typed); }
    let names = THEME.races.keys() + shape::FACTORS;
    let begun = strings::meanings(typed, names);
    if begun.len() != 1 { reject(`expected a factor's value, or one of ${names.join(", ")}.`); }
    begun[0]
}

private fn percent(text) {
    try {
        return (parse_float(text).min(1000.0) * 100.0).round().to_int();
    } catch {
        reject(`expected a number such as 1.2, but found "${text}".`);
    }
}

/// Changes the race if a choice is given, and shows it.
fn race(game, choice) {
    let empire = state::mine(game);
    if choice != () {
        common::founding(game);
        if choice.len() == 1 && `${choice[0]}` in THEME.races {
            empire.race = choice[0];
            empire.race_spent = 0;
            emit("race_chosen", [game, empire]);
            set_factors(game, empire, THEME.races[choice[0]]);
        } else {
            empire.race = "custom";
            set_factors(game, empire, empire.factors + changes(choice));
        }
    }
    show_race(empire);
}

private fn changes(words) {
    let factors = #{};
    for index in range(0, words.len(), 2) {
        if words[index] !in shape::FACTORS || type_of(words.get(index + 1)) != "i64" {
            reject("name one race, or follow each factor with its value: race attack 1.2 growth 0.8");
        }
        factors[words[index]] = words[index + 1];
    }
    factors
}

/// Gives an empire these factors, if they make a legal race.
fn set_factors(game, empire, factors) {
    let fault = races::fault(factors, empire.race_spent);
    if fault != () { refuse(`That race is not legal: ${fault}`); }
    empire.factors = factors;
    for station in game.owned("station", empire.owner) { stations::refit(game, station); }
}

/// Shows an empire's race design.
fn show_race(empire) {
    let pairs = [["race", empire.race]] + races::IN_USE.map(|name| [name, empire.factors[name] / 100.0]);
    details("race", pairs + lists::flattened(emit("race_details", [empire])));
}

private fn list_races(view) {
    let names = THEME.races.keys();
    let row = |factor| [factor, THEME.weights[factor]] + names.map(|name| THEME.races[name][factor] / 100.0);
    table("races", ["factor", "weight"] + names, races::IN_USE.map(row));
}

private fn join_race(game, name) {
    let empire = common::founding(game);
    if empire.joined { refuse("You have changed your home once already."); }
    if !game.all("empire").having("name", name).is_empty() { refuse(`The ${name} have a leader already.`); }
    empire.joined = true;
    start::forget_chart(game, game.seat);
    start::take_home(game, empire, game.common.galaxy.races.index_of(|race| race.name == name));
    sight::scan(game);
    say(`You now lead the ${name}.`);
}
