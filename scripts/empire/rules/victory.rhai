// How the war ends. Play can go on afterwards with whatever is left.

import "rules/board" as board;
import "rules/cities" as cities;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/types" as types;

const RESIGNATION_RATIO = theme().resignation_ratio;
const ARMIES = types::named(|type| type.captures);

// Store game.common.fallen: with more than two seats, those that are out of the war. Missing if none is.

on("round_end", judge);
on("turn_start", skip_the_fallen);
on("score", |game, seat| game.owned("city", seat).count());

private fn strength(game, seat) {
    #{
        cities: game.owned("city", seat).count(),
        armies: game.owned("piece", seat).having("type", ARMIES).count(),
    }
}

private fn is_standing(side) {
    side.cities > 0 || side.armies > 0
}

/// The seats that have a city or an army.
fn standing(game) {
    board::SEATS.filter(|seat| seat < game.seats && is_standing(strength(game, seat)))
}

/// Seam: () while the war goes on; or else its `winner`, a seat or () for a draw, and the `cause`. That is
/// "resignation", "conquest", or a sentence to tell all sides.
/// It is asked after each round, and never of a view, which knows only its own side.
fn verdict(game) {
    let sides = [];
    for seat in 0..game.seats { sides.push(strength(game, seat)); }
    for seat in 0..game.seats {
        if overawes(game, sides, seat) { return #{ winner: seat, cause: "resignation" }; }
    }
    let left = sides.filter(is_standing).len();
    if left <= 1 { return #{ winner: leader(game), cause: "conquest" }; }
    if game.seats > 2 && are_people_out(game) { #{ winner: leader(game), cause: "No person is left." } }
}

/// Whether all of a seat's rivals are programs, whose cause would be hopeless even if they joined forces.
private fn overawes(game, sides, seat) {
    let rest = #{ cities: 0, armies: 0 };
    for (side, other) in sides {
        if other == seat || has_fallen(game, other) { continue; }
        if game.is_human(other) { return false; }
        rest.cities += side.cities;
        rest.armies += side.armies;
    }
    is_hopeless(rest, sides[seat])
}

private fn leader(game) {
    standing(game).max_by(|seat| game.owned("city", seat).count()) ?? 0
}

/// Whether people had seats, and have lost them all. Programs need not fight on with nobody watching.
private fn are_people_out(game) {
    let people = board::SEATS.filter(|seat| seat < game.seats && game.is_human(seat));
    !people.is_empty() && people.all(|seat| !is_standing(strength(game, seat)))
}

/// Whether a seat is out of a war that others fight on.
fn has_fallen(game, seat) {
    seat in (game.common.get("fallen") ?? [])
}

private fn judge(game) {
    if game.over { return; }
    let result = verdict(game);
    if result == () { return bury_the_beaten(game); }
    switch result.cause {
        "resignation" => yield_to(game, result.winner),
        "conquest" => defeat(game, result.winner),
        _ => proclaim(game, result.winner, result.cause),
    }
}

private fn bury_the_beaten(game) {
    if game.seats == 2 { return; }
    for seat in 0..game.seats {
        if !has_fallen(game, seat) && !is_standing(strength(game, seat)) { fall(game, seat, "is beaten"); }
    }
}

/// Takes a side out of a war that goes on. Its pieces disband, and its cities are neutral again.
private fn fall(game, seat, how) {
    game.common.fallen = (game.common.get("fallen") ?? []) + [seat];
    for piece in game.owned("piece", seat).outside() { pieces::remove(game, piece); }
    for city in game.owned("city", seat) { cities::set_free(game, city); }
    for other in 0..game.seats {
        let text = if other == seat { "You are out." } else { `${news::side(game, seat)} ${how}.` };
        game.tell(other, text, if other == seat { news::BAD } else { news::GOOD });
    }
}

private fn skip_the_fallen(game) {
    if game.seats > 2 && !game.over && has_fallen(game, game.seat) { game.end_turn(); }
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

/// Takes a seat out of the war. Its last rival wins, and may then look behind the scenes.
fn resign(game, seat) {
    if game.seats == 2 { return yield_to(game, board::rival(seat)); }
    let rivals = standing(game).filter(|other| other != seat);
    if rivals.len() == 1 { return yield_to(game, rivals[0]); }
    fall(game, seat, "resigns");
    if are_people_out(game) { return judge(game); }
    if game.turn == game.seat { game.end_turn(); }
}

private fn tell_the_losers(game, winner, text) {
    for seat in 0..game.seats {
        if seat == winner { continue; }
        let has_left = has_fallen(game, seat);
        game.tell(seat, if has_left { `${news::side(game, winner)} has won.` } else { text }, news::BAD);
    }
}

private fn yield_to(game, winner) {
    game.common.resigned = true;
    tell_the_losers(game, winner, "You have resigned.");
    let who = if game.seats == 2 { "Your rival resigns" } else { "Your rivals resign" };
    game.tell(winner, `${who}: you have won.`, news::GOOD);
    game.tell(winner, "You may play on, examine their map, watch the movie, or quit.");
    game.finish(winner);
}

private fn defeat(game, winner) {
    tell_the_losers(game, winner, "You have no city and no army left: you have lost.");
    let who = if game.seats == 2 { "Your rival has" } else { "Your rivals have" };
    game.tell(winner, `${who} no city and no army left: you have won.`, news::GOOD);
    game.finish(winner);
}

/// Refuses unless this seat's rival has resigned.
fn require_resignation(game) {
    if !game.common.resigned || game.winner != game.seat { refuse("Not until your rival has resigned."); }
}
