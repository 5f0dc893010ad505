// Every whole-number setting: its key, which is also its flag, ImpCre's variable for it, and its range.
// The theme's shape, the options and the deity's factors all come from this table.

const ANY = 9_223_372_036_854_775_807;
const LONGEST_NAME = 31;
const LONGEST_PLANET_NAME = 15;
/// Room for all seven races at their longest, with words between them.
const LONGEST_WINNERS = 255;
const RACES = 7;

const NUMBERS = [
    setting("width", "HorizSize", 10, 255, "Width in sectors"),
    setting("height", "VertSize", 10, 255, "Height in sectors"),
    setting("max_tries", "MaxTries", 1, ANY, "Attempts before a fresh layout; if unset, it goes by the size"),
    setting("hazards", "PctOth", 0, 100, "Percent of sectors that are black holes or supernovas"),
    setting("black_holes", "PctBH", 0, 100, "Percent of those that are black holes"),
    setting("star_sectors", "LowStarPct", 0, 100, "Percent of sectors with a star"),
    setting("multi_star", "HiStarPct", 0, 100, "Percent of sectors with 2 or more stars"),
    setting("planet_sectors", "LowPlPct", 0, 100, "Percent of sectors with a planet"),
    setting("many_planets", "HiPlPct", 0, 100, "Percent of sectors with 5 or more planets"),
    setting("min_star", "MinStar", 3, 9, "Size of the smallest star"),
    setting("max_star", "MaxStar", 3, 9, "Size of the largest star"),
    setting("min_planet", "MinPlan", 1, 8, "Size of the smallest planet"),
    setting("max_planet", "MaxPlan", 1, 8, "Size of the largest planet, which is below any star's"),
    setting("home_size", "HomeSize", 1, 8, "Size of a home planet"),
    setting("spacing", "MinPlSpc", 1, 255, "Least distance between homes, in sectors"),
    setting("neighbours", "MinPlAdj", 0, 8, "Least number of a home's neighbours that have planets"),
    setting("unclaimed", "MinUnclaimed", 0, ANY, "Least number of unclaimed planets within reach of a home"),
    setting("reach", "MaxReach", 1, 255, "How far a home reaches, in sectors"),
    setting("spread", "MaxSpread", 0, ANY, "Largest gap in nearby planets between two homes"),
    setting("slots", "NumPlay", 2, 253, "Player slots, counting the deity"),
    setting("connect_time", "ConTime", 1, 1_440, "Minutes of play for each player, midnight to midnight"),
    setting("unit_seconds", "SecItu", 1, ANY, "Seconds in one unit of game time"),
    setting("starting_cash", "StartingCash", 0, 1_000_000_000, "Each player's opening money"),
];

/// A setting's row of the table.
fn named(key) {
    NUMBERS.find(|row| row.key == key)
}

/// Rejects a value outside a range, in the words of both the variable and the flag.
fn check_range(key, value, low, high, reason) {
    if value >= low && value <= high { return; }
    let flag = key;
    flag.replace("_", "-");
    reject(`${named(key).variable} (--${flag}) is ${value}, but must be from ${low} to ${high}${reason}.`);
}

/// Returns a name without the space around it, or rejects one whose length does not fit.
fn checked_name(what, name, shortest, longest) {
    name.trim();
    if name.len() >= shortest && name.len() <= longest { return name; }
    let shown = name.sub_string(0, 2 * longest);
    reject(`${what} is "${shown}", but must have ${shortest} to ${longest} characters.`);
}

private fn setting(key, variable, low, high, help) {
    #{ key: key, variable: variable, low: low, high: high, help: help }
}
