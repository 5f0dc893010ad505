// The next step towards a standing order's goal. Routes are planned on the owner's own map.
//
// A step is a square, or () if there is no way. A mindful piece that should wait gets its own square.

import "rules/board" as board;
import "rules/habits" as habits;
import "rules/movement" as movement;
import "rules/pieces" as pieces;
import "rules/steps" as steps;
import "rules/types" as types;

const UNEXPLORED_HANDICAP = theme().unexplored_handicap;
/// For each seat, a table of the marks of land pieces that can take cities. For mods.
const ARMIES = board::SEATS.map(|seat| types::marks_of(seat, |type| type.captures));
/// The same for all of each seat's rivals.
const RIVAL_ARMIES = types::rival_marks(|type| type.captures);

/// Friends with these orders will not move out of the way.
const PARKED = ["sentry", "fill"];

/// A smart army leaves a goal to the older ones within this radius of it: each that is more than the goal
/// needs makes it seem so many steps farther.
const CLAIM_RADIUS = 4;
const CLAIM_HANDICAP = 10;

/// The known squares that a piece can pass through. A flier would end its trip by entering a city.
private fn open_squares(view, piece) {
    let type = types::TYPES[piece.type];
    let ports = if type.travels == "sea" { [board::CITY + view.seat] } else { [] };
    view.ground.lookup(type.enters.put(ports, 1))
}

/// The field to some goals over open squares, at what each costs this piece. If it is mindful, the field
/// leads round parked friends wherever that can be done.
private fn field_to(view, piece, open, goals) {
    let costs = steps::route_costs(view, types::TYPES[piece.type], piece);
    if habits::is_mindful(view, piece) {
        let parked = view.owned("piece", view.seat).having("order", PARKED).outside().on(view.marks);
        let field = if !parked.is_empty() { open.put(parked.places(), 0).distances(goals, far(), costs) };
        if field?.step_down(piece.place) != () { return field; }
    }
    open.distances(goals, far(), costs)
}

/// The field over land to a grid of goals.
fn on_foot(game, army, goals) {
    field_to(game.view, army, open_squares(game.view, army), goals)
}

/// Whether one of the acting seat's pieces shows on a square.
fn has_friend(game, square) {
    game.marks[square] != board::EMPTY && board::owner_of(game.marks[square]) == game.seat
}

/// The next step down a field. Among equals it takes the one with most neighbours on the first of `tastes`,
/// which are masks, then on the second.
fn down(game, piece, field, tastes) {
    let best = best_step(game, piece, field, tastes);
    if best == () && habits::is_mindful(game, piece) { way_round(game, piece, field) } else { best }
}

/// A step aside from which the way is clear; or failing that, a wait if it is a friend that is in the way.
private fn way_round(game, piece, field) {
    let next = field.step_down(piece.place);
    if next == () { return; }
    for square in game.neighbours(piece.place) {
        let is_level = field[square] <= field[next] + 1 && is_on_the_way(game, piece, square, false);
        if is_level && field[next] > 0 && field.step_down(square, game.view.marks) != () { return square; }
    }
    if field.downhill(piece.place).some(|square| has_friend(game, square)) { piece.place }
}

private fn unexplored(view) {
    view.ground.equals(board::UNKNOWN)
}

/// The best harmless step that keeps to a shortest route, or ().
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
    down(game, piece, field, [unexplored(view), view.ground.equals(board::SEA)])
}

/// Towards the nearest unexplored square.
fn to_unexplored(game, piece) {
    let view = game.view;
    let is_ranged = types::TYPES[piece.type].fuel > 0 && habits::is_smart(view);
    let goals = if is_ranged { unexplored(view) & in_range(view, piece) } else { unexplored(view) };
    down(game, piece, field_to(view, piece, open_squares(view, piece), goals), [goals])
}

/// A mask of the squares from which a flier could return to one of the cities that it can reach.
private fn in_range(view, piece) {
    let fuel = types::TYPES[piece.type].fuel - theme().fuel_reserve;
    view.near("city", piece.place, max(0, piece.fuel - 1)).places().box_sum(max(0, fuel / 2 - 1))
}

/// Towards the nearest sea of a mask, and by preference one where no friend lies.
fn to_berth(game, ship, berths) {
    let view = game.view;
    let open = open_squares(view, ship) | unexplored(view);
    let free = berths & open & view.marks.not();
    let field = field_to(view, ship, open, free);
    if field.step_down(ship.place) == () { field = field_to(view, ship, open, berths & open); }
    down(game, ship, field, [view.ground.equals(board::SEA)])
}

/// Towards the nearest city to take or army to fight, or failing those, something unexplored.
fn to_target(game, piece) {
    let view = game.view;
    let cities = view.ground.lookup(board::FOREIGN_CITIES[view.seat]);
    let targets = cities | view.marks.lookup(RIVAL_ARMIES[view.seat]);
    let goals = targets + unexplored(view) * (1 + UNEXPLORED_HANDICAP);
    if habits::is_smart(view) { goals += claims(view, piece) * CLAIM_HANDICAP; }
    down(game, piece, field_to(view, piece, open_squares(view, piece), goals), [targets])
}

/// How many armies too many there would be if this one went too. One can explore, two will do for a neutral
/// city, and the enemy needs them all.
private fn claims(view, army) {
    let older = view.owned("piece", view.seat).having("order", "attack").below("number", army.number);
    let nearby = older.places().box_sum(CLAIM_RADIUS);
    nearby * unexplored(view) + (nearby - 1).max(0) * view.ground.equals(board::NEUTRAL)
}

/// Towards the nearest of its own cities by sea.
fn to_port(game, piece) {
    let view = game.view;
    let field = field_to(view, piece, open_squares(view, piece), view.ground.equals(board::CITY + view.seat));
    down(game, piece, field, [view.ground.equals(board::SEA)])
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
    down(game, piece, field, [unexplored(game.view), game.view.ground.equals(board::SEA)])
}
