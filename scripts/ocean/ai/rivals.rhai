// Whom an AI fights: those who have struck it, and those who are ahead of it. All the AIs read the scores
// alike, so they turn on a leader together without a word.

import "ai/calendar" as calendar;
import "ai/forces" as forces;
import "ai/grudges" as grudges;
import "ai/levels" as levels;
import "ai/standing" as standing;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const HABITS = theme().ai;
// To be caught up with, a rival must be this share ahead, and each rival after the first a step more.
const AHEAD = 0.015;
const STEP = 0.07;
// A leader earns one more invasion for each so much by which it is clear of all the rest, up to so many.
const CLEAR = 0.06;
const MOST_CURBS = 2;
// Each point of resentment makes a rival look so much more dangerous, up to a limit.
const RESENTED = 0.01;
const MOST_RESENTED = 0.15;
// A rival that is resented more than this is invaded twice where another would be once.
const HATED = 3.0;
// A rival with this many times the usual land is forgiven nothing.
const GREEDY = 1.5;
// From so many blows, a grudge is repaid with interest.
const BULLYING = 2.5;
const INTEREST = 1.3;
// The percent of its sittings at which a raider looks for prey.
const RAIDING = 50;
// How many of the largest countries a fleet invades as it sails for the last time.
const PLUNDERED = 5;

private fn is_above(view, country, rival) {
    standing::prospects(view, rival) > standing::own_prospects(view, country, 1.0)
}

/// Remembers which of the countries with these serials have struck first, although they were not behind.
fn resent(view, country, serials) {
    for serial in serials {
        let rival = countries::with_serial(view, serial);
        if rival == () || grudges::of(view, "grudges", serial) <= 0.0 { continue; }
        let is_level = standing::prospects(view, rival) > standing::own_prospects(view, country, 0.5);
        if is_level { grudges::add(view, "resentments", serial, 1.0); }
    }
}

/// Those who are owed a blow, the worst first, each as a map of the `rival` and its `blows`.
fn offenders(view, country) {
    let accounts = grudges::all(view, "grudges");
    let found = [];
    for serial in accounts.keys() {
        if accounts[serial].round() < 1 { continue; }
        let rival = countries::with_serial(view, parse_int(serial));
        if rival != () && !countries::are_allies(country, rival) {
            found.push(#{ rival: rival, blows: accounts[serial] });
        }
    }
    found.sorted_by(|offender| -offender.blows)
}

/// How many invasions repay an offender. A country with a fleet attacks those ahead of it, and expects the
/// same: it overlooks one blow from behind, unless the offender has much more land than its neighbours.
private fn repayment(view, country, style, offender, neighbours) {
    let rival = offender.rival;
    if offender.blows >= BULLYING { return numbers::up(offender.blows * INTEREST); }
    if view.round == calendar::LAST_CHANCE { return 0; }
    let in_kind = offender.blows.round().to_int();
    if !forces::wants_fleet(view, style) || is_above(view, country, rival) { return in_kind; }
    if rival.land * neighbours.len() > GREEDY * neighbours.map(|other| other.land).sum() { return in_kind; }
    grudges::add(view, "grudges", rival.serial, -1.0);
    in_kind - 1
}

/// The few that it would attack unprovoked, the most menacing first. Each is a map of the `rival`, its
/// `menace`, which is its prospects as they look to one who resents it, and whether it `is_hated`.
fn prey(view, country, neighbours) {
    let resentments = grudges::all(view, "resentments");
    let found = [];
    for rival in neighbours {
        let resentment = resentments.get(`${rival.serial}`) ?? 0.0;
        let is_too_low = found.len() >= HABITS.scouting && resentment == 0.0;
        if is_too_low || !standing::is_fair_game(country, rival) { continue; }
        let menace = standing::prospects(view, rival) * (1 + min(MOST_RESENTED, RESENTED * resentment));
        found.push(#{ rival: rival, menace: menace, is_hated: resentment > HATED });
    }
    found.sorted_by(|one| -one.menace).extract(0, HABITS.scouting)
}

/// Adds the prey that are ahead to the chosen. After the last sailing, any lead is too much.
private fn catch_up(view, country, prey, chosen) {
    let own = standing::own_prospects(view, country, 0.5);
    let is_closing = view.round > calendar::LAST_SAILING;
    for (one, place) in prey {
        let margin = if is_closing { 0.0 } else { AHEAD + STEP * place };
        if one.menace <= own * (1 + margin) { break; }
        let planned = chosen.filter(|rival| rival == one.rival).len();
        let is_doubled = one.is_hated || (is_closing && place == 0);
        chosen.pad(chosen.len() - planned + if is_doubled { 2 } else { 1 }, one.rival);
    }
    chosen
}

/// Adds the leader to the chosen, if it is clear of all the rest.
private fn curb_leader(view, country, neighbours, chosen) {
    if neighbours.is_empty() || !standing::is_fair_game(country, neighbours[0]) { return chosen; }
    let leader = neighbours[0];
    let second = standing::own_prospects(view, country, 1.0);
    if neighbours.len() > 1 { second = max(second, standing::prospects(view, neighbours[1])); }
    let curbs = min(MOST_CURBS, numbers::down((standing::prospects(view, leader) / second - 1) / CLEAR));
    let planned = chosen.filter(|rival| rival == leader).len();
    chosen.pad(max(0, chosen.len() - planned + curbs), leader);
    chosen
}

/// The largest countries that are fair game. Land that is taken at the last sailing is worked at once with
/// all the turns in hand, and there is no time left for a feud to grow.
private fn plunder(country, neighbours) {
    let fair = neighbours.filter(|rival| standing::is_fair_game(country, rival));
    fair.sorted_by(|rival| -rival.land).extract(0, PLUNDERED)
}

/// The invasions to make at this sitting, as a rival for each, the most urgent first.
fn targets(view, country, style, offenders, neighbours) {
    let level = levels::of(style);
    let chosen = [];
    for offender in offenders {
        chosen.pad(chosen.len() + repayment(view, country, style, offender, neighbours), offender.rival);
    }
    // At the last chance it starts nothing, or the last seat would always have the last word.
    let prey = if view.round < calendar::LAST_CHANCE { prey(view, country, neighbours) } else { [] };
    let wants_fleet = forces::wants_fleet(view, style);
    if wants_fleet { chosen = catch_up(view, country, prey, chosen); }
    if level.watches_leader { chosen = curb_leader(view, country, neighbours, chosen); }
    if wants_fleet && calendar::is_last_sailing(view) { chosen += plunder(country, neighbours); }
    let is_restless = wants_fleet || (style.raids && view.dice.chance(RAIDING));
    if chosen.is_empty() && is_restless && !prey.is_empty() { chosen.push(view.dice.pick(prey).rival); }
    chosen.extract(0, level.strikes)
}
