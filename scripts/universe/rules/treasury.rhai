// Where an empire's money comes from, and where it goes. The rules, `status` and the AI all ask here, so
// `game` may be the view of the empire's own seat.

import "theme/items" as items;

const MONEY = items::RULES.money;

/// Seam: the money that a hundred of an empire's people pay in a turn, before its race's `tax` percent.
fn tax_rate(game, empire) {
    MONEY.tax
}

/// Seam: the money that all of an empire's ships cost in a turn.
fn upkeep(game, empire) {
    MONEY.ship_upkeep * game.owned("ship", empire.owner).count()
}
