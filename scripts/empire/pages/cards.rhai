// One piece and one city, each with what can be done with it.

import "commands/choices" as choices;
import "display/briefing" as briefing;
import "display/describe" as describe;
import "display/features" as features;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "lib/strings" as strings;
import "pages/looks" as looks;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/types" as types;

/// The orders on offer: each with its name, its label, its icon and its hint.
const ORDERS = [
    ["attack", "Attack", icons::SWORDS, "Make for the nearest city or enemy army (Y)"],
    ["grope", "Explore", icons::EYE, "Make for the unknown (G)"],
    ["goto", "Go to", icons::TARGET, "Then click the destination (M)"],
    ["sentry", "Sentry", icons::SHIELD, "Stay until an enemy comes (S)"],
    ["transport", "Board", icons::ANCHOR, "Wait for a transport (T)"],
    ["fill", "Fill", icons::CRATE, "Wait for a full load (F)"],
    ["ferry", "Ferry", icons::ANCHOR, "Carry armies from here to a shore that you click (=)"],
    ["unload", "Unload", icons::FLAG, "Put all ashore (/)"],
    ["land", "Land", icons::HOME, "Fly to a city or a carrier (L)"],
    ["upgrade", "Repair", icons::WRENCH, "Go to port until mended (U)"],
    ["patrol", "Patrol", icons::CLOCK, "Go to and fro between here and a square that you click (=)"],
    ["escort", "Escort", icons::PEOPLE, "Keep beside a piece that you click (=)"],
    ["marshal", "Marshal", icons::STAR, "Let the marshal play it (+)"],
];
const PRODUCTS = choices::TYPE_NAMES + ["satellite"];
const GARRISON_SHOWN = 8;

/// An order as the pages call it.
fn order_label(order) {
    ORDERS.find(|entry| entry[0] == order)?[1] ?? strings::capitalised(order)
}

/// A piece's panel. One that `is_awaited` is the one that the keys move.
fn of_piece(view, piece, is_awaited) {
    let reason = if is_awaited { briefing::reason(view, piece) };
    let state = orders::describe(view, piece.order, piece.target);
    let moves = news::counted(piece.moves, "move", "moves");
    let notes = [state, `${moves} left`] + features::remarks(view, piece);
    if piece.container != () { notes.push(`aboard ${news::name(piece.container)}`); }
    panel(`${news::subject(piece)} at ${view.label(piece.place)}`, [
        toolbar([looks::emblem(piece.type), strings::capitalised(notes.join(", "))]),
        if reason != () { styled(`It asks because ${reason}.`, looks::COLORS.accent) },
        meters(piece),
        if view.turn == view.seat { piece_controls(piece, is_awaited) },
        roll_call(view, piece.contents),
    ])
}

private fn piece_controls(piece, is_awaited) {
    [
        toolbar(ORDERS.filter(|entry| is_useful(piece, entry[0])).map(|entry| order_button(piece, entry))),
        toolbar(if is_awaited { pace_buttons(piece) } else { wake_button(piece) }),
    ]
}

private fn meters(piece) {
    let type = types::TYPES[piece.type];
    let all = [
        if type.hits > 1 { ["Hits", meter(piece.hits, type.hits)] },
        if type.fuel > 0 { ["Fuel", meter(piece.fuel, type.fuel)] },
        if type.holds > 0 { ["Cargo", meter(piece.contents.count(), pieces::capacity(piece))] },
    ];
    if all.some(|each| each != ()) { facts(all) }
}

private fn meter(value, most) {
    [gauge(value, max(1, most)), `${value}/${most}`]
}

private fn is_useful(piece, order) {
    orders::suits(order, piece.type) && switch order {
        "unload" => !piece.contents.is_empty(),
        "upgrade" => piece.hits < types::TYPES[piece.type].hits,
        _ => true,
    }
}

