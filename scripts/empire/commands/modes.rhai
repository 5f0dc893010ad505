// The three modes, and how move mode goes from one piece to the next.
//
// Store game.me.awaited: the number of the piece that move mode is asking about. Missing if there is none.
// Store game.me.last_asked: the round in which a piece last needed the player.

import "rules/orders" as orders;

/// Automove hands back after this many rounds in which no piece needed the player.
const QUIET_ROUNDS = 200;

// The arrows, and the keypad with or without Num Lock.
const STEERING_KEYS = #{
    up: "north", down: "south", left: "west", right: "east",
    home: "northwest", pageup: "northeast", end: "southwest", pagedown: "southeast",
    "8": "north", "2": "south", "4": "west", "6": "east",
    "7": "northwest", "9": "northeast", "1": "southwest", "3": "southeast",
};

mode("command", #{
    keys: #{ up: "scroll n", down: "scroll s", left: "scroll w", right: "scroll e" },
    hint: "A automove  M one round  B build  J edit  Z zoom  H help  Q quit  : command",
});
mode("move", #{
    keys: STEERING_KEYS.to_map() + #{ space: "pass", "5": "pass" },
    hint: "QWE/AD/ZXC step  Space pass  Y attack  G explore  S sentry  O out  H help",
});
mode("edit", #{
    keys: STEERING_KEYS.to_map() + #{ escape: "out" },
    hint: "QWE/AD/ZXC cursor  B build  K wake  M mark  N destination  O out  H help",
});

existing_command("help").short("h");

on("turn_start", resume);
on("turn_end", |game| if !game.me.automove { game.mode = "command"; });
on("interrupted", |game| stand_down(game, game.seat));
on("game_over", |game| for seat in 0..game.seats { stand_down(game, seat); });

/// The piece that move mode is asking about, or ().
fn awaited(game) {
    if game.mode == "move" { game.numbered("piece", game.seat, game.me.get("awaited") ?? 0) }
}

/// Lets pieces follow their orders until one needs the player. If none does, the turn is over.
fn next_piece(game) {
    if game.mode != "move" { return; }
    for piece in orders::movable(game) {
        if orders::carry_out(game, piece) {
            game.me.awaited = piece.number;
            game.me.cursor = piece.place;
            game.me.last_asked = game.round;
            return;
        }
    }
    game.me.remove("awaited");
    game.end_turn();
}

/// Enters move mode, for one round or until further notice.
fn start_moving(game, is_automove) {
    game.mode = "move";
    game.me.automove = is_automove;
    game.me.last_asked = game.round;
    next_piece(game);
}

/// Goes back to command mode, and calls off automove.
fn stop_moving(game) {
    game.mode = "command";
    game.me.automove = false;
}

private fn resume(game) {
    if !game.me.automove { return; }
    if game.round - game.me.last_asked < QUIET_ROUNDS {
        game.mode = "move";
        next_piece(game);
    } else {
        say(`No piece has needed you for ${QUIET_ROUNDS} rounds, so automove is off.`);
        stop_moving(game);
    }
}

private fn stand_down(game, seat) {
    let me = game.store_of(seat);
    me.automove = false;
    me.free_moves = 0;
    if seat == game.seat { game.mode = "command"; }
}
