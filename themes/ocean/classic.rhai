// Ocean Empires over thirty days.
//
// Shares are fractions (0.25 is a quarter); times are hours of game time.
// Units, buildings, fields and goods are typed by their `name`, so each is one word.
#{
    story: "The seas have risen, and island nations fight over what land is left.",
    islands: [
        "Anchorhold", "Brinemark", "Coralis", "Driftmoor", "Ebbhaven", "Foamreach", "Gullrock", "Highwater",
        "Ironshoal", "Jetsam", "Kelpland", "Lastlight", "Moonreef", "Northbuoy", "Oysterbank", "Pearlgate",
        "Quayside", "Riptide", "Saltspire", "Tidewall", "Undertow", "Velamar", "Wrackmere", "Yawlport",
    ],

    clock: #{ days: 30, heartbeat_minutes: 10 },
    turns: #{ each_heartbeat: 1, most: 250, most_stored: 100, sheltered: 200 },
    start: #{
        holdings: #{
            turns: 100, cash: 100_000, food: 10_000, peasants: 500, tax: 35,
            marines: 100, turrets: 20, jets: 20, tanks: 10,
        },
        free_land: 200,
        buildings: #{ homes: 20, exchanges: 10, depots: 5, farms: 15 },
        production: #{ turrets: 25, jets: 25, tanks: 25, marines: 25 },
    },
    networth: #{
        land: 500, building: 100, peasant: 3, cash: 0.0004, food: 0.002, technology: 0.6, unit_price: 0.002,
    },

    economy: #{
        lowest_tax: 5, highest_tax: 70,
        peasant_income: 25, exchange_income: 500,
        land_upkeep: 8, most_depot_saving: 0.5,
        wild_food: 10, farm_food: 85, farm_crowding: 0.75, peasant_ration: 0.01,
        shipyard_output: 1_500, lab_points: 2.15,
        room_on_land: 2, room_on_free_land: 5, room_in_home: 80, migration: 0.05,
        desertion: 0.03, cashing: 1.25, farming: 1.25,
    },
    buildings: [
        #{ name: "shipyards", role: "production", purpose: "make forces and spies" },
        #{ name: "labs", role: "research", purpose: "make research points" },
        #{ name: "exchanges", role: "money", purpose: "earn cash" },
        #{ name: "farms", role: "food", purpose: "grow food" },
        #{ name: "depots", role: "supply", purpose: "lower military costs" },
        #{ name: "homes", role: "housing", purpose: "house peasants" },
    ],
    land: #{
        exploring: #{ effort: 20, base: 0.25, per_land: 0.00022 },
        cost: #{ base: 3_500, per_land: 0.1 },
        build_rate: #{ base: 4, per_land: 0.015, most: 400 },
        demolish_rate: #{ base: 2, per_land: 0.02, most: 200 },
        demolish_cost: 0.2, drop_rate: 50, least_after_drop: 250,
    },

    // `refill` is what a heartbeat adds to a private market for each land. Units without it are not traded.
    units: [
        #{ name: "turrets", letter: "a", defence: 6, price: 1_000, upkeep: 2, ration: 0.01, refill: 0.2 },
        #{ name: "jets", letter: "b", attack: 6, price: 1_000, upkeep: 2.5, ration: 0.01, refill: 0.2 },
        #{
            name: "tanks", letter: "c", attack: 9, defence: 9,
            price: 2_000, upkeep: 4, ration: 0.03, refill: 0.1,
        },
        #{
            name: "marines", letter: "d", attack: 2, defence: 2,
            price: 500, upkeep: 1, ration: 0.05, refill: 0.5,
        },
        #{ name: "gunboats", letter: "e", attack: 8, price: 1_500, upkeep: 3, ration: 0.02, refill: 0.1 },
        #{ name: "gas_missiles", letter: "f", price: 250_000, upkeep: 100, needs: "rocketry" },
        #{ name: "quake_missiles", letter: "g", price: 400_000, upkeep: 150, needs: "rocketry" },
        #{ name: "cruise_missiles", letter: "h", price: 300_000, upkeep: 120, needs: "rocketry" },
        #{ name: "interceptors", letter: "i", price: 100_000, upkeep: 50, needs: "rocketry" },
        #{ name: "spies", letter: "spy", price: 1_000, upkeep: 1, ration: 0.02 },
    ],

    research: #{
        // A field gives half its cap at this many points for each land.
        half_effect: 100,
        opening_points: 2_000,
        government_advantage: 1.25,
        fields: [
            #{ name: "agriculture", effect: "food", cap: 0.6 },
            #{ name: "medicine", parent: "agriculture", effect: "lives saved", cap: 0.3 },
            #{ name: "commerce", effect: "income", cap: 0.5 },
            #{ name: "intelligence", parent: "commerce", effect: "spying", cap: 0.6 },
            #{ name: "industry", effect: "production", cap: 0.5 },
            #{ name: "engineering", parent: "industry", effect: "build rate", cap: 0.5 },
            #{ name: "fortification", parent: "engineering", effect: "defence", cap: 0.3 },
            #{ name: "weaponry", parent: "industry", effect: "attack", cap: 0.3 },
            #{ name: "rocketry", parent: "weaponry", effect: "missile damage", cap: 0.3 },
            #{ name: "shielding", parent: "rocketry", effect: "shield chance", cap: 0.5 },
        ],
    },

    // A country starts with the first, and leaves that one freely. Each effect is a multiplier.
    upheaval: 0.1,
    governments: [
        #{ name: "monarchy", market_tax: 6, attack_turns: 2, advantage: "agriculture", effects: #{} },
        #{
            name: "democracy", market_tax: 0, attack_turns: 3, advantage: "medicine",
            effects: #{ research_caps: 1.2 },
        },
        #{
            name: "republic", market_tax: 6, attack_turns: 2, advantage: "commerce",
            effects: #{ exploring: 1.08, income: 1.05, strength: 0.9 },
        },
        #{
            name: "theocracy", market_tax: 6, attack_turns: 2, advantage: "fortification",
            effects: #{ military_prices: 0.8, build_rate: 1.4, peasants: 1.25, research_caps: 0.65 },
        },
        #{
            name: "communism", market_tax: 10, attack_turns: 2, advantage: "industry",
            effects: #{ production: 1.15, sale_limit: 1.35, research_caps: 1.2 },
        },
        #{
            name: "dictatorship", market_tax: 6, attack_turns: 2, advantage: "intelligence",
            effects: #{ strength: 1.25, spying: 1.3, build_rate: 0.7 },
        },
        #{
            name: "tyranny", market_tax: 6, attack_turns: 1, advantage: "weaponry",
            effects: #{ attack_results: 1.2, upkeep: 0.9, income: 0.85 },
        },
    ],

    // `resale` is the share of the price that a private sale pays. The limits are shares of what is held.
    goods: #{
        food: #{ price: 30, refill: 5, resale: 0.34, public_limit: 0.9 },
        technology: #{ price: 300, refill: 2, resale: 0.32, private_limit: 0.8, public_limit: 0.25 },
        units: #{ resale: 0.32, private_limit: 0.8, public_limit: 0.25 },
    },
    private_market: #{
        first_hours: 6, most_hours: 24, limit_hours: 24, depot_discount: 0.3, spy_premium: 0.18,
    },
    public_market: #{ lowest_price: 0.5, highest_price: 3, delay_hours: 6, sale_hours: 72, loss: 0.2 },

    // A harm takes a `share` of each thing named in `of`, and at least `least`, with a `chance`.
    combat: #{
        luck: 0.1, margin: 1.05, land_defence: 2,
        attacker_loss: 0.08, attacker_odds: [0.25, 1.5], defender_loss: 0.05, defender_odds: [0, 1.5],
        captured_buildings: 0.5,
        interceptor: "interceptors", interception: 0.5,
        strategies: [
            #{ name: "standard", attack: 1, losses: 1 },
            #{ name: "aggressive", attack: 1.2, losses: 1.5 },
            #{ name: "cautious", attack: 0.8, losses: 0.6 },
        ],
        attacks: [
            #{
                name: "raid", form: "all", sends: ["tanks", "marines"], meets: #{ tanks: 1, marines: 1 },
                harms: [#{ of: ["food"], share: 0.1 }, #{ of: ["peasants"], share: 0.06, least: 100 }],
            },
            #{
                name: "bombing", form: "all", sends: ["jets"], meets: #{ turrets: 1 },
                harms: [
                    #{ of: ["land"], share: 0.02, least: 5 },
                    #{ of: ["peasants"], share: 0.04, least: 50 },
                ],
            },
            #{
                name: "barrage", form: "chosen", sends: ["gunboats"], meets: #{ turrets: 0.5, tanks: 0.5 },
                harms: [
                    #{ of: ["buildings"], share: 0.05, least: 5 },
                    #{ of: ["peasants"], share: 0.02, chance: 0.5 },
                ],
            },
            #{
                name: "missile", form: "missile",
                sends: ["gas_missiles", "quake_missiles", "cruise_missiles"],
            },
            #{ name: "war", form: "declaration" },
            #{
                name: "invasion", form: "chosen", sends: ["jets", "tanks", "marines"],
                meets: #{ turrets: 1, tanks: 1, marines: 1 }, captures: #{ share: 0.07, least: 10 },
            },
            #{
                name: "planned", form: "chosen", sends: ["jets", "tanks", "marines"],
                meets: #{ turrets: 1, tanks: 1, marines: 1 }, captures: #{ share: 0.07, least: 10 },
                strength: 1.5, hours_away: 8,
            },
        ],
        warheads: #{
            gas_missiles: [#{ of: ["peasants"], share: 0.06, least: 100 }],
            quake_missiles: [#{ of: ["land"], share: 0.03, least: 10 }],
            cruise_missiles: [#{ of: ["turrets", "jets", "tanks", "marines", "gunboats"], share: 0.04 }],
        },
    },
    limits: #{ hours: 24, networth_ratio: 4, peace: #{ hits: 20, tries: 5 }, war: #{ hits: 60, tries: 30 } },
    war: #{ turns: 1, delay_hours: 6, hours: 72, attack: 1.2 },
    spying: #{
        agent: "spies", turns: 1, lowest_chance: 0.05, highest_chance: 0.95, caught: 0.03,
        // One with no harms reports on the target.
        operations: [
            #{ name: "survey", ease: 1.5 },
            #{ name: "unrest", ease: 1, harms: [#{ of: ["peasants"], share: 0.03 }] },
            #{
                name: "sabotage", ease: 0.8,
                harms: [#{ of: ["gas_missiles", "quake_missiles", "cruise_missiles"], share: 0.1, least: 1 }],
            },
            #{
                name: "airstrike", ease: 0.7, harms: [#{ of: ["land"], share: 0.01 }],
                escort: #{ unit: "jets", per_land: 1, spent: 0.05 },
            },
            #{ name: "ambush", ease: 0.9, harms: [#{ of: ["tanks", "marines"], share: 0.02 }] },
        ],
    },

    clans: #{
        shortest_tag: 2, longest_tag: 8, rejoin_hours: 24,
        top_members: 50, top_hours: 4, top_clans: 25, members_for_average: 10,
    },
    // Clockwise.
    quadrants: #{ names: ["North", "East", "South", "West"], safe_days: 3, rotation_days: 7, rotating: 0.1 },
    talk: #{
        forums: ["News", "General", "Strategy", "Recruiting", "Bugs"],
        longest_name: 24, longest_line: 80, longest_text: 2_000, news_kept: 20, messages_from_one: 20,
    },
    // In so many `hours` a country may be given `per_land` cash for each land, by aid or by odd prices. One
    // who gives the share `flagged` of that is shown to the administrators.
    gifts: #{ per_land: 5_000, hours: 24, flagged: 0.5, aid_turns: 1 },
    // The colours of the pages in a browser.
    palette: #{ page: "#0b1d2a", panel: "#12293a", text: "#e3eef4", accent: "#3fd0c9" },

    ai: #{
        turns_to_play: 48,
        tax: 50,
        // Defence for each land. It grows by `alarm` each time that a rival strikes again and again.
        guard: "turrets", defence: 30, alarm: 3, most_defence: 600,
        // A raider keeps this attack for each land. Any AI invades at these odds, and weighs so many targets.
        striker: "jets", offence: 55, odds: 1.3, scouting: 4, spies: 2,
        // From this share of the game on, turns go to the style's `harvest` and not to exploring.
        harvest_from: 0.5,
        // Public prices, as shares of the base price: what sellers ask, and the most that buyers pay.
        prices: #{
            food: #{ low: 0.5, high: 0.8 },
            units: #{ low: 0.55, high: 0.85 },
            technology: #{ low: 1.05, high: 1.3 },
        },
        // The share of a surplus that is offered in public, and of spare cash that forces may take.
        lot: 0.2, military_budget: 0.5,
        clan_size: 10, clan_watchword: "landfall",
        clans: [#{ name: "The Tide League", code: "TIDE" }, #{ name: "The Reef Pact", code: "REEF" }],
        // `land` is in percent. A style takes one of its `governments`, and buys most of its first study.
        // `makes` has its wares, each with the percent of the shipyards' work that it gets in its turn.
        styles: [
            #{
                name: "farmer", governments: ["monarchy"], sells: "food", harvest: "farm",
                land: #{ farms: 30, shipyards: 70 }, studies: ["agriculture", "industry"],
                makes: #{ marines: 5 },
            },
            #{
                name: "banker", governments: ["republic", "theocracy"], harvest: "cash",
                land: #{ exchanges: 25, homes: 30, shipyards: 45 }, studies: ["commerce", "industry"],
            },
            #{
                name: "shipwright", governments: ["communism"], sells: "units", harvest: "cash",
                land: #{ shipyards: 85, exchanges: 5, homes: 10 }, studies: ["industry"],
                makes: #{ turrets: 10, tanks: 10, gunboats: 5 },
            },
            #{
                name: "scholar", governments: ["democracy"], sells: "technology", harvest: "cash",
                land: #{ labs: 20, shipyards: 70, homes: 10 }, studies: ["industry", "commerce"],
            },
            #{
                name: "raider", governments: ["dictatorship", "tyranny"], sells: "units", raids: true,
                land: #{ shipyards: 90, homes: 10 }, harvest: "cash", studies: ["industry", "weaponry"],
                makes: #{ jets: 10, tanks: 5 },
            },
        ],
    },
}
