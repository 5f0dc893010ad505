// How the war ends. Play can go on afterwards with whatever is left.

import "rules/board" as board;
import "rules/news" as news;
import "rules/types" as types;

const RESIGNATION_RATIO = theme().resignation_ratio;
const ARMIES = types::named(|type| type.captures);

on("round_end", judge);
on("score", |game, seat| game.owned("city", seat).count());

private fn strength(game, seat) {
    #{
        cities: game.owned("city", seat).count(),
        armies: game.owned("piece", seat).having("type", ARMIES).count(),
    }
}

/// Seam: () while the war goes on; or else its `winner`, a seat or () for a draw, and the `cause`. That is
/// "resignation", "conquest", or a sentence to tell both sides.
/// It is asked after each round, and never of a view, which knows only its own side.
fn verdict(game) {
    let sides = [strength(game, 0), strength(game, 1)];
    for seat in [1, 0] {
        if !game.is_human(seat) && is_hopeless(sides[seat], sides[board::rival(seat)]) {
            return #{ winner: board::rival(seat), cause: "resignation" };
        }
    }
    for seat in [1, 0] {
        if sides[seat].cities == 0 && sides[seat].armies == 0 {
            return #{ winner: board::rival(seat), cause: "conquest" };
        }
    }
}

private fn judge(game) {
    if game.over { return; }
    let result = verdict(game);
    if result == () { return; }
    switch result.cause {
        "resignation" => resign(game, board::rival(result.winner)),
        "conquest" => defeat(game, board::rival(result.winner)),
        _ => proclaim(game, result.winner, result.cause),
    }
}

private fn proclaim(game, winner, cause) {
    for seat in 0..game.seats {
        if winner == () {
            game.tell(seat, `${cause} The war is drawn.`);
        } else if seat == winner {
            game.tell(seat, `${cause} You have won.`, news::GOOD);
        } else {
            game.tell(seat, `${cause} You have lost.`, news::BAD);
        }
    }
    game.finish(winner);
}

private fn is_hopeless(own, other) {
    own.cities < other.cities / RESIGNATION_RATIO && own.armies < other.armies / RESIGNATION_RATIO
}

/// Gives the game to the other side, who may now look behind the scenes.
fn resign(game, seat) {
    let winner = board::rival(seat);
    game.common.resigned = true;
    game.tell(seat, "You have resigned.", news::BAD);
    game.tell(winner, "Your rival resigns: you have won.", news::GOOD);
    game.tell(winner, "You may play on, examine their map, watch the movie, or quit.");
    game.finish(winner);
}

private fn defeat(game, seat) {
    game.tell(seat, "You have no city and no army left: you have lost.", news::BAD);
    game.tell(board::rival(seat), "Your rival has no city and no army left: you have won.", news::GOOD);
    game.finish(board::rival(seat));
}

/// Refuses unless this seat's rival has resigned.
fn require_resignation(game) {
    if !game.common.resigned || game.winner != game.seat { refuse("Not until your rival has resigned."); }
}
