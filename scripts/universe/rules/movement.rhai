// Plotting courses on what an empire knows, and flying them through what is really there.

import "lib/maths" as maths;
import "rules/fleets" as fleets;
import "rules/hazards" as hazards;
import "rules/sight" as sight;
import "rules/state" as state;
import "theme/items" as items;

/// A way round a danger is sought this close to the straight line, then farther out, and only so far
/// ahead. A large galaxy therefore costs no more than a small one.
const DETOUR = 10;
const WIDE_DETOUR = 100;
const HORIZON = 150;

/// Gives a fleet the shortest course to a goal that avoids known dangers. Returns whether there is one.
fn set_course(game, fleet, goal, forced) {
    let path = course(game, game.view(fleet.owner).chart, fleet.place, goal);
    if path == () { return false; }
    fleet.goal = goal;
    fleet.path = path;
    fleet.forced = forced;
    true
}

private fn course(game, chart, from, goal) {
    let length = game.distance(from, goal);
    if length == 0 { return []; }
    let steps = maths::counting(length) + 1;
    let rows = between(game.row(from), game.row(goal), steps, length);
    let line = rows * game.columns + between(game.column(from), game.column(goal), steps, length);
    let dangers = line.lookup(chart).above(state::PLANET).put([length - 1], 0);
    if dangers.sum() == 0 { return line.to_array(); }
    let last = HORIZON.min(length - 1);
    while dangers[last] != 0 { last += 1; }
    let path = plot(game, chart, from, line[last], DETOUR)
        ?? plot(game, chart, from, line[last], WIDE_DETOUR);
    if path != () { path + line.to_array().extract(last + 1) }
}

private fn between(from, to, steps, length) {
    (steps * (to - from) + (from * length + length / 2)) / length
}

private fn plot(game, chart, from, goal, margin) {
    let top = (game.row(from).min(game.row(goal)) - margin).max(0);
    let left = (game.column(from).min(game.column(goal)) - margin).max(0);
    let rows = (game.row(from).max(game.row(goal)) + margin + 1).min(game.rows) - top;
    let columns = (game.column(from).max(game.column(goal)) + margin + 1).min(game.columns) - left;
    let window = chart.crop(top, left, rows, columns);
    let passable = window.below(state::STAR);
    // The middle of a black hole or a supernova can be reached only through its edge.
    if chart[goal] > state::STAR { passable = passable | window.equals(chart[goal]); }
    let start = (game.row(from) - top) * columns + game.column(from) - left;
    let end = (game.row(goal) - top) * columns + game.column(goal) - left;
    let field = passable.distances([end]);
    if field[start] == far() { return; }
    // Diagonals are free, so of the many shortest ways take the one that heads most directly for the goal.
    let index = grid(rows, columns, 1).sums_before();
    let aside = magnitude(index / columns - end / columns) + magnitude(index % columns - end % columns);
    let steps = grid((field * (rows + columns) + aside).route(start));
    ((steps / columns + top) * game.columns + steps % columns + left).to_array()
}

/// A grid without its signs.
fn magnitude(numbers) {
    numbers.max(numbers * -1)
}

/// Moves every fleet that has a course.
fn fly_all(game) {
    for fleet in game.all("fleet").lacking("goal", ()) { fly(game, fleet); }
}

private fn fly(game, fleet) {
    let reach = fleets::speed(game, fleet).min(fleets::endurance(game, fleet)).max(items::RULES.ship.drift);
    if !fleet.forced && !steer_clear(game, fleet, reach) { return; }
    let path = fleet.path;
    let leg = grid(path.extract(0, reach)).lookup(game.chart);
    let blocked = leg.above(state::PLANET).squares();
    let flown = blocked.get(0) ?? reach.min(path.len());
    let danger = if !blocked.is_empty() { leg[flown] };
    if flown > 0 { advance(game, fleet, path, flown); }
    if danger == () {
        if flown == path.len() { arrive(game, fleet); }
    } else if fleet.forced {
        hazards::enter(game, fleet, danger);
    } else {
        state::report_work(game, fleet, `Fleet ${fleet.number} stops short of a ${hazards::name(danger)}.`);
    }
}

/// Plots a new course if this turn's leg crosses a known danger. Returns false if the fleet gave up.
private fn steer_clear(game, fleet, reach) {
    let chart = game.view(fleet.owner).chart;
    let is_clear = grid(fleet.path.extract(0, reach)).lookup(chart).above(state::PLANET).sum() == 0;
    if is_clear || (chart[fleet.goal] < state::STAR && set_course(game, fleet, fleet.goal, false)) {
        return true;
    }
    let goal = state::at_text(game, fleet.goal);
    state::report_work(game, fleet, `Fleet ${fleet.number} finds no safe way to ${goal}.`);
    fleets::halt(fleet);
    fleet.settling = false;
    false
}

private fn advance(game, fleet, path, steps) {
    let from = fleet.place;
    fleet.came_from = if steps > 1 { path[steps - 2] } else { from };
    fleet.place = path[steps - 1];
    fleet.path = path.extract(steps);
    let ships = fleet.contents;
    let burnt = (1.0 * steps * fleets::fuel_use(game, fleet)).ceiling().to_int();
    ships.set("fuel", (ships.column("fuel") - burnt).max(0));
    let radius = sight::scan_range(game, fleet);
    // One look every scanner's length along the way leaves no gap.
    for step in range(steps - 1, -1, -radius.max(1)) { sight::chart(game, fleet.owner, path[step], radius); }
    emit("fleet_moved", [game, fleet, from, steps]);
}

private fn arrive(game, fleet) {
    fleets::halt(fleet);
    let place = state::at_text(game, fleet.place);
    state::report_work(game, fleet, `Fleet ${fleet.number} arrives at ${place}.`);
}
