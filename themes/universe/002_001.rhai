// Lean Years: planets run out, and factories go by ship.
//
// The points, size and staff of each facility, and the figures marked "draft", are Klaus Deckenbach's.
// To make a copy:  satrap new theme 002_002 --for universe --from 002_001

/// A facility: the `points` that build it, the cargo spaces that it takes, and its staff.
fn facility(name, type, tech, value, figures) {
    #{
        name: name, type: type, tech: tech, value: value,
        cost: #{ points: figures[0] }, size: figures[1], upkeep: #{ work: figures[2] },
    }
}

/// A ship pays for its mass, so a part has no cost of its own.
fn part(name, type, tech, value) { #{ name: name, type: type, tech: tech, value: value, cost: #{} } }

fn times(count, id) {
    let ids = [];
    ids.pad(count, id);
    ids
}

let many = #{ most: 100 };

#{
    version: 20261229,
    scheme: "002",
    title: "Lean Years",

    costs: #{
        research: #{ name: "Research", about: "Buys techs" },
        resources: #{ name: "Resources", about: "Dug from a planet, until it has no more" },
        points: #{ name: "Points", about: "Made of resources by factories; they build everything" },
        work: #{ name: "Staff", about: "One for each person" },
    },

    // By air.
    planets: #{ O: #{ name: "Oxygen" }, M: #{ name: "Methane" }, N: #{ name: "Airless" } },

    techs: #{
        spaceflight: #{ name: "Spaceflight", research: 0 },
        magnetics: #{ name: "Magnetics", needs: ["spaceflight"], research: 60 },
        cryogenics: #{ name: "Cryogenics", needs: ["spaceflight"], research: 60 },
        recycling: #{ name: "Recycling", needs: ["spaceflight"], research: 80 },
        electronics: #{ name: "Electronics", needs: ["magnetics"], research: 150 },
        fusion_drive: #{ name: "Fusion Drive", needs: ["magnetics", "cryogenics"], research: 200 },
        gravitics: #{ name: "Gravitics", needs: ["magnetics"], research: 250 },
        terraforming: #{ name: "Terraforming", needs: ["recycling", "cryogenics"], research: 350 },
        automation: #{ name: "Automation", needs: ["electronics", "recycling"], research: 600 },
        teleportation: #{ name: "Teleportation", needs: ["electronics", "gravitics"], research: 900 },
        gravity_drive: #{ name: "Gravity Drive", needs: ["fusion_drive", "gravitics"], research: 900 },
        warp_gates: #{ name: "Warp Gates", needs: ["teleportation", "gravity_drive"], research: 1500 },
        synthesis: #{
            name: "Synthesis", needs: ["warp_gates", "automation", "terraforming"], research: 16000,
        },
    },
    bonuses: #{ automation: #{ economy: 20 } },

    // Staff go to the lowest `rank` first.
    station_types: #{
        habitat: #{ rank: 0 },
        trooper: #{ rank: 0 },
        store: #{ rank: 1 },
        balancer: #{ rank: 1 },
        terraformer: #{ rank: 1 },
        factory: #{ rank: 2, makes: "points", factor: "manufacturing" },
        recycler: #{ rank: 3, makes: "resources" },
        mining: #{ rank: 4, makes: "resources", factor: "mining" },
        gate: #{ rank: 5 },
        supply: #{ rank: 5 },
        lab: #{ rank: 6, makes: "research", factor: "research" },
    },

    // A value is: people housed; hit points; resources dug, stored or won back; points or research made;
    // habitability added; or the parsecs within which ships are refuelled.
    station_modules: #{
        infrastructure: facility("Infrastructure", "habitat", "spaceflight", 5, [3, 2, 0]),
        mine: facility("Mine", "mining", "spaceflight", 1, [5, 2, 3]),
        factory: facility("Factory", "factory", "spaceflight", 5, [10, 3, 5])
            + #{ upkeep: #{ work: 5, resources: 5 } },
        warehouse: facility("Warehouse", "store", "spaceflight", 100, [3, 2, 1]),
        laboratory: facility("Laboratory", "lab", "spaceflight", 2, [10, 3, 5]),
        supply: facility("Supply", "supply", "spaceflight", 15, [10, 3, 5]),
        trooper: facility("Trooper", "trooper", "spaceflight", 2, [2, 2, 0]),
        recycler: facility("Recycler", "recycler", "recycling", 2, [5, 3, 3]),
        warp_gate: facility("Warp gate", "gate", "warp_gates", 1, [30, 5, 10]),
        gravity_balancer: facility("Gravity balancer", "balancer", "gravitics", 2, [5, 2, 1]),
        terraformer: facility("Terraformer", "terraformer", "terraforming", 1, [5, 2, 1]),
    },

    stations: #{
        capital: #{
            name: "Capital", population: 60, resources: 60,
            modules: times(13, "infrastructure") + times(10, "mine") + times(2, "factory")
                + times(2, "laboratory") + ["warehouse", "supply"] + times(4, "trooper"),
        },
        colony: #{
            name: "Colony", population: 15, resources: 0,
            modules: times(3, "infrastructure") + times(3, "mine") + ["factory"],
        },
    },

    ship_types: #{ weapon: many, shield: many, hold: many, fuel: many, ecm: #{}, scanner: #{} },

    // `hit` is a weapon's chance in percent. One that `pierces` ignores shields, and ECM fools a `guided`
    // one.
    ship_modules: #{
        laser: part("Laser", "weapon", "spaceflight", 1) + #{ hit: 80 },
        magnet_cannon: part("Magnet cannon", "weapon", "magnetics", 2) + #{ hit: 55 },
        teleport_torpedo: part("Teleport torpedo", "weapon", "teleportation", 2)
            + #{ hit: 60, pierces: true, guided: true },
        shield: part("Shield", "shield", "spaceflight", 1),
        hold: part("Hold", "hold", "spaceflight", 4),
        tank: part("Tank", "fuel", "cryogenics", 60),
        ecm: part("ECM", "ecm", "electronics", 50),
        scanner: part("Scanner", "scanner", "spaceflight", 14),
    },

    designs: #{
        scout: #{ modules: ["scanner"] },
        settler: #{ modules: times(4, "hold") },
        frigate: #{ modules: times(6, "laser") + times(2, "shield") },
    },

    // Factors left out are 100. Nothing is engineered here, so that one must stay so.
    races: #{
        balanced: #{},
        scholar: #{ research: 115, attack: 90, defence: 90, mining: 90 },
        warlike: #{ attack: 115, defence: 105, research: 90 },
        thrifty: #{ manufacturing: 125, growth: 85, mining: 90 },
        teeming: #{ growth: 125, attack: 90, defence: 95, research: 95 },
    },
    weights: #{
        attack: 1, defence: 1, mining: 1, growth: 1, manufacturing: 1, economy: 2,
        research: 2, engineering: 1,
    },

    start: #{
        techs: ["spaceflight"],
        designs: ["scout", "settler", "frigate"],
        ships: ["scout", "settler", "frigate"],
        station: "capital",
        race: "balanced",
    },

    finite: #{
        // Draft: the chances, and the first two ranges.
        deposits: [
            #{ chance: 5, least: 1, most: 1000 },
            #{ chance: 4, least: 1001, most: 10000 },
            #{ chance: 1, least: 10001, most: 50000 },
        ],
        // Draft.
        airs: #{ oxygen: 10, methane: 10 },
        housing_a_turn: 1,
        home: #{ deposit: 1500, size: 2 },
        habitability: #{
            own_air: 40, other_air: 18, no_air: 10, least: 4, per_size: 2, most_terraformed: 10,
        },
        resources_per_space: 10,
        // Draft: the three shares.
        ship: #{
            drive_share: 3, hit_share: 3, space_share: 3, range: 100, most_parts: 100,
            speeds: #{ spaceflight: 4, fusion_drive: 6, gravity_drive: 9 },
        },
        ground: #{ hit: 50, people_per_militia: 10 },
        kit: "colony",
    },

    rules: #{
        race: #{ lowest: 50, highest: 150 },
        // Draft: the growth, and the rounds.
        people: #{ growth: 5, crowding_loss: 10, work: 100, stay: 10, least_room: 0, room_per_size: 0 },
        combat: #{ rounds: 3, roll: 1 },
        station: #{ stores: 50, capture_loss: 25, gathers: 0, hull: 1, hull_per_module: 0, mending: 0 },
        ship: #{ drift: 1, fuel_per_resource: 100, repair: 25, passenger_space: 200, hull: 1 },
        sight: #{ least: 5, home: 20 },
        black_hole: #{ destroyed: 35, thrown: 30, drained: 10, defects: 10, plague: 15 },
        plague: #{ turns: 5, hull_loss: 10, people_loss: 5 },
        victory: #{
            tech: "synthesis", share: 60, share_from: 150, last_turn: 300, station: 10, per_tech: 20,
        },
        // This scheme reads neither of these.
        planet: #{ ample: 1, least_habitability: 0, home_wealth: 1, least_richness: 0 },
        money: #{ tax: 0, ship_upkeep: 0, resource_price: 0, most_bought: 0, rush_price: 1 },
    },

    // Two stations build warships, and two more for each 20 of a temper's `navy`.
    ai: #{
        colonies: 12, odds: 150, savings: 0, first_war: 45,
        tempers: #{
            builder: #{ labs: 0, shipyards: 0, navy: 10 },
            conqueror: #{ labs: 0, shipyards: 0, navy: 20 },
        },
    },

    map: #{
        unknown: #{ glyph: " ", color: "grey" },
        space: #{ glyph: ".", color: "grey" },
        planet: #{ glyph: "o", color: "bright_yellow" },
        star: #{ glyph: "*", color: "white" },
        black_hole: #{ glyph: "@", color: "magenta" },
        supernova: #{ glyph: "%", color: "red" },
        station: #{ glyph: "S", color: "bold cyan" },
        fleet: #{ glyph: "F", color: "bold cyan" },
        rival_station: #{ glyph: "X", color: "bold red" },
        rival_fleet: #{ glyph: "x", color: "bold red" },
    },
    palette: #{ page: "#15100c", panel: "#241b14", text: "#efe3d3", accent: "#f0a04b" },
}
