// Every level, personality and sparring partner is the same AI with other habits. Each is written as what it
// does unlike the admiral. Memory: `character`, the name of the one that is playing.

import "theme/items" as items;

const SETTINGS = items::THEME.ai;
const NEVER = 1_000_000;

const ADMIRAL = #{
    // What it types after `race`, in schemes 001 and 003 and in scheme 002; `()` for any of the theme's.
    race: if items::THEME.scheme == "003" {
        "growth 1.5 economy 1.3 research 1.25 mining 0.7 engineering 0.5 defence 0.5"
    } else {
        "growth 1.5 manufacturing 1.25 economy 1.25 research 1.15 mining 0.7 engineering 0.5 defence 0.5"
    },
    lean_race: "growth 1.5 manufacturing 1.5 defence 0.5 research 0.75",
    traits: [], // Those that it buys in scheme 003.
    studies: ["habitat", "mine", "lab", "weapon", "drive"], // The types whose techs it wants first.
    temper: (), // Its labs, shipyards and navy; `()` to draw one of the theme's tempers.
    colonies: SETTINGS.colonies, // The stations that it settles up to.
    arsenals: 5, // How many of its oldest stations have shipyards.
    scouts: 2, // How many it keeps in peace.
    plans_ahead: true, // Whether it uses ai/builder, or only fills a queue that it finds empty.
    spends: true, // Whether it buys resources and build points.
    freighters: 0, // How many it builds, for ai/quartermaster.
    arms_at: haste(90), // The turn from which it builds for war.
    guns: 1, // The weapons that it then wants at each station, with a shield if that helps.
    wars_at: haste(100), // The turn from which it starts wars.
    preys: true, // Whether it attacks the weak, and a neighbour if it has no other foe.
    fights_leader: true, // Whether it attacks a leader or an unarmed equal, and allies against a leader.
    grudge: 15, // For how many turns it hits back.
    makes_peace: true, // Whether it offers and accepts peace.
    waits_for_speed: true, // Whether it builds no warship as slow as its first, unless it is attacked.
    caution: 100, // The percent of the theme's odds that it attacks at.
    manoeuvres: true, // Whether it splits fleets, meets raids, and turns back from a hopeless fight.
    mobilises: true, // Whether, in scheme 002, it fortifies, and arms against a menace.
};
const ECONOMY = ["habitat", "mine", "lab"];
const PEACEFUL = #{
    wars_at: NEVER, preys: false, fights_leader: false, grudge: 0, studies: ECONOMY, mobilises: false,
};
const WARLIKE = #{ makes_peace: false, grudge: NEVER, mobilises: false };

const LEVELS = #{
    admiral: #{},
    captain: #{
        race: (), lean_race: (), colonies: SETTINGS.colonies * 2 / 3, scouts: 1, manoeuvres: false,
        arms_at: SETTINGS.first_war, wars_at: SETTINGS.first_war, mobilises: false,
    },
    cadet: #{
        race: (), lean_race: (), colonies: SETTINGS.colonies * 2 / 5, scouts: 1, manoeuvres: false,
        arms_at: SETTINGS.first_war, wars_at: SETTINGS.first_war + 30, studies: [], plans_ahead: false,
        spends: false, fights_leader: false, caution: 70, waits_for_speed: false, mobilises: false,
    },
};

const PERSONALITIES = #{
    warlord: #{
        race: "growth 1.5 manufacturing 1.25 attack 1.25 engineering 0.5 defence 0.5",
        lean_race: "growth 1.5 manufacturing 1.3 attack 1.2 defence 0.5 research 0.75",
        temper: #{ labs: 20, shipyards: 3, navy: 35 }, grudge: NEVER, caution: 85,
    },
    diplomat: #{ temper: #{ labs: 40, shipyards: 2, navy: 10 }, preys: false, grudge: 8 },
    merchant: #{
        traits: ["traders"], temper: #{ labs: 40, shipyards: 2, navy: 10 }, freighters: 4, preys: false,
    },
};

const SPARRING = #{
    hermit: PEACEFUL.to_map() + #{
        race: "research 1.5 growth 1.5 manufacturing 1.5 attack 0.5 defence 0.5 mining 0.5 engineering 0.5",
        lean_race: "growth 1.5 research 1.25 attack 0.5 defence 0.5",
        temper: #{ labs: 100, shipyards: 0, navy: 0 }, colonies: 15, arsenals: 6, scouts: 1, arms_at: NEVER,
    },
    turtle: PEACEFUL.to_map() + #{
        race: "growth 1.5 manufacturing 1.25 economy 1.25 attack 0.75 mining 0.75 engineering 0.5",
        lean_race: "growth 1.5 attack 0.5",
        temper: #{ labs: 100, shipyards: 0, navy: 0 }, colonies: 10, scouts: 0, guns: 3,
    },
    locust: PEACEFUL.to_map() + #{
        race: "growth 1.5 manufacturing 1.5 economy 1.25 mining 1.25 attack 0.5 defence 0.5 engineering 0.5",
        lean_race: "growth 1.5 mining 1.5 attack 0.5 defence 0.5",
        temper: #{ labs: 100, shipyards: 0, navy: 0 }, colonies: 30, arsenals: 12, arms_at: haste(130),
    },
    corsair: WARLIKE.to_map() + #{
        race: "attack 1.5 manufacturing 1.5 growth 1.5 research 0.75 defence 0.5 engineering 0.5",
        lean_race: "attack 1.5 growth 1.5 defence 0.5 research 0.75",
        studies: ["drive", "armour", "weapon"], temper: #{ labs: 20, shipyards: 3, navy: 60 },
        colonies: 5, arms_at: 8, wars_at: 8, guns: 0, caution: 70, waits_for_speed: false,
    },
    juggernaut: WARLIKE.to_map() + #{
        race: "attack 1.5 growth 1.5 manufacturing 1.25 research 0.9 mining 0.95 defence 0.5 engineering 0.5",
        lean_race: "attack 1.5 growth 1.5 defence 0.5 research 0.75",
        studies: ["habitat", "mine", "weapon", "drive"], temper: #{ labs: 8, shipyards: 4, navy: 80 },
        arsenals: 10, arms_at: haste(110), wars_at: haste(130), caution: 80,
    },
};

const ALL = filled_in(LEVELS.to_map() + PERSONALITIES.to_map() + SPARRING.to_map());

/// A percent of the turn at which the theme lets its best AIs go to war.
private fn haste(percent) {
    let settings = items::THEME.ai;
    settings.first_war * settings.haste * percent / 10_000
}

private fn filled_in(characters) {
    for name in characters.keys() { characters[name] = ADMIRAL.to_map() + characters[name].to_map(); }
    characters
}

/// The habits of the AI that plays a view.
fn of(view) {
    ALL.get(view.memory.get("character") ?? "") ?? ALL.admiral
}

/// The most `labs` and `shipyards` at one of its stations, and the percent of its taxes for its `navy`.
fn temper(view) {
    of(view).temper ?? SETTINGS.tempers.get(view.memory.get("temper") ?? "") ?? SETTINGS.tempers.values()[0]
}

/// Whether it builds for war: from its usual turn, or since it was first attacked.
fn is_arming(view) {
    let character = of(view);
    view.round >= character.arms_at || (character.grudge > 0 && view.memory.get("wronged") != ())
}
