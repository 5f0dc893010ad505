// What a theme must hold. themes/elite/awlite.rhai explains each entry.

import "lib/shapes" as shapes;

const MAX_MONEY = 1_000_000_000_000;
const MAX_HOLD = 1_000_000;
const SEED_WORDS = 3;
const FRAGMENTS = 32;
const ECONOMIES = 8;
const GOVERNMENTS = 8;
/// The seed words come round again after this many twists.
const MAX_GALAXIES = 8;
const SYSTEMS_PER_GALAXY = 256;

const WORDS = [
    "title", "opening",
    "bought", "sold", "none_for_sale", "cannot_afford", "hold_full", "none_aboard", "market_footer",
    "advice", "no_neighbours",
    "fuelled", "tank_full", "no_fuel_asked", "cannot_afford_fuel",
    "jumped", "briefing", "already_here", "short_of_fuel", "out_of_range", "one_jump_a_turn", "new_galaxy",
    "generator",
    "galaxy", "route", "refuel_first", "no_route", "local_key", "galaxy_key",
    "too_dear", "upgraded", "not_an_upgrade", "best_ship", "upgrade_hint",
    "cash_set", "hold_set", "hold_too_small",
];
/// The wording that a theme may leave out.
const OPTIONAL_WORDS = #{
    hold_empty: "You have nothing aboard to sell.",
    unload_hint: "To sell everything, type unload.",
    no_plan: "{system} is not one of the jumps that advise can plan.",
    never_seen: "You have not seen the market of {system}.",
    seen_at: "{system}, as you left it {jumps} ago.",
};
/// The colours of the pages in a browser. The last three are for the chart's economies, and for warnings.
const PALETTE = #{
    page: "#0a0f1c", panel: "#131b2e", text: "#dbe4f3", accent: "#ffb43c",
    industry: "#6fb7ff", farming: "#8bdc7a", danger: "#ff7468",
};

theme_shape(#{
    seed_words: list_of(int(0, 0xFFFF)),
    galaxies: list_of(text()),
    name_fragments: list_of(text()),
    economies: list_of(text()),
    governments: list_of(text()),
    start: #{ galaxy: int(1, MAX_GALAXIES), system: int(0, SYSTEMS_PER_GALAXY - 1), cash: int(0, MAX_MONEY) },
    tank: int(1, 1000),
    fuel_price: int(1, 1_000_000),
    galactic_jump: #{ price: int(0, MAX_MONEY), new_market: flag() },
    cheats: #{ allowed: flag(), sneak_range: int(0, 10_000) },
    goods: map_of(#{
        order: int(),
        name: text(),
        censored_name: text().optional(),
        price: int(0, 255),
        gradient: int(-255, 255),
        quantity: int(0, 255),
        mask: int(0, 255),
        unit: text().or_else("t"),
        bulky: flag().or_else(true),
        stocked: flag().or_else(true),
        alien: flag().or_else(false),
    }),
    ships: list_of(#{ name: text(), hold: int(0, MAX_HOLD), price: int(0, MAX_MONEY) }),
    ranks: list_of(#{ name: text(), margin: int(0, 1_000_000) }),
    legends: list_of(#{ galaxy: int(1, MAX_GALAXIES), system: int(0, SYSTEMS_PER_GALAXY - 1), hint: text() }),
    descriptions: #{
        pattern: text(),
        adjective_ending: text(),
        word_fragments: list_of(text()),
        slots: map_of(list_of(text())),
    },
    inks: shapes::each(["here", "in_range", "visited", "distant", "route"], shapes::ink()),
    colors: map_of(color()),
    palette: shapes::with_defaults(PALETTE, color()) + #{
        headings: one_of(["sans", "serif", "mono"]).or_else("sans"),
    },
    words: shapes::each(WORDS, text()) + shapes::with_defaults(OPTIONAL_WORDS, text()) + #{
        // Only a mod that changes the fuel for a jump calls for it, so a theme may leave it out.
        odd_fuel: text().or_else("The jump to {system} takes {fuel} LY of fuel, and you have {range} LY."),
    },
});

on("check_theme", check);

private fn check(theme) {
    need_exactly("seed_words", theme.seed_words, SEED_WORDS);
    need_exactly("name_fragments", theme.name_fragments, FRAGMENTS);
    need_exactly("descriptions.word_fragments", theme.descriptions.word_fragments, FRAGMENTS);
    need_exactly("economies", theme.economies, ECONOMIES);
    need_exactly("governments", theme.governments, GOVERNMENTS);
    for path in ["galaxies", "goods", "ships", "ranks"] { shapes::need_some(path, theme[path]); }
    shapes::check_glyphs("inks", theme.inks);
    if theme.galaxies.len() > MAX_GALAXIES { theme_fault("galaxies", `there are at most ${MAX_GALAXIES}.`); }
    if theme.start.galaxy > theme.galaxies.len() { theme_fault("start.galaxy", "there is no such galaxy."); }
}

private fn need_exactly(path, items, wanted) {
    if items.len() != wanted { theme_fault(path, `list ${wanted}, not ${items.len()}.`); }
}
