// What an AI's shipyards make: spies, which sell best, for the cash that it needs, and forces to keep.

import "lib/maths" as maths;
import "ai/calendar" as calendar;
import "ai/forces" as forces;
import "ai/growth" as growth;
import "ai/levels" as levels;
import "rules/catalog" as catalog;
import "rules/economy" as economy;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/technology" as technology;

const SPY = catalog::GOOD[catalog::SPY];
const STRIKER = forces::STRIKER;
const POINTS = catalog::GOOD[catalog::FIELD_NAMES[0]];
/// The unit that is cheapest to keep, for its price.
const KEEPSAKE = catalog::UNITS.to_array().min_by(|unit| forces::upkeep_share(unit));
// A unit is kept rather than sold once that will cost less than this share of its price.
const WORTH_KEEPING = 0.45;
// Until this share of the game has gone, technology repays more than a fleet does.
const STUDY_UNTIL = 0.5;
// For so many turns before the end, a fleet grows by units that also defend.
const DIGGING_IN = 420;
// The percent of its sittings at which a country with forces to keep makes something for the market too.
const TRADING_SITTINGS = 30;

/// The base price of all that the shipyards make in a turn.
fn output(country) {
    let government = catalog::GOVERNMENT[country.government].effects;
    let industry = (1 + technology::bonus(country, "production")) * government.production;
    country[catalog::SHIPYARDS] * economy::SHIPYARD_OUTPUT * industry * economy::yields(country).production
}

/// The change in `cash` and `food` in an average turn of this sitting, as the new forces begin to need both.
fn outlook(country) {
    let balance = economy::balance(country);
    // Half of them would be there on average, but some are sold as they go.
    let made = output(country) * country.turns / 3;
    balance.cash -= numbers::up(made * STRIKER.upkeep / STRIKER.price);
    balance.food -= numbers::up(made * catalog::UNIT[SPY.name].ration / SPY.price);
    balance
}

/// Whether the game is so near its end that a unit is better kept than sold.
fn is_worth_keeping(view, style, unit) {
    let cost = forces::cost_of_keeping(unit, calendar::turns_left(view), false);
    levels::of(style).plans_ahead && cost < WORTH_KEEPING
}

/// The unit in which to save, or `()`.
private fn unit_to_keep(view, country, style) {
    // Nobody can answer an invasion at the last heartbeat, so the last forces to be made are for defence.
    if view.round > calendar::LAST_SAILING && levels::of(style).plans_ahead { return forces::GUARD.name; }
    if forces::has_fleet(view, country, style) {
        // What is made as the fleet last sails is wanted for one more round of attacks.
        let is_digging_in = calendar::turns_left(view) < DIGGING_IN && view.round < calendar::CLOSING;
        return if is_digging_in { forces::ESCORT.name } else { STRIKER.name };
    }
    if technology::can_make(country, KEEPSAKE) && is_worth_keeping(view, style, KEEPSAKE) { KEEPSAKE.name }
}

/// The percent of the work that must be sold, to pay for this sitting and refill the reserve.
private fn percent_to_sell(view, country, style, balance) {
    let needed = growth::reserve_now(view, country, balance) - country.cash - balance.cash * country.turns;
    if calendar::progress(view) < STUDY_UNTIL {
        needed += private_market::in_stock(country, POINTS) * private_market::buying_price(country, POINTS);
    }
    let takings = output(country) * country.turns * private_market::selling_price(country, SPY) / SPY.price;
    let least = if country[SPY.name] < forces::wanted(view, country, style, SPY.name) { 5 } else { 0 };
    maths::clamp(numbers::up(100.0 * needed / max(1.0, takings)), least, 100)
}

/// Something that the country lacks, or else one of its style's wares, as `[unit, percent]`; or `()`.
private fn side_line(view, country, style, kept) {
    if country.sheltered { return; }
    for name in [STRIKER.name, forces::GUARD.name] {
        if name == kept { continue; }
        let lack = forces::wanted(view, country, style, name) - country[name];
        let percent = 100.0 * lack * catalog::UNIT[name].price / (output(country) * country.turns);
        if percent >= 5 { return [name, min(50, numbers::down(percent))]; }
    }
    if style.makes == () || (kept != () && !view.dice.chance(TRADING_SITTINGS)) { return; }
    let name = view.dice.pick(style.makes.keys());
    [name, style.makes[name]]
}

/// The shipyards' shifts for this sitting, each as a map of the `unit` to make and the `turns` to give it.
/// What is to be sold comes first and what is to be kept last, so that neither is fed for long.
fn shifts(view, country, style, balance) {
    let turns = country.turns;
    if turns == 0 || output(country) < 1 { return [#{ unit: SPY.name, turns: turns }]; }
    let kept = unit_to_keep(view, country, style);
    let side = side_line(view, country, style, kept) ?? [SPY.name, 0];
    let side_turns = turns * side[1] / 100;
    let sold_turns = turns - side_turns;
    if kept != () {
        let percent = percent_to_sell(view, country, style, balance);
        sold_turns = min(sold_turns, maths::divide_up(turns * percent, 100));
    }
    let all = [
        #{ unit: SPY.name, turns: sold_turns },
        #{ unit: side[0], turns: side_turns },
        #{ unit: kept, turns: turns - side_turns - sold_turns },
    ];
    all.filter(|shift| shift.turns > 0)
}
