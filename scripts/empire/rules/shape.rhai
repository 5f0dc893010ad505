// What a theme must hold.

/// The codes that the map and movies have room for.
const MOST_TYPES = 20;

const PIECE = #{
    // Stands for the type on saved maps, so it must stay the same from theme to theme.
    code: int(1, MOST_TYPES),
    letter: word(),
    title: text(),
    travels: one_of(["land", "sea", "air"]),
    speed: int(1, 100),
    hits: int(1, 100),
    damage: int(1, 100),
    // In rounds.
    cost: int(1, 1000),
    // Steps between landings; 0 for a piece that needs none.
    fuel: int(0, 1000).or_else(0),
    captures: flag().or_else(false),
    // The type of its cargo, and how many fit in while it is undamaged.
    carries: word().or_else(""),
    holds: int(0, 100).or_else(0),
    // Lower types move first.
    move_order: int(1, 100),
    // A condensed map shows the higher type.
    prominence: int(1, 100),
};

/// What a theme's `page` may set, for a browser, with the colour that each has otherwise.
const PAGE_COLORS = #{
    page: "#0f1720", panel: "#18232f", text: "#e6ebf0", accent: "#f0c052", alarm: "#ff7a45",
    unknown: "#141d29", sea: "#1a4a6e", shallows: "#24628a", land: "#6b9450", coast: "#d9cb94",
    neutral: "#e8e0c8", own: "#2670e0", rival: "#d63a34",
};

theme_shape(#{
    pieces: map_of(PIECE),
    satellite: #{
        letter: word(),
        title: text(),
        speed: int(1, 100),
        cost: int(1, 1000),
        // In steps.
        lifetime: int(1, 100_000),
        sight: int(0, 10),
    },
    // On a map of 60 by 100; other sizes get as many for their area.
    cities: int(4, 600),
    assault_chance: int(1, 100),
    // The first unit of a new product takes its cost divided by this in extra rounds.
    retooling_divisor: int(1, 1000),
    // A flier wakes when it has this little fuel to spare for the way home.
    fuel_reserve: int(0, 100),
    // What a turn in the air costs a flier that does not move.
    hover_fuel: int(0, 100),
    // To an attacking army, an unexplored square counts as this much farther than a target.
    unexplored_handicap: int(0, 1000),
    // A program resigns when it is outnumbered this many times in both cities and armies.
    resignation_ratio: int(2, 1000),
    glyphs: #{
        unknown: text(), sea: text(), land: text(), neutral: text(), own_city: text(), rival_city: text(),
    },
    colors: open(#{
        sea: color(), land: color(), neutral: color(), own: color(), rival: color(),
        good_news: color(), bad_news: color(),
    }),
    page: map_of(color()).or_else(#{}),
});

on("check_theme", check_page);
on("check_theme", check_glyphs);
on("check_theme", check_pieces);

private fn check_page(theme) {
    for name in theme.page.keys() {
        if name in PAGE_COLORS { continue; }
        theme_fault(`page.${name}`, "there is no such colour." + did_you_mean(name, PAGE_COLORS.keys()));
    }
}

private fn check_glyphs(theme) {
    for name in theme.glyphs.keys() {
        if theme.glyphs[name].len() != 1 { theme_fault(`glyphs.${name}`, "a glyph is one character."); }
    }
}

private fn check_pieces(theme) {
    if "army" !in theme.pieces { theme_fault("pieces", "the first cities need an `army` to build."); }
    let letters = [theme.satellite.letter];
    let codes = [];
    for name in theme.pieces.keys() {
        let type = theme.pieces[name];
        if type.letter.len() != 1 || type.letter in letters {
            theme_fault(`pieces.${name}.letter`, "each piece needs one letter of its own.");
        }
        if type.code in codes { theme_fault(`pieces.${name}.code`, "another piece has this code."); }
        if type.carries != "" && (theme.pieces.get(type.carries)?.carries ?? "missing") != "" {
            theme_fault(`pieces.${name}.carries`, "name a piece that carries nothing itself.");
        }
        letters.push(type.letter);
        codes.push(type.code);
    }
}