private fn order_button(piece, entry) {
    let order = entry[0];
    let usual = `order ${piece.number} ${order}`;
    let line = switch order {
        "marshal" => `delegate piece ${piece.number}`,
        "unload" => `unload ${piece.number}`,
        _ => if order in orders::AIMED { `aim ${order} ${piece.number}` } else { usual },
    };
    button(entry[1], line, #{ icon: entry[2], hint: entry[3], chosen: piece.order == order, then: "map" })
}

private fn wake_button(piece) {
    if piece.order != "awake" { button("Wake", `order ${piece.number} awake`) }
}

private fn pace_buttons(piece) {
    [
        button(if piece.order == "awake" { "Rest" } else { "Go on" }, "proceed", #{ hint: "Enter" }),
        button("Later", "later", #{ hint: "Come back to this one (N)" }),
        button("All alike", "group", #{ hint: "One order for every awake piece of this type (*)" }),
        wake_button(piece),
    ]
}

/// A button to select each of these pieces.
private fn roll_call(view, selection) {
    if selection.is_empty() { return; }
    let buttons = selection.limit(GARRISON_SHOWN).to_array().map(|piece| {
        let look = looks::with_icon(#{ hint: describe::piece(view, piece), then: "map" }, piece.type);
        if piece.moves == 0 { look.disabled = "It has no moves left this turn."; }
        button(`${piece.number}`, `select ${view.label(piece.place)} ${piece.number}`, look)
    });
    let more = if selection.count() > GARRISON_SHOWN { link("more", "pieces") };
    toolbar([styled("Inside", "dim"), buttons, more])
}

/// How far a city has got with its product.
fn progress(view, city) {
    if describe::due(view, city) == () { return styled("idle", "dim"); }
    let price = max(city.rounds_left, cities::price(view, city, city.product));
    let wait = news::counted(cities::rounds_to_go(view, city), "round", "rounds");
    [gauge(price - city.rounds_left, max(1, price)), wait]
}

/// A city's panel.
fn of_city(view, city) {
    let place = view.label(city.place);
    let title = looks::titled(city.product);
    panel(`City ${place}`, [
        toolbar([looks::emblem(city.product), styled(title, "bold"), progress(view, city)]),
        if !city.orders.is_empty() { `Orders: ${describe::city_orders(view, city)}.` },
        if view.turn == view.seat { city_controls(view, city, place) },
        roll_call(view, view.at("piece", city.place)),
    ])
}

private fn city_controls(view, city, place) {
    [
        toolbar(PRODUCTS.map(|product| product_button(view, city, product))),
        if city.product in types::TYPES { order_form(city, place) },
        toolbar(marshal_buttons(view, city, place)),
    ]
}

private fn product_button(view, city, product) {
    let pace = max(1, cities::work(view, city));
    let rounds = maths::divide_up(cities::first_price(view, city, product), pace);
    let look = #{ chosen: product == city.product, hint: `The first takes ${rounds} rounds` };
    if cities::is_landlocked(view, city, product) { look.disabled = "This city has no sea beside it."; }
    let line = `build ${product} ${view.label(city.place)}`;
    button(`${looks::titled(product)} ${rounds}`, line, look)
}

/// The orders without a square that a city can give a type of piece, as a form's choices.
fn city_choices(type) {
    let offered = ORDERS.filter(|entry| entry[0] !in orders::AIMED + orders::NOT_FOR_CITIES);
    offered.retain(|entry| orders::suits(entry[0], type));
    [["awake", "Ask me"]] + offered.map(|entry| [entry[0], entry[1]])
}

private fn order_form(city, place) {
    let order = #{ choices: city_choices(city.product), value: city.orders.get(city.product)?[0] ?? "awake" };
    let fields = #{ order: order, square: #{ hidden: true } };
    form("Order new pieces", `rally ${place} ${city.product}`, #{ inline: true, fields: fields })
}

private fn marshal_buttons(view, city, place) {
    if city.place in habits::delegated(view) {
        return [
            button("Take back", `recall city ${place}`),
            button("All its land", `recall continent ${place}`),
        ];
    }
    [
        button("To the marshal", `delegate city ${place}`, #{ icon: icons::STAR }),
        button("All its land", `delegate continent ${place}`, #{ hint: "Hand over its whole continent" }),
    ]
}
