// The research tree: what points are worth, and which fields are open.

import "rules/catalog" as catalog;

const RULES = theme().research;
const HALF_EFFECT = RULES.half_effect;
const OPENING_POINTS = RULES.opening_points;
/// For each government and each effect, the `field` that gives it and its `cap`.
const SOURCES = list_sources();

private fn list_sources() {
    let sources = #{};
    for government in catalog::GOVERNMENT.values() {
        let by_effect = #{};
        for field in catalog::FIELDS {
            let advantage = if field.name == government.advantage { RULES.government_advantage } else { 1 };
            let cap = 1.0 * field.cap * advantage * government.effects.research_caps;
            by_effect[field.effect] = #{ field: field.name, cap: cap };
        }
        sources[government.name] = by_effect;
    }
    sources
}

/// A country's bonus to an effect such as "income": 0.2 is a fifth more.
fn bonus(country, effect) {
    let source = SOURCES[country.government][effect];
    let points = country[source.field];
    source.cap * points / (points + HALF_EFFECT * country.land)
}

/// Whether a country may have a good, which it may not if that is a field that is still closed.
fn may_have(country, good) {
    good.group != "technology" || good.name in country.open_fields
}

/// Whether a country has the points that making a unit needs.
fn can_make(country, unit) {
    unit.needs == () || country[unit.needs] >= OPENING_POINTS
}

/// Refuses a field that the country has not opened.
fn need_open(country, name) {
    if name in country.open_fields { return; }
    let parent = catalog::FIELDS.find(|field| field.name == name).parent;
    refuse(`You cannot have ${name} until ${parent} has ${grouped(OPENING_POINTS)} points.`);
}

/// Adds points to a field. Returns whether that took it to the mark at which others open.
fn advance(country, name, points) {
    let before = country[name];
    country[name] = before + points;
    if before >= OPENING_POINTS || before + points < OPENING_POINTS { return false; }
    let opened = country.open_fields;
    for field in catalog::FIELDS {
        if field.parent == name && field.name !in opened { opened.push(field.name); }
    }
    country.open_fields = opened;
    true
}

/// How the labs' points are divided, as `[field, share]` pairs.
fn studies(country) {
    let chosen = country.research;
    let shares = [];
    if chosen.is_empty() {
        let fields = country.open_fields;
        for name in fields { shares.push([name, 1.0 / fields.len()]); }
    } else {
        for name in chosen.keys() { shares.push([name, chosen[name] / 100.0]); }
    }
    shares
}
