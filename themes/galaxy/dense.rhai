// A middling world, crowded with stars and planets.
extends("default");
#{
    world: #{
        width: 32,
        height: 16,
        slots: 15,
        hazards: 2,
        star_sectors: 98,
        multi_star: 50,
        planet_sectors: 95,
        many_planets: 40,
        spacing: 5,
        neighbours: 6,
        unclaimed: 100,
        reach: 4,
    },
}
