// Ship design in scheme 003: a hull sets a ship's hit points and how many modules it holds.

import "theme/items" as items;
import "tng/settings" as settings;

const MODULES = items::SHIP_MODULES;

/// Adds this file's rules to the game.
fn declare() {
    on("design_drawn", |game, design| {
        let fault = fault(design.modules);
        if fault != () { refuse(`That ship cannot fly: ${fault}`); }
        design.figures.ship.hull += hull_of(design.modules).value - items::RULES.ship.hull;
    });
    on("check_theme", |theme| {
        for id in theme.designs.keys() {
            let modules = theme.designs[id].modules.filter(|part| part in MODULES);
            let fault = if hull_of(modules)?.slots != () { fault(modules) };
            if fault != () { theme_fault(`designs.${id}.modules`, fault); }
        }
    });
}

/// The hull among these modules, or else the plain one.
fn hull_of(modules) {
    MODULES.get(modules.find(|id| MODULES[id].type == "hull") ?? settings::TNG.plain_hull)
}

/// Why these modules do not fit their hull, or `()`.
fn fault(modules) {
    let hull = hull_of(modules);
    let fitted = modules.filter(|id| MODULES[id].type != "hull").len();
    if fitted > hull.slots { `a ${hull.id} hull holds ${hull.slots} modules, not ${fitted}.` }
}
