// Crossroads: 63 techs, six forks, three ways to transcend.
//
// An empire learns one side of each fork, and all that lies beyond the other is lost to it. The last fork
// decides which of three techs wins it the game. Great works have an upkeep in gold or in research.
extends("003_001");

fn tech(name, research, needs) { #{ name: name, research: research, needs: needs } }

/// From 60 points for a station module, and from 20 for a ship's, there is gold to pay as well.
fn bill(holder, points) {
    let cost = #{ engineering: points, resources: points / 2 };
    cost[holder] = points;
    if points >= if holder == "ship" { 20 } else { 60 } { cost.gold = points / 6; }
    cost
}

fn works(name, type, tech, value, points, upkeep) {
    #{ name: name, type: type, tech: tech, value: value, cost: bill("station", points), upkeep: upkeep }
}

fn part(name, type, tech, value, points, power) {
    #{
        name: name,
        type: type,
        tech: tech,
        value: value,
        cost: bill("ship", points),
        upkeep: #{ power: power },
    }
}

#{
    version: 20261229,
    title: "Crossroads",

    techs: #{
        ascension: (),

        // Society: the many or the few.
        civics: tech("Civics", 50, ["spaceflight"]),
        hydroponics: tech("Hydroponics", 110, ["ecology"]),
        frontier_law: tech("Frontier Law", 140, ["civics"]),
        academies: tech("Academies", 140, ["civics"]),
        homesteads: tech("Homesteads", 300, ["frontier_law", "ecology"]),
        militias: tech("Militias", 450, ["frontier_law", "alloys"]),
        peer_review: tech("Peer Review", 300, ["academies", "computing"]),
        think_tanks: tech("Think Tanks", 650, ["peer_review"]),

        // Industry: dig it all, or waste nothing.
        robotics: tech("Robotics", 130, ["alloys", "computing"]),
        strip_mining: tech("Strip Mining", 260, ["deep_mining"]),
        closed_loops: tech("Closed Loops", 260, ["deep_mining", "ecology"]),
        mantle_taps: tech("Mantle Taps", 700, ["strip_mining", "fusion"]),
        mass_production: tech("Mass Production", 550, ["strip_mining", "robotics"]),
        living_cities: tech("Living Cities", 550, ["closed_loops", "hydroponics"]),
        solar_swarms: tech("Solar Swarms", 700, ["closed_loops", "robotics"]),
        orbital_docks: tech("Orbital Docks", 350, ["robotics", "fusion"]),
        nanoforges: tech("Nanoforges", 1000, ["orbital_docks", "machine_minds"]),

        // Weapons: reach, or weight of fire.
        optics: tech("Optics", 70, ["spaceflight"]),
        beam_doctrine: tech("Beam Doctrine", 280, ["optics", "plasma"]),
        kinetic_doctrine: tech("Kinetic Doctrine", 280, ["plasma"]),
        phased_arrays: tech("Phased Arrays", 750, ["beam_doctrine", "force_fields"]),
        solar_lances: tech("Solar Lances", 1500, ["phased_arrays", "antimatter"]),
        siege_drivers: tech("Siege Drivers", 750, ["kinetic_doctrine", "deep_mining"]),
        nova_bombs: tech("Nova Bombs", 1500, ["siege_drivers", "antimatter"]),

        // Protection: turn the blow, or bear it.
        field_theory: tech("Field Theory", 380, ["force_fields"]),
        metallurgy: tech("Metallurgy", 380, ["alloys", "robotics"]),
        phase_shields: tech("Phase Shields", 900, ["field_theory", "warp_fields"]),
        world_shields: tech("World Shields", 1100, ["field_theory", "megastructures"]),
        neutronium: tech("Neutronium", 900, ["metallurgy", "deep_mining"]),
        leviathans: tech("Leviathans", 1400, ["neutronium", "megastructures"]),

        // Travel: the fast, or the far-seeing.
        astrometry: tech("Astrometry", 120, ["optics", "computing"]),
        slipstreams: tech("Slipstreams", 420, ["warp_fields"]),
        ramscoops: tech("Ramscoops", 420, ["warp_fields", "astrometry"]),
        wormholes: tech("Wormholes", 1300, ["slipstreams", "singularities"]),
        deep_arrays: tech("Deep Arrays", 600, ["ramscoops"]),
        ark_ships: tech("Ark Ships", 900, ["ramscoops", "hydroponics"]),

        // Destiny: flesh, machine or the stars.
        genetics: tech("Genetics", 420, ["hydroponics", "computing"]),
        flesh: tech("The Way of Flesh", 1200, ["genetics", "terraforming"]),
        steel: tech("The Way of Steel", 1200, ["machine_minds", "robotics"]),
        light: tech("The Way of Light", 1200, ["antimatter", "astrometry"]),
        gaia_worlds: tech("Gaia Worlds", 2600, ["flesh"]),
        long_life: tech("Long Life", 2600, ["flesh", "civics"]),
        overmind: tech("Overmind", 9000, ["gaia_worlds", "long_life"]),
        uploading: tech("Uploading", 2600, ["steel"]),
        replicators: tech("Replicators", 2600, ["steel", "nanoforges"]),
        omega_point: tech("Omega Point", 9000, ["uploading", "replicators"]),
        zero_point: tech("Zero Point", 2600, ["light", "singularities"]),
        star_lifting: tech("Star Lifting", 2600, ["light", "megastructures"]),
        sublimation: tech("Sublimation", 7500, ["zero_point", "star_lifting"]),
    },

    forks: [
        ["frontier_law", "academies"],
        ["strip_mining", "closed_loops"],
        ["beam_doctrine", "kinetic_doctrine"],
        ["field_theory", "metallurgy"],
        ["slipstreams", "ramscoops"],
        ["flesh", "steel", "light"],
    ],

    // Points added to a race's factors.
    bonuses: #{
        civics: #{ economy: 5 },
        hydroponics: #{ growth: 10 },
        frontier_law: #{ growth: 20 },
        academies: #{ research: 10 },
        militias: #{ defence: 20 },
        peer_review: #{ engineering: 25 },
        strip_mining: #{ mining: 30, growth: -10 },
        closed_loops: #{ economy: 15 },
        mass_production: #{ manufacturing: 30 },
        genetics: #{ growth: 10 },
        flesh: #{ growth: 30, defence: 10 },
        steel: #{ manufacturing: 20, growth: -15 },
        light: #{ attack: 15, research: 5 },
        long_life: #{ economy: 30 },
        uploading: #{ research: 25, growth: -20 },
        star_lifting: #{ mining: 40 },
    },

    station_types: #{ mint: #{ rank: 9, makes: "gold" } },

    station_modules: #{
        mint: works("Mint", "mint", "civics", 2, 30, #{ power: 3, work: 5 }),
        academy: works("Academy", "lab", "academies", 8, 40, #{ power: 4, work: 10, resources: 1 }),
        think_tank: works("Think tank", "lab", "think_tanks", 17, 80, #{ power: 6, work: 10, resources: 2 }),
        mind_vault: works("Mind vault", "lab", "uploading", 24, 110, #{ power: 14, work: 8, resources: 1 }),
        bureau: works("Bureau", "office", "peer_review", 20, 50, #{ power: 4, work: 5, resources: 1 }),
        homestead: works("Homestead", "habitat", "homesteads", 110, 30, #{ power: 1 }),
        living_city: works("Living city", "habitat", "living_cities", 160, 58, #{}),
        gaia_dome: works("Gaia dome", "terraformer", "gaia_worlds", 4, 90, #{
            power: 8, work: 5, research: 2,
        }),
        strip_mine: works("Strip mine", "mine", "strip_mining", 30, 50, #{ power: 8, work: 10 }),
        reclaimer: works("Reclaimer", "mine", "closed_loops", 24, 45, #{ power: 4, work: 4 }),
        mantle_tap: works("Mantle tap", "power", "mantle_taps", 130, 70, #{ work: 5, resources: 2 }),
        solar_swarm: works("Solar swarm", "power", "solar_swarms", 110, 80, #{}),
        vacuum_tap: works("Vacuum tap", "power", "zero_point", 300, 100, #{ work: 2 }),
        robot_yard: works("Robot yard", "builders", "robotics", 18, 45, #{ power: 7, work: 8 }),
        nanoforge: works("Nanoforge", "builders", "nanoforges", 36, 80, #{ power: 12, work: 8 }),
        orbital_dock: works("Orbital dock", "shipyard", "orbital_docks", 20, 58, #{ power: 8, work: 10 }),
        replicator: works("Replicator", "shipyard", "replicators", 48, 110, #{ power: 16, work: 6 }),
        deep_array: works("Deep array", "scanner", "deep_arrays", 45, 50, #{ power: 5, work: 1 }),
        bunker_guns: works("Bunker guns", "weapon", "militias", 34, 40, #{ power: 4 }) + #{ range: 5 },
        beam_tower: works("Beam tower", "weapon", "phased_arrays", 44, 70, #{ power: 14 }) + #{ range: 8 },
        siege_gun: works("Siege gun", "weapon", "siege_drivers", 60, 70, #{ power: 8 }) + #{ range: 5 },
        world_shield: works("World shield", "shield", "world_shields", 22, 110, #{ power: 16, gold: 1 }),
    },

    stations: #{
        ark: #{
            name: "Haven", population: 45, resources: 200,
            modules: ["fusion_plant", "mine", "mine", "builders_yard", "lab", "lab", "arcology", "warehouse"],
        },
    },

    ship_modules: #{
        pulse_laser: part("Pulse laser", "weapon", "optics", 8, 12, 3) + #{ range: 4 },
        beam: part("Beam", "weapon", "beam_doctrine", 15, 22, 7) + #{ range: 6 },
        phaser: part("Phased beam", "weapon", "phased_arrays", 24, 34, 10) + #{ range: 7 },
        solar_lance: part("Solar lance", "weapon", "solar_lances", 38, 50, 16) + #{ range: 8 },
        railgun: part("Railgun", "weapon", "kinetic_doctrine", 21, 22, 4) + #{ range: 3 },
        mass_driver: part("Mass driver", "weapon", "siege_drivers", 34, 34, 7) + #{ range: 3 },
        nova_bomb: part("Nova bomb", "weapon", "nova_bombs", 60, 50, 8) + #{ range: 2 },
        barrier: part("Barrier", "shield", "field_theory", 8, 24, 7),
        phase_shield: part("Phase shield", "shield", "phase_shields", 14, 38, 11),
        durasteel: part("Durasteel", "armour", "metallurgy", 70, 22, 1),
        neutron_plate: part("Neutron plate", "armour", "neutronium", 140, 40, 2),
        telescope: part("Telescope", "scanner", "astrometry", 30, 12, 2),
        slip_drive: part("Slip drive", "drive", "slipstreams", 12, 24, 7),
        wormhole_drive: part("Wormhole drive", "drive", "wormholes", 20, 40, 12),
        ramscoop: part("Ramscoop", "fuel", "ramscoops", 600, 10, 1),
        vacuum_core: part("Vacuum core", "power", "zero_point", 70, 36, 0),
        ghost: part("Ghost pilot", "computer", "uploading", 55, 30, 5)
            + #{ upkeep: #{ power: 5, research: 1 } },
        leviathan: part("Leviathan hull", "hull", "leviathans", 320, 200, 0)
            + #{ slots: 24, upkeep: #{ gold: 1, resources: 2 } },
        ark_kit: part("Ark", "colony", "ark_ships", 0, 130, 5) + #{ founds: "ark" },
    },

    rules: #{ victory: #{ tech: "overmind", other_techs: ["omega_point", "sublimation"], per_tech: 10 } },

    palette: #{ page: "#120d1d", panel: "#1e1730", text: "#e8e1f5", accent: "#d78bf5" },
}
