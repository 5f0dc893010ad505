// What the charts show beside the map: a system, and the way to it.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/atlas" as atlas;
import "rules/descriptions" as descriptions;
import "rules/market" as market;
import "rules/records" as records;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;
const BARGAINS_SHOWN = 4;

/// The panels for the picked system. `route` is the hops to it, or `()` if there is no way.
fn panels(view, address, system, route) {
    let economy = atlas::ECONOMIES[system.economy];
    [
        panel(system.name, [
            toolbar([parts::economy_sign(system), `${economy}, ${atlas::GOVERNMENTS[system.government]}`]),
            controls(view, address, system, route),
            facts(figures(view, system)),
            styled(descriptions::describe(system), "dim"),
        ]),
        if route != () && route.len() > 1 { itinerary(address, route) },
        if route?.len() == 0 { neighbours(view, address) } else { remembered(view, system) },
    ]
}

/// Seam: the `[name, parts]` pairs that describe a system.
fn figures(view, system) {
    [
        ["Distance", parts::light_years(space::distance(ship::system(view), system))],
        ["Tech", system.tech_level],
        ["People", `${system.population} bn`],
    ]
}

private fn controls(view, address, system, route) {
    if route == () { return styled(fill(WORDS.no_route, #{ system: system.name }), parts::COLORS.danger); }
    if route.is_empty() {
        let trade = link("Trade here", "market", #{ as_button: true, primary: true, icon: icons::SCALES });
        return toolbar([trade, if view.me.fuel < ship::TANK { parts::refuel_button(view) }]);
    }
    let next = route[0].system;
    let is_short = route[0].fuel > view.me.fuel;
    let then = if route.len() == 1 { "market" } else { `${address}/${system.number}` };
    let settings = #{ primary: !is_short, icon: icons::ROCKET, then: then };
    if is_short { settings.disabled = `It takes ${parts::light_years(route[0].fuel)} of fuel.`; }
    toolbar([
        button(`Jump to ${next.name}`, `jump ${quoted(next.name.to_lower())}`, settings),
        if is_short { parts::refuel_button(view) },
        link("Load for it", `market/${next.number}`, #{ as_button: true, icon: icons::CRATE }),
    ])
}

private fn itinerary(address, route) {
    let length = route.map(|hop| hop.distance).sum();
    panel(`${route.len()} jumps, ${parts::light_years(length)}`, hop_table(address, route))
}

private fn neighbours(view, address) {
    let hops = space::hops(ship::system(view)).to_array().sorted_by(|hop| hop.distance);
    if !hops.is_empty() { panel("Within a full tank", hop_table(address, hops)) }
}

private fn hop_table(address, hops) {
    listing(["System", "Government", "LY"], hops.map(|hop| {
        let system = hop.system;
        [
            [parts::economy_sign(system), link(system.name, `${address}/${system.number}`)],
            atlas::GOVERNMENTS[system.government],
            units::shown(hop.distance),
        ]
    }))
}

/// The goods on sale or aboard that were dearest there, against their price here.
private fn remembered(view, system) {
    let seen = records::sighting(view, system);
    if seen == () { return; }
    let offers = market::offers(view).extract(0, seen.prices.len());
    offers.retain(|offer| offer.stock + offer.aboard > 0);
    let best = offers.sorted_by(|offer| offer.price - seen.prices[offer.good.row]).extract(0, BARGAINS_SHOWN);
    let rows = best.map(|offer| {
        let there = seen.prices[offer.good.row];
        [offer.good.name, units::shown(there), parts::gain(there - offer.price)]
    });
    panel(`Its prices, ${parts::counted(seen.age, "jump")} ago`, listing(["Good", "There", "Gain"], rows))
}
