// The fault is on line 7.

const TAX = 1;

/// Takes the money.
fn charge(game, amount) {
    game.me.pay("cash", amount);
}
