// Ian Bell's Text Elite 1.5.
//
// It has his prices, spellings and cheats, so its command files run here.

extends("awlite");

#{
    fuel_price: 20,
    galactic_jump: #{ price: 0, new_market: false },
    cheats: #{ allowed: true },
    legends: [],
    economies: [
        "Rich Ind", "Average Ind", "Poor Ind", "Mainly Ind",
        "Mainly Agri", "Rich Agri", "Average Agri", "Poor Agri",
    ],
    goods: #{
        slaves: #{ censored_name: "Robot Slaves" },
        liquors: #{ name: "Liquor/Wines" },
        gem_stones: #{ name: "Gem-Strones" },
        alien_items: #{ stocked: false },
    },
    palette: #{
        page: "#040a06", panel: "#0b1a10", text: "#cdf2d4", accent: "#4dff88",
        industry: "#66e0e0", farming: "#e3e36b", headings: "mono",
    },
    words: #{ title: "Elite, by the rules of Text Elite 1.5" },
}
