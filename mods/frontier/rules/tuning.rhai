// What the mod's entry in a theme must hold. theme.rhai explains each figure.

import "lib/shapes" as shapes;
import "rules/shape" as shape;

const PERCENT = 100;
/// What equipment can add to, and how that is put.
const EFFECTS = #{
    damage: "Damage +{amount}",
    hull: "Hull +{amount}",
    escape: "Escape +{amount}%",
    stealth: "{amount}% fewer searches",
    cabins: "Berths for {amount}",
    offers: "{amount} more offers on a board",
    pods: "Survive one lost fight",
};

theme_shape(#{
    demand: #{ step: int(1, 20), recovery: int(1, 1000) },
    shortage: #{ chance: share(), units: int(1, 200) },
    wage: money(),
    resale: share(),
    hull: #{ first: int(1, 100), per_tier: small(), repair: int(1, 1_000_000) },
    escape: #{ first: share(), per_tier: share() },
    pirates: #{
        chances: list_of(share()),
        cargo_toll: share(),
        cash_toll: share(),
        lull: small(),
        bands: list_of(strength() + #{ name: text(), from: money(), bounty: money() }),
    },
    police: strength() + #{
        chances: list_of(share()),
        contraband: list_of(text()),
        fine: int(0, 1000),
        outlawry: money(),
    },
    contracts: contracts_shape(),
    equipment: list_of(shapes::each(EFFECTS.keys(), small().or_else(0)) + #{
        id: word(), name: text(), tech: small(), price: money(), lawless: flag().or_else(false),
    }),
    rivals: list_of(#{
        name: text(), cash: money(), fees: int(0, 10_000), best_tier: small(),
        smuggler: flag().or_else(false),
    }),
    ranks: list_of(#{ name: text(), worth: money() }),
});

const FIGURES = theme().mods.frontier;

on("check_theme", check);

private fn check(theme) {
    let own = theme.mods.frontier;
    for force in ["pirates", "police"] {
        if own[force].chances.len() != shape::GOVERNMENTS {
            theme_fault(`mods.frontier.${force}.chances`, "list one for each government.");
        }
    }
    shapes::need_some("mods.frontier.contracts.kinds", own.contracts.kinds);
    shapes::need_some("mods.frontier.equipment", own.equipment);
    shapes::need_some("mods.frontier.ranks", own.ranks);
}

private fn contracts_shape() {
    let kind = shapes::each(["load", "cabins"], small().or_else(0)) + #{
        name: text(), weight: int(1, 100), fee: money(), per_tonne: money().or_else(0), slack: small(),
        illegal: flag().or_else(false),
    };
    shapes::each(["offers", "most_held", "penalty", "reputation_bonus", "best_reputation"], small()) + #{
        days_per_offer: int(1, 100),
        longest_trip: int(1, 5),
        kinds: list_of(kind),
    }
}

private fn strength() {
    #{ hits: int(1, 100), damage: int(1, 100) }
}

private fn share() {
    int(0, PERCENT)
}

private fn small() {
    int(0, 100)
}

private fn money() {
    int(0, shape::MAX_MONEY)
}
