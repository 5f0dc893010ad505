// Ferry routes, the armies that use them, and unloading.
//
// A ferry's target is a map of two squares, its `home` and its far `shore`; its `stage`, which is "back",
// "loading" or "out"; and the `load` that it had when an army last came aboard, in the round `since`.

import "rules/alarms" as alarms;
import "rules/board" as board;
import "rules/duties" as duties;
import "rules/habits" as habits;
import "rules/movement" as movement;
import "rules/pieces" as pieces;
import "rules/routes" as routes;
import "rules/types" as types;

const STAGES = ["back", "loading", "out"];
/// A ferry with some armies sails when no more have come for this many rounds.
const PATIENCE = 4;
/// An empty one asks for a new route when none has come for this many.
const IDLE_ROUNDS = 12;
/// Any beach will do that is within this many steps of the best.
const BEACH_WIDTH = 2;
/// To an army, the home of a ferry that is away counts as this much farther than a ship that is loading.
const QUEUE_HANDICAP = 6;
const TRANSPORTS = types::named(|type| type.carries != "" && types::TYPES[type.carries].travels == "land");

/// The target of a ship that starts on a route. If it has armies aboard and is away from home, they go first.
fn route(game, ship, home, shore) {
    if !is_shore(game.view, home) { refuse(`A ferry loads at a shore, and ${game.label(home)} is none.`); }
    let is_out = !ship.contents.is_empty() && game.distance(ship.place, home) > BEACH_WIDTH;
    #{ home: home, shore: shore, stage: if is_out { "out" } else { "back" }, load: 0, since: game.round }
}

/// The order `ferry`.
fn ply(game, ship) {
    switch ship.target.stage {
        "back" => sail_back(game, ship),
        "loading" => load(game, ship),
        _ => sail_out(game, ship),
    }
}

private fn begin(game, ship, stage) {
    ship.target += #{ stage: stage, load: ship.contents.count(), since: game.round };
    true
}

private fn sail_back(game, ship) {
    let beaches = beaches(game.view, ship, ship.target.home, board::grounds([board::LAND]));
    if is_beside(ship, beaches) { begin(game, ship, "loading") } else { sail_to(game, ship, beaches) }
}

private fn load(game, ship) {
    let aboard = ship.contents.count();
    if aboard != ship.target.load { begin(game, ship, "loading"); }
    if is_idle(game, ship) { return false; }
    let is_tired = aboard > 0 && game.round - ship.target.since >= PATIENCE;
    if aboard >= pieces::capacity(ship) || is_tired { begin(game, ship, "out") } else { duties::wait(ship) }
}

/// Whether a ferry has waited in vain for armies.
fn is_idle(view, ship) {
    let is_waiting = ship.target.stage == "loading" && ship.contents.is_empty();
    is_waiting && view.round - ship.target.since >= IDLE_ROUNDS
}

private fn sail_out(game, ship) {
    if ship.contents.is_empty() { return begin(game, ship, "back"); }
    if !is_worth_a_landing(game.view, ship) { return false; }
    let beaches = beaches(game.view, ship, ship.target.shore, board::SOLID);
    if !is_beside(ship, beaches) { return sail_to(game, ship, beaches); }
    if !is_shore(game, ship.place) { return false; }
    for army in ship.contents.above("moves", 0) {
        let square = duties::prey(game, army) ?? free_beach(game, army, beaches);
        if square == () { break; }
        army.order = "attack";
        army.waiting = false;
        movement::step(game, army, square);
        // The city that has just fallen may have been all that there was to take.
        if !army.exists { return true; }
    }
    ship.contents.is_empty() || duties::wait(ship)
}

/// Whether a ferry's far shore may have something to take or to explore, or another ferry to catch.
fn is_worth_a_landing(view, ship) {
    let shore = ship.target.shore;
    if board::SOLID[view.ground[shore]] == 0 { return true; }
    let foreign = view.ground.lookup(board::FOREIGN_CITIES[view.seat]);
    let land = view.ground.equals(board::LAND) | foreign;
    let within_reach = land.distances([shore]).below(far());
    let enemies = view.marks.lookup(types::ENEMIES[view.seat]);
    let work = foreign | enemies | view.ground.equals(board::UNKNOWN).box_sum(1);
    let onward = own_ferries(view).to_array().filter(|other| other.target.home != ship.target.home);
    (within_reach & work).sum() > 0
        || onward.some(|other| within_reach.around(other.target.home).sum() > 0)
}

