// Colours, icons and small parts that the pages share.

import "lib/icons" as icons;
import "lib/strings" as strings;
import "rules/state" as state;
import "theme/items" as items;

const PALETTE = #{ page: "#0a0f1e", panel: "#131b30", text: "#dde5f5", accent: "#62b4ff" }
    + items::THEME.palette.to_map();
const OWN = PALETTE.accent;
const GOOD = "#7fdc8e";
const FAIR = "#ffd666";
const BAD = "#ff7a70";
const MUTED = "#8a93a3";
/// By seat.
const RIVALS = ["#ff9ed2", "#ff6b6b", "#b6e35a", "#f2f2f2", "#a89bff", "#ffe066", "#c98f6b"];

/// The digits that a number in an address may have.
const LONGEST_NUMBER = 7;
/// The least factors that are rated good, and fair.
const GOOD_FROM = 0.75;
const FAIR_FROM = 0.4;

const BOLT = "M13 2L5 14h6l-1 8 9-13h-6z";
const PICK = "M4 20L16 8M8 5c6-2 13 5 11 11";
/// By type of module.
const ICONS = #{
    power: BOLT, habitat: icons::HOME, mine: PICK, mining: PICK, weapon: icons::TARGET, shield: icons::SHIELD,
    store: icons::CRATE, builders: icons::FACTORY, factory: icons::FACTORY, shipyard: icons::ROCKET,
    office: icons::WRENCH, lab: icons::FLASK, scanner: icons::EYE, hospital: icons::PLUS, mint: icons::COINS,
    terraformer: icons::GLOBE, trooper: icons::SWORDS, supply: icons::ANCHOR, gate: icons::NEXT,
    balancer: icons::SCALES, drive: icons::ROCKET, armour: icons::SHIELD, hold: icons::CRATE,
    hull: icons::ANCHOR, colony: icons::FLAG, computer: icons::GRAPH, ecm: icons::EYE, fuel: icons::COINS,
    extra_fuel: icons::COINS,
};

/// What the value of a type of module means, where that is not a cost that it makes.
const EFFECTS = #{
    power: "Makes {value} power", habitat: "Houses {value}", store: "Stores {value}", hold: "Carries {value}",
    weapon: "Attack {value}", shield: "Stops {value} damage", armour: "Adds {value} hull",
    hull: "Hull {value}", scanner: "Sees {value} parsecs", drive: "Speed {value}", computer: "Aim +{value}%",
    fuel: "Range +{value}", extra_fuel: "Range +{value}", ecm: "Fools {value}% of guided shots",
    colony: "Founds a station",
    trooper: "{value} hit points", supply: "Refuels within {value} parsecs", gate: "Links your gates",
    balancer: "Evens out gravity", terraformer: "Improves the planet", hospital: "Stops plague",
};

/// The colour of a seat's things.
fn color_of(view, seat) {
    if seat == view.seat { OWN } else { RIVALS[seat % RIVALS.len()] }
}

/// An empire's name, in its colour.
fn empire_name(view, seat) {
    styled(state::empire(view, seat).name, color_of(view, seat))
}

/// The icon of a station module or a ship module.
fn icon_of(item) {
    ICONS.get(item.type) ?? icons::CRATE
}

/// What a module does, in a few words.
fn effect_of(item) {
    let made = items::THEME.costs.get(items::STATION_TYPES.get(item.type)?.makes ?? "");
    if made != () { return `+${item.value} ${made.name.to_lower()}`; }
    fill(EFFECTS.get(item.type) ?? `${label(item.type)} {value}`, #{ value: item.value })
}

/// An id as a label: "extra_fuel" is "Extra fuel".
fn label(id) {
    strings::capitalised(strings::spaced(id))
}

/// What a station module or a design is called.
fn item_name(id) {
    items::STATION_MODULES.get(id)?.name ?? label(id)
}

/// Text that is less important than what is around it.
fn quiet(text) {
    styled(text, "dim")
}

/// A figure out of a whole, with a bar.
fn meter(value, most) {
    [`${value.to_int()} / ${most.to_int()}`, gauge(value, most)]
}

/// A factor of 1 as "100%", coloured by how good it is.
fn rating(factor) {
    styled(`${(factor * 100.0).round().to_int()}%`, rating_color(factor))
}

/// The colour for a factor that is 1 at home.
fn rating_color(factor) {
    if factor >= GOOD_FROM { GOOD } else if factor >= FAIR_FROM { FAIR } else { MUTED }
}

/// A number with its sign.
fn signed(number) {
    strings::signed(number.to_float().round().to_int())
}

/// `[name, value]` pairs as a command would show them, made fit for `facts`.
fn labelled(pairs) {
    pairs.map(|pair| [label(pair[0]), worded(pair[1])])
}

private fn worded(value) {
    if type_of(value) != "bool" { return value; }
    if value { "yes" } else { "no" }
}

/// The whole number in a part of an address, or `()`.
fn number_in(text) {
    strings::whole_number(text, LONGEST_NUMBER)
}

/// The address of a square on the star map.
fn place_address(view, square) {
    `map/at-${view.row(square)}-${view.column(square)}`
}

/// A link to a square on the star map.
fn place_link(view, square) {
    link(state::at_text(view, square), place_address(view, square), #{ hint: "Show on the star map" })
}

/// Whether the player can still give orders.
fn can_act(view) {
    !view.over && state::mine(view).alive
}
