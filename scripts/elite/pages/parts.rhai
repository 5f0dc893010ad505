// What several pages share.

import "lib/icons" as icons;
import "lib/strings" as strings;
import "rules/galaxies" as galaxies;
import "rules/ship" as ship;
import "rules/units" as units;

const COLORS = theme().palette;
const COBRA = "M9 6h6l7 10-3 2H5l-3-2zM9 6l3 7 3-7M5 18l7-5 7 5";
const WHEAT = "M12 21V8M12 8c-2-1-2-4 0-6 2 2 2 5 0 6M12 13c-3 0-5-2-5-5 3 0 5 2 5 5 0-3 2-5 5-5 0 3-2 5-5 5"
    + "M12 18c-3 0-5-2-5-5 3 0 5 2 5 5 0-3 2-5 5-5 0 3-2 5-5 5";
const DROP = "M12 3c3 5 6 8 6 12a6 6 0 01-12 0c0-4 3-7 6-12";
/// The economies from this one up are agricultural.
const FIRST_FARMING = 4;
const LONGEST_NUMBER = 4;

/// Tenths with their one decimal, and the thousands marked.
fn figure(tenths) {
    let size = abs(tenths);
    `${if tenths < 0 { "−" } else { "" }}${grouped(size / units::TENTHS)}.${size % units::TENTHS}`
}

/// Money, with its unit. Whole credits need no decimal.
fn credits(tenths) {
    if tenths % units::TENTHS == 0 { `${grouped(tenths / units::TENTHS)} CR` } else { `${figure(tenths)} CR` }
}

/// A distance or an amount of fuel, with its unit.
fn light_years(tenths) {
    `${figure(tenths)} LY`
}

/// A profit that stands out, or a loss that does not.
fn gain(tenths) {
    if tenths <= 0 { return styled(figure(tenths), "dim"); }
    styled(`+${figure(tenths)}`, "bold " + COLORS.farming)
}

/// A count with its noun: "1 jump" or "3 jumps".
fn counted(count, noun) {
    if count == 1 { `1 ${noun}` } else { `${grouped(count)} ${noun}s` }
}

/// The item of a list whose index an address holds, or `()`.
fn picked(items, detail) {
    let index = strings::whole_number(detail, LONGEST_NUMBER);
    if index != () { items.get(index) }
}

/// The system of this galaxy whose number an address holds, or `()`.
fn picked_system(view, detail) {
    picked(galaxies::systems(view.me.galaxy), detail)
}

/// The colour of a system's sort of economy.
fn economy_color(system) {
    if system.economy >= FIRST_FARMING { COLORS.farming } else { COLORS.industry }
}

/// Wheat or a factory, in that colour.
fn economy_sign(system) {
    icon(if system.economy >= FIRST_FARMING { WHEAT } else { icons::FACTORY }, economy_color(system))
}

/// A system's name, leading to the chart if it is in this galaxy.
fn system_link(view, system) {
    if system.galaxy == view.me.galaxy { link(system.name, `chart/${system.number}`) } else { system.name }
}

/// The tank, and a button to fill it.
fn tank(view) {
    let fuel = view.me.fuel;
    [light_years(fuel), gauge(fuel, ship::TANK), if fuel < ship::TANK { refuel_button(view) }]
}

/// Fills the tank.
fn refuel_button(view) {
    button("Refuel", "fuel", #{ icon: DROP, hint: credits(ship::fuel_cost(ship::TANK - view.me.fuel)) })
}

/// A button that shows what its command costs, and what is lacking if that is too much.
fn price_button(view, price, line, settings) {
    let lack = price - view.me.cash;
    if lack > 0 { settings.disabled = `You lack ${credits(lack)}.`; } else { settings.primary = true; }
    button(credits(price), line, settings)
}

/// How full the hold is.
fn hold(view) {
    let aboard = ship::tonnes_aboard(view.me);
    [`${aboard} of ${view.me.hold} t`, gauge(aboard, max(view.me.hold, 1))]
}
