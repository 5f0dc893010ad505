// Simple: twelve techs, five races, and a contest for Ascension.
//
// Shares and factors are percentages. Any item may have attributes of your own besides those here.
// To make a copy:  satrap new theme 001_002 --for universe --from 001_001

/// Engineering equals the build points, and resources are half of them.
fn station_cost(points) { #{ station: points, engineering: points, resources: points / 2 } }
fn ship_cost(points) { #{ ship: points, engineering: points, resources: points / 2 } }

#{
    version: 20261225,
    scheme: "001",
    title: "Ascension",

    // Any cost beyond these seven is stored by the empire, and paid when an item is started.
    costs: #{
        research: #{ name: "Research", about: "Buys techs" },
        engineering: #{ name: "Engineering", about: "Readies station modules and ship designs" },
        resources: #{ name: "Resources", about: "Raw material, stored at each station" },
        station: #{ name: "Station points", about: "Build station modules" },
        ship: #{ name: "Ship points", about: "Build ships" },
        power: #{ name: "Power", about: "Runs modules" },
        work: #{ name: "Work", about: "Done by the population; cannot be saved" },
    },

    // By the galaxy's class letter. `habitability` and `richness` scale what the planet's figures give.
    planets: #{
        A: #{ name: "Barren" },
        B: #{ name: "Ocean" },
        C: #{ name: "Gas" },
        D: #{ name: "Ordinary" },
        H: #{ name: "Home" },
        M: #{ name: "Earth-like" },
        N: #{ name: "Mineral rock" },
        O: #{ name: "Gold rock" },
        Q: #{ name: "Treasure" },
    },

    techs: #{
        spaceflight: #{ name: "Spaceflight", research: 0 },
        fusion: #{ name: "Fusion", needs: ["spaceflight"], research: 40 },
        alloys: #{ name: "Alloys", needs: ["spaceflight"], research: 40 },
        computing: #{ name: "Computing", needs: ["spaceflight"], research: 60 },
        ecology: #{ name: "Ecology", needs: ["spaceflight"], research: 60 },
        deep_mining: #{ name: "Deep Mining", needs: ["alloys"], research: 120 },
        warp_fields: #{ name: "Warp Fields", needs: ["fusion"], research: 150 },
        plasma: #{ name: "Plasma", needs: ["fusion", "alloys"], research: 200 },
        force_fields: #{ name: "Force Fields", needs: ["fusion", "computing"], research: 200 },
        antimatter: #{ name: "Antimatter", needs: ["warp_fields", "plasma"], research: 600 },
        machine_minds: #{ name: "Machine Minds", needs: ["computing", "deep_mining"], research: 600 },
        ascension: #{
            name: "Ascension", research: 20000,
            needs: ["ecology", "force_fields", "antimatter", "machine_minds"],
        },
    },

    // Power goes to the lowest `rank` first. `makes` names a cost, and `factor` the race factor for it.
    station_types: #{
        power: #{ rank: 0 },
        habitat: #{ rank: 1 },
        mine: #{ rank: 2, makes: "resources", factor: "mining" },
        weapon: #{ rank: 3, most: 1 },
        shield: #{ rank: 3, most: 1 },
        store: #{ rank: 4 },
        builders: #{ rank: 5, makes: "station", factor: "manufacturing" },
        shipyard: #{ rank: 6, makes: "ship", factor: "manufacturing" },
        office: #{ rank: 7, makes: "engineering", factor: "engineering" },
        lab: #{ rank: 8, makes: "research", factor: "research" },
        scanner: #{ rank: 9 },
    },

    station_modules: #{
        power_plant: #{
            name: "Power plant", type: "power", tech: "spaceflight", value: 30,
            cost: station_cost(30), upkeep: #{ work: 5, resources: 1 },
        },
        fusion_plant: #{
            name: "Fusion plant", type: "power", tech: "fusion", value: 70,
            cost: station_cost(50), upkeep: #{ work: 5, resources: 1 },
        },
        mine: #{
            name: "Mine", type: "mine", tech: "spaceflight", value: 10,
            cost: station_cost(20), upkeep: #{ power: 3, work: 10 },
        },
        core_mine: #{
            name: "Core mine", type: "mine", tech: "deep_mining", value: 22,
            cost: station_cost(45), upkeep: #{ power: 6, work: 10 },
        },
        lab: #{
            name: "Lab", type: "lab", tech: "spaceflight", value: 5,
            cost: station_cost(30), upkeep: #{ power: 4, work: 10, resources: 1 },
        },
        institute: #{
            name: "Institute", type: "lab", tech: "machine_minds", value: 14,
            cost: station_cost(70), upkeep: #{ power: 8, work: 10, resources: 1 },
        },
        design_office: #{
            name: "Design office", type: "office", tech: "spaceflight", value: 8,
            cost: station_cost(30), upkeep: #{ power: 3, work: 5, resources: 1 },
        },
        builders_yard: #{
            name: "Builders' yard", type: "builders", tech: "spaceflight", value: 10,
            cost: station_cost(30), upkeep: #{ power: 4, work: 10 },
        },
        shipyard: #{
            name: "Shipyard", type: "shipyard", tech: "spaceflight", value: 10,
            cost: station_cost(40), upkeep: #{ power: 5, work: 10 },
        },
        habitat: #{
            name: "Habitat", type: "habitat", tech: "spaceflight", value: 30,
            cost: station_cost(20), upkeep: #{ power: 2 },
        },
        arcology: #{
            name: "Arcology", type: "habitat", tech: "ecology", value: 80,
            cost: station_cost(40), upkeep: #{ power: 3 },
        },
        warehouse: #{
            name: "Warehouse", type: "store", tech: "spaceflight", value: 200,
            cost: station_cost(10), upkeep: #{ power: 1 },
        },
        observatory: #{
            name: "Observatory", type: "scanner", tech: "spaceflight", value: 20,
            cost: station_cost(20), upkeep: #{ power: 2, work: 1 },
        },
        battery: #{
            name: "Battery", type: "weapon", tech: "spaceflight", value: 12,
            cost: station_cost(30), upkeep: #{ power: 4 },
        },
        plasma_battery: #{
            name: "Plasma battery", type: "weapon", tech: "plasma", value: 28,
            cost: station_cost(60), upkeep: #{ power: 9 },
        },
        dome: #{
            name: "Dome", type: "shield", tech: "spaceflight", value: 4,
            cost: station_cost(30), upkeep: #{ power: 3 },
        },
        force_dome: #{
            name: "Force dome", type: "shield", tech: "force_fields", value: 9,
            cost: station_cost(60), upkeep: #{ power: 7 },
        },
    },

    // What a new station starts with. `population` and `resources` may be distributions.
    stations: #{
        capital: #{
            name: "Capital", population: 60, resources: 100,
            modules: [
                "power_plant", "power_plant", "mine", "mine", "habitat", "habitat", "habitat", "lab",
                "design_office", "builders_yard", "shipyard", "warehouse", "observatory", "battery", "dome",
            ],
        },
        landing: #{
            name: "Landing", population: 20, resources: 30,
            modules: ["power_plant", "mine", "builders_yard", "habitat"],
        },
        township: #{
            name: "Township", population: 30, resources: 80,
            modules: ["power_plant", "mine", "mine", "builders_yard", "lab", "arcology", "warehouse"],
        },
    },

    // A design has at most one module of each type, unless the type has a `most`.
    ship_types: #{
        power: #{ needed: true },
        drive: #{ needed: true },
        fuel: #{ needed: true },
        weapon: #{},
        shield: #{},
        armour: #{},
        scanner: #{},
        computer: #{},
        hold: #{},
        extra_fuel: #{},
        colony: #{},
    },

    ship_modules: #{
        reactor: #{
            name: "Reactor", type: "power", tech: "spaceflight", value: 10,
            cost: ship_cost(6),
        },
        fusion_core: #{
            name: "Fusion core", type: "power", tech: "fusion", value: 20,
            cost: ship_cost(12),
        },
        antimatter_core: #{
            name: "Antimatter core", type: "power", tech: "antimatter", value: 35,
            cost: ship_cost(24),
        },
        ion_drive: #{
            name: "Ion drive", type: "drive", tech: "spaceflight", value: 4,
            cost: ship_cost(6), upkeep: #{ power: 3 },
        },
        warp_drive: #{
            name: "Warp drive", type: "drive", tech: "warp_fields", value: 7,
            cost: ship_cost(14), upkeep: #{ power: 5 },
        },
        fold_drive: #{
            name: "Fold drive", type: "drive", tech: "antimatter", value: 11,
            cost: ship_cost(28), upkeep: #{ power: 8 },
        },
        tank: #{
            name: "Tank", type: "fuel", tech: "spaceflight", value: 60,
            cost: ship_cost(4),
        },
        cryo_tank: #{
            name: "Cryo tank", type: "fuel", tech: "warp_fields", value: 140,
            cost: ship_cost(8),
        },
        laser: #{
            name: "Laser", type: "weapon", tech: "spaceflight", value: 6,
            cost: ship_cost(10), upkeep: #{ power: 3 },
        },
        plasma_gun: #{
            name: "Plasma gun", type: "weapon", tech: "plasma", value: 12,
            cost: ship_cost(20), upkeep: #{ power: 6 },
        },
        disruptor: #{
            name: "Disruptor", type: "weapon", tech: "antimatter", value: 22,
            cost: ship_cost(36), upkeep: #{ power: 10 },
        },
        screen: #{
            name: "Screen", type: "shield", tech: "spaceflight", value: 2,
            cost: ship_cost(8), upkeep: #{ power: 2 },
        },
        deflector: #{
            name: "Deflector", type: "shield", tech: "force_fields", value: 5,
            cost: ship_cost(18), upkeep: #{ power: 5 },
        },
        plating: #{
            name: "Plating", type: "armour", tech: "spaceflight", value: 15,
            cost: ship_cost(8), upkeep: #{ power: 1 },
        },
        composite: #{
            name: "Composite", type: "armour", tech: "alloys", value: 35,
            cost: ship_cost(16), upkeep: #{ power: 2 },
        },
        scanner: #{
            name: "Scanner", type: "scanner", tech: "spaceflight", value: 12,
            cost: ship_cost(4), upkeep: #{ power: 1 },
        },
        deep_scanner: #{
            name: "Deep scanner", type: "scanner", tech: "computing", value: 25,
            cost: ship_cost(10), upkeep: #{ power: 2 },
        },
        computer: #{
            name: "Computer", type: "computer", tech: "computing", value: 15,
            cost: ship_cost(10), upkeep: #{ power: 2 },
        },
        battle_mind: #{
            name: "Battle mind", type: "computer", tech: "machine_minds", value: 35,
            cost: ship_cost(22), upkeep: #{ power: 4 },
        },
        hold: #{
            name: "Hold", type: "hold", tech: "spaceflight", value: 50,
            cost: ship_cost(6), upkeep: #{ power: 1 },
        },
        extra_tank: #{
            name: "Extra tank", type: "extra_fuel", tech: "spaceflight", value: 40,
            cost: ship_cost(4),
        },
        landing_kit: #{
            name: "Landing kit", type: "colony", tech: "spaceflight", founds: "landing",
            cost: ship_cost(50), upkeep: #{ power: 2 },
        },
        township_kit: #{
            name: "Township kit", type: "colony", tech: "ecology", founds: "township",
            cost: ship_cost(100), upkeep: #{ power: 4 },
        },
    },

    designs: #{
        scout: #{ modules: ["reactor", "ion_drive", "tank", "scanner", "extra_tank"] },
        settler: #{ modules: ["reactor", "ion_drive", "tank", "landing_kit"] },
        frigate: #{ modules: ["reactor", "ion_drive", "tank", "laser", "screen", "plating"] },
        freighter: #{ modules: ["reactor", "ion_drive", "tank", "hold"] },
    },

    // Factors left out are 100. The changes from 100, times their weights, must sum to 0.
    races: #{
        balanced: #{},
        scholar: #{
            research: 130, attack: 90, defence: 90, mining: 90, growth: 90, economy: 90, engineering: 90,
        },
        warlike: #{ attack: 110, defence: 105, growth: 95, research: 95 },
        digger: #{ mining: 130, manufacturing: 110, growth: 80, research: 90 },
        teeming: #{ growth: 130, attack: 95, defence: 95, engineering: 80 },
    },
    weights: #{
        attack: 1, defence: 1, mining: 1, growth: 1, manufacturing: 1, economy: 1,
        research: 2, engineering: 1,
    },

    // Station modules that need only these techs start engineered.
    start: #{
        techs: ["spaceflight"],
        designs: ["scout", "settler", "frigate", "freighter"],
        ships: ["scout", "settler", "frigate"],
        station: "capital",
        race: "balanced",
    },

    rules: #{
        race: #{ lowest: 50, highest: 150 },
        planet: #{ ample: 50, least_habitability: 10, home_wealth: 225, least_richness: 10 },
        people: #{ least_room: 20, room_per_size: 60, growth: 10, crowding_loss: 10, work: 100, stay: 10 },
        station: #{ gathers: 2, stores: 50, hull: 20, hull_per_module: 5, mending: 25, capture_loss: 25 },
        money: #{ tax: 50, ship_upkeep: 2, resource_price: 10, most_bought: 20, rush_price: 10 },
        ship: #{ hull: 10, drift: 1, fuel_per_resource: 20, repair: 25, passenger_space: 250 },
        sight: #{ least: 2, home: 20 },
        combat: #{ rounds: 10, roll: #{ kind: "uniform", low: 0.5, high: 1.5 } },
        black_hole: #{ destroyed: 35, thrown: 30, drained: 10, defects: 10, plague: 15 },
        plague: #{ turns: 5, hull_loss: 10, people_loss: 5 },
        victory: #{
            tech: "ascension", share: 60, share_from: 200, last_turn: 300, station: 10, per_tech: 20,
        },
    },

    // The default AI stops founding colonies at `colonies` stations, and attacks at `odds` percent from the
    // turn `first_war`. Each draws a temper: the most labs and shipyards at a station, and the share of taxes
    // for ships. docs/universe-ai.md has the rest.
    ai: #{
        colonies: 10, odds: 150, savings: 500, first_war: 30,
        tempers: #{
            builder: #{ labs: 40, shipyards: 3, navy: 10 },
            conqueror: #{ labs: 20, shipyards: 4, navy: 20 },
        },
    },

    map: #{
        unknown: #{ glyph: " ", color: "grey" },
        space: #{ glyph: ".", color: "grey" },
        planet: #{ glyph: "o", color: "cyan" },
        star: #{ glyph: "*", color: "yellow" },
        black_hole: #{ glyph: "@", color: "magenta" },
        supernova: #{ glyph: "%", color: "red" },
        station: #{ glyph: "S", color: "bold green" },
        fleet: #{ glyph: "F", color: "bold green" },
        rival_station: #{ glyph: "X", color: "bold red" },
        rival_fleet: #{ glyph: "x", color: "bold red" },
    },

    // The colours of the pages in a browser.
    palette: #{ page: "#0a0f1e", panel: "#131b30", text: "#dde5f5", accent: "#62b4ff" },
}
