// The originals' two random generators, which decide how each new market fluctuates. They are hidden from
// views, and `--seed` does not touch them: a command file must meet the markets that its author met.

// Store game.hidden.generator: which generator is active, "native" or "portable".
// Store game.hidden.native: the state of the native generator.
// Store game.hidden.portable: the state of the portable generator.

const SEED = 12345;

/// Starts both, with the native one active.
fn seed(game) {
    let hidden = game.hidden;
    hidden.generator = "native";
    hidden.native = SEED;
    hidden.portable = SEED;
}

/// Makes the other one active, without reseeding it, and returns its name.
fn toggle(game) {
    let hidden = game.hidden;
    hidden.generator = if hidden.generator == "native" { "portable" } else { "native" };
    hidden.generator
}

/// The next byte of the active one.
fn draw(game) {
    game.seal("you have seen the new market");
    let hidden = game.hidden;
    if hidden.generator == "native" {
        // The C library's generator, as in the DOS release.
        let state = (1103515245 * hidden.native + 12345) & 0xFFFF_FFFF;
        hidden.native = state;
        (state >> 16) & 0xFF
    } else {
        let state = (3677 * hidden.portable + 3) & 0x7FFF_FFFF;
        hidden.portable = state;
        state & 0xFF
    }
}
