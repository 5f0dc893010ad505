// Luxferre's awlite 1.8.1.
//
// Money is in tenths of a credit, and fuel and distance in tenths of a light year.

#{
    // Every system of every galaxy follows from these three words.
    seed_words: [0x5A4A, 0x0248, 0xB753],
    galaxies: ["Santaari", "Colesque", "Lara'tan", "Angiana", "Proximus", "Sol", "Jaftra", "Xrata"],
    name_fragments: [
        "", "le", "xe", "ge", "za", "ce", "bi", "so", "us", "es", "ar", "ma", "in", "di", "re", "a",
        "er", "at", "en", "be", "ra", "la", "ve", "ti", "ed", "or", "qu", "an", "te", "is", "ri", "on",
    ],
    economies: [
        "Rich Industrial", "Average Industrial", "Poor Industrial", "Mainly Industrial",
        "Mainly Agricultural", "Rich Agricultural", "Average Agricultural", "Poor Agricultural",
    ],
    governments: [
        "Anarchy", "Feudal", "Multi-gov", "Dictatorship",
        "Communist", "Confederacy", "Democracy", "Corporate State",
    ],

    start: #{ galaxy: 1, system: 7, cash: 1000 },
    tank: 70,
    // For a whole light year.
    fuel_price: 2,
    galactic_jump: #{ price: 50_000, new_market: true },
    cheats: #{ allowed: false, sneak_range: 666 },

    // Each step from rich industry to poor farming adds `gradient` to the price and takes it off `quantity`.
    // `mask` picks the bits of a market's fluctuation that are added to both. Prices are in steps of 0.4 CR.
    // Only `bulky` goods take room in the hold, and `--no-alien-items` empties the stock of `alien` ones.
    goods: #{
        food: #{ order: 0, name: "Food", price: 19, gradient: -2, quantity: 6, mask: 1 },
        textiles: #{ order: 1, name: "Textiles", price: 20, gradient: -1, quantity: 10, mask: 3 },
        radioactives: #{ order: 2, name: "Radioactives", price: 65, gradient: -3, quantity: 2, mask: 7 },
        slaves: #{
            order: 3, name: "Slaves", price: 40, gradient: -5, quantity: 226, mask: 31,
            censored_name: "Robots",
        },
        liquors: #{
            order: 4, name: "Liquors", price: 83, gradient: -5, quantity: 251, mask: 15,
            censored_name: "Beverages",
        },
        luxuries: #{ order: 5, name: "Luxuries", price: 196, gradient: 8, quantity: 54, mask: 3 },
        narcotics: #{
            order: 6, name: "Narcotics", price: 235, gradient: 29, quantity: 8, mask: 120,
            censored_name: "Rare Species",
        },
        computers: #{ order: 7, name: "Computers", price: 154, gradient: 14, quantity: 56, mask: 3 },
        machinery: #{ order: 8, name: "Machinery", price: 117, gradient: 6, quantity: 40, mask: 7 },
        alloys: #{ order: 9, name: "Alloys", price: 78, gradient: 1, quantity: 17, mask: 31 },
        firearms: #{ order: 10, name: "Firearms", price: 124, gradient: 13, quantity: 29, mask: 7 },
        furs: #{ order: 11, name: "Furs", price: 176, gradient: -9, quantity: 220, mask: 63 },
        minerals: #{ order: 12, name: "Minerals", price: 32, gradient: -1, quantity: 53, mask: 3 },
        gold: #{
            order: 13, name: "Gold", price: 97, gradient: -1, quantity: 66, mask: 7,
            unit: "kg", bulky: false,
        },
        platinum: #{
            order: 14, name: "Platinum", price: 171, gradient: -2, quantity: 55, mask: 31,
            unit: "kg", bulky: false,
        },
        gem_stones: #{
            order: 15, name: "Gem-stones", price: 45, gradient: -1, quantity: 250, mask: 15,
            unit: "g", bulky: false,
        },
        alien_items: #{
            order: 16, name: "Alien Items", price: 53, gradient: 15, quantity: 192, mask: 7,
            alien: true,
        },
    },

    // By tier. Play starts in the first.
    ships: [
        #{ name: "Cobra Mk3", hold: 20, price: 0 },
        #{ name: "Cobra Mk3 Extended", hold: 35, price: 4_000 },
        #{ name: "Python", hold: 100, price: 2_000_000 },
        #{ name: "Boa", hold: 125, price: 4_500_000 },
        #{ name: "Boa 2", hold: 175, price: 4_950_000 },
        #{ name: "Anaconda", hold: 750, price: 6_500_000 },
    ],

    // The profit margin that earns each, in percent. The first also covers losses.
    ranks: [
        #{ name: "Penniless", margin: 0 },
        #{ name: "Mostly Penniless", margin: 100 },
        #{ name: "Peddler", margin: 200 },
        #{ name: "Dealer", margin: 400 },
        #{ name: "Merchant", margin: 800 },
        #{ name: "Broker", margin: 1600 },
        #{ name: "Entrepreneur", margin: 3200 },
        #{ name: "Tycoon", margin: 6400 },
        #{ name: "Elite", margin: 12800 },
    ],

    // Said on arrival.
    legends: [
        #{
            galaxy: 8,
            system: 162,
            hint: "No other star is in range, and the beacon gives an older name. Could this be Raxxla?",
        },
    ],

    // Each {slot} becomes one of its five phrases. {name} and {adjective} stand for the planet, and {word} is
    // made up from the fragments.
    descriptions: #{
        pattern: "{subject} is {predicate}.",
        adjective_ending: "ian",
        word_fragments: [
            "ab", "ou", "se", "it", "il", "et", "st", "on", "lo", "nu", "th", "no", "al", "le", "xe", "ge",
            "za", "ce", "bi", "so", "us", "es", "ar", "ma", "in", "di", "re", "a", "er", "at", "en", "be",
        ],
        slots: #{
            subject: ["{name}", "{name}, {aside},", "{mood} {name}", "The port of {name}", "Modern {name}"],
            predicate: [
                "{known} for {attraction}",
                "{known} for {attraction} and {attraction}",
                "{troubled} by {trouble}",
                "{known} for {attraction}, though {troubled} by {trouble}",
                "{verdict}",
            ],
            aside: [
                "once {past}", "long {past}", "home of the {creature}", "third from its sun", "{remoteness}",
            ],
            mood: ["Windswept", "Sleepy", "Tide-locked", "Twin-mooned", "Rain-soaked"],
            past: ["a penal colony", "a naval depot", "a royal retreat", "a pirate haven", "a mining camp"],
            remoteness: [
                "off the main lanes", "at a crossroads", "far from help", "behind its dust", "rarely charted",
            ],
            known: [
                "{praised}", "{often} {praised}", "{praised} among {visitors}", "known", "worth a detour",
            ],
            praised: ["admired", "envied", "celebrated", "toasted", "sought out"],
            often: ["widely", "quietly", "grudgingly", "justly", "still"],
            visitors: ["haulers", "smugglers", "pilgrims", "retired admirals", "students"],
            attraction: [
                "its {scenery}", "its {fare}", "the {creature}", "{custom}", "its {pastime}",
            ],
            scenery: [
                "{grand} {land}", "{colour} {land}", "{word} {land}", "{grand} {building}", "{colour} {sky}",
            ],
            grand: ["towering", "drifting", "singing", "bottomless", "half-buried"],
            colour: ["copper", "violet", "glass-green", "silver", "ink-black"],
            land: ["canyons", "salt flats", "reefs", "glaciers", "orchards"],
            building: ["lighthouses", "libraries", "aqueducts", "shipyards", "bazaars"],
            sky: ["auroras", "rings", "dawns", "comets", "thunderheads"],
            fare: [
                "{cooked} {beast}", "{word} {drink}", "{potent} {drink}", "{beast} {dish}", "{potent} {dish}",
            ],
            cooked: ["smoked", "pickled", "candied", "twice-fried", "frozen"],
            dish: ["dumplings", "pies", "broth", "noodles", "sausages"],
            drink: ["cider", "tea", "stout", "cordial", "moonshine"],
            potent: ["fiery", "luminous", "hundred-year", "bitter", "forbidden"],
            creature: [
                "{habitat} {beast}", "{temper} {beast}", "{word} {beast}", "{colour} {pest}",
                "{adjective} ox",
            ],
            habitat: ["marsh", "dune", "cloud", "cave", "harbour"],
            temper: ["whistling", "sulking", "six-legged", "burrowing", "short-sighted"],
            beast: ["eel", "heron", "tortoise", "crab", "elk"],
            pest: ["moth", "weevil", "slug", "hornet", "tick"],
            custom: [
                "its {people}' {trait}", "its {festival}", "the {word} {festival}", "its {trait}",
                "its songs",
            ],
            people: ["clockmakers", "ferry pilots", "judges", "beekeepers", "monks"],
            trait: ["punctuality", "long silences", "hard bargaining", "enormous hats", "tall stories"],
            festival: ["lantern fair", "eclipse feast", "regatta", "midwinter auction", "kite parade"],
            pastime: [
                "{beast} racing", "orbital bowls", "{habitat} opera", "{word} wrestling", "all-night chess",
            ],
            troubled: ["worn down", "harried", "half emptied", "held back", "kept awake"],
            trouble: [
                "{frequent} {disaster}", "{temper} {pest}s", "{word} fever", "feuding {people}", "{disaster}",
            ],
            frequent: ["weekly", "sudden", "seasonal", "unexplained", "endless"],
            disaster: ["dust storms", "dock strikes", "meteor showers", "floods", "tax audits"],
            verdict: [
                "a fine place to refuel and leave",
                "closed to {visitors} during the {festival}",
                "run by its {people}",
                "mostly {land}",
                "best seen from orbit",
            ],
        },
    },

    inks: #{
        here: #{ glyph: "@", color: "bold bright_yellow" },
        in_range: #{ glyph: "*", color: "bright_green" },
        visited: #{ glyph: "o", color: "cyan" },
        distant: #{ glyph: ".", color: "grey" },
        route: #{ glyph: "+", color: "bold bright_magenta" },
    },
    colors: #{ heading: "bold cyan", prompt: "bold green" },
    // For browsers. scripts/elite/rules/shape.rhai lists the other colours, and more `words`.
    palette: #{ accent: "#ffb43c" },

    words: #{
        title: "Elite, by the rules of awlite 1.8.1",
        opening: "Your {ship} is at {system}, and you have {cash} CR.\nTry mkt, local, advise or help.",

        bought: "Bought {amount}{unit} of {good} for {money} CR.",
        sold: "Sold {amount}{unit} of {good} for {money} CR.",
        none_for_sale: "This market has no {good}.",
        cannot_afford: "You cannot afford {good} at {price} CR.",
        hold_full: "Your hold is full.",
        none_aboard: "You have no {good} aboard.",
        market_footer: "Cash {cash} CR, fuel {fuel} LY, {free}t of hold free.",
        advice: "For the first, type follow, or else: {orders}",
        no_neighbours: "There is no system in range that you can pay the fuel for.",

        fuelled: "Bought {amount} LY of fuel for {money} CR.",
        tank_full: "Your tank is full.",
        no_fuel_asked: "The least fuel you can buy is 0.1 LY.",
        cannot_afford_fuel: "You cannot afford any fuel.",

        jumped: "Jumped {distance} LY to {system}.",
        briefing: "{name} ({x}, {y}): {economy}, {government}, tech level {tech_level}.\n"
            + "Population {population} billion, productivity {productivity} M CR, radius {radius} km.\n"
            + "{description}",
        already_here: "You are at {system} already.",
        short_of_fuel: "{system} is {distance} LY away, and you have fuel for {range} LY.",
        out_of_range: "{system} is {distance} LY away, too far for one jump. Try: route {system}",
        one_jump_a_turn: "A program may jump once a turn.",
        new_galaxy: "Jumped to galaxy {number}, {name}.",
        generator: "Markets now follow the {generator} generator.",

        galaxy: "Galaxy {number}, {name}",
        route: "Jumps to {system}: {jumps}, over {distance} LY.",
        refuel_first: "You need more fuel for the first.",
        no_route: "No chain of jumps leads to {system}.",
        local_key: "{here} you   {in_range} in reach   {visited} visited   {distant} other",
        galaxy_key: "{here} you   {in_range} in reach   {visited} visited   {route} route   {distant} other",

        too_dear: "That costs {price} CR, and you have {cash} CR.",
        upgraded: "Bought the {ship} for {money} CR. Your hold takes {hold}t.",
        not_an_upgrade: "Your {ship} is tier {tier}; only higher tiers are on offer.",
        best_ship: "There is no better ship than your {ship}.",
        upgrade_hint: "To buy one, type upgrade and its tier.",

        cash_set: "You now have {cash} CR.",
        hold_set: "Your hold now takes {hold}t.",
        hold_too_small: "You have {aboard}t aboard, which would not fit.",
    },
}
