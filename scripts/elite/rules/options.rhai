// The command line. Each flag also has awlite's variable.

option("no_alien_items", "No market stocks Alien Items", flag().or_else(false), #{
    env: "NO_ALIEN_ITEMS",
    per_run: true,
});
option("censored", "Give Slaves, Liquors and Narcotics milder names", flag().or_else(false), #{
    env: "CENSORED",
    per_run: true,
});
