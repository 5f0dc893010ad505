// The next step towards a standing order's goal. Routes are planned on the owner's own map.

import "rules/board" as board;
import "rules/movement" as movement;
import "rules/pieces" as pieces;
import "rules/steps" as steps;
import "rules/types" as types;

const UNEXPLORED_HANDICAP = theme().unexplored_handicap;
/// For each seat, a table of the marks of land pieces that can take cities.
const ARMIES = [types::marks_of(0, |type| type.captures), types::marks_of(1, |type| type.captures)];

/// The known squares that a piece can pass through. A flier would end its trip by entering a city.
private fn open_squares(view, piece) {
    let type = types::TYPES[piece.type];
    let ports = if type.travels == "sea" { [board::CITY + view.seat] } else { [] };
    view.ground.lookup(type.enters.put(ports, 1))
}

/// The field to some goals over open squares, at what each costs this piece.
private fn field_to(view, piece, open, goals) {
    open.distances(goals, far(), steps::route_costs(view, types::TYPES[piece.type], piece))
}

private fn unexplored(view) {
    view.ground.equals(board::UNKNOWN)
}

/// The best harmless step that keeps to a shortest route, or (). Among equals it takes the one with most
/// neighbours on the first of `tastes`, which are masks, then on the second.
private fn best_step(game, piece, field, tastes) {
    let lower = field.downhill(piece.place);
    if lower.is_empty() { return; }
    let shortest = field[lower[0]];
    let choices = [];
    for square in lower {
        if field[square] == shortest && is_on_the_way(game, piece, square, shortest == 0) {
            choices.push([tastes.map(|mask| mask.around(square).sum()), square]);
        }
    }
    choices.max_by(|choice| choice[0])?[1]
}

/// Going aboard would end the journey, so only its last step may do that.
private fn is_on_the_way(game, piece, square, is_last) {
    let outlook = movement::outlook(game, piece, square);
    outlook == "move" || outlook == "dock" || (outlook == "embark" && is_last)
}

/// Towards a square, hoping that what is unexplored can be crossed.
fn to_square(game, piece, square) {
    let view = game.view;
    let field = field_to(view, piece, open_squares(view, piece) | unexplored(view), [square]);
    best_step(game, piece, field, [unexplored(view), view.ground.equals(board::SEA)])
}

/// Towards the nearest unexplored square.
fn to_unexplored(game, piece) {
    let view = game.view;
    let goals = unexplored(view);
    best_step(game, piece, field_to(view, piece, open_squares(view, piece), goals), [goals])
}

/// Towards the nearest city to take or army to fight, or failing those, something unexplored.
fn to_target(game, piece) {
    let view = game.view;
    let rival = board::rival(view.seat);
    let cities = view.ground.lookup(board::grounds([board::NEUTRAL, board::CITY + rival]));
    let targets = cities | view.marks.lookup(ARMIES[rival]);
    let goals = targets + unexplored(view) * (1 + UNEXPLORED_HANDICAP);
    best_step(game, piece, field_to(view, piece, open_squares(view, piece), goals), [targets])
}

/// Towards the nearest of its own cities by sea.
fn to_port(game, piece) {
    let view = game.view;
    let field = field_to(view, piece, open_squares(view, piece), view.ground.equals(board::CITY + view.seat));
    best_step(game, piece, field, [view.ground.equals(board::SEA)])
}

/// The field to the nearest city or carrier with room, a city winning ties; () if fuel cannot reach it.
fn landing_field(game, piece) {
    let view = game.view;
    let open = open_squares(view, piece) | unexplored(view);
    let carriers = view.owned("piece", view.seat).having("type", types::named(|type| type.holds > 0));
    let decks = carriers.to_array().filter(|ship| pieces::has_room_for(ship, piece)).map(|ship| ship.place);
    let fields = [open.distances(view.ground.equals(board::CITY + view.seat)), open.distances(decks)];
    let field = fields.min_by(|field| field[piece.place]);
    if field[piece.place] <= piece.fuel { field }
}

/// Down a landing field.
fn to_landing(game, piece, field) {
    best_step(game, piece, field, [unexplored(game.view), game.view.ground.equals(board::SEA)])
}
