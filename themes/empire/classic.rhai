// The numbers of VMS Empire.
//
// scripts/empire/rules/shape.rhai says what each entry means.
#{
    pieces: #{
        army: #{
            code: 1, letter: "A", title: "army", travels: "land", speed: 1, hits: 1, damage: 1, cost: 5,
            captures: true, move_order: 7, prominence: 1,
        },
        fighter: #{
            code: 2, letter: "F", title: "fighter", travels: "air", speed: 8, hits: 1, damage: 1, cost: 10,
            fuel: 32, move_order: 8, prominence: 2,
        },
        patrol: #{
            code: 3, letter: "P", title: "patrol boat", travels: "sea", speed: 4, hits: 1, damage: 1,
            cost: 15, move_order: 4, prominence: 3,
        },
        destroyer: #{
            code: 4, letter: "D", title: "destroyer", travels: "sea", speed: 2, hits: 3, damage: 1, cost: 20,
            move_order: 6, prominence: 4,
        },
        submarine: #{
            code: 5, letter: "S", title: "submarine", travels: "sea", speed: 2, hits: 2, damage: 3, cost: 20,
            move_order: 5, prominence: 5,
        },
        transport: #{
            code: 6, letter: "T", title: "transport", travels: "sea", speed: 2, hits: 1, damage: 1, cost: 30,
            carries: "army", holds: 6, move_order: 1, prominence: 8,
        },
        carrier: #{
            code: 7, letter: "C", title: "carrier", travels: "sea", speed: 2, hits: 8, damage: 1, cost: 30,
            carries: "fighter", holds: 8, move_order: 2, prominence: 7,
        },
        battleship: #{
            code: 8, letter: "B", title: "battleship", travels: "sea", speed: 2, hits: 10, damage: 2,
            cost: 40, move_order: 3, prominence: 6,
        },
    },
    satellite: #{ letter: "Z", title: "satellite", speed: 10, cost: 50, lifetime: 500, sight: 2 },

    cities: 70,
    assault_chance: 50,
    retooling_divisor: 5,
    fuel_reserve: 2,
    hover_fuel: 1,
    unexplored_handicap: 11,
    resignation_ratio: 3,

    glyphs: #{ unknown: " ", sea: ".", land: "+", neutral: "*", own_city: "O", rival_city: "X" },
    colors: #{
        sea: "cyan",
        land: "green",
        neutral: "bold bright_yellow",
        own: "bold bright_white",
        rival: "bold bright_red",
        good_news: "green",
        bad_news: "red",
    },
}
