// A small world with ImpCre's usual settings.
#{
    // Any figure of scripts/galaxy/generator/defaults.rhai can be replaced here, as dense.rhai does.
    world: #{},

    inks: #{
        empty: #{ glyph: " ", color: "grey", meaning: "empty" },
        star: #{ glyph: ":", color: "grey", meaning: "one star" },
        multi_star: #{ glyph: "s", color: "yellow", meaning: "several stars" },
        many_planets: #{ glyph: "p", color: "green", meaning: "many planets" },
        both: #{ glyph: "x", color: "cyan", meaning: "both s and p" },
        hazard: #{ glyph: "@", color: "magenta", meaning: "black hole" },
        supernova: #{ glyph: "%", color: "red", meaning: "supernova" },
        home: #{ glyph: "H", color: "bold bright_white", meaning: "home" },
        multi_star_home: #{ glyph: "S", color: "bold bright_yellow", meaning: "home and s" },
        many_planets_home: #{ glyph: "P", color: "bold bright_green", meaning: "home and p" },
        both_home: #{ glyph: "X", color: "bold bright_cyan", meaning: "home and x" },
    },
    question: "Write this world?",
    colors: #{ heading: "bold", prompt: "bold cyan" },
    // For browsers. It may also have `page`, `panel` and `text`.
    palette: #{ accent: "#b79bff" },
}
