// Where the marshal's loaded transports go, and how many armies they leave there.

import "ai/steer" as steer;
import "ai/survey" as survey;

/// A continent with nothing known on it gets a landing only if this much of its land borders the unknown.
const FRONTIER_TO_LAND = 6;
/// A shore counts as one square farther for each army by which its continent's wants fall short of this,
/// since a city on a large continent goes on to take others without any ship.
const RICH_CONTINENT = 9;
const UNKNOWN_COAST_HANDICAP = 20;
const OPEN_SEA_HANDICAP = 30;
/// Each pass costs one field, however many ships there are.
const PASSES = 3;

/// The goals for loaded ships, the armies that each continent is `missing`, and the `field` to those.
fn chart(view, world, ledger) {
    let chart = #{
        missing: ledger.missing * (ledger.has_fights | ledger.frontier.above(FRONTIER_TO_LAND - 1)),
        poverty: (ledger.wanted * -1 + RICH_CONTINENT).max(0),
        beaches: steer::from_the_sea(ledger.to_work),
        unexplored: survey::unexplored_sea(view, world, UNKNOWN_COAST_HANDICAP, OPEN_SEA_HANDICAP),
    };
    chart.field = to_beaches(world, chart);
    chart
}

private fn to_beaches(world, chart) {
    let handicaps = world.continents.lookup((chart.poverty + 1) * chart.missing.above(0));
    let goals = (chart.beaches + handicaps) * (chart.beaches & handicaps);
    world.waters.distances(goals + chart.unexplored)
}

/// Sends ships to the nearest shores that are missing armies, but no more than each is missing. Those
/// left over explore, or once all is known, add to the nearest fight.
fn deliver(view, world, ledger, chart, ships) {
    for pass in 0..PASSES {
        if ships.is_empty() { return; }
        let field = if pass == 0 { chart.field } else { to_beaches(world, chart) };
        let turned_away = [];
        for ship in ships.sorted_by(|ship| field[ship.place]) {
            let continent = world.continents[steer::goal(field, ship.place)];
            if field[ship.place] == far() || (continent > 0 && chart.missing[continent] <= 0) {
                turned_away.push(ship);
                continue;
            }
            let cargo = ship.contents.count();
            steer::sail(view, ship, field);
            unload(view, world.continents, ledger.to_work, ship, chart.missing);
            if continent > 0 { chart.missing[continent] -= cargo; }
        }
        ships = turned_away;
    }
    if !ships.is_empty() { reinforce(view, world, ledger, chart, ships); }
}

private fn reinforce(view, world, ledger, chart, ships) {
    let field = world.waters.distances(chart.beaches * world.continents.lookup(ledger.has_fights) + chart.unexplored);
    for ship in ships {
        steer::sail(view, ship, field);
        unload(view, world.continents, ledger.to_work, ship, ledger.wanted * ledger.has_fights);
    }
}

/// Lands as many armies as the shore beside the ship is missing. A city on the shore is stormed from the
/// deck, one army at a time, so that none is wasted.
private fn unload(view, continents, to_work, ship, missing) {
    let landed = 0;
    for army in ship.contents.above("moves", 0) {
        let square = to_work.step_down(ship.place, view.marks);
        if square == () { return; }
        let is_assault = survey::TARGETS[view.seat][view.ground[square]] == 1;
        let is_wanted = landed < missing[continents[square]] && to_work[square] > 0;
        if !(is_assault || is_wanted) || !steer::march(view, army, to_work) { return; }
        landed += 1;
        view.memory.remove(ship.number);
    }
}
