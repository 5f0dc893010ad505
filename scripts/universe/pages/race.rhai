// The player's race, which can be designed until the first turn ends.

import "finite/bodies" as bodies;
import "lib/icons" as icons;
import "lib/lists" as lists;
import "pages/style" as style;
import "rules/races" as races;
import "rules/state" as state;
import "theme/items" as items;

const THEME = items::THEME;
const LIMITS = items::RULES.race;
/// The weighted points that one click moves between two factors.
const STEP = 10;

/// The page. The address may name a factor that is to be raised at the cost of another.
fn draw(view, detail) {
    let empire = state::mine(view);
    let is_open = view.round == 0 && !view.over;
    let extras = [["race", style::label(empire.race)], ["scheme", THEME.scheme], ["theme", THEME.title]];
    extras += lists::flattened(emit("race_details", [empire]));
    [
        heading(`The ${empire.name}`),
        facts(style::labelled(extras)),
        if is_open { style::quiet("All this can be changed until you end the first turn.") },
        beside([
            stack([factors(empire, is_open, if detail in races::IN_USE { detail })]),
            if is_open { stack([presets(empire), scheme_choices(empire), homes(view, empire)]) },
        ]),
    ]
}

private fn factors(empire, is_open, raised) {
    let rows = races::IN_USE.map(|name| {
        let value = empire.factors[name];
        let color = if value > 100 { style::GOOD } else if value < 100 { style::BAD } else { "bold" };
        let action = if raised == () || raised == name {
            let address = if raised == () { `race/${name}` } else { "race" };
            link("Raise", address, #{ as_button: true, chosen: raised == name })
        } else {
            trade_button(empire, raised, name)
        };
        [
            style::label(name),
            [styled(`${value}%`, color), gauge(value, LIMITS.highest)],
            if is_open { action },
        ]
    });
    panel("Factors", [
        if is_open && raised != () { styled(`Choose what pays for more ${raised}.`, style::FAIR) },
        listing(["Factor", "", ""], rows),
    ])
}

private fn trade_button(empire, raised, lowered) {
    let weights = THEME.weights;
    let is_even = STEP % weights[raised] == 0 && STEP % weights[lowered] == 0;
    let worth = if is_even { STEP } else { weights[raised] * weights[lowered] };
    let up = empire.factors[raised] + worth / weights[raised];
    let down = empire.factors[lowered] - worth / weights[lowered];
    if up > LIMITS.highest || down < LIMITS.lowest { return; }
    button("Lower", `race ${raised} ${up / 100.0} ${lowered} ${down / 100.0}`, #{
        hint: `To ${down}%, for ${raised} ${up}%`,
    })
}

private fn presets(empire) {
    let rows = THEME.races.keys().map(|id| {
        let race = THEME.races[id];
        let changed = races::IN_USE.filter(|name| race[name] != 100).sorted_by(|name| -race[name]);
        let changes = changed.map(|name| {
            let color = if race[name] > 100 { style::GOOD } else { "dim" };
            styled(`${name} ${style::signed(race[name] - 100)}`, color)
        });
        [button(style::label(id), `race ${id}`, #{ chosen: id == empire.race }), toolbar(changes)]
    });
    panel("Start from a race", listing(["", ""], rows))
}

private fn scheme_choices(empire) {
    if THEME.scheme == "002" {
        let airs = bodies::BREATHS.map(|air| {
            button(style::label(air), `breathe ${air}`, #{ chosen: air == empire.breathes })
        });
        return panel("Air", [
            style::quiet("One planet in ten has each. Your people thrive only on their own."), toolbar(airs),
        ]);
    }
    if THEME.scheme != "003" { return; }
    let traits = THEME.tng.traits;
    let rows = traits.keys().map(|id| [
        button(style::label(id), `trait ${id}`, #{ chosen: id in empire.traits }), traits[id].about,
    ]);
    let climate = #{ air: #{ value: empire.ideal_air }, water: #{ value: empire.ideal_water } };
    [
        panel(`Traits: up to ${THEME.tng.race.most_traits}, paid for in factors`, listing(["", ""], rows)),
        panel("Ideal climate", form("Set", "ideal", #{ fields: climate })),
    ]
}

private fn homes(view, empire) {
    let free = view.common.galaxy.races.filter(|race| {
        view.all("empire").having("name", race.name).is_empty()
    });
    if empire.joined || free.is_empty() { return; }
    panel("Lead another people", toolbar(free.map(|race| {
        let question = `Move to ${race.planet}? You can do this once.`;
        button(race.name, `join ${quoted(race.name)}`, #{ icon: icons::HOME, confirm: question })
    })))
}
