// An AI on the markets. It sells what its style makes, buys what it lacks, and puts the rest of its cash
// into whatever adds most to its networth.

import "ai/calendar" as calendar;
import "ai/dealing" as dealing;
import "ai/forces" as forces;
import "ai/growth" as growth;
import "ai/levels" as levels;
import "ai/yards" as yards;
import "rules/catalog" as catalog;
import "rules/economy" as economy;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/technology" as technology;

const HABITS = theme().ai;
const FOOD = catalog::GOOD.food;
const GUARD = forces::GUARD;
const STRIKER = forces::STRIKER;
const MEDICINE = catalog::FIELDS.find(|field| field.effect == "lives saved").name;
const BOUGHT_UNITS = catalog::WARES.filter(|good| good.group == "units");
// What a scholar asks for its points, as shares of the private price.
const BARGAIN = #{ low: 0.75, high: 0.95 };
// Stores last this many sittings, since a growing country eats more each turn.
const SITTINGS_OF_FOOD = 3;
// It saves in nothing that will have cost more than this many times its base price by the end.
const DEAREST = 1.7;
// The fields in which it looks for a bargain at one sitting.
const FIELDS_TRIED = 2;
// It does not trouble to buy more of a unit while it has this share of what it wants.
const ENOUGH = 0.8;
// It opens the rest of the research tree once that takes no more than this fraction of its spare cash.
const TRIFLE = 20;

private fn food_needed(country, balance) {
    country.land + max(0, -balance.food) * max(country.turns, HABITS.turns_to_play) * SITTINGS_OF_FOOD
}

/// Sells what the country has beyond its needs.
fn sell_surplus(view, country, style, balance) {
    let food = food_needed(country, balance);
    if country.food > 2 * food { dealing::unload(view, country, FOOD, country.food - food); }
    let has_fleet = forces::has_fleet(view, country, style);
    for good in BOUGHT_UNITS {
        if country[good.name] > 0 { sell_units(view, country, style, good, has_fleet); }
    }
    sell_spies(view, country, style, balance);
    if style.sells == "technology" { sell_research(view, country); }
}

/// Sells the spies that it does not need. Near the end it sells only as many as its reserve calls for.
fn sell_spies(view, country, style, balance) {
    if !yards::is_worth_keeping(view, style, catalog::UNIT[catalog::SPY]) {
        sell_units(view, country, style, catalog::GOOD[catalog::SPY], false);
    } else {
        let losses = max(0, -balance.cash) * country.turns;
        let reserve = growth::reserve_now(view, country, balance);
        dealing::raise_cash(view, country, catalog::SPY, losses + reserve);
    }
}

private fn sell_units(view, country, style, good, has_fleet) {
    let wanted = forces::wanted(view, country, style, good.name);
    let surplus = country[good.name] - wanted;
    if surplus <= wanted / 2 || yards::is_worth_keeping(view, style, catalog::UNIT[good.name]) { return; }
    if !has_fleet || good.name !in forces::MISSION.sends {
        dealing::unload(view, country, good, surplus);
    } else if style.makes != () && good.name in style.makes {
        dealing::offer(view, country, good, surplus);
    }
}

/// Offers some of what the labs have been studying, and turns them to another field.
private fn sell_research(view, country) {
    for name in country.research.keys() {
        let made = numbers::down(country[catalog::LABS] * economy::LAB_POINTS * calendar::LONG_SITTING);
        dealing::list(view, country, catalog::GOOD[name], made, BARGAIN);
    }
    view.act("research", [view.dice.pick(country.open_fields), 100]);
}

/// Buys a good until the country has `target` of it, or only `reserve` cash.
private fn stock_up(view, country, style, good, target, reserve) {
    if country[good.name] >= target { return; }
    if levels::of(style).is_informed {
        dealing::buy_in_public(view, country, good, target - country[good.name], reserve);
    }
    dealing::buy_privately(view, country, good, target - country[good.name], reserve);
}

