// Contracts. Each is a map of its `number`, its `kind`, the id of the system that it goes `to`, the day that
// it is `due`, its `fee`, the `tonnes` and `cabins` that it takes, and whether it is `illegal`.

import "lib/maths" as maths;
import "rules/gear" as gear;
import "rules/lanes" as lanes;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/tuning" as tuning;
import "rules/units" as units;

const TERMS = tuning::FIGURES.contracts;
const PERCENT = tuning::PERCENT;
const KINDS_BY_WEIGHT = weighted_kinds();
/// The points of reputation that a failure costs. A delivery earns one.
const DISGRACE = 3;
/// The largest load of a kind is this many times its smallest.
const LOAD_SPREAD = 3;

// Store game.me.board: the contracts on offer here.
// Store game.me.contracts: those that the player holds.
// Store game.me.reputation: from 0 up; it raises fees.
// Store game.me.delivered: how many contracts have been met.
// Store game.hidden.last_contract: the number of the latest offer.
// Store game.hidden.called_ID: the day on which anyone last took their pick of that system's board.

// The player has met a contract, or else failed it.
event("contract_ended", "game, contract, is_met");

/// Puts up the local board. One that was picked over lately is thin.
fn post_offers(game) {
    let here = ship::system(game);
    let count = offers_due(game, here, TERMS.offers + gear::bonus(game, "offers"));
    let places = lanes::within(here, TERMS.longest_trip.min(purse::days_left(game)));
    let board = [];
    while board.len() < count && !places.is_empty() { board.push(draw_offer(game, here, places)); }
    game.me.board = board;
    if count > 0 { pick_over(game, here); }
}

/// How many offers have gathered on a system's board, up to a limit.
fn offers_due(game, system, most) {
    let called = game.hidden.get(`called_${system.id}`);
    if called == () { most } else { most.min((game.me.day - called) / TERMS.days_per_offer) }
}

/// Notes that a system's board has been emptied today.
fn pick_over(game, system) {
    game.hidden[`called_${system.id}`] = game.me.day;
}

private fn draw_offer(game, here, places) {
    let dice = game.dice("contracts");
    let kind = dice.pick(KINDS_BY_WEIGHT);
    // There are far more distant systems than near ones, so take the nearer of two.
    let goal = [dice.pick(places), dice.pick(places)].min_by(|place| lanes::jumps(place, here));
    let jumps = lanes::jumps(goal, here);
    let most = maths::divide_up(game.me.hold * kind.load, PERCENT);
    let tonnes = dice.between(maths::divide_up(most, LOAD_SPREAD), most);
    let danger = tuning::FIGURES.pirates.chances[goal.government];
    let premium = PERCENT + danger + game.me.reputation * TERMS.reputation_bonus;
    let fee = jumps * (kind.fee + tonnes * kind.per_tonne) * premium / PERCENT;
    game.hidden.earn("last_contract", 1);
    #{
        number: game.hidden.last_contract,
        kind: kind.name,
        to: goal.id,
        due: min(game.me.day + jumps + dice.between(0, kind.slack), game.options.days),
        fee: fee - fee % units::TENTHS,
        tonnes: tonnes,
        cabins: kind.cabins,
        illegal: kind.illegal,
    }
}

private fn weighted_kinds() {
    let kinds = [];
    for kind in TERMS.kinds { kinds.pad(kinds.len() + kind.weight, kind); }
    kinds
}

/// Why an offer could not be taken even with the goods sold, or `()`.
fn obstacle(view, offer) {
    let held = view.me.contracts;
    if held.len() >= TERMS.most_held { return `Nobody may hold more than ${TERMS.most_held} contracts.`; }
    if held.map(|job| job.cabins).sum() + offer.cabins > gear::bonus(view, "cabins") {
        return "It needs a free berth, in a passenger cabin.";
    }
    if tonnes_held(view) + offer.tonnes > view.me.hold { "Your hold is too small for another such load." }
}

/// The tonnes of the hold that contracts take.
fn tonnes_held(view) {
    view.me.contracts.map(|job| job.tonnes).sum()
}

/// Moves an offer from the board to the ship.
fn take(game, offer) {
    let me = game.me;
    me.pay("hold_free", offer.tonnes);
    me.board = me.board.filter(|other| other.number != offer.number);
    me.contracts = me.contracts + [offer];
}

/// Pays for each contract that ends here.
fn deliver(game) {
    let me = game.me;
    let here = ship::system(game);
    for job in me.contracts.filter(|job| job.to == here.id) {
        discharge(game, job);
        me.cash += job.fee;
        me.delivered += 1;
        me.reputation = min(me.reputation + 1, TERMS.best_reputation);
        say(`Delivered ${load(job)}, for ${purse::credits(job.fee)}.`, "green");
        emit("contract_ended", [game, job, true]);
    }
}

/// Fails each contract that passes a test. `how` says what became of it.
fn fail_each(game, how, test) {
    for job in game.me.contracts.filter(test) {
        discharge(game, job);
        game.me.reputation = max(game.me.reputation - DISGRACE, 0);
        let cost = penalty(job);
        say(`Contract ${job.number}, ${errand(job)}, ${how}. The penalty is ${purse::credits(cost)}.`, "red");
        purse::fine(game, cost);
        emit("contract_ended", [game, job, false]);
    }
}

private fn discharge(game, job) {
    game.me.hold_free += job.tonnes;
    game.me.contracts = game.me.contracts.filter(|other| other.number != job.number);
}

/// What failing a contract costs.
fn penalty(job) {
    job.fee * TERMS.penalty / PERCENT
}

/// What a contract carries, in words.
fn load(job) {
    if job.tonnes > 0 { return `${job.tonnes}t of ${job.kind}`; }
    if job.cabins > 0 { purse::counted(job.cabins, job.kind) } else { job.kind }
}

/// The same, and where to.
fn errand(job) {
    `${load(job)} for ${lanes::by_id(job.to).name}`
}
