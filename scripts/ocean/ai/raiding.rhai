// All that an AI does abroad at one sitting: its invasions, its spies' warnings, and its clan's part in them.

import "ai/calendar" as calendar;
import "ai/diplomacy" as diplomacy;
import "ai/forces" as forces;
import "ai/grudges" as grudges;
import "ai/invading" as invading;
import "ai/levels" as levels;
import "ai/rivals" as rivals;
import "ai/standing" as standing;
import "rules/battle" as battle;
import "rules/catalog" as catalog;

const HABITS = theme().ai;
/// The first harmful operation in the theme, whatever it is called there.
const REPRISAL = theme().spying.operations.find(|operation| !operation.harms.is_empty())?.name;
/// For mods that import them from here.
const WAR_BONUS = battle::WAR_BONUS;
const INVASION = invading::INVASION?.name;
const DECLARATION = invading::DECLARATION?.name;
const SURVEY = invading::SURVEY?.name;

/// Strikes back at those who have struck the country, and at those who are ahead of it.
fn act_abroad(view, country, style) {
    if country.sheltered { return; }
    let assailants = grudges::update(view, country, style);
    rivals::resent(view, country, assailants);
    let offenders = rivals::offenders(view, country);
    let is_watchful = levels::of(style).watches_leader || style.raids;
    let neighbours = if is_watchful { standing::around(view, country.rank) } else { [] };
    neighbours.retain(|rival| rival != country);
    let targets = rivals::targets(view, country, style, offenders, neighbours);
    let beaten = campaign(view, country, style, targets);
    if view.round > calendar::LAST_SAILING { return; }
    if is_fleet_idle(view, country, style) {
        neighbours.retain(|rival| rival.exists);
        find_work(view, country, style, rivals::prey(view, country, neighbours).map(|one| one.rival));
    }
    let unpunished = offenders.find(|offender| offender.rival.exists && offender.rival.serial !in beaten);
    if unpunished != () { warn(view, country, style, unpunished.rival); }
    diplomacy::conduct(view, country, style);
}

/// Answers a blow that it does not repay with an invasion: a raider with guns, and others with spies.
private fn warn(view, country, style, rival) {
    if style.raids && forces::BARRAGE != () && country[forces::BARRAGE.sends[0]] > 0 {
        let serial = rival.serial;
        let reply = view.act("attack", serial, forces::BARRAGE.name);
        if reply.ok { grudges::add(view, "grudges", serial, -1.0); }
    } else if REPRISAL != () && country[catalog::SPY] > 0 {
        view.act("spy", rival.serial, REPRISAL);
    }
}

/// Invades each of these rivals in turn, but gives up on one that holds. Returns the serials of the beaten.
fn campaign(view, country, style, targets) {
    let beaten = [];
    let holding = [];
    for (rival, index) in targets {
        if !rival.exists || rival.serial in holding { continue; }
        let serial = rival.serial;
        let detachment = invading::detachment_for(view, country, targets.extract(index + 1));
        let is_won = invading::invade(view, country, style, rival, detachment);
        if is_won { beaten.push(serial); } else { holding.push(serial); }
    }
    beaten
}

private fn is_fleet_idle(view, country, style) {
    if !forces::wants_fleet(view, style) { return false; }
    let name = forces::STRIKER.name;
    forces::return_time(view, country) == 0 || country[name] > forces::wanted(view, country, style, name)
}

/// A fleet whose targets were out of reach would be dear to keep at home, so it tries each of some others.
fn find_work(view, country, style, others) {
    for rival in others {
        if !is_fleet_idle(view, country, style) { return; }
        invading::invade(view, country, style, rival, 0.0);
    }
}