/// Makes the cash and the food last through the coming turns. Forces go first, which ends their upkeep too.
fn mend_shortages(view, country, style, balance) {
    let losses = max(0, -balance.cash) * country.turns;
    let food = food_needed(country, balance);
    if country.cash >= losses && country.food >= food / 2 { return; }
    let needed = losses + max(0, food - country.food) * private_market::buying_price(country, FOOD);
    for name in [catalog::SPY, STRIKER.name, GUARD.name, style.studies[0]] {
        dealing::raise_cash(view, country, name, needed);
    }
    stock_up(view, country, style, FOOD, food, losses);
}

/// Buys defence and attack with a part of the spare cash.
fn arm(view, country, style, reserve) {
    if country.sheltered { return; }
    let budget = style.get("military_budget") ?? HABITS.military_budget;
    let kept = country.cash - numbers::down(max(0, country.cash - reserve) * budget);
    let is_fleet_away = forces::has_fleet(view, country, style);
    let names = if is_fleet_away { [GUARD.name] } else { [STRIKER.name, GUARD.name] };
    if style.raids && forces::BARRAGE != () { names.push(forces::BARRAGE.sends[0]); }
    for name in names.filter(|name| name in catalog::GOOD) {
        let wanted = forces::wanted(view, country, style, name);
        if country[name] >= wanted * ENOUGH { continue; }
        stock_up(view, country, style, catalog::GOOD[name], wanted, kept);
    }
}

/// The field to buy next. The second in the style's list gets half the points of the first, and so on.
private fn next_study(country, style) {
    let studies = style.studies.to_array();
    if levels::of(style).keeps_fleet { studies.insert(1, MEDICINE); }
    let open_fields = country.open_fields;
    studies.filter(|name| name in open_fields).min_by(|name| country[name] * (studies.index_of(name) + 1))
}

/// A few points in each field open all the others, and so let the country buy whatever is on offer.
private fn open_tree(view, country, reserve) {
    for name in country.open_fields {
        let lack = technology::OPENING_POINTS - country[name];
        if lack > 0 && lack * catalog::GOOD[name].price * TRIFLE < country.cash - reserve {
            dealing::buy_privately(view, country, catalog::GOOD[name], lack, reserve);
        }
    }
}

/// The most that a good usually costs in public, as a multiple of its base price.
private fn usual_price(good) {
    HABITS.prices[good.group].high
}

/// All that cash could be saved in, the best first. A deal's `cost` is a multiple of the good's base price.
private fn deals(view, country, style) {
    let study = catalog::GOOD[next_study(country, style) ?? catalog::ROOT_FIELDS[0]];
    // Its own fields bring a bonus as well, so they come before any other bargain in the first half.
    let found = [#{ good: study, is_public: false, cost: min(1.0, 2 * calendar::progress(view)) }];
    if country.sheltered || !levels::of(style).is_informed { return found; }
    let has_fleet = forces::has_fleet(view, country, style);
    let turns = calendar::turns_left(view);
    // Others' points may be a bargain or dear, so it tries a few fields early, and the rest if cash is left.
    for (name, index) in view.dice.shuffle(country.open_fields) {
        let good = catalog::GOOD[name];
        let cost = if index < FIELDS_TRIED { BARGAIN.low } else { usual_price(good) };
        found.push(#{ good: good, is_public: true, cost: cost });
    }
    for good in BOUGHT_UNITS {
        let keeping = forces::cost_of_keeping(catalog::UNIT[good.name], turns, has_fleet);
        if keeping >= DEAREST { continue; }
        let price = 1.0 * private_market::buying_price(country, good) / good.price;
        found.push(#{ good: good, is_public: false, cost: keeping + price });
        found.push(#{ good: good, is_public: true, cost: keeping + usual_price(good) });
    }
    found.filter(|deal| deal.cost <= DEAREST).sorted_by(|deal| deal.cost)
}

/// Spends all but `reserve` on what will add most to the networth at the end.
fn invest(view, country, style, reserve) {
    // Small change is left for a later sitting.
    let enough = reserve + reserve / 4;
    if country.cash <= enough { return; }
    if country.open_fields.len() < catalog::FIELDS.len() { open_tree(view, country, reserve); }
    for deal in deals(view, country, style) {
        if country.cash <= enough { return; }
        if deal.is_public {
            dealing::buy_in_public(view, country, deal.good, numbers::LARGEST, reserve);
        } else {
            dealing::buy_privately(view, country, deal.good, numbers::LARGEST, reserve);
        }
    }
}
