// What a theme must hold. theme/check.rhai looks for what a shape cannot rule out.

import "lib/shapes" as shapes;

const FACTORS = [
    "attack", "defence", "mining", "growth", "manufacturing", "economy", "research", "engineering",
];
const FATES = ["destroyed", "thrown", "drained", "defects", "plague"];
const INKS = [
    "unknown", "space", "planet", "star", "black_hole", "supernova",
    "station", "fleet", "rival_station", "rival_fleet",
];

/// Small enough that no sum or product of a theme's figures overflows.
const LARGEST = 1_000_000;

theme_shape(#{
    version: int(19000101, 99991231),
    scheme: one_of(["001", "002", "003"]),
    title: text(),
    costs: map_of(open(#{ name: text(), about: text().or_else("") })),
    planets: map_of(open(#{
        name: text(), habitability: int(1, 1000).or_else(100), richness: int(0, 1000).or_else(100),
    })),
    techs: map_of(open(#{ name: text(), needs: list_of(text()).or_else([]), research: amount() })),
    forks: list_of(list_of(text())).or_else([]),
    bonuses: map_of(map_of(int(-100, 100))).or_else(#{}),
    station_types: map_of(open(#{
        rank: amount(), most: positive().optional(), makes: text().optional(),
        factor: one_of(FACTORS).optional(),
    })),
    station_modules: map_of(any_module()),
    stations: map_of(open(#{
        name: text(), modules: list_of(text()), population: anything(), resources: anything(),
        in_space: open(#{ room: positive(), slots: positive() }).optional(),
    })),
    ship_types: map_of(open(#{ needed: flag().or_else(false), most: int(1, 100).or_else(1) })),
    ship_modules: map_of(any_module()),
    designs: map_of(open(#{ modules: list_of(text()) })),
    races: map_of(shapes::each(FACTORS, int(1, 1000).or_else(100))),
    weights: shapes::each(FACTORS, int(1, 100)),
    start: #{
        techs: list_of(text()), designs: list_of(text()), ships: list_of(text()),
        station: text(), race: text(),
    },
    rules: rules(),
    ai: #{
        colonies: positive(), odds: positive(), savings: amount(), first_war: amount(),
        haste: share().or_else(100),
        tempers: map_of(#{ labs: amount(), shipyards: amount(), navy: share() }),
    },
    map: shapes::each(INKS, shapes::ink()),
    palette: map_of(color()).or_else(#{}),
    finite: open(finite_figures()).optional(),
    tng: open(additions()).optional(),
});

private fn amount() { int(0, LARGEST) }
private fn positive() { int(1, LARGEST) }
private fn share() { int(0, 100) }

private fn any_module() {
    open(#{
        name: text(), type: text(), tech: text(), value: amount().or_else(0),
        cost: map_of(amount()), upkeep: map_of(amount()).or_else(#{}),
        founds: text().optional(), range: amount().optional(), slots: int(1, 100).optional(),
    })
}

private fn rules() {
    #{
        race: #{ lowest: int(1, 100), highest: int(100, 1000) },
        planet: #{
            ample: positive(), least_habitability: share(), home_wealth: positive(), least_richness: share(),
        },
        people: shapes::each(["least_room", "room_per_size", "work", "stay"], amount())
            + shapes::each(["growth", "crowding_loss"], share()),
        station: shapes::each(["gathers", "stores", "hull_per_module"], amount())
            + #{ hull: positive(), mending: share(), capture_loss: share() },
        money: shapes::each(["tax", "ship_upkeep", "resource_price", "most_bought"], amount())
            + #{ rush_price: positive() },
        ship: shapes::each(["hull", "fuel_per_resource", "passenger_space"], positive())
            + #{ drift: amount(), repair: share() },
        sight: #{ least: int(1, 1000), home: int(1, 1000) },
        combat: #{ rounds: int(1, 100), roll: anything() },
        black_hole: shapes::each(FATES, amount()),
        plague: #{ turns: amount(), hull_loss: share(), people_loss: share() },
        victory: #{
            tech: text(), share: int(1, 100), share_from: amount(), last_turn: int(1, 1000),
            station: amount(), per_tech: amount(), other_techs: list_of(text()).or_else([]),
        },
    }
}

/// What a theme of scheme 003 holds besides.
private fn additions() {
    #{
        traits: map_of(open(#{
            about: text(), least_habitability: share().or_else(0), speed: amount().or_else(0),
            immune: flag().or_else(false), tax: amount().or_else(0),
        })),
        race: shapes::each(["most_traits", "trait_price", "air", "water"], amount())
            + shapes::each(["lowest_ideal", "highest_ideal"], amount()),
        planet: shapes::each(["gap", "slots_per_size", "lode", "least_minerals", "gold_divisor"], positive()),
        tactics: shapes::each(["hit", "hit_per_distance", "least_hit", "most_hit"], share())
            + shapes::each(["apart", "rounds", "escape"], int(1, 100)),
        plain_hull: text(),
        black_hole_tech: text(),
    }
}

/// What a theme of scheme 002 holds besides.
private fn finite_figures() {
    #{
        deposits: list_of(#{ chance: positive(), least: amount(), most: amount() }),
        airs: #{ oxygen: share(), methane: share() },
        home: #{ deposit: positive(), size: positive() },
        habitability: shapes::each(["own_air", "other_air", "no_air", "least"], positive())
            + shapes::each(["per_size", "most_terraformed"], amount()),
        housing_a_turn: positive(),
        resources_per_space: positive(),
        ship: shapes::each(["drive_share", "hit_share", "space_share"], int(2, 100))
            + #{ range: positive(), most_parts: int(1, 1000), speeds: map_of(positive()) },
        ground: #{ hit: share(), people_per_militia: positive() },
        kit: text(),
    }
}
