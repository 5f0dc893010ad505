// Plans with one idea each, to test other AIs against. They keep house as well as the best level does.

import "ai/calendar" as calendar;
import "ai/grudges" as grudges;
import "ai/levels" as levels;
import "ai/raiding" as raiding;
import "ai/sitting" as sitting;
import "ai/standing" as standing;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/heartbeat" as heartbeat;
import "rules/technology" as technology;
import "rules/wars" as wars;

const STAY_AT_HOME = levels::LEVELS[-1].to_map() + #{ keeps_fleet: false };
const WITH_FLEET = levels::LEVELS[-1];

// Besides what a style has, a plan may have these.
// `offence`, `defence` and `military_budget` stand in for the theme's, and `is_loner` keeps it out of clans.
// `strikes` is the most invasions at a sitting, and `blows` how many of them go to one rival.
const INVADER = plan("republic", "income", #{
    offence: 400, military_budget: 1.0, is_loner: true, strikes: 8, blows: 1,
});
const TURTLE = plan("theocracy", "income", #{ offence: 0, defence: 600, military_budget: 1.0 });
const TYCOON = plan("communism", "production", #{ offence: 0, defence: 0 });
const ARMADA = plan("tyranny", "production", #{ level: WITH_FLEET, fleet_from: 0.0, strikes: 1, blows: 1 });
const AWAKENED = TYCOON.to_map() + #{ offence: 4000, is_loner: true, strikes: 100, blows: 5 };
// The sleeper arms with so many turns left, and strikes with so many, when some fleets are still away.
const ARMING = min(500, heartbeat::LAST * theme().turns.each_heartbeat / 3);
const STRIKING = 6;

ai("invader", "Sparring: a republic that buys jets and invades the largest", |view| play(view, INVADER));
ai("turtle", "Sparring: a theocracy that grows rich behind turrets", |view| play(view, TURTLE));
ai("tycoon", "Sparring: a communism of shipyards that never fights", |view| play(view, TYCOON));
ai("armada", "Sparring: a tyranny whose fleet always invades the largest", |view| play(view, ARMADA));
ai("sleeper", "Sparring: a tycoon that invades everyone at the very end", lie_low);

/// A style that lives by "income" or by "production", with some changes.
private fn plan(government, living, changes) {
    let land = #{};
    if living == "income" {
        land[catalog::EXCHANGES] = 48;
        land[catalog::HOMES] = 48;
        land[catalog::SHIPYARDS] = 4;
    } else {
        land[catalog::SHIPYARDS] = 100;
    }
    let field = technology::SOURCES[catalog::GOVERNMENT_NAMES[0]][living].field;
    #{
        governments: [government], land: land, studies: [field], makes: (), sells: (), raids: false,
        strikes: 0, harvest: if living == "income" { "cash" } else { "explore" }, level: STAY_AT_HOME,
    } + changes
}

private fn play(view, style) {
    if !calendar::is_due(view) { return; }
    sitting::hold(view, style, |country| if style.strikes > 0 { invade_the_largest(view, country, style); });
}

private fn lie_low(view) {
    let left = calendar::turns_left(view);
    if left > ARMING { return play(view, TYCOON.to_map() + #{ is_loner: true }); }
    if left > STRIKING + calendar::LONG_SITTING { return play(view, AWAKENED.to_map() + #{ strikes: 0 }); }
    // It saves its turns until the time comes.
    if left > STRIKING { return; }
    if view.memory.get("has_struck") == true { return play(view, AWAKENED); }
    view.memory.has_struck = true;
    sitting::hold(view, AWAKENED, |country| invade_the_largest(view, country, AWAKENED));
}

private fn invade_the_largest(view, country, style) {
    grudges::update(view, country, style);
    let largest = view.all("country").having("sheltered", false).sorted_by("land").reversed();
    let prey = largest.lacking("serial", country.serial).limit(standing::SIGHT).to_array();
    prey.retain(|rival| !countries::are_allies(country, rival) && wars::are_matched(country, rival));
    let targets = [];
    for rival in prey { targets.pad(targets.len() + style.blows, rival); }
    raiding::campaign(view, country, style, targets.extract(0, style.strikes));
    raiding::find_work(view, country, style, prey);
}
