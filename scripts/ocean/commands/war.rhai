// Attacking, spying and making peace.

import "commands/amounts" as amounts;
import "commands/profile" as profile;
import "commands/words" as words;
import "lib/lists" as lists;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/lifecycle" as lifecycle;
import "rules/numbers" as numbers;
import "rules/records" as records;
import "rules/spying" as spying;
import "rules/wars" as wars;

const THEME = theme();
const ATTACKS = THEME.combat.attacks;
const ATTACK = catalog::by_name(ATTACKS);
const STRATEGIES = THEME.combat.strategies;
const STRATEGY = catalog::by_name(STRATEGIES);
const OPERATIONS = THEME.spying.operations;
const OPERATION = catalog::by_name(OPERATIONS);
const PLAN_WORDS = lists::names(STRATEGIES) + catalog::UNIT_NAMES;

topic("war", "Attacks win land and weaken rivals. `attack` alone shows your forces and each kind of attack.");

command("attack", "Show your forces, or attack a country").short("a").topic("war")
    .arg("country", words::country().optional())
    .arg("type", one_of(lists::names(ATTACKS), catalog::by_position(ATTACKS)).optional())
    .arg("plan", list_of(custom(read_plan_word, suggest_plan_words)).or_else([]))
    .details("The plan is a strategy, then units and counts. Without counts, all that can go are sent.")
    .example("attack 7 invasion aggressive jets 500 tanks 200")
    .example("attack 7 missile gas")
    .example("attack 7 war");
command("peace", "Offer or accept peace").topic("war").arg("country", words::country());
command("missions", "Show your forces that are away").class("look").topic("war");
command("spy", "Send spies to a country").topic("war")
    .arg("country", words::country())
    .arg("operation", one_of(lists::names(OPERATIONS), catalog::by_position(OPERATIONS)))
    .example("spy 7 survey");

private fn read_plan_word(view, word) {
    let is_most = amounts::is_most(word) && word !in PLAN_WORDS;
    if is_most { amounts::MOST } else { words::name_or_count(word, PLAN_WORDS) }
}

private fn suggest_plan_words(view) {
    PLAN_WORDS + words::COUNT_EXAMPLES + [amounts::MOST]
}

/// What one of the theme's attacks does, in words.
fn effect_of(sort) {
    if sort.form == "declaration" { return "raises the limits"; }
    if sort.form == "missile" { return "harms by warhead"; }
    if sort.captures != () { return "captures land"; }
    `harms ${sort.harms.map(|harm| harm.of.join(", ")).join(", ")}`
}

/// The attack page. Units that only defend have no place on it.
private fn show_forces(country) {
    let rows = [];
    for unit in catalog::UNITS {
        let is_sent = ATTACKS.some(|sort| unit.name in sort.sends);
        let strength = battle::unit_strength(country, unit.name, "attack");
        if is_sent { rows.push([unit.name, country[unit.name], if strength > 0 { strength }]); }
    }
    table("forces", ["unit", "at_home", "attack"], rows);
    let sorts = [];
    for (sort, index) in ATTACKS {
        let sent = if sort.form == "missile" { "one missile" } else { sort.sends.join(", ") };
        if sort.form == "all" { sent = `all ${sent}`; }
        sorts.push([index + 1, sort.name, sent, effect_of(sort)]);
    }
    table("attacks", ["type", "name", "sends", "effect"], sorts);
    let strategies = STRATEGIES.map(|way| `${way.name} ${way.attack} / ${way.losses}`);
    say(`Strategies (attack / losses): ${strategies.join(", ")}.`);
    say(`Turns for an attack: ${battle::attack_turns(country)}. Order one with ``attack COUNTRY TYPE``.`);
}

/// A plan's units and counts, with all that are at home in place of each `max`.
private fn counted(country, items) {
    for index in 1..items.len() {
        let unit = `${items[index - 1]}`;
        if items[index] == amounts::MOST && unit in catalog::UNIT { items[index] = country[unit]; }
    }
    items
}

