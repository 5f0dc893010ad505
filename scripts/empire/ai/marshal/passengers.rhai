// A war on land would take every army, and leave empty the ship that could go round it. So until the realm
// has a city overseas, some of the armies in the rear are kept for the ships.

import "ai/marshal/armies" as armies;
import "ai/survey" as survey;

/// A ship may keep so many armies, of those within this radius of its berth.
const PARTY = 5;
const BERTH_RADIUS = 7;
/// So may one that will be launched within so many rounds.
const LAUNCH_ROUNDS = 8;
/// An army within this radius of the front, or of a city to take, is never kept.
const BATTLE_RADIUS = 5;

/// The world's armies, less those that are kept.
fn set_aside(view, world) {
    if has_gone_overseas(view, world) { return world.armies; }
    let battle = (world.front | world.targets).box_sum(BATTLE_RADIUS);
    let rear = world.to_front.below(armies::REINFORCING_REACH).box_sum(1).put(battle, 0);
    let left = world.armies;
    for berth in room_by_berth(view, world) {
        let near = armies::unmoved(view.near("piece", berth.square, BERTH_RADIUS)).outside().on(rear);
        let kept = near.having("number", left.column("number").to_array()).limit(berth.room);
        left = left.lacking("number", kept.column("number").to_array());
    }
    left
}

/// The `square` of each berth where a ship will soon be loading, and the `room` that it has.
private fn room_by_berth(view, world) {
    let berths = [];
    for yard in world.cities.having("product", "transport").below("rounds_left", LAUNCH_ROUNDS) {
        berths.push(#{ square: yard.place, room: PARTY });
    }
    for ship in world.craft.having("type", "transport") {
        let voyage = view.memory.get(ship.number);
        let room = PARTY - ship.contents.count();
        if voyage?.errand == "fetch" && room > 0 { berths.push(#{ square: voyage.berth, room: room }); }
    }
    berths
}

private fn has_gone_overseas(view, world) {
    world.cities.places().sum_by(survey::continents(view)).above(0).sum() > 1
}
