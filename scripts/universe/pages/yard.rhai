// A station's queues, and what can be added to them.

import "commands/common" as common;
import "lib/icons" as icons;
import "lib/lists" as lists;
import "pages/style" as style;
import "rules/market" as market;
import "rules/science" as science;
import "rules/state" as state;
import "rules/yards" as yards;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const MOST_LISTED = 12;

/// The queues, with what money can do for them.
fn queue(view, station) {
    let amount = market::most_to_buy(station, state::mine(view).money);
    let price = amount * items::RULES.money.resource_price;
    let is_busy = !station.module_queue.is_empty() || !station.ship_queue.is_empty();
    let rush = #{
        icon: icons::CLOCK, chosen: station.rushed != (), hint: "Pay to double this turn's points",
    };
    panel("Queue", [
        entries(view, station),
        if items::USES_MONEY {
            toolbar([
                if is_busy { button("Rush", `rush ${station.number}`, rush) },
                if amount > 0 {
                    button(`Buy ${amount} resources for ${price}`, `buy ${station.number} ${amount}`, #{
                        icon: icons::COINS,
                    })
                },
            ])
        },
    ])
}

/// What is queued, with its progress.
fn entries(view, station) {
    let queued = station.module_queue + station.ship_queue;
    if queued.is_empty() { return style::quiet("Nothing is queued."); }
    let rows = [];
    for (entry, index) in queued.extract(0, MOST_LISTED) {
        let points = yards::build_cost(view, view.seat, entry.item).points;
        rows.push([
            style::item_name(entry.item),
            if entry.stalled == () {
                style::meter(points - entry.left, points)
            } else {
                styled(entry.stalled, style::FAIR)
            },
            button("Cancel", `cancel ${station.number} ${index + 1}`),
        ]);
    }
    let more = queued.len() - MOST_LISTED;
    [listing(["Item", "Progress", ""], rows), if more > 0 { style::quiet(`And ${more} more.`) }]
}

/// Everything that can be queued, as `[word, label]` pairs.
fn choices(view) {
    let designs = lists::names(view.owned("design", view.seat).to_array());
    (state::mine(view).engineered + designs).map(|id| [id, style::item_name(id)])
}

/// One line that queues an item.
fn quick_order(view, station) {
    let fields = #{ item: #{ choices: choices(view) }, count: #{ hidden: true, value: 1 } };
    form("Build", `build ${station.number}`, #{ inline: true, fields: fields })
}

/// The modules and ships that the empire's techs allow.
fn catalogue(view, station) {
    let empire = state::mine(view);
    let known = empire.techs;
    let usable = MODULES.values().filter(|item| item.tech in known);
    let modules = usable.sorted_by(|item| [item.type, -item.value]);
    let module_rows = modules.map(|item| offer(view, station, item.id, style::icon_of(item), effect(item)));
    let ship_rows = view.owned("design", view.seat).reversed().to_array().map(|design| {
        offer(view, station, design.name, icons::ROCKET, ship_effect(design.figures.ship))
    });
    let can_launch = ship_rows.is_empty() || yards::can_make(station, "");
    let ships = if can_launch { listing(["", ""], ship_rows) } else { "It has no yard for ships." };
    [panel("Build a module", listing(["", ""], module_rows)), panel("Build a ship", ships)]
}

private fn offer(view, station, id, glyph, effect) {
    let empire = state::mine(view);
    let bill = yards::build_cost(view, view.seat, id);
    let action = if science::is_ready(view, empire, id) || id in empire.engineering_queue {
        button("Build", `build ${station.number} ${id}`, #{
            icon: icons::PLUS, hint: `Queue one ${style::item_name(id)}`,
        })
    } else {
        button("Engineer", `engineer ${id}`, #{
            hint: `${science::engineering_cost(view, view.seat, id)} engineering`,
        })
    };
    let price = common::bill_text(bill, "points");
    let name = toolbar([icon(glyph, style::OWN), styled(style::item_name(id), "bold"), price]);
    [stack([name, style::quiet(effect)]), action]
}

private fn effect(item) {
    let gift = style::effect_of(item);
    let upkeep = item.upkeep.to_map().filter(|cost, amount| amount > 0);
    if upkeep.is_empty() { gift } else { `${gift}; takes ${items::upkeep_text(upkeep)}` }
}

private fn ship_effect(ship) {
    let figures = ["speed", "attack", "shield", "hull"].filter(|name| ship[name] > 0);
    style::label(figures.map(|name| `${name} ${ship[name]}`).join(", "))
}
