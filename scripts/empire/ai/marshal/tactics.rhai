// When the marshal's armies fight other armies.
//
// Such a fight is an even trade. An assault is better than even, because a city that changes hands loses its
// work. So armies intercept whatever comes near their cities, and otherwise would rather march on.

import "ai/marshal/armies" as armies;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// An invader within this radius of a city is a threat to it.
const THREAT_RADIUS = 3;

/// Attacks the invaders that threaten a city, except with armies that could storm one of the rival's.
fn defend(view, world) {
    if !world.is_at_war { return; }
    let threats = world.invaders & survey::cities(view).places().box_sum(THREAT_RADIUS);
    attack(view, threats.box_sum(1) & world.rival_cities.box_sum(1).not());
}

/// Armies with nothing better to do attack the invaders beside them.
fn fight(view, world) {
    if world.is_at_war { attack(view, world.invaders.box_sum(1)); }
}

private fn attack(view, in_contact) {
    for army in armies::unmoved(view).on(in_contact) {
        steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]);
    }
}
