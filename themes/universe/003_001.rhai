// Simple, TNG: adds hulls, traits, gold, tactics and alliances.
extends("001_001");

fn station_cost(points) { #{ station: points, engineering: points, resources: points / 2 } }
fn ship_cost(points) { #{ ship: points, engineering: points, resources: points / 2 } }

/// Modules from Warp Fields on also cost gold: a fifth of their build points.
fn gold(points) { #{ gold: (points + 2) / 5 } }

/// A hull holds any number of a type, up to its slots.
let many = #{ most: 16 };

#{
    scheme: "003",
    title: "Ascension, TNG",

    costs: #{ gold: #{ name: "Gold", about: "Dug by mines, and stored by the empire" } },

    techs: #{
        megastructures: #{ name: "Megastructures", needs: ["deep_mining", "force_fields"], research: 500 },
        terraforming: #{ name: "Terraforming", needs: ["ecology", "deep_mining"], research: 400 },
        singularities: #{ name: "Singularities", needs: ["antimatter"], research: 900 },
        ascension: #{
            needs: [
                "ecology", "force_fields", "antimatter", "machine_minds",
                "megastructures", "terraforming", "singularities",
            ],
        },
    },

    station_types: #{ weapon: #{ most: 3 }, hospital: #{ rank: 4 }, terraformer: #{ rank: 9 } },

    station_modules: #{
        institute: #{ cost: gold(70) },
        battery: #{ range: 6 },
        plasma_battery: #{ range: 6, cost: gold(60) },
        force_dome: #{ cost: gold(60) },
        terraformer: #{
            name: "Terraformer", type: "terraformer", tech: "terraforming", value: 1,
            cost: station_cost(80) + gold(80), upkeep: #{ power: 8, work: 10 },
        },
        hospital: #{
            name: "Hospital", type: "hospital", tech: "ecology", value: 1,
            cost: station_cost(30), upkeep: #{ power: 2, work: 5 },
        },
    },

    stations: #{
        outpost: #{
            name: "Outpost", population: 15, resources: 0, modules: ["power_plant", "mine", "habitat"],
        },
        starbase: #{
            name: "Starbase", population: 10, resources: 0, in_space: #{ room: 30, slots: 12 },
            modules: ["power_plant", "habitat", "warehouse", "observatory", "battery"],
        },
    },

    ship_types: #{
        hull: #{}, power: many, fuel: many, weapon: many, shield: many, armour: many, scanner: many,
        computer: many, hold: many, extra_fuel: many,
    },

    ship_modules: #{
        light: #{
            name: "Light hull", type: "hull", tech: "spaceflight", value: 10, slots: 6, cost: ship_cost(0),
        },
        cruiser: #{
            name: "Cruiser hull", type: "hull", tech: "alloys", value: 40, slots: 10, cost: ship_cost(30),
        },
        capital: #{
            name: "Capital hull", type: "hull", tech: "megastructures", value: 100, slots: 16,
            cost: ship_cost(90),
        },
        antimatter_core: #{ cost: gold(24) },
        warp_drive: #{ cost: gold(14) },
        fold_drive: #{ cost: gold(28) },
        cryo_tank: #{ cost: gold(8) },
        laser: #{ range: 3 },
        plasma_gun: #{ range: 4, cost: gold(20) },
        disruptor: #{ range: 5, cost: gold(36) },
        deflector: #{ cost: gold(18) },
        battle_mind: #{ cost: gold(22) },
        outpost_kit: #{
            name: "Outpost kit", type: "colony", tech: "alloys", founds: "outpost",
            cost: ship_cost(35), upkeep: #{ power: 2 },
        },
        starbase_kit: #{
            name: "Starbase kit", type: "colony", tech: "megastructures", founds: "starbase",
            cost: ship_cost(120) + gold(120), upkeep: #{ power: 4 },
        },
    },

    // Cruisers make short work of young colonies, so the easier AIs hold their peace for longer.
    // The others go to war at `haste` percent of that turn.
    ai: #{ first_war: 60, haste: 50 },

    palette: #{ page: "#071514", panel: "#0f2423", text: "#dcefec", accent: "#4fd8c0" },

    tng: #{
        traits: #{
            hardy: #{ about: "Habitability is at least 0.4", least_habitability: 40 },
            navigators: #{ about: "Ships are 1 parsec a turn faster", speed: 1 },
            immune: #{ about: "No plague", immune: true },
            traders: #{ about: "25% more money", tax: 25 },
        },
        race: #{ most_traits: 2, trait_price: 20, air: 75, water: 50, lowest_ideal: 20, highest_ideal: 100 },
        planet: #{ gap: 100, slots_per_size: 12, lode: 500, least_minerals: 10, gold_divisor: 50 },
        tactics: #{
            apart: 8, rounds: 20, escape: 12, hit: 90, hit_per_distance: 8, least_hit: 10, most_hit: 95,
        },
        plain_hull: "light",
        black_hole_tech: "singularities",
    },
}
