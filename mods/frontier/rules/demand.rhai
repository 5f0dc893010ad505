// How trade moves prices. Each good in each market has a *level*: the units bought there less those sold,
// fading day by day. Every step of level multiplies the price by the same factor.

import "lib/maths" as maths;
import "rules/goods" as goods;
import "rules/tuning" as tuning;

const DEMAND = tuning::FIGURES.demand;
const THOUSAND = 1000;
/// The factor at level 0. Factors are whole numbers, so that a replay is the same on every machine.
const PAR = 1_000_000;
/// Prices move no further beyond this level, either way.
const LIMIT = 300;
const FACTORS = tabulate_factors();
const FACTOR_SUMS = grid(FACTORS).sums_before();
/// A market has forgotten all trade after this many days.
const MEMORY = 200;
const REMAINING = tabulate_recovery();
const UNTOUCHED = grid(1, goods::PLAIN.len(), 0);
const KEY_PREFIX = "demand_";

// Store game.common.demand_ID: for the system with that `id`, the `levels` by row as they were on a `day`.
// Traders talk, so everyone knows them.

/// A system's levels on a day, as a grid by row.
fn levels(view, system, day) {
    let record = view.common.get(KEY_PREFIX + system.id);
    if record == () || record.levels.len() != UNTOUCHED.columns { return UNTOUCHED; }
    grid(record.levels) * REMAINING[maths::clamp(day - record.day, 0, MEMORY)] / PAR
}

/// Moves a system's levels today, by a grid of the units bought.
fn shift(game, system, bought) {
    let day = game.me.day;
    let moved = levels(game, system, day) + bought;
    game.common[KEY_PREFIX + system.id] = #{ day: day, levels: moved.to_array() };
}

/// The same for one good.
fn shift_good(game, system, row, bought) {
    shift(game, system, UNTOUCHED.put([row], bought));
}

/// What the usual price is multiplied by at a level, with `PAR` for 1.
fn factor(level) {
    FACTORS[level.max(-LIMIT).min(LIMIT) + LIMIT]
}

/// How far a price at this level is from the usual one, in percent.
fn percent(level) {
    (factor(level) - PAR) * tuning::PERCENT / PAR
}

/// The mean price of buying so many units. It is rounded up and a sale's down, so no round trip can gain.
fn buying_price(usual, level, amount) {
    maths::divide_up(usual * (sum_below(level + amount) - sum_below(level)), amount * PAR)
}

/// The mean price of selling so many units.
fn selling_price(usual, level, amount) {
    max(usual * (sum_below(level) - sum_below(level - amount)) / (amount * PAR), 1)
}

private fn sum_below(level) {
    let within = maths::clamp(level, -LIMIT, LIMIT);
    FACTOR_SUMS[within + LIMIT] + (level - within) * factor(within)
}

private fn tabulate_factors() {
    let falling = [PAR];
    let rising = [PAR];
    for level in 0..LIMIT {
        falling.push(falling[-1] * THOUSAND / (THOUSAND + DEMAND.step));
        rising.push(rising[-1] * (THOUSAND + DEMAND.step) / THOUSAND);
    }
    falling.reverse();
    falling + rising.extract(1)
}

private fn tabulate_recovery() {
    let shares = [PAR];
    for day in 1..MEMORY { shares.push(shares[-1] * (THOUSAND - DEMAND.recovery) / THOUSAND); }
    shares + [0]
}
