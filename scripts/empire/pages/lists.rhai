// The pages that list cities and pieces.

import "commands/choices" as choices;
import "display/describe" as describe;
import "lib/lists" as lists;
import "lib/maths" as maths;
import "pages/cards" as cards;
import "pages/column" as column;
import "pages/looks" as looks;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/types" as types;

const ROWS_A_PAGE = 25;
const CITY_HEADINGS = ["City", "Builds", "Ready in", "Orders", "Change"];
const PIECE_HEADINGS = ["Piece", "Square", "Moves", "State", "Order", ""];

/// The part of a selection that a page shows, and links to the other pages, which lie under an address.
private fn leaf(selection, wanted, address) {
    let pages = max(1, maths::divide_up(selection.count(), ROWS_A_PAGE));
    let number = maths::clamp(column::number_in(wanted) ?? 1, 1, pages);
    let links = if pages > 1 {
        toolbar([
            if number > 1 { link("Previous", `${address}${number - 1}`, #{ as_button: true }) },
            `Page ${number} of ${pages}`,
            if number < pages { link("Next", `${address}${number + 1}`, #{ as_button: true }) },
        ])
    };
    let rows = selection.limit(number * ROWS_A_PAGE).to_array().extract((number - 1) * ROWS_A_PAGE);
    #{ rows: rows, links: links }
}

/// Every city, with what it builds. The address may end in the number of a page.
fn cities_page(view, detail) {
    let own = view.owned("city", view.seat).sorted_by("place");
    if own.is_empty() { return ["You have no city."]; }
    let shown = leaf(own, detail, "cities/");
    [
        facts(cards::PRODUCTS.map(|product| share(product, own.having("product", product).count()))),
        listing(CITY_HEADINGS, shown.rows.map(|city| city_row(view, city))),
        shown.links,
    ]
}

private fn share(product, count) {
    if count > 0 { [looks::titled(product), [looks::emblem(product), count]] }
}

private fn city_row(view, city) {
    let place = view.label(city.place);
    let possible = cards::PRODUCTS.filter(|product| !cities::is_landlocked(view, city, product));
    let fields = #{
        product: #{ value: city.product, choices: possible.map(|each| [each, looks::titled(each)]) },
        city: #{ value: place, hidden: true },
    };
    [
        [link(place, `map/${city.place}`), if cities::is_port(view, city) { styled("port", "dim") }],
        [looks::emblem(city.product), looks::titled(city.product)],
        cards::progress(view, city),
        if city.place in habits::delegated(view) { "marshal" } else { describe::city_orders(view, city) },
        form("Build", "build", #{ inline: true, fields: fields }),
    ]
}

/// The pieces, or those of one type. The address may end in a type or `all`, and then `-` and a page.
fn pieces_page(view, detail) {
    let own = view.owned("piece", view.seat);
    if own.is_empty() { return ["You have no pieces yet."]; }
    let parts = detail.split("-");
    let type = if parts[0] in types::TYPES { parts[0] };
    let listed = if type == () { own } else { own.having("type", type) };
    let shown = leaf(listed, parts.get(1) ?? "", `pieces/${type ?? "all"}-`);
    [
        toolbar([
            link(`All ${own.count()}`, "pieces", #{ as_button: true, chosen: type == () }),
            choices::TYPE_NAMES.map(|name| type_link(name, own.having("type", name).count(), name == type)),
        ]),
        if type != () && !listed.is_empty() { group_buttons(type) },
        listing(PIECE_HEADINGS, shown.rows.map(|piece| piece_row(view, piece))),
        shown.links,
    ]
}

private fn type_link(name, count, is_chosen) {
    let look = looks::with_icon(#{ as_button: true, chosen: is_chosen }, name);
    if count > 0 { link(`${looks::titled(name)} ${count}`, `pieces/${name}`, look) }
}

private fn group_buttons(type) {
    let names = ["awake"] + cards::ORDERS.map(|entry| entry[0]).filter(|name| name !in orders::AIMED);
    let buttons = names.filter(|name| orders::suits(name, type)).map(|name| {
        button(cards::order_label(name), `every ${type} ${name}`, #{ confirm: "Replace all their orders?" })
    });
    toolbar([styled("Order them all", "dim"), buttons])
}

private fn piece_row(view, piece) {
    let type = types::TYPES[piece.type];
    let place = view.label(piece.place);
    let state = [
        if type.hits > 1 { `hits ${piece.hits}/${type.hits}` },
        if type.fuel > 0 { `fuel ${piece.fuel}` },
        if type.holds > 0 { `cargo ${piece.contents.count()}/${pieces::capacity(piece)}` },
        if piece.container != () { `aboard ${piece.container.number}` },
    ];
    [
        [looks::emblem(piece.type), `${looks::titled(piece.type)} ${piece.number}`],
        link(place, `map/${piece.place}`),
        piece.moves,
        lists::without(state, ()).join(", "),
        orders::describe(view, piece.order, piece.target),
        button("Select", `select ${place} ${piece.number}`, #{ then: "map" }),
    ]
}
