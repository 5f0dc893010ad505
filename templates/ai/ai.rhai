// An AI for GAME. Seat it by its path, PATH, in `--seats`, `satrap match` or `satrap arena`.

const COMMANDS_A_TURN = 10;

/// Called once for each turn. The view shows only what this seat may see.
fn play(view) {
    // The memory is saved with the game.
    view.memory.earn("turns", 1);

    // Replace this with commands of your own: view.act("name", argument, ...) gives any look or act
    // command that `help` lists, and its reply has `.ok` and `.message`.
    for attempt in 0..COMMANDS_A_TURN {
        view.act_at_random();
    }
}
