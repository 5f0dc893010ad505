// The generator's usual figures. A theme of Galaxy may replace any of them under `world`, and a game
// that imports the generator passes its own.

const FIGURES = #{
    width: 10,
    height: 10,

    // Percent of all sectors, except `black_holes`, which is a percent of the hazards.
    hazards: 5,
    black_holes: 50,
    star_sectors: 95,
    multi_star: 25,
    planet_sectors: 75,
    many_planets: 10,

    most_stars: 5,
    most_planets: 9,
    min_star: 6,
    max_star: 9,
    min_planet: 1,
    max_planet: 5,
    home_size: 2,

    spacing: 3,
    neighbours: 3,
    unclaimed: 5,
    reach: 15,
    spread: 15,
    // Left out, it is taken from `tries_by_area`.
    max_tries: (),
    tries_by_area: [
        #{ above: 0, tries: 35_000 },
        #{ above: 16_000, tries: 75_000 },
        #{ above: 60_000, tries: 850_575 },
    ],

    slots: 6,
    connect_time: 60,
    unit_seconds: 1_800,
    starting_cash: 5_000,
    last_winner: "",
    races: [
        #{ name: "Voltar", planet: "Voltar" },
        #{ name: "Human", planet: "Terra" },
        #{ name: "Nakasumi", planet: "Tokiga" },
        #{ name: "Krellian", planet: "Krell" },
        #{ name: "Kindit", planet: "Targe" },
        #{ name: "Ego", planet: "Arcadia" },
        #{ name: "Dorn", planet: "Huraza" },
    ],
    home: #{ minerals: 75, gold: 75, air: 75, water: 50, civilians: 500, soldiers: 250, officers: 75 },
    life_air: 45,

    // `share` is a weight. A planet has nothing at all under fewer stars than `needs_stars`.
    classes: [
        #{ letter: "A", name: "barren", share: 100, needs_stars: 3,
           minerals: [0, 5], gold: [0, 5], air: [0, 34], water: [0, 0] },
        #{ letter: "B", name: "ocean", share: 50, needs_stars: 1,
           minerals: [0, 19], gold: [0, 0], air: [30, 59], water: [100, 100] },
        #{ letter: "C", name: "gas", share: 50, needs_stars: 1,
           minerals: [0, 9], gold: [0, 4], air: [100, 100], water: [0, 10] },
        #{ letter: "D", name: "ordinary", share: 400, needs_stars: 1,
           minerals: [35, 95], gold: [20, 69], air: [25, 74], water: [21, 76] },
        #{ letter: "M", name: "Earth-like", share: 200, needs_stars: 1,
           minerals: [50, 90], gold: [20, 80], air: [36, 71], water: [36, 76] },
        #{ letter: "N", name: "mineral rock", share: 100, needs_stars: 1,
           minerals: [80, 100], gold: [20, 70], air: [6, 50], water: [0, 16] },
        #{ letter: "O", name: "gold rock", share: 95, needs_stars: 1,
           minerals: [20, 70], gold: [80, 100], air: [8, 52], water: [0, 23] },
        #{ letter: "Q", name: "treasure", share: 5, needs_stars: 1,
           minerals: [99, 124], gold: [99, 124], air: [36, 52], water: [46, 62] },
    ],

    // Percents for a sector with at least `from` stars, or planets. The last row that fits applies.
    star_effects: [
        #{ from: 2, minerals: 105, gold: 102, air: 95, water: 90 },
        #{ from: 5, minerals: 115, gold: 110, air: 85, water: 70 },
    ],
    crowd_effects: [
        #{ from: 5, minerals: 90, gold: 80, air: 100, water: 100 },
        #{ from: 7, minerals: 70, gold: 40, air: 100, water: 100 },
    ],
};
