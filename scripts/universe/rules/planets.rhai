// A planet's two factors. A site is a planet, or a station with its copy of the planet's figures.

import "theme/items" as items;

const RULES = items::RULES.planet;
const PEOPLE = items::RULES.people;
const CLASSES = items::THEME.planets;

on("habitability", |empire, site| {
    (site.air.min(site.water).to_float() / RULES.ample).min(1.0).max(RULES.least_habitability / 100.0)
});
on("site_richness", |site| {
    ((2.0 * site.minerals + site.gold) / RULES.home_wealth).max(RULES.least_richness / 100.0)
});
on("site_room", |site, habitability| {
    (PEOPLE.room_per_size * site.size * habitability).max(PEOPLE.least_room.to_float())
});
on("site_figures", |site| ["size", "minerals", "gold", "air", "water"].map(|figure| [figure, site[figure]]));

/// Seam: how well an empire's people live at a site: 1 at home. Growth, `planets` and the AI follow it.
fn habitability(empire, site) {
    emit("habitability", [empire, site])[-1] * scale(site, "habitability")
}

/// Seam: how well mines do at a site: 1 at home. Mining, `planets` and the AI's settlers follow it.
fn richness(site) {
    emit("site_richness", [site])[-1] * scale(site, "richness")
}

/// The most people that a site can bear.
fn room(site, habitability) {
    emit("site_room", [site, habitability])[-1]
}

/// The name of a planet's class.
fn class_name(site) {
    CLASSES.get(site.class)?.name ?? site.class
}

private fn scale(site, factor) {
    let class = CLASSES.get(site.class);
    if class == () { 1.0 } else { class[factor] / 100.0 }
}
