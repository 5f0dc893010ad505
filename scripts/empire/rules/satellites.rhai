// Satellites. They take no orders, and nothing can touch them.

import "rules/board" as board;
import "rules/news" as news;
import "rules/sight" as sight;
import "rules/types" as types;

const SATELLITE_ATTRIBUTES = #{
    // 1 while it flies south, and -1 north.
    down: 1,
    // 1 while it flies east, and -1 west.
    right: 1,
    // The steps until it comes down.
    steps_left: 0,
};
// It flies diagonally, and bounces off the outer ring.
kind("satellite", SATELLITE_ATTRIBUTES);

/// Starts a satellite on a random diagonal.
fn launch(game, seat, square) {
    game.create("satellite", #{
        owner: seat,
        place: square,
        down: game.dice.pick([-1, 1]),
        right: game.dice.pick([-1, 1]),
        steps_left: types::SATELLITE.lifetime,
    })
}

/// Flies all of the seat's satellites for a turn.
fn fly_all(game) {
    let reach = sight::radius(game, game.seat, "satellite");
    for satellite in game.owned("satellite", game.seat) {
        game.sky[satellite.place] = 0;
        fly(game, satellite, reach);
    }
    for satellite in game.all("satellite") {
        game.sky[satellite.place] = satellite.owner + 1;
    }
    for satellite in game.owned("satellite", game.seat) {
        sight::look(game, game.seat, reach, satellite.place);
    }
}

private fn fly(game, satellite, reach) {
    for step in 0..min(types::SATELLITE.speed, satellite.steps_left) {
        bounce(game, satellite);
        satellite.place += satellite.down * game.columns + satellite.right;
        satellite.steps_left -= 1;
        sight::look(game, game.seat, reach, satellite.place);
    }
    if satellite.steps_left == 0 {
        let place = game.label(satellite.place);
        let text = `Your ${types::SATELLITE.title} came down at ${place}.`;
        game.tell_at(game.seat, satellite.place, text, news::BAD);
        satellite.destroy();
    }
}

/// Reverses each part of the heading that would lead onto the outer ring.
private fn bounce(game, satellite) {
    if board::is_edge(game.ground[satellite.place + satellite.right]) { satellite.right *= -1; }
    if board::is_edge(game.ground[satellite.place + satellite.down * game.columns]) { satellite.down *= -1; }
}
