// What a city builds when its own continent has no work for more armies.
//
// An army is of use only once it is shipped, so a city makes more only while ships keep up with its
// continent's. Where they do not, a port builds the ship that will take the backlog away. Ships and fighters
// bring themselves to the war, so they are built far from it.

import "ai/marshal/armies" as armies;
import "ai/marshal/quotas" as quotas;
import "ai/marshal/skirmishes" as skirmishes;

/// Ships call often at a city within this many steps of work. One that is farther is in the rear.
const FRONT_HAUL = 15;
/// Within this radius of a square of open country, all is unexplored.
const WILDS_RADIUS = 2;

/// A barracks makes so many armies while a yard builds a ship, and the ship accounts for as many.
const LOAD = 7;
// The backlogs at which a port builds a transport.
const FRONT_BACKLOG = 9;
const REAR_BACKLOG = 5;
/// A second transport costs no retooling, so a yard makes do with so many fewer.
const YARD_ALLOWANCE = 4;
const CHOKING_BACKLOG = 14;
/// In war, an inland city that is choked builds fighters, up to so many times the number that is wanted.
const SURPLUS_FIGHTERS = 2;

/// With no air war, so many of a hundred cities may build fighters at once.
const QUIET_HANGARS = 20;
/// A port near the front helps with them while there are fewer than this percent of those that are wanted.
const FIGHTER_SHORTAGE = #{ quiet: 50, air_war: 90 };

/// A mask of what `is_in_reach` of work, whether there `is_air_war`, and for each continent its `spare`
/// armies and its `yards`.
fn assess(view, world, continents) {
    let wilds = world.promising.put(world.unknown.not().box_sum(WILDS_RADIUS), 0);
    #{
        is_in_reach: (world.targets | wilds).box_sum(FRONT_HAUL),
        is_air_war: world.is_at_war && skirmishes::is_air_war(view),
        spare: armies::unmoved(world.armies).places().sum_by(continents),
        yards: world.cities.having("product", "transport").places().sum_by(continents),
    }
}

/// Whether a city is so far from any work that it had best build what can make its own way there.
fn is_in_rear(realm, city) {
    realm.supply.is_in_reach[city.place] == 0
}

/// Whether a city of a realm, as ai/marshal/production takes stock of it, should build a fighter for the war.
fn calls_for_fighter(realm, city, is_port) {
    let is_air_war = realm.supply.is_air_war;
    let hangars = if is_air_war { quotas::HANGARS } else { QUIET_HANGARS };
    if 100 * realm.counts.hangar >= hangars * realm.cities.count() { return false; }
    let shortage = if is_air_war { FIGHTER_SHORTAGE.air_war } else { FIGHTER_SHORTAGE.quiet };
    let percent = if is_port && !is_in_rear(realm, city) { shortage } else { 100 };
    100 * realm.counts.fighter < percent * realm.wanted.fighter
}

/// Whether a port should build a transport.
fn calls_for_transport(realm, city) {
    if realm.counts.transport >= realm.wanted.transport { return false; }
    let allowance = if city.product == "transport" { YARD_ALLOWANCE } else { 0 };
    backlog(realm, city) + allowance >= if is_in_rear(realm, city) { REAR_BACKLOG } else { FRONT_BACKLOG }
}

/// What an inland city builds when nothing else is called for.
fn inland_product(realm, city) {
    let has_room = realm.is_at_war && realm.counts.fighter < SURPLUS_FIGHTERS * realm.wanted.fighter;
    if has_room && is_choked(realm, city) { "fighter" } else { "army" }
}

/// Whether a city's continent has so many more armies than ships that nothing else is as urgent.
fn is_choked(realm, city) {
    backlog(realm, city) >= CHOKING_BACKLOG
}

/// The armies that would be waiting on a city's continent by the time that a new ship was ready.
private fn backlog(realm, city) {
    let continent = realm.lands.continents[city.place];
    realm.supply.spare[continent] + LOAD * (realm.lands.barracks[continent] - realm.supply.yards[continent])
}
