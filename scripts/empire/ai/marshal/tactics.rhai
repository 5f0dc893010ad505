// When the marshal's armies fight other armies.
//
// Such a fight is an even trade. An assault is better than even, because a city that changes hands loses its
// work. So armies intercept whatever is about to storm their cities, and otherwise would rather march on.

import "ai/appraisal" as appraisal;
import "ai/marshal/armies" as armies;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// For each seat, the marks that are worth more than an army even if it drowns in the attack.
const SOFT_TARGETS = survey::rival_marks(|type| type.hits == 1 && type.travels != "land");

/// Attacks the ships and fighters that have stopped beside an army.
fn ambush(view, world) {
    let is_soft = SOFT_TARGETS[view.seat];
    let targets = view.marks.lookup(is_soft);
    if targets.sum() == 0 { return; }
    for army in armies::unmoved(world.armies).on(targets.box_sum(1)) {
        let sides = grid(view.marks.around(army.place)).lookup(is_soft);
        if sides.sum() == 0 { continue; }
        let square = view.neighbours(army.place)[sides.peak()];
        if appraisal::attack(view, army, square, 1) > 0 {
            view.act("step", army, view.direction(army.place, square), "yes");
        }
    }
}

/// Attacks the invaders that stand beside a city, except with armies that could storm one of the rival's.
fn defend(view, world) {
    let threats = world.invaders & world.cities.places().box_sum(1);
    if threats.sum() == 0 { return; }
    attack(view, world.armies.on(threats.box_sum(1).put(world.rival_cities.box_sum(1), 0)));
}

/// Armies with nothing better to do attack the invaders beside them.
fn fight(view, world) {
    attack(view, world.armies.on(world.invaders.box_sum(1)));
}

private fn attack(view, in_contact) {
    for army in armies::unmoved(in_contact) {
        steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]);
    }
}
