// The three modes, and how move mode goes from one piece to the next.

import "lib/lists" as lists;
import "rules/habits" as habits;
import "rules/orders" as orders;

/// Automove hands back after this many rounds in which no piece needed the player.
const QUIET_ROUNDS = 200;
/// Pieces that fight unasked could settle the war in that time.
const QUIET_ROUNDS_AT_LARGE = 20;

/// The arrows, and the keypad with or without Num Lock.
const STEERING_KEYS = #{
    up: "north", down: "south", left: "west", right: "east",
    home: "northwest", pageup: "northeast", end: "southwest", pagedown: "southeast",
    "8": "north", "2": "south", "4": "west", "6": "east",
    "7": "northwest", "9": "northeast", "1": "southwest", "3": "southeast",
};

const COMMON_KEYS = #{ b: "produce", ".": "done", "!": "summary" };
const GROUP_KEYS = #{ "*": "group", "=": "aim", "/": "unload", "+": "delegate here", "-": "recall here" };
const LEAP_KEYS = #{
    shift_up: "leap n", shift_down: "leap s", shift_left: "leap w", shift_right: "leap e",
    "{": "leap n", "}": "leap s", "[": "leap w", "]": "leap e",
};

// Store game.me.awaited: the number of the piece that move mode is asking about. Missing if there is none.
// Store game.me.last_asked: the round in which a piece last needed the player.
// Store game.me.queue: for one `round`, the piece to ask about `first` and those to ask about `last`.

mode("command", #{
    keys: COMMON_KEYS.to_map() + #{
        up: "scroll n", down: "scroll s", left: "scroll w", right: "scroll e", tab: "tour", w: "movie",
    },
    hint: "A automove  M one round  B build  J edit  Z zoom  H help  Q quit  : command",
});
mode("move", #{
    keys: STEERING_KEYS.to_map() + COMMON_KEYS.to_map() + GROUP_KEYS.to_map() + #{
        space: "pass", "5": "pass", enter: "proceed", tab: "later", n: "later", m: "aim goto",
    },
    hint: "QWE/AD/ZXC step  G explore  S sentry  M go to  N later  . end turn  H help",
});
mode("edit", #{
    keys: STEERING_KEYS.to_map() + COMMON_KEYS.to_map() + GROUP_KEYS.to_map() + LEAP_KEYS.to_map() + #{
        escape: "out", enter: "choose", tab: "tour", space: "corner",
    },
    hint: "Arrows move  []{} leap  Tab next city  Enter choose  B build  O out  H help",
});

existing_command("help").short("h");

on("turn_start", dismiss_deputy);
on("turn_start", resume);
on("city_assaulted", call_to_arms);
on("turn_end", |game| if !game.me.automove { game.mode = "command"; });
on("interrupted", |game| stand_down(game, game.seat));
on("game_over", |game| for seat in 0..game.seats { stand_down(game, seat); });

/// The piece that move mode is asking about, or ().
fn awaited(game) {
    if game.mode == "move" { game.numbered("piece", game.seat, game.me.get("awaited") ?? 0) }
}

/// Lets pieces follow their orders until one needs the player. If none does, the turn is over.
fn next_piece(game) {
    // While a turn is ending, it is an AI that gives the commands, in whatever mode the player left.
    if game.mode != "move" || game.turns_ending(game.seat) > 0 { return; }
    for batch in in_line(game) {
        for piece in batch {
            if orders::carry_out(game, piece) { return await_orders(game, piece); }
        }
    }
    game.me.remove("awaited");
    end_turns(game, 1);
}

/// Moves the cursor so many squares one way, or as far as the map goes.
fn slide_cursor(game, direction, squares) {
    for step in 0..squares { game.me.cursor = game.neighbour(game.me.cursor, direction) ?? game.me.cursor; }
}

/// Makes a piece the one that move mode asks about.
fn await_orders(game, piece) {
    game.me.awaited = piece.number;
    game.me.cursor = piece.place;
    game.me.last_asked = game.round;
}

/// This round's changes to the order in which pieces are asked about.
fn queue(game) {
    let queue = game.me.get("queue");
    if queue?.round == game.round { queue } else { #{ round: game.round, first: 0, last: [] } }
}

/// The pieces that can move, as selections to go through one after another.
private fn in_line(game) {
    let movable = orders::movable(game);
    let queue = queue(game);
    if queue.first == 0 && queue.last.is_empty() { return [movable]; }
    [movable.having("number", queue.first), movable.lacking("number", queue.last + [queue.first])]
        + queue.last.map(|number| movable.having("number", number))
}

/// Ends so many of the player's turns. In each, the marshal first plays whatever it has been handed.
fn end_turns(game, turns) {
    let has_deputy = game.is_human(game.seat) && has_delegated(game);
    if !has_deputy { return game.end_turn(turns); }
    game.me.is_deputising = true;
    game.autopilot("deputy", turns);
}

private fn has_delegated(game) {
    let pieces = game.owned("piece", game.seat).having("order", "marshal");
    !pieces.is_empty() || !habits::delegated(game).is_empty()
}

private fn dismiss_deputy(game) {
    if habits::is_deputising(game) && game.turns_ending(game.seat) == 0 { game.me.remove("is_deputising"); }
}

/// Smart pieces may need no word for many rounds, so the loss of a city that the player runs stops automove.
private fn call_to_arms(game, city, defender, is_taken) {
    if !is_taken || defender == () || !game.is_human(defender) { return; }
    let view = game.view(defender);
    let me = game.store_of(defender);
    if city.place in habits::delegated(view) {
        me.delegated = lists::without(me.delegated, city.place);
    } else if me.automove && habits::is_smart(view) {
        me.automove = false;
        me.cursor = city.place;
    }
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
    if !game.me.automove {
        if game.mode == "move" && habits::is_smart(game) { game.mode = "command"; }
        return;
    }
    let limit = if is_at_large(game) { QUIET_ROUNDS_AT_LARGE } else { QUIET_ROUNDS };
    if game.round - game.me.last_asked < limit {
        game.mode = "move";
        next_piece(game);
    } else {
        say(`No piece has needed you for ${limit} rounds, so automove is off.`);
        stop_moving(game);
    }
}

private fn is_at_large(game) {
    let fighting = game.owned("piece", game.seat).having("order", ["attack", "ferry"]);
    has_delegated(game) || (habits::is_smart(game) && !fighting.is_empty())
}

private fn stand_down(game, seat) {
    let me = game.store_of(seat);
    me.automove = false;
    me.free_moves = 0;
    if me.get("is_deputising") != () { me.remove("is_deputising"); }
    if seat == game.seat || game.hosted { game.set_mode_of(seat, "command"); }
}
