// Standing orders: tax, production, research and government. Each shows its page if given nothing.

import "commands/words" as words;
import "lib/strings" as strings;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/land" as land;
import "rules/numbers" as numbers;
import "rules/technology" as technology;

const THEME = theme();
const UPHEAVAL_COST = `${numbers::percent(THEME.upheaval)}% of buildings, forces and technology`;
const EVENLY = "evenly";
const STUDIES = catalog::FIELD_NAMES + [EVENLY];

command("tax", "Show or set the tax rate").topic("economy")
    .arg("percent", int(THEME.economy.lowest_tax, THEME.economy.highest_tax).optional())
    .details("A higher rate takes more from each peasant, but fewer will stay.");
command("produce", "Show or set what is manufactured").topic("economy")
    .arg("unit_and_percent", list_of(custom(read_unit, suggest_units)).or_else([]))
    .example("produce turrets 70 spies 30");
command("research", "Show the research tree, or divide the work").topic("economy")
    .arg("field_and_percent", list_of(custom(read_field, suggest_fields)).or_else([]))
    .example("research commerce 60 industry 40")
    .example("research evenly");
command("government", "Compare the governments, or change yours").topic("economy")
    .arg("name", one_of(catalog::GOVERNMENT_NAMES).optional());

private fn read_unit(view, word) {
    words::name_or_count(word, catalog::UNIT_NAMES)
}

private fn suggest_units(view) {
    catalog::UNIT_NAMES + words::COUNT_EXAMPLES
}

private fn read_field(view, word) {
    words::name_or_count(word, STUDIES)
}

private fn suggest_fields(view) {
    STUDIES + words::COUNT_EXAMPLES
}

/// Sets the tax rate.
fn tax(game, percent) {
    let country = countries::current(game);
    if percent != () {
        countries::need_game_on(game);
        countries::need_thawed(game, country);
        country.tax = percent;
    }
    say(`Your tax rate is ${country.tax}%.`);
}

/// Divides the shipyards' work.
fn produce(game, items) {
    if items.is_empty() { return show_units(countries::current(game)); }
    let country = countries::playing(game);
    let shares = words::percentages(items);
    for name in shares.keys() {
        let unit = catalog::UNIT[name];
        if !technology::can_make(country, unit) {
            refuse(`Making ${name} takes ${grouped(technology::OPENING_POINTS)} ${unit.needs}.`);
        }
    }
    country.production = shares;
    say(`Your ${catalog::SHIPYARDS} now make, in percent: ${countries::itemised(shares)}.`);
}

private fn show_units(country) {
    let shares = country.production;
    let rows = [];
    for unit in catalog::UNITS {
        let is_open = technology::can_make(country, unit);
        let share = if is_open { shares.get(unit.name) ?? 0 } else { `needs ${unit.needs}` };
        let strengths = ["attack", "defence"].map(|role| battle::unit_strength(country, unit.name, role));
        rows.push([unit.name, country[unit.name]] + strengths + [unit.price, unit.upkeep, share]);
    }
    table("production", ["unit", "held", "attack", "defence", "price", "upkeep", "percent"], rows);
}

/// Divides the labs' work.
fn research(game, items) {
    if items.is_empty() { return show_tree(countries::current(game)); }
    let country = countries::playing(game);
    let shares = if items == [EVENLY] { #{} } else { words::percentages(items) };
    if EVENLY in shares { reject(`"${EVENLY}" stands alone.`); }
    for name in shares.keys() { technology::need_open(country, name); }
    country.research = shares;
    let division = if shares.is_empty() { "every open field evenly" } else { countries::itemised(shares) };
    say(`Your ${catalog::LABS} now study: ${division}.`);
}

private fn show_tree(country) {
    let shares = #{};
    for study in technology::studies(country) { shares[study[0]] = numbers::percent(study[1]); }
    let rows = [];
    for field in catalog::FIELDS {
        let share = if field.name in country.open_fields { shares.get(field.name) ?? 0.0 } else { "closed" };
        let bonus = numbers::percent(technology::bonus(country, field.effect));
        let cap = numbers::percent(technology::SOURCES[country.government][field.effect].cap);
        rows.push([field.name, field.parent ?? "", country[field.name], field.effect, bonus, cap, share]);
    }
    table("research", ["field", "parent", "points", "effect", "bonus", "cap", "share"], rows);
    say("Bonus, cap and share are percentages.");
    say(`A field opens at ${grouped(technology::OPENING_POINTS)} points in its parent.`);
}

/// Changes the government. Only leaving the first one is free.
fn government(game, name) {
    if name == () { return show_governments(); }
    let country = countries::playing(game);
    if name == country.government { refuse(`You are a ${name} already.`); }
    if country.government != catalog::GOVERNMENT_NAMES[0] { suffer_upheaval(country); }
    country.government = name;
    say(`${countries::label(country)} is now a ${name}.`);
}

private fn suffer_upheaval(country) {
    land::raze(country, numbers::up((country.land - country.free) * THEME.upheaval));
    for name in catalog::UNIT_NAMES + catalog::FIELD_NAMES {
        country.pay(name, numbers::up(country[name] * THEME.upheaval));
    }
    say(`The upheaval destroys ${UPHEAVAL_COST}.`);
}

private fn show_governments() {
    let rows = THEME.governments.map(|form| [form.name, form.market_tax, form.attack_turns, form.advantage]);
    table("governments", ["government", "market_tax", "turns_per_attack", "advantage"], rows);
    for form in THEME.governments {
        let changes = [];
        for effect in form.effects.keys() {
            let change = numbers::percent(form.effects[effect] - 1).to_int();
            if change != 0 { changes.push(`${strings::spaced(effect)} ${strings::signed(change)}%`); }
        }
        if !changes.is_empty() { say(`A ${form.name}: ${changes.join(", ")}.`); }
    }
    say(`Leaving a ${catalog::GOVERNMENT_NAMES[0]} is free. Other changes cost ${UPHEAVAL_COST}.`);
}
