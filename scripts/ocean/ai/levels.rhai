// How well an AI plays. Every level takes all its turns; the easier ones spend them as people do at first.

import "rules/catalog" as catalog;

/// The weakest first.
///
/// - `blunders`: the percent of building orders that are for any building at all.
/// - `neglect`: the percent of sittings at which it forgets to invest its cash.
/// - `is_informed`: it sets its tax, compares prices, and surveys before it attacks.
/// - `strikes`: the most invasions at one sitting.
/// - `watches_leader`: it attacks whoever is getting away.
/// - `plans_ahead`: it rebuilds captured land, and keeps the forces that it makes near the end.
/// - `keeps_fleet`: it saves in forces, which cost no upkeep while they are away on a planned attack.
const LEVELS = [
    #{
        name: "deckhand", blunders: 60, neglect: 75, is_informed: false, strikes: 1,
        watches_leader: false, plans_ahead: false, keeps_fleet: false,
    },
    #{
        name: "mate", blunders: 25, neglect: 40, is_informed: true, strikes: 2,
        watches_leader: false, plans_ahead: false, keeps_fleet: false,
    },
    #{
        name: "captain", blunders: 0, neglect: 0, is_informed: true, strikes: 5,
        watches_leader: true, plans_ahead: true, keeps_fleet: false,
    },
    #{
        name: "admiral", blunders: 0, neglect: 0, is_informed: true, strikes: 10,
        watches_leader: true, plans_ahead: true, keeps_fleet: true,
    },
];
const LEVEL = catalog::by_name(LEVELS);

/// The level that the game's options give to an AI whose name says none.
fn chosen(view) {
    let usual = if view.options.own_tutorial { LEVELS[0] } else { LEVELS[-1] };
    LEVEL[view.options.own_level ?? usual.name]
}

/// One of the theme's styles, played at a level.
fn applied(style, level) {
    style.to_map() + #{ level: level }
}

/// The level at which a style is played. One that has none is played at the best.
fn of(style) {
    style.get("level") ?? LEVELS[-1]
}
