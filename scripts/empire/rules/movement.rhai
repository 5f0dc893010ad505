// What it means for a piece to step onto a neighbouring square.

import "rules/board" as board;
import "rules/combat" as combat;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/sight" as sight;
import "rules/steps" as steps;
import "rules/types" as types;

/// What a step would come to: "move", "dock", "embark", "fight", "assault", "edge" or "perish".
/// A piece always sees its neighbours, so this tells a player nothing new.
fn outlook(game, piece, square) {
    let type = types::TYPES[piece.type];
    let ground = game.ground[square];
    if board::is_edge(ground) { return "edge"; }
    if ground >= board::NEUTRAL { return city_outlook(game, piece, type, square); }
    let mark = game.marks[square];
    if mark == board::EMPTY { return if type.enters[ground] == 1 { "move" } else { "perish" }; }
    if pieces::ship_with_room(game, piece, square) != () { return "embark"; }
    let is_own_ferry = board::owner_of(mark) == piece.owner && types::BY_MARK[mark].carries == piece.type;
    let would_swim = type.travels == "land" && ground == board::SEA;
    if would_swim && (is_own_ferry || piece.container != ()) { "perish" } else { "fight" }
}

private fn city_outlook(game, piece, type, square) {
    if game.ground[square] != board::CITY + piece.owner {
        return if type.captures { "assault" } else { "perish" };
    }
    if type.travels != "land" { return "dock"; }
    if pieces::ship_with_room(game, piece, square) != () { "embark" } else { "perish" }
}

/// Whether a step is sure to do the piece no harm.
fn is_harmless(game, piece, square) {
    outlook(game, piece, square) in ["move", "dock", "embark"]
}

/// Takes one step. A step that must end badly is confirmed first.
fn step(game, piece, square) {
    if piece.moves == 0 { refuse_as_spent(piece); }
    let type = types::TYPES[piece.type];
    // Nearly every step is of this kind, so it is tested first.
    if game.marks[square] == board::EMPTY && type.enters[game.ground[square]] == 1 {
        return pieces::advance(game, piece, type, square);
    }
    switch outlook(game, piece, square) {
        "dock" => pieces::enter_city(game, piece, square),
        "embark" => pieces::embark(game, piece, pieces::ship_with_room(game, piece, square)),
        "assault" => combat::assault(game, piece, square),
        "fight" => attack(game, piece, type, square),
        "perish" => perish(game, piece, type, square),
        _ => refuse("That is the edge of the world."),
    }
}

/// Takes steps along a route for as long as the piece can move and the next square is open and empty.
fn travel(game, piece, route) {
    if piece.moves == 0 { refuse_as_spent(piece); }
    let type = types::TYPES[piece.type];
    route.truncate(if type.fuel > 0 { min(piece.moves, piece.fuel) } else { piece.moves });
    // Refused halfway, a piece would get its steps back and know that they were safe.
    require_unbroken(game, piece.place, route);
    pieces::unmark(game, piece);
    let count = 0;
    for square in route {
        if game.marks[square] != board::EMPTY || type.enters[game.ground[square]] == 0 { break; }
        count += 1;
    }
    if count == 0 { refuse(`${news::subject(piece)} cannot set out that way.`); }
    if count == 1 { return pieces::set_down(game, piece, type, route[0], 1); }
    route.truncate(count);
    cross(game, piece, type, route);
}

/// Takes a piece whose mark is off the map along open squares: in one bound, if no step is unusual.
private fn cross(game, piece, type, route) {
    let is_usual = steps::costs(game, type, piece) == steps::USUAL_COST
        && sight::radius(game, game.seat, type.name) == sight::LEAST;
    if !is_usual { return plod(game, piece, type, route); }
    let last = route.pop();
    for square in route {
        game.reveal(game.seat, square, sight::LEAST);
    }
    pieces::set_down(game, piece, type, last, route.len() + 1);
}

private fn plod(game, piece, type, route) {
    for square in route {
        if piece.exists && piece.moves > 0 { pieces::advance(game, piece, type, square); }
    }
}

private fn require_unbroken(game, here, route) {
    for square in route {
        if game.distance(here, square) != 1 {
            refuse(`${game.label(square)} is not beside ${game.label(here)}.`);
        }
        here = square;
    }
}

/// Gives up one step. A land piece in port takes the chance to go aboard.
fn pass(game, piece) {
    if piece.moves == 0 { refuse_as_spent(piece); }
    let is_ashore = piece.container == () && types::TYPES[piece.type].travels == "land";
    let ship = if is_ashore { pieces::ship_with_room(game, piece, piece.place) };
    if ship == () { piece.moves -= 1; } else { pieces::embark(game, piece, ship); }
}

private fn refuse_as_spent(piece) {
    refuse(`${news::subject(piece)} has no moves left this turn.`);
}

private fn attack(game, piece, type, square) {
    let defender = pieces::on_top(game, square);
    let can_enter = type.enters[game.ground[square]] == 1;
    if defender.owner == piece.owner {
        insist(piece, `would attack your own ${news::name(defender)}`);
    } else if !can_enter {
        insist(piece, `would be ${fate(game, type, square)} even if it won`);
    }
    if !combat::fight(game, piece, defender) { return; }
    if can_enter {
        pieces::advance(game, piece, type, square);
    } else {
        pieces::lose(game, piece, `was ${fate(game, type, square)}`, "terrain", ());
    }
}

private fn perish(game, piece, type, square) {
    insist(piece, `would be ${fate(game, type, square)}`);
    pieces::lose(game, piece, `was ${fate(game, type, square)}`, "terrain", ());
}

/// How a piece ends on a square where it cannot be.
private fn fate(game, type, square) {
    let ground = game.ground[square];
    if type.travels == "air" { return "shot down"; }
    if type.travels == "sea" { return "wrecked"; }
    if ground == board::SEA { return "drowned"; }
    if ground == board::CITY + game.seat { "destroyed by its own city" } else { "destroyed" }
}

private fn insist(piece, danger) {
    let name = news::subject(piece);
    if confirm(`${name} ${danger}. Go ahead?`) { return; }
    refuse(`${name} ${danger}, so it stays where it is. To insist, answer yes.`);
}
