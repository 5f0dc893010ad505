// The order in which an AI country goes about its business, each time that it sits down to play.

import "ai/calendar" as calendar;
import "ai/forces" as forces;
import "ai/founding" as founding;
import "ai/growth" as growth;
import "ai/levels" as levels;
import "ai/trading" as trading;
import "ai/yards" as yards;
import "rules/catalog" as catalog;
import "rules/countries" as countries;

/// One sitting, which uses all the turns that the country holds. `go_abroad(country)` does its fighting.
fn hold(view, style, go_abroad) {
    if view.over { return; }
    let country = founding::settled_country(view, style);
    if country == () || country.serial in countries::frozen(view) { return; }
    // Fighting comes first: forces that are away cost no upkeep, and captured land can be built on at once.
    if !country.sheltered { go_abroad.call(country); }
    if forces::is_stranded(view, country, style) {
        if view.round == calendar::LAST_CHANCE { trading::invest(view, country, style, 0); }
        calendar::adjourn_briefly(view);
    } else {
        keep_house(view, country, style);
        calendar::adjourn(view, forces::return_time(view, country));
    }
}

private fn work_shifts(view, country, style, balance, shifts) {
    let left = shifts.map(|shift| shift.turns).sum();
    for shift in shifts {
        left -= shift.turns;
        if country.production.get(shift.unit) != 100 { view.act("produce", [shift.unit, 100]); }
        if left == 0 { return growth::use_turns(view, country, style, balance); }
        if !growth::use_turns_down_to(view, country, style, balance, left) { return; }
        if shift.unit == catalog::SPY { trading::sell_spies(view, country, style, balance); }
    }
}

private fn keep_house(view, country, style) {
    let balance = yards::outlook(country);
    let shifts = yards::shifts(view, country, style, balance);
    trading::mend_shortages(view, country, style, balance);
    growth::clear_land(view, country, style);
    work_shifts(view, country, style, balance, shifts);
    trading::sell_surplus(view, country, style, balance);
    let reserve = growth::reserve_now(view, country, balance);
    trading::arm(view, country, style, reserve);
    if !view.dice.chance(levels::of(style).neglect) { trading::invest(view, country, style, reserve); }
}
