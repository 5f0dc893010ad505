// A shorter war: cheap ships, more cities, and bolder assaults.
extends("classic");

#{
    pieces: #{
        army: #{ title: "legion", cost: 4 },
        fighter: #{ title: "airship", cost: 6, fuel: 40 },
        patrol: #{ title: "cutter", cost: 8 },
        destroyer: #{ title: "frigate", cost: 12, speed: 3 },
        submarine: #{ cost: 12, speed: 3 },
        transport: #{ title: "galleon", cost: 14, speed: 3 },
        carrier: #{ title: "tender", cost: 18, speed: 3 },
        battleship: #{ title: "ironclad", cost: 24, speed: 3 },
    },
    satellite: #{ title: "balloon", cost: 20, sight: 3 },

    cities: 84,
    assault_chance: 67,
    retooling_divisor: 10,

    glyphs: #{ sea: "~", land: "▒", neutral: "◆" },
    colors: #{ sea: "#3d6fb5", land: "#5f9e54", neutral: "#ffd75f", rival: "bold #ff6fd8" },
    page: #{
        page: "#221a14", panel: "#30251b", text: "#f3e9d8", accent: "#ffb347",
        unknown: "#2a2018", sea: "#2b6a73", shallows: "#3c8890", land: "#c2a868", coast: "#f0e2b0",
        neutral: "#fff3d0", own: "#2f4fb0", rival: "#b82a86",
    },
}
