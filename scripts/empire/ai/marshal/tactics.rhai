// When the marshal's armies fight other armies.
//
// Such a fight is an even trade. An assault is better than even, because a city that changes hands loses its
// work. So armies intercept whatever comes near their cities, and otherwise would rather march on.

import "ai/marshal/armies" as armies;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// An invader within this radius of a city is a threat to it.
const THREAT_RADIUS = 3;
/// A city keeps a guard while the front is within this radius.
const GUARD_RADIUS = 6;
/// A larger realm can afford to lose a city for a while, and does better to keep its armies marching.
const SMALL_REALM = 3;

/// Attacks the invaders that threaten a city, and keeps a small realm's cities guarded.
fn defend(view, world) {
    if !world.is_at_war { return; }
    let realm = survey::cities(view);
    if world.invaders.sum() > 0 {
        let threats = world.invaders & realm.places().box_sum(THREAT_RADIUS);
        attack(view, threats.box_sum(1) & world.rival_cities.box_sum(1).not());
    }
    if realm.count() <= SMALL_REALM { guard(view, realm.on(world.front.box_sum(GUARD_RADIUS))); }
}

/// An army in a city can strike first at whatever comes to storm it, from any side.
private fn guard(view, cities) {
    for city in cities {
        let army = armies::unmoved(view).having("place", city.place).first();
        if army != () { view.act("pass", army); }
    }
}

/// Armies with nothing better to do attack the invaders beside them.
fn fight(view, world) {
    if world.invaders.sum() > 0 { attack(view, world.invaders.box_sum(1)); }
}

private fn attack(view, in_contact) {
    for army in armies::unmoved(view).on(in_contact) {
        steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]);
    }
}
