// The market. Its address may hold the number of the neighbour to load for; else that is the adviser's
// choice.

import "ai/forecast" as forecast;
import "ai/planner" as planner;
import "commands/advice" as advice;
import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/atlas" as atlas;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/ship" as ship;
import "rules/units" as units;

const PLANS_SHOWN = 6;
const SMALL_LOT = 5;

/// The page.
fn draw(view, detail) {
    let plans = advice::ranked_plans(view);
    let asked = parts::picked_system(view, detail);
    let plan = plans.find(|plan| plan.hop.system.id == asked?.id) ?? plans.get(0);
    let here = ship::system(view);
    let title = `${here.name}: ${atlas::ECONOMIES[here.economy]}, ${atlas::GOVERNMENTS[here.government]}`;
    let goods = panel(title, [goods_table(view, plan?.hop?.system), other_trades(view)]);
    [next_jump(view, plan), spread(goods, side_panels(view, plans, plan))]
}

/// Seam: the panels beside the goods. `plan` is the chosen one of the `plans`, or `()` if there are none.
fn side_panels(view, plans, plan) {
    let state = panel("", [toolbar(["Hold", parts::hold(view)]), toolbar(["Fuel", parts::tank(view)])]);
    if plan == () { [state] } else { [state, panel("Where next?", destinations(plans, plan))] }
}

private fn goods_table(view, goal) {
    let expected = if goal != () { expected_prices(view, goal) };
    let rows = market::offers(view).map(|offer, row| [
        good_label(view, offer.good),
        units::shown(offer.price),
        if goal != () { parts::gain(expected[row].round().to_int() - offer.price) },
        if offer.stock == 0 { styled("none", "dim") } else { `${offer.stock} ${offer.good.unit}` },
        buying(view, offer),
        selling(view, offer),
    ]);
    listing(["Good", "Price", if goal == () { "" } else { `At ${goal.name}` }, "Stock", "Buy", "Sell"], rows)
}

/// Seam: what each good should fetch in a system, in tenths of a credit, by row.
fn expected_prices(view, system) {
    forecast::typical_market(system.economy, false).prices
}

/// Seam: the parts that name a good in the table.
fn good_label(view, good) {
    [link(good.name, `notebook/${good.row}`, #{ hint: "Prices that you have seen" })]
}

private fn buying(view, offer) {
    if offer.stock == 0 { return; }
    let settings = #{};
    if offer.good.bulky && view.me.hold_free == 0 { settings.disabled = theme().words.hold_full; }
    if view.me.cash < offer.price { settings.disabled = "You cannot afford one."; }
    let hint = "As much as you have cash and room for";
    [
        button("+1", line(view, "buy", offer.good, 1), settings),
        button("Max", line(view, "buy", offer.good, "all"), settings + #{ hint: hint }),
    ]
}

private fn selling(view, offer) {
    if offer.aboard == 0 { return; }
    let good = offer.good;
    [
        if offer.aboard > 1 { button("−1", line(view, "sell", good, 1)) },
        button(`Sell ${offer.aboard}${good.unit}`, line(view, "sell", good, "all"), #{ primary: true }),
    ]
}

private fn line(view, verb, good, amount) {
    `${verb} ${quoted(goods::command_word(view, good))} ${amount}`
}

private fn other_trades(view) {
    let is_laden = market::offers(view).some(|offer| offer.aboard > 0);
    let amount = #{ inline: true, fields: #{ amount: #{ value: SMALL_LOT } } };
    toolbar([
        form("Buy", "buy", amount),
        if is_laden { form("Sell", "sell", amount) },
        if is_laden { button("Sell everything", "unload", #{ icon: icons::COINS }) },
    ])
}

/// Seam: the strip at the top, with the trades for the chosen plan and the jump itself.
fn next_jump(view, plan) {
    if plan == () { return panel("", theme().words.no_neighbours); }
    let goal = plan.hop.system;
    let name = quoted(goal.name.to_lower());
    let steps = planner::changes(view, plan).sorted_by(|change| change.amount.sign());
    let plain = #{ then: "market", hint: parts::light_years(plan.hop.distance) };
    if plan.hop.fuel > view.me.fuel { plain.disabled = "Refuel first."; }
    let hint = "Makes these trades, buys the fuel, and jumps";
    panel("", [
        toolbar([
            toolbar([
                parts::economy_sign(goal),
                styled(`To ${goal.name}`, "bold"),
                parts::gain(plan.profit),
                styled("CR expected", "dim"),
            ]),
            button("Trade and jump", `follow ${name}`, #{ primary: true, then: "market", hint: hint }),
            button("Just jump", `jump ${name}`, plain),
        ]),
        toolbar([
            styled(if steps.is_empty() { "No trade would add to that." } else { "Advised:" }, "dim"),
            steps.map(|change| step_button(view, change)),
        ]),
    ])
}

private fn step_button(view, change) {
    let amount = abs(change.amount);
    let verb = if change.amount > 0 { "Buy" } else { "Sell" };
    let good = change.good;
    button(`${verb} ${amount}${good.unit} ${good.name}`, line(view, verb.to_lower(), good, amount))
}

private fn destinations(plans, chosen) {
    let rows = plans.extract(0, PLANS_SHOWN).map(|plan| {
        let system = plan.hop.system;
        let is_chosen = system.id == chosen.hop.system.id;
        let address = `market/${system.number}`;
        let name = if is_chosen { styled(system.name, "bold") } else { link(system.name, address) };
        [
            [parts::economy_sign(system), name],
            styled(atlas::GOVERNMENTS[system.government], "dim"),
            parts::gain(plan.profit),
        ]
    });
    [listing(["System", "Government", "Profit"], rows), link("Choose on the chart", "chart")]
}