private fn muster(country, sort, items) {
    let troops = words::paired(counted(country, items));
    if sort.form == "all" && !troops.is_empty() {
        refuse(`A ${sort.name} takes all your ${sort.sends.join(" and ")}, so leave the counts out.`);
    }
    if troops.is_empty() {
        for name in sort.sends { troops[name] = country[name]; }
    }
    for name in troops.keys() {
        if name !in sort.sends { refuse(`This attack sends ${sort.sends.join(", ")}, and no ${name}.`); }
        countries::need(country, name, troops[name]);
    }
    if troops.values().sum() == 0 { refuse(`That would send no ${sort.sends.join(" or ")}.`); }
    troops
}

private fn choose_missile(country, sort, items) {
    let is_one = items.len() == 1 || (items.len() == 2 && items[1] == 1);
    if !is_one || items[0] !in sort.sends { refuse(`Name one missile to fire: ${sort.sends.join(", ")}.`); }
    countries::need(country, items[0], 1);
    items[0]
}

private fn declare_war(game, country, target, plan) {
    if !plan.is_empty() { refuse("A declaration of war sends no forces."); }
    let war = wars::declare(game, country, target);
    say(`You are at war with ${countries::label(target)} from ${numbers::moment(war.starts)}.`);
    economy::pass(country, THEME.war.turns);
}

/// Shows the attack page, or makes an attack. Its turns are used after the fighting.
fn attack(game, serial, sort_name, plan) {
    if serial == () { return show_forces(countries::current(game)); }
    if sort_name == () { reject(`TYPE is missing: expected one of ${lists::names(ATTACKS).join(", ")}.`); }
    let country = countries::playing(game);
    let target = countries::addressed(game, serial);
    let sort = ATTACK[sort_name];
    if sort.form == "declaration" { return declare_war(game, country, target, plan); }
    wars::need_target(game, country, target);
    let turns = battle::attack_turns(country);
    countries::need(country, "turns", turns);
    let has_strategy = !plan.is_empty() && `${plan[0]}` in STRATEGY;
    let strategy = if has_strategy { STRATEGY[plan.shift()] } else { STRATEGIES[0] };
    if sort.form == "missile" {
        battle::launch(game, country, target, choose_missile(country, sort, plan));
    } else {
        let order = #{ attack: sort, strategy: strategy, troops: muster(country, sort, plan) };
        battle::fight(game, country, target, order);
    }
    economy::pass(country, turns);
    lifecycle::bury_if_conquered(game, target, country, sort_name);
}

/// A war ends once both sides have given this command.
fn peace(game, serial) {
    let enemy = countries::addressed(game, serial);
    let is_over = wars::sue_for_peace(game, countries::playing(game), enemy);
    if !is_over { say(`You have offered peace to ${countries::label(enemy)}.`); }
}

/// The planned missions that have not come back yet.
fn missions(view) {
    let rows = [];
    for mission in countries::belongings(view, countries::current(view), "mission") {
        rows.push([mission.target, countries::listed(mission.troops), numbers::moment(mission.ends)]);
    }
    table("missions", ["target", "forces", "returns"], rows);
}

/// Runs a spy operation.
fn spy(game, serial, operation_name) {
    let country = countries::playing(game);
    let target = countries::addressed(game, serial);
    let operation = OPERATION[operation_name];
    countries::need(country, "turns", THEME.spying.turns);
    let has_succeeded = spying::operate(game, country, target, operation);
    if has_succeeded && operation.harms.is_empty() {
        profile::show_country(game, target);
        if game.is_human(game.seat) { records::keep_survey(game, target, profile::fields(game, target)); }
    }
    economy::pass(country, THEME.spying.turns);
    lifecycle::bury_if_conquered(game, target, country, operation_name);
}
