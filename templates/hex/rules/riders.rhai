// Riders: where they start, what they see and how they move. No two share a square, so a rider that stays
// on a beacon guards it.

import "rules/land" as land;

const RIDERS = 3;
const MOVES = 4;
const SIGHT = 2;
const SIGHT_FROM_HILL = 4;

kind("rider", #{ moves: MOVES, goal: () });

// Only its owner sees a rider. Others see its banner: its seat plus one, on the square where it stands.
layer("banners", "fogged");

/// Puts a seat's riders on the dry squares nearest to its camp. The camps lie evenly round the world.
fn muster(game, seat) {
    let camp = game.square(game.rows / 2, game.columns * (2 * seat + 1) / (2 * game.seats));
    let free = (game.ground.above(land::LAKE) & game.banners.not()).squares();
    for square in free.sorted_by(|square| game.distance(camp, square)).extract(0, RIDERS) {
        game.create("rider", #{ owner: seat, place: square });
        game.banners[square] = seat + 1;
    }
}

/// Lifts the fog around a rider.
fn look_around(game, rider) {
    let sight = if game.ground[rider.place] == land::HILL { SIGHT_FROM_HILL } else { SIGHT };
    game.reveal(rider.owner, rider.place, sight);
}

/// Readies a seat's riders for its turn.
fn rest(game) {
    for rider in game.owned("rider", game.seat) {
        rider.moves = MOVES;
        look_around(game, rider);
    }
}

/// Lets the riders that have a goal spend the moves that they have left.
fn ride_on(game) {
    for rider in game.owned("rider", game.seat) { advance(game, rider); }
}

/// The banners that a view has seen this round. Older ones may have moved.
fn banners_in_sight(view) {
    view.banners * view.seen.above(view.round)
}

/// The field that leads to the nearest of some goals, by the easiest way that a view knows.
fn field_to(view, goals) {
    let costs = view.ground.lookup(land::COSTS);
    let open = costs & banners_in_sight(view).not();
    open.distances(goals, far(), costs)
}

/// Rides towards the goal while moves last. Each step shows more of the land, so each is planned afresh.
fn advance(game, rider) {
    while rider.goal != () && rider.goal != rider.place {
        let next = field_to(game.view, [rider.goal]).step_down(rider.place);
        if next == () || land::is_water(game, next) { break; }
        if game.banners[next] != 0 || cost_of(game, next) > rider.moves { return; }
        step(game, rider, next);
    }
    rider.goal = ();
}

private fn cost_of(game, square) {
    land::COSTS[game.ground[square]]
}

private fn step(game, rider, square) {
    rider.pay("moves", cost_of(game, square));
    game.banners[rider.place] = 0;
    game.banners[square] = rider.owner + 1;
    rider.place = square;
    if game.ground[square] >= land::UNLIT { light(game, rider.owner, square); }
    look_around(game, rider);
}

private fn light(game, seat, square) {
    let keeper = game.ground[square] - land::LIT;
    if keeper == seat { return; }
    game.ground[square] = land::LIT + seat;
    game.tell(seat, `You light the beacon at ${game.label(square)}.`, "green");
    if keeper >= 0 {
        game.tell(keeper, `Your beacon at ${game.label(square)} now burns for your rival.`, "red");
        game.reveal(keeper, square, 0);
    }
}
