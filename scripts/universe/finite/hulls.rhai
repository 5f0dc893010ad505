// Ship design in scheme 002: everything follows from mass.
//
// From the draft: each part weighs 1, the drive takes a third of the mass, and a ship costs a point for each
// unit, with a hit point and a cargo space for each three. Ours: speed, range and what each part does.

import "finite/settings" as settings;
import "lib/maths" as maths;
import "rules/state" as state;
import "theme/items" as items;

const PARTS = items::SHIP_MODULES;
const RULES = settings::FINITE?.ship;
/// How many of the best part of each type a ship drafted for a role has.
const DRAFTS = #{
    scout: [["scanner", 1], ["fuel", 2]],
    settler: [["hold", 4]],
    warship: [["weapon", 14], ["shield", 6], ["hold", 2], ["ecm", 1], ["fuel", 1]],
};

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("ship", #{
        mass: 0, // Its parts and its drive.
        spaces: 0, // Its cargo spaces. `hold` is what facilities leave of them, counted in resources.
        ecm: 0, // The percent of guided shots that it fools.
    });
    on("design_drawn", weigh);
    on("design_details", |design| [
        ["mass", design.figures.ship.mass], ["cargo", design.figures.ship.spaces],
    ]);
    replace_hook("design_wanted", draft);
}

/// The least mass that holds so many parts beside its drive.
fn mass_of(parts) {
    parts + maths::divide_up(parts, RULES.drive_share - 1)
}

private fn weigh(game, design) {
    let fault = fault(design.modules);
    if fault != () { refuse(`That ship cannot fly: ${fault}`); }
    design.figures = weighed(design.figures, design.modules, state::empire(game, design.owner).techs);
    design.ready = true;
}

/// Why these parts make no ship, or `()`.
fn fault(modules) {
    if modules.len() !in 1..=RULES.most_parts { `it takes from 1 to ${RULES.most_parts} parts.` }
}

/// A blueprint's figures, with all that follows from its mass and from the `known` techs.
fn weighed(figures, modules, known) {
    let mass = mass_of(modules.len());
    let spaces = mass / RULES.space_share + figures.ship.hold;
    figures.points += mass;
    figures.ship += #{
        mass: mass,
        hull: maths::divide_up(mass, RULES.hit_share) + total(modules, "armour"),
        spaces: spaces,
        hold: spaces * settings::FINITE.resources_per_space,
        shield: total(modules, "shield"),
        ecm: total(modules, "ecm").min(100),
        tank: RULES.range + figures.ship.tank,
        speed: known.map(|tech| RULES.speeds.get(tech) ?? 0).max_by(|speed| speed),
    };
    figures
}

private fn total(modules, type) {
    modules.filter(|id| PARTS[id].type == type).map(|id| PARTS[id].value).sum()
}

private fn draft(role, known) {
    let modules = [];
    for (wanted, index) in DRAFTS[role] {
        let choices = PARTS.values().filter(|item| item.type == wanted[0] && item.tech in known);
        let best = choices.max_by(|item| item.value * (item.get("hit") ?? 1));
        if best == () && index == 0 { return []; }
        if best == () { continue; }
        modules.pad(modules.len() + wanted[1].min(items::THEME.ship_types[best.type].most), best.id);
    }
    modules.extract(0, RULES.most_parts)
}
