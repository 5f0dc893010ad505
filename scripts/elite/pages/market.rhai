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
    [
        facts([
            [`${here.name}, ${atlas::GOVERNMENTS[here.government]}`, parts::economy(here)],
            ["Cash", parts::credits(view.me.cash)],
            ["Hold", parts::hold(view)],
            ["Fuel", parts::tank(view)],
        ]),
        beside([
            panel("Goods", [goods_table(view, plan?.hop?.system), other_trades(view)]),
            stack(side_panels(view, plans, plan)),
        ]),
    ]
}

/// Seam: the panels beside the goods. `plan` is the one of the `plans` that is chosen, or `()` if there are
/// none.
fn side_panels(view, plans, plan) {
    if plan == () { return [panel("Next jump", theme().words.no_neighbours)]; }
    [trip(view, plan), panel("Where next?", destinations(plans, plan))]
}

private fn goods_table(view, goal) {
    let expected = if goal != () { expected_prices(view, goal) };
    let rows = market::offers(view).map(|offer, row| [
        good_label(view, offer.good),
        units::shown(offer.price),
        if goal != () { parts::gain(expected[row].round().to_int() - offer.price) },
        buying(view, offer),
        selling(view, offer),
    ]);
    listing(["Good", "Price", if goal == () { "" } else { `At ${goal.name}` }, "Buy", "Sell"], rows)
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
    if offer.stock == 0 { return styled("none", "dim"); }
    let settings = #{};
    if offer.good.bulky && view.me.hold_free == 0 { settings.disabled = theme().words.hold_full; }
    if view.me.cash < offer.price { settings.disabled = "You cannot afford one."; }
    let hint = `As much of the ${offer.stock}${offer.good.unit} as you have cash and room for`;
    [
        button("1", line(view, "buy", offer.good, 1), settings),
        button(`Max of ${offer.stock}`, line(view, "buy", offer.good, "all"), settings + #{ hint: hint }),
    ]
}

private fn selling(view, offer) {
    if offer.aboard == 0 { return; }
    let good = offer.good;
    [
        if offer.aboard > 1 { button("1", line(view, "sell", good, 1)) },
        button(`All ${offer.aboard}${good.unit}`, line(view, "sell", good, "all"), #{ primary: true }),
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

private fn trip(view, plan) {
    let goal = plan.hop.system;
    let name = quoted(goal.name.to_lower());
    let cargo = advice::manifest(view, plan);
    let steps = planner::changes(view, plan).sorted_by(|change| change.amount.sign());
    let lacking = if plan.hop.fuel > view.me.fuel { #{ disabled: "Refuel first." } } else { #{} };
    panel(`To ${goal.name}`, [
        facts([
            ["Expected profit", parts::gain(plan.profit)],
            ["Distance", parts::light_years(plan.hop.distance)],
        ]),
        if cargo == "" { "Nothing is worth carrying there." } else { `Worth carrying: ${cargo}.` },
        toolbar(steps.map(|change| step_button(view, change))),
        toolbar([
            button("Trade and jump", `follow ${name}`, #{
                primary: true, icon: icons::NEXT, then: "market",
                hint: "Makes these trades, buys the fuel, and jumps",
            }),
            button("Jump as you are", `jump ${name}`, lacking + #{ icon: icons::ROCKET, then: "market" }),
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
        let settings = #{ as_button: true, chosen: system.id == chosen.hop.system.id };
        [
            link(system.name, `market/${system.number}`, settings + #{ icon: parts::economy_icon(system) }),
            atlas::GOVERNMENTS[system.government],
            units::shown(plan.hop.distance),
            parts::gain(plan.profit),
        ]
    });
    [listing(["System", "Government", "LY", "Profit"], rows), link("Choose on the chart", "chart")]
}
