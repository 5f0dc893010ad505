// Ship designs, and the drawing board. What is on the board is in the address: `new.` and then module ids.

import "ai/scientist" as scientist;
import "finite/hulls" as masses;
import "lib/icons" as icons;
import "lib/lists" as lists;
import "pages/style" as style;
import "rules/blueprints" as blueprints;
import "rules/state" as state;
import "rules/stations" as stations;
import "rules/upkeep" as upkeep;
import "rules/yards" as yards;
import "theme/items" as items;
import "tng/hulls" as hulls;

const PARTS = items::SHIP_MODULES;
const SCHEME = items::THEME.scheme;
const MOST_PARTS = 100;
const FIGURES = ["speed", "hull", "attack", "shield", "scan", "mass"];

/// The list, or the drawing board.
fn draw(view, detail) {
    let words = detail.split(".");
    if words[0] == "new" { return board(view, parts_in(view, words.extract(1))); }
    let drafts = scientist::ROLES.keys().map(|role| {
        button(`Best ${role}`, `draft ${role}`, #{ hint: `Design the best ${role} that your techs allow` })
    });
    let cards = view.owned("design", view.seat).reversed().to_array().map(|design| card(view, design));
    let pairs = [];
    for first in range(0, cards.len(), 2) { pairs.push(beside(cards.extract(first, 2))); }
    [
        toolbar([
            link("New design", "designs/new", #{ icon: icons::PLUS, as_button: true, primary: true }), drafts,
        ]),
        pairs,
    ]
}

/// Each word is an id, which `~` and a count may follow.
private fn parts_in(view, words) {
    let known = state::mine(view).techs;
    let parts = [];
    for word in words {
        let halves = word.split("~");
        if PARTS.get(halves[0])?.tech !in known { continue; }
        parts.pad((parts.len() + (style::number_in(halves.get(1)) ?? 1)).min(MOST_PARTS), halves[0]);
    }
    parts
}

private fn address(parts) {
    let counts = lists::tally(parts);
    let words = counts.keys().map(|id| if counts[id] > 1 { `${id}~${counts[id]}` } else { id });
    (["designs/new"] + words).join(".")
}

private fn figures(ship, bill) {
    let shown = FIGURES.filter(|name| (ship.get(name) ?? 0) > 0).map(|name| [name, ship[name]]);
    let costs = bill.price.keys().filter(|cost| bill.price[cost] > 0).map(|cost| [cost, bill.price[cost]]);
    let cargo = ship.get("spaces") ?? ship.hold;
    if cargo > 0 { shown.push(["cargo", cargo]); }
    facts(style::labelled(shown + [["range", ship.tank], ["points", bill.points]] + costs))
}

private fn upkeep_note(parts) {
    let dues = upkeep::dues_of(parts);
    if !dues.is_empty() { styled(`Upkeep: ${items::upkeep_text(dues)} a turn.`, style::FAIR) }
}

private fn card(view, design) {
    let name = design.name;
    let is_queued = name in state::mine(view).engineering_queue;
    let counts = lists::tally(design.modules);
    let parts = counts.keys().map(|id| {
        (if counts[id] > 1 { `${counts[id]} × ` } else { "" }) + PARTS[id].name
    });
    panel(style::label(name), [
        figures(design.figures.ship, yards::build_cost(view, view.seat, name)),
        style::quiet(parts.join(", ")),
        upkeep_note(design.modules),
        toolbar([
            if !design.ready && is_queued { styled("With the engineers", style::FAIR) },
            if !design.ready && !is_queued { button("Engineer", `engineer ${name}`) },
            link("Start from this", address(design.modules), #{ icon: icons::WRENCH, as_button: true }),
            button("Scrap", `scrap design ${name}`, #{ confirm: `Forget the design ${name}?` }),
        ]),
    ])
}

private fn board(view, parts) {
    let known = state::mine(view).techs;
    let counts = lists::tally(parts);
    let usable = PARTS.values().filter(|item| item.tech in known).sorted_by(|item| [item.type, -item.value]);
    let rows = usable.map(|item| part_row(item, parts, counts.get(item.id) ?? 0));
    [
        heading("Drawing board"),
        beside([
            stack([preview(view, parts), link("All designs", "designs", #{ icon: icons::WRENCH })]),
            panel("Parts", listing(["Part", "Fitted", ""], rows)),
        ]),
    ]
}

private fn part_row(item, parts, fitted) {
    // Where a ship takes one of a type, a new one replaces the old.
    let is_single = items::THEME.ship_types[item.type].most == 1;
    let others = if is_single { parts.filter(|id| PARTS[id].type != item.type) } else { parts };
    [
        stack([toolbar([icon(style::icon_of(item), style::OWN), item.name]), style::quiet(about(item))]),
        if fitted > 0 { styled(fitted, "bold") },
        toolbar([
            link("+", address(others + [item.id]), #{ as_button: true, hint: `Add ${item.name}` }),
            if fitted > 0 {
                link("−", address(stations::without_one(parts, item.id)), #{
                    as_button: true, hint: `Remove ${item.name}`,
                })
            },
        ]),
    ]
}

private fn about(item) {
    let notes = [
        style::effect_of(item),
        if item.range != () { `range ${item.range}` },
        if item.slots != () { `${item.slots} slots` },
        if item.get("hit") != () { `hits ${item.hit}%` },
        if item.power > 0 { `takes ${item.power} power` },
    ];
    lists::without(notes, ()).join(", ")
}

private fn preview(view, parts) {
    let drawn = blueprints::figures(parts);
    let faults = blueprints::faults(parts);
    if SCHEME == "002" {
        drawn = masses::weighed(drawn, parts, state::mine(view).techs);
        faults.push(masses::fault(parts));
    } else if SCHEME == "003" {
        drawn.ship.hull += hulls::hull_of(parts).value - items::RULES.ship.hull;
        faults.push(hulls::fault(parts));
    }
    faults = lists::without(faults, ());
    panel("The ship", [
        figures(drawn.ship, drawn),
        upkeep_note(parts),
        faults.map(|fault| toolbar([icon(icons::WARNING, style::FAIR), style::label(fault)])),
        if faults.is_empty() { order_form(view, parts) },
    ])
}

/// It is based on whichever older design saves most engineering.
private fn order_form(view, parts) {
    let ready = view.owned("design", view.seat).having("ready", true).to_array();
    let base = if items::USES_MONEY { ready.min_by(|design| blueprints::engineering(parts, design.modules)) };
    let words = (if base == () { [] } else { ["from", base.name] }) + parts;
    let fields = #{
        modules: #{ hidden: true, value: words.join(" ") }, name: #{ hint: "One word, such as picket" },
    };
    [
        if base != () {
            style::quiet(`${blueprints::engineering(parts, base.modules)} engineering, from ${base.name}.`)
        },
        form("Design it", "design", #{ primary: true, then: "designs", fields: fields }),
    ]
}
