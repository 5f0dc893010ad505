// The buildings page; building, demolishing and dropping land.

import "commands/amounts" as amounts;
import "lib/maths" as maths;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/land" as land;
import "rules/numbers" as numbers;

const THEME = theme();

command("buildings", "Show your buildings, and what more would cost").class("look").topic("economy");
command("build", "Put up buildings on free land").short("b").topic("economy")
    .arg("building", one_of(catalog::BUILDING_NAMES))
    .arg("amount", amounts::read_by(read_building_amount).optional())
    .details("Without an amount, it builds as many as one turn allows.")
    .example("build farms 20")
    .example("build homes max");
command("demolish", "Pull buildings down").topic("economy")
    .arg("building", one_of(catalog::BUILDING_NAMES))
    .arg("amount", amounts::any());
command("drop", "Give free land up").topic("economy").arg("amount", amounts::any());

private fn read_building_amount(view, word) {
    amounts::settled(amounts::read(word), || land::can_build(countries::current(view)))
}

/// The buildings page.
fn buildings(view) {
    let country = countries::current(view);
    let most = land::can_build(country);
    let rows = [];
    for sort in THEME.buildings {
        rows.push([sort.name, country[sort.name], most, `build ${sort.name} N`, sort.purpose]);
    }
    table("buildings", ["building", "owned", "can_build", "order", "they"], rows);
    details("construction", [
        ["free_land", country.free], ["cost_each", land::build_cost(country)],
        ["built_per_turn", land::build_rate(country)], ["demolition_cost", land::demolish_cost(country)],
        ["demolished_per_turn", land::demolish_rate(country)],
    ]);
    say("`demolish BUILDING N` frees land, and `drop N` gives free land up.");
}

/// Does a job of an `amount` at a `rate` a turn and a `cost` each, calling `apply(batch)` as each turn
/// ends. It stops early if the cash runs out. Returns how much was done, and the turns used.
private fn carry_out(country, job, apply) {
    countries::need(country, "cash", job.amount * job.cost);
    let done = 0;
    let step = || {
        let batch = min(job.rate, job.amount - done);
        let paid_for = if job.cost > 0 { min(batch, country.cash / job.cost) } else { batch };
        country.pay("cash", paid_for * job.cost);
        apply.call(paid_for);
        done += paid_for;
        if paid_for < batch { say("The work stopped when your cash ran out.", "yellow"); }
        paid_for == batch
    };
    let turns = economy::work(country, maths::divide_up(job.amount, job.rate), economy::PLAIN, step);
    #{ done: done, turns: turns }
}

/// The same for clearing work, which an option can make instant.
private fn clear_away(game, country, job, apply) {
    if game.options.demolish_uses_turns == "on" { return carry_out(country, job, apply); }
    countries::need(country, "cash", job.amount * job.cost);
    country.pay("cash", job.amount * job.cost);
    apply.call(job.amount);
    #{ done: job.amount, turns: 0 }
}

/// How much clearing work the turns allow.
private fn time_for(game, country, rate) {
    if game.options.demolish_uses_turns == "on" { rate * country.turns } else { numbers::LARGEST }
}

/// Turns free land into buildings, or back if the amount is negative.
private fn erect(country, building, amount) {
    country[building] += amount;
    country.free -= amount;
}

private fn need_free_land(country, amount) {
    if amount > country.free {
        refuse(`That takes ${grouped(amount)} free land, and you have ${grouped(country.free)}.`);
    }
}

private fn report(result, verb, building, cost_each) {
    let work = `${verb} ${grouped(result.done)} ${building}`;
    say(`Turns used: ${result.turns}. ${work} for ${grouped(result.done * cost_each)}.`);
}

/// Builds at the price and the rate that hold when the order is given.
fn build(game, building, amount) {
    let country = countries::playing(game);
    let rate = land::build_rate(country);
    let job = #{ amount: amount ?? land::can_build(country).min(rate).max(1), rate: rate };
    job.cost = land::build_cost(country);
    need_free_land(country, job.amount);
    let result = carry_out(country, job, |batch| erect(country, building, batch));
    report(result, "Built", building, job.cost);
}

/// Pulls buildings down, leaving their land free.
fn demolish(game, building, amount) {
    let country = countries::playing(game);
    let job = #{ rate: land::demolish_rate(country), cost: land::demolish_cost(country) };
    let most = country[building].min(country.cash / job.cost).min(time_for(game, country, job.rate));
    job.amount = amounts::settled(amount, || most);
    countries::need(country, building, job.amount);
    let result = clear_away(game, country, job, |batch| erect(country, building, -batch));
    report(result, "Demolished", building, job.cost);
}

/// Gives up free land, at no cost.
fn drop(game, amount) {
    let country = countries::playing(game);
    let least = THEME.land.least_after_drop;
    let most = country.free.min(country.land - least).min(time_for(game, country, THEME.land.drop_rate));
    let amount = amounts::settled(amount, || most);
    need_free_land(country, amount);
    if country.land - amount < least {
        refuse(`You cannot drop below ${grouped(least)} land, and have ${grouped(country.land)}.`);
    }
    let job = #{ amount: amount, rate: THEME.land.drop_rate, cost: 0 };
    let result = clear_away(game, country, job, |batch| land::add_free(country, -batch));
    say(`Turns used: ${result.turns}. Dropped ${grouped(result.done)} land.`);
}
