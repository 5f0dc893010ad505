// The pages of `help` that explain rules, with the theme's own figures.

import "lib/strings" as strings;
import "rules/catalog" as catalog;
import "rules/numbers" as numbers;

const THEME = theme();
/// A smaller weight reads better the other way round.
const SMALL_WEIGHT = 0.1;

topic("turns", turns_text().join("\n"));
topic("networth", networth_text().join("\n"));
topic("spy", spy_text().join("\n"));
topic("amounts", amounts_text().join("\n"));

private fn turns_text() {
    let turns = THEME.turns;
    [
        `Every ${THEME.clock.heartbeat_minutes} minutes of game time comes a heartbeat, `
            + `which adds ${turns.each_heartbeat} to your turns.`,
        `You can hold ${turns.most}. Another ${turns.most_stored} are stored, and come back with later `
            + "heartbeats; any more are lost.",
        "Exploring, building, `cash`, `farm`, attacks, spies and aid use turns. Trade and policy use none.",
        "Nothing grows while you wait: income, food, forces and research come with each turn that you use. "
            + "`finance` shows how much.",
        `Until you have used ${turns.sheltered}, you cannot attack, spy, trade in public or be attacked.`,
    ]
}

private fn networth_text() {
    let weights = THEME.networth;
    [
        `The highest networth at the end of day ${THEME.clock.days} wins. It is the sum of:`,
        weight_line(weights.land, "land"),
        weight_line(weights.building, "building"),
        weight_line(weights.peasant, "peasant"),
        weight_line(weights.technology, "point of technology"),
        weight_line(weights.unit_price, "of your forces' base prices"),
        weight_line(weights.food, "food"),
        weight_line(weights.cash, "cash"),
        "Goods on a mission or on sale count. The status bar is up to date; ranks change at each heartbeat.",
        `Outside a war, a target needs 1/${THEME.limits.networth_ratio} to ${THEME.limits.networth_ratio} `
            + "times your networth, unless it struck first.",
    ]
}

private fn weight_line(weight, what) {
    let is_small = weight > 0 && weight < SMALL_WEIGHT;
    if is_small { return `  1 for each ${grouped(numbers::up(1.0 / weight))} ${what}`; }
    `  ${weight} for each ${what}`
}

/// What one of the theme's operations does, in words.
fn effect_of(operation) {
    if operation.harms.is_empty() { return "shows the target's whole status"; }
    let harms = operation.harms.map(|harm| `${numbers::percentage(harm.share)} of its ${harm.of.join(", ")}`);
    let escort = operation.escort;
    let needs = if escort != () { `; ${escort.unit} must go along, ${escort.per_land} for each land` };
    strings::spaced(`destroys ${harms.join(" and ")}${needs ?? ""}`)
}

private fn spy_text() {
    let rules = THEME.spying;
    let bounds = [rules.lowest_chance, rules.highest_chance].map(numbers::percentage).join(" to ");
    let lines = [
        `Only ${catalog::SHIPYARDS} make ${catalog::SPY}: try ``produce ${catalog::SPY} 100``. `
            + `Turns for an operation: ${rules.turns}.`,
        `A country's strength is its ${catalog::SPY} for each land, raised by research and government.`,
        `The chance is the operation's ease * yours / (yours + theirs), within ${bounds}.`,
        `Failure costs ${numbers::percentage(rules.caught)} of your ${catalog::SPY}, and names you.`,
    ];
    lines + rules.operations.map(|each| `  ${each.name}, ease ${each.ease}: ${effect_of(each)}`)
}

private fn amounts_text() {
    [
        "An amount or a price may be 2500, 2,500 or 2.5k. m is a million, b a billion, t a trillion.",
        "`max` and `all` mean as many as you can: `explore max`, `build farms max`, `black sell food all`.",
    ]
}
