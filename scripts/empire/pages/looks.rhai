// Colours and icons.

import "display/chart" as chart;
import "lib/strings" as strings;
import "rules/shape" as shape;
import "rules/types" as types;

/// The theme's `page` entry, with defaults for what it leaves out.
const COLORS = shape::PAGE_COLORS.to_map() + theme().page.to_map();
/// The viewer's own colour, and then each rival's.
const SIDES = [COLORS.own, COLORS.rival, "#9b59d0", "#e08a1e", "#14a3a0", "#d456a0"];

const CITY = "fill M2 20v-9h5v9zM8.5 20V3h7v17zM17 20V8h5v12zM10.5 6v2h3V6zM10.5 10v2h3v-2zM10.5 14v2h3v-2z";
const PRODUCTS = #{
    army: "fill M2 14h19c1 3-1 5-3 5H5c-2 0-4-2-3-5zM7 8h7l2 5H5zM14 9h9v1.8h-9z",
    fighter: "fill M12 1l1.6 4v4.5L22 15v2l-8.4-2.5V19l2.4 2v1.5l-4-1-4 1V21l2.4-2v-4.5L2 17v-2"
        + "l8.4-5.5V5z",
    patrol: "fill M3 14h19l-5 4H5zM8 10h5l3 3H7zM9.5 5h1.2v5H9.5z",
    destroyer: "fill M1 14h22l-3 4H3zM6 11h10v2.4H6zM9 5h1.5v6H9zM12.5 8H15v3h-2.5zM17 11.5h5v1.3h-5z",
    submarine: "fill M6 12h13c5 0 5 6 0 6H6l-3-2-2 2v-6l2 2zM10 8h5v4h-5zM12 4h3v1.2h-1.8V8H12z",
    transport: "fill M1 14h22l-3 6H3zM3 7h4v6H3zM8.5 9.5H13V13H8.5zM14 9.5h4.5V13H14zM11 5h4.5v3.5H11z",
    carrier: "fill M1 12h22v2.2h-2L19 19H5l-2-4.8H1zM14 7h5v4.4h-5zM16 3h1.2v4H16zM3 7l2 2h6v1.6H3z",
    battleship: "fill M1 15h22l-3 5H3zM9 8h6v6.4H9zM11 3h2v5h-2zM4 12h4v2.4H4zM16 12h4v2.4h-4z"
        + "M1 9l5 2.5-.6 1.2-5-2.5zM23 9l-5 2.5.6 1.2 5-2.5z",
    satellite: "fill M10 9h4v6h-4zM1 8h6.5v8H1zM16.5 8H23v8h-6.5zM7 11.4h10v1.2H7zM11.4 4h1.2v5h-1.2z",
};

/// The colour in which a viewer sees a seat.
fn side(viewer, seat) {
    SIDES[chart::rank_of(viewer, seat)]
}

/// A product's title, as a heading has it.
fn titled(product) {
    strings::capitalised(types::title(product))
}

/// A link to a square of the map.
fn place(view, square) {
    link(view.label(square), `map/${square}`)
}

/// The icon of a product as a part, or for a type that a mod adds, its letter.
fn emblem(product) {
    if product in PRODUCTS { return icon(PRODUCTS[product]); }
    if product in types::TYPES { styled(types::TYPES[product].letter, "bold") }
}

/// The settings of a button or a tile, with the icon of a product if it has one.
fn with_icon(settings, product) {
    if product in PRODUCTS { settings.icon = PRODUCTS[product]; }
    settings
}
