// What the player is told: the standings, the news, and what the mod adds to the game's own reports.

import "commands/encounters" as encounters;
import "lib/strings" as strings;
import "rules/demand" as demand;
import "rules/gear" as gear;
import "rules/goods" as goods;
import "rules/pirates" as pirates;
import "rules/police" as police;
import "rules/purse" as purse;
import "rules/rivals" as rivals;
import "rules/ship" as ship;
import "rules/shortages" as shortages;
import "rules/space" as space;
import "rules/units" as units;
import "rules/worth" as worth;

/// A price is worth remarking on when trade has moved it by this many percent.
const NOTABLE = 5;
const GOAL_INK = #{ glyph: "!", color: "bold bright_magenta" };

command("rivals", "Show where you stand among the traders").topic("career").class("look");
command("news", "List the shortages").topic("trade").class("look");

on("opening", greet);
// The galaxy's number gives way, so that the bar still fits 80 columns.
wrap_hook("status", |original, view| {
    let fields = original.call(view).filter(|field| field[0] != "galaxy");
    fields + [["day", view.me.day], ["hull", gear::strength(view).hits]]
});
wrap("commands/career::statistics", add_statistics);
wrap("commands/trade::mkt", |original, view| {
    original.call(view);
    remark_on_prices(view, ship::system(view));
    let forbidden = goods::listed(view).filter(|good| police::is_contraband(good)).map(|good| good.name);
    if !forbidden.is_empty() { say(`Contraband: ${forbidden.join(", ")}.`, "dim"); }
});
wrap("commands/survey::info", |original, view, named| {
    original.call(view, named);
    let system = named ?? ship::system(view);
    let ambush = pirates::chance(view, system, view.me.day + 1);
    say(`The chance of pirates is ${ambush}%, and of a search ${police::chance(view, system)}%.`);
    remark_on_prices(view, system);
});
wrap("commands/chart::star_ink", |original, view, system| {
    if view.me.contracts.some(|job| job.to == system.id) { GOAL_INK } else { original.call(view, system) }
});
wrap("commands/chart::chart", |original, view| {
    original.call(view);
    if !view.me.contracts.is_empty() { say(`${GOAL_INK.glyph} a contract's goal`); }
});

private fn greet(view) {
    if view.over { return say(view.me.get("ending") ?? "This career is over."); }
    let count = purse::counted(view.common.rivals.len(), "rival");
    let days = purse::counted(purse::days_left(view), "day");
    say(`You have ${days} to grow richer than ${count}. A jump takes one.`);
    say("Try contracts, advise, rivals, or help frontier.");
    encounters::announce(view);
}

/// Lists the traders by worth.
fn rivals(view) {
    let rows = rivals::standings(view).map(|trader, index| {
        [index + 1, trader.name, trader.ship, trader.system.name, units::shown(trader.worth)]
    });
    table("rivals", ["place", "trader", "ship", "at", "worth"], rows);
    say(view.me.get("ending") ?? `It is day ${view.me.day} of ${view.options.days}.`);
}

/// Lists the shortages that are still worth a trip.
fn news(view) {
    let here = ship::system(view);
    let nearby = shortages::current(view).filter(|shortage| shortage.system.galaxy == here.galaxy);
    let rows = nearby.map(|shortage| [
        shortage.system.name,
        shortage.good.name,
        shortage.percent,
        units::shown(space::distance(here, shortage.system)),
    ]);
    if rows.is_empty() { return say("No market is short of anything."); }
    table("news", ["system", "short_of", "percent_up", "distance"], rows);
}

/// Each price in a system that is well off the usual one, as in "Furs -12%".
fn moved_prices(view, system) {
    let levels = demand::levels(view, system, view.me.day);
    let moves = goods::listed(view).map(|good| #{ good: good, percent: demand::percent(levels[good.row]) });
    moves.retain(|moved| abs(moved.percent) >= NOTABLE);
    moves.map(|moved| `${moved.good.name} ${signed(moved.percent)}`)
}

/// A percent with its sign.
fn signed(percent) {
    `${strings::signed(percent)}%`
}

private fn remark_on_prices(view, system) {
    let moves = moved_prices(view, system);
    if !moves.is_empty() { say(`Off their usual prices: ${moves.join(", ")}.`); }
}

/// Rank goes by worth here, so the margin is left out.
private fn add_statistics(original, view) {
    let me = view.me;
    original.call(view).filter(|pair| pair[0] != "margin_percent") + [
        ["worth", units::shown(worth::worth(view))],
        ["days_left", purse::days_left(view)],
        ["reputation", me.reputation],
        ["contracts_met", me.delivered],
        ["pirates_beaten", me.kills],
        ["warrant", units::shown(me.warrant)],
        ["equipment", me.equipment.join(", ")],
    ]
}
