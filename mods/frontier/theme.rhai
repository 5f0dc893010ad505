// Frontier's figures. Money is in tenths of a credit, and chances and shares are in percent.
// A list by government runs from Anarchy to Corporate State.

#{
    fuel_price: 20,
    galactic_jump: #{ price: 50_000, new_market: true },
    cheats: #{ allowed: false },

    // Narcotics grow on farm worlds, at a steady price, so that there is contraband to carry each way.
    goods: #{ narcotics: #{ price: 232, gradient: -16, quantity: 186, mask: 15 } },
    // Priced so that one career can work through them.
    ships: [
        #{ name: "Cobra Mk3", hold: 20, price: 0 },
        #{ name: "Cobra Mk3 Extended", hold: 35, price: 4_000 },
        #{ name: "Python", hold: 55, price: 25_000 },
        #{ name: "Boa", hold: 80, price: 70_000 },
        #{ name: "Boa 2", hold: 110, price: 140_000 },
        #{ name: "Anaconda", hold: 160, price: 280_000 },
    ],
    palette: #{ page: "#140d0c", panel: "#231715", text: "#f0e2d6", accent: "#f0c56b", danger: "#ff6b5e" },
    words: #{
        title: "Elite: Frontier",
        opening: "Your {ship} is at {system}, and you have {cash} CR.",
        upgrade_hint: "Prices allow for trading in your ship. To buy one, type upgrade and its tier.",
    },

    mods: #{ frontier: #{
        // What a unit traded does to a price, and how much of that is gone each day, both in thousandths.
        demand: #{ step: 4, recovery: 45 },
        // The chance of one each day, and the units by which it moves a market.
        shortage: #{ chance: 30, units: 130 },
        wage: 150,
        // What a ship or its equipment fetches, as a share of its price.
        resale: 70,
        hull: #{ first: 8, per_tier: 2, repair: 250 },
        // The chance of outrunning anyone, and what each larger ship takes off it.
        escape: #{ first: 60, per_tier: 5 },

        pirates: #{
            chances: [55, 42, 30, 22, 15, 10, 6, 2],
            // They ask these shares of the cargo's value and of the cash.
            cargo_toll: 20,
            cash_toll: 2,
            // A system where they were beaten is left alone for so many days.
            lull: 12,
            // A band takes an interest once you are worth `from`.
            bands: [
                #{ name: "a lone Sidewinder", from: 0, hits: 3, damage: 1, bounty: 900 },
                #{ name: "a pair of Kraits", from: 15_000, hits: 6, damage: 2, bounty: 2_500 },
                #{ name: "a wing of Mambas", from: 100_000, hits: 10, damage: 2, bounty: 5_500 },
                #{ name: "two Fer-de-Lances", from: 300_000, hits: 15, damage: 3, bounty: 12_000 },
                #{ name: "a warlord's flotilla", from: 700_000, hits: 22, damage: 4, bounty: 25_000 },
            ],
        },
        police: #{
            // Where there are no patrols, nothing is forbidden.
            chances: [0, 0, 14, 24, 30, 26, 30, 40],
            contraband: ["slaves", "narcotics", "firearms"],
            // As a share of what the contraband is worth.
            fine: 50,
            hits: 14,
            damage: 3,
            // Added to the warrant of one who shoots a patrol down.
            outlawry: 30_000,
        },

        contracts: #{
            offers: 3,
            most_held: 5,
            // A board gains an offer in so many days after anyone has called.
            days_per_offer: 4,
            longest_trip: 4,
            // Of the fee, for a contract that is failed.
            penalty: 50,
            // Each point of reputation adds this share to fees, up to `best_reputation` points.
            reputation_bonus: 5,
            best_reputation: 20,
            // A fee is for each jump: `fee`, and `per_tonne` of a load that is up to `load` percent of the
            // hold. There are up to `slack` days to spare. A job appears in proportion to its `weight`.
            kinds: [
                #{ name: "freight", weight: 4, fee: 200, per_tonne: 130, load: 50, slack: 4 },
                #{ name: "dispatches", weight: 2, fee: 1_000, slack: 1 },
                #{ name: "passenger", weight: 2, fee: 2_000, slack: 3, cabins: 1 },
                #{
                    name: "unmarked crates", weight: 1, fee: 2_200, per_tonne: 300, load: 15, slack: 3,
                    illegal: true,
                },
            ],
        },

        // Each is sold from a `tech` level up, and a `lawless` one only where there are no patrols.
        equipment: [
            #{ id: "cabin", name: "Passenger cabin", tech: 3, price: 3_000, cabins: 2 },
            #{ id: "pod", name: "Escape pod", tech: 4, price: 6_000, pods: 1 },
            #{ id: "beam", name: "Beam laser", tech: 5, price: 7_000, damage: 1 },
            #{ id: "injectors", name: "Fuel injectors", tech: 6, price: 9_000, escape: 25 },
            #{ id: "shields", name: "Shield booster", tech: 7, price: 12_000, hull: 5 },
            #{ id: "licence", name: "Broker's licence", tech: 9, price: 20_000, offers: 2 },
            #{ id: "military", name: "Military laser", tech: 10, price: 40_000, damage: 2 },
            #{ id: "armour", name: "Naval armour", tech: 12, price: 50_000, hull: 9 },
            #{ id: "floor", name: "False floor", tech: 1, price: 15_000, stealth: 60, lawless: true },
        ],

        // Each buys ships up to `best_tier`, and earns `fees` for each tonne of hold from a board that has an
        // offer. Only a `smuggler` touches contraband.
        rivals: [
            #{ name: "Old Tobit", cash: 5_000, fees: 30, best_tier: 0 },
            #{ name: "Mirren Oake", cash: 3_000, fees: 90, best_tier: 2 },
            #{ name: "The Sallow Twins", cash: 2_000, fees: 110, best_tier: 3 },
            #{ name: "Captain Vesk", cash: 10_000, fees: 120, best_tier: 4, smuggler: true },
        ],
        // The worth that earns each, in a career of 100 days. They stretch with its length.
        ranks: [
            #{ name: "Penniless", worth: 0 },
            #{ name: "Mostly Penniless", worth: 10_000 },
            #{ name: "Peddler", worth: 50_000 },
            #{ name: "Dealer", worth: 150_000 },
            #{ name: "Merchant", worth: 350_000 },
            #{ name: "Broker", worth: 650_000 },
            #{ name: "Entrepreneur", worth: 1_000_000 },
            #{ name: "Tycoon", worth: 1_500_000 },
            #{ name: "Elite", worth: 2_200_000 },
        ],
    } },
}
