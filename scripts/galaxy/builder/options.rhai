// The flags and variables, and the checks that need more than one of them. A flag beats a variable,
// which beats the theme. ImpCre's variables for its server and its other files are never read.

import "builder/settings" as settings;

const FIGURES = theme().world;

option("verbose", "Also show MaxTries, the quotas and each retry", flag().or_else(false), #{ short: "v" });
option("yes", "Write the world without asking", flag().or_else(false), #{ short: "y" });
option("do_not_ask", "1 writes without asking, and anything else only previews", text().optional(), #{
    env: "DoNotAsk",
});
option("explore", "Go to the deity's prompt with the new world, in place of asking", flag().or_else(false));
option("world_file", "The file to write", path().or_else("imp.world"), #{
    env: "WorldFile",
    controls: "save_file",
});
option("export", "With a new world, write its bodies and hazards as CSV", path().optional());
option("random_seed", "Start of the random stream; 0 picks one", int().or_else(0), #{
    env: "RandomSeed",
    controls: "seed",
});
for row in settings::NUMBERS {
    option(row.key, row.help, int(row.low, row.high).or_else(FIGURES[row.key]), #{ env: row.variable });
}
option("last_winner", "Who won the last game: one name or several", text().or_else(FIGURES.last_winner), #{
    env: "LastWinner",
});
for (race, index) in FIGURES.races {
    let n = index + 1;
    option(`race${n}_name`, `Name of race ${n}`, text().or_else(race.name), #{ env: `Race${n}Name` });
    option(`race${n}_planet`, "Name of its home", text().or_else(race.planet), #{ env: `Race${n}Planet` });
}

/// The generator's settings for these options. Rejects any that do not go together.
fn chosen(options) {
    let chosen = FIGURES.to_map();
    for row in settings::NUMBERS { chosen[row.key] = options[row.key]; }
    check_sizes(options);
    if options["export"] == options.world_file {
        reject(`--export and the world file are both ${options["export"]}. Rename one.`);
    }
    let winners = options.last_winner;
    chosen.last_winner = settings::checked_name("LastWinner", winners, 0, settings::LONGEST_WINNERS);
    chosen.races = FIGURES.races.map(|_race, index| race_named(options, index + 1));
    check_distinct(chosen.races);

    chosen.star_sectors = at_most(options, "star_sectors", 100 - chosen.hazards, "100 less PctOth");
    chosen.multi_star = at_most(options, "multi_star", chosen.star_sectors, "LowStarPct");
    chosen.planet_sectors = at_most(options, "planet_sectors", chosen.star_sectors, "LowStarPct");
    chosen.many_planets = at_most(options, "many_planets", chosen.planet_sectors, "LowPlPct");
    chosen
}

private fn check_sizes(options) {
    let least = options.min_planet;
    settings::check_range("min_star", options.min_star, 3, options.max_star, ", which is MaxStar");
    settings::check_range("max_planet", options.max_planet, 1, options.min_star - 1, ", below MinStar");
    settings::check_range("min_planet", least, 1, options.max_planet, ", which is MaxPlan");
    settings::check_range("home_size", options.home_size, least, options.max_planet, ", MinPlan to MaxPlan");
}

private fn race_named(options, n) {
    let planet = options[`race${n}_planet`];
    #{
        name: settings::checked_name(`Race${n}Name`, options[`race${n}_name`], 1, settings::LONGEST_NAME),
        planet: settings::checked_name(`Race${n}Planet`, planet, 1, settings::LONGEST_PLANET_NAME),
    }
}

/// Players name a race in commands, so no two may be called the same.
private fn check_distinct(races) {
    let names = races.map(|race| race.name.to_lower());
    for (name, index) in names {
        let first = names.index_of(name);
        if first < index {
            let variables = `Race${first + 1}Name and Race${index + 1}Name`;
            reject(`${variables} are both "${races[index].name}". Change one.`);
        }
    }
}

/// Old scripts set percents above their parents, so that earns only a warning.
private fn at_most(options, key, limit, parent) {
    if options[key] > limit {
        let change = `${settings::named(key).variable} is lowered from ${options[key]} to ${limit}`;
        say(`Warning: ${change}, which is ${parent}.`, "yellow");
    }
    options[key].min(limit)
}