private fn own_ferries(view) {
    view.owned("piece", view.seat).having("order", "ferry")
}

/// A mask of the known coast that a ship can reach and that is the shortest walk from a square, on the
/// grounds of a table. Where there is none, it is the square itself.
private fn beaches(view, ship, square, grounds) {
    let known = view.ground.equals(board::SEA);
    let waters = view.ground.lookup(board::grounds([board::SEA, board::UNKNOWN, board::CITY + view.seat]));
    let reachable = known & waters.distances([ship.place]).below(far());
    let coast = reachable.box_sum(1) & view.ground.lookup(grounds);
    let walk = view.ground.lookup(board::SOLID).distances([square]).put(coast.not(), far());
    let shortest = walk[(walk * -1).peak()];
    if shortest == far() { (walk * 0).put([square], 1) } else { walk.below(shortest + BEACH_WIDTH + 1) }
}

private fn is_beside(ship, beaches) {
    beaches[ship.place] + beaches.around(ship.place).sum() > 0
}

private fn sail_to(game, ship, beaches) {
    duties::step_to(game, ship, routes::to_berth(game, ship, beaches.box_sum(1).above(0)))
}

/// The open land beside an army's ship, by preference on a mask; or ().
private fn free_beach(game, army, preferred) {
    let open = game.neighbours(army.place).filter(|square| movement::outlook(game, army, square) == "move");
    open.max_by(|square| preferred[square])
}

/// Whether a square is land or a city, or has one beside it.
fn is_shore(view, square) {
    grid(view.ground.around(square) + [view.ground[square]]).lookup(board::SOLID).sum() > 0
}

/// The order `unload`: armies go ashore as there is room for them, and all cargo wakes.
fn unload(game, ship) {
    if ship.type !in TRANSPORTS || board::LAND !in game.ground.around(ship.place) {
        ship.contents.set("order", "awake");
        ship.contents.set("waiting", false);
        ship.order = "awake";
        return true;
    }
    for army in ship.contents.above("moves", 0) {
        let square = free_beach(game, army, game.view.seen);
        if square == () { break; }
        army.order = "awake";
        movement::step(game, army, square);
    }
    if ship.contents.is_empty() { alarms::wake(game, ship, "has unloaded") } else { duties::wait(ship) }
}

/// Takes an army a step towards a ship that is taking on armies, or to where a ferry will call. False if
/// there is neither on its land.
fn catch_ship(game, army) {
    if army.container != () { return duties::wait(army); }
    let callers = if habits::is_smart(game) { ["fill", "ferry"] } else { ["ferry"] };
    let ships = game.view.owned("piece", game.seat).having("order", callers).having("type", TRANSPORTS);
    if ships.is_empty() { return false; }
    let goals = grid(game.rows, game.columns, 0);
    for ferry in ships.having("order", "ferry") { goals[ferry.target.home] = 1 + QUEUE_HANDICAP; }
    for ship in ships {
        let is_loading = ship.order == "fill" || ship.target.stage == "loading";
        if !is_loading || !pieces::has_room_for(ship, army) { continue; }
        if game.distance(ship.place, army.place) <= 1 { return board_ship(game, army, ship); }
        goals[ship.place] = 1;
    }
    let field = routes::on_foot(game, army, goals);
    let is_in_line = goals[army.place] + goals.around(army.place).sum() > 0;
    let square = routes::down(game, army, field, []);
    if square == () || movement::outlook(game, army, square) != "move" {
        return (square != () || is_in_line) && duties::wait(army);
    }
    duties::step_to(game, army, square)
}

private fn board_ship(game, army, ship) {
    pieces::embark(game, army, game.numbered("piece", game.seat, ship.number));
    true
}
