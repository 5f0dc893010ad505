// Limits on wealth that is not earned: reselling to the AIs, and gifts from one person to another.
//
// A gift is aid, or the part of a price between two people that lies outside what the AIs ask and pay.

import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;

const RULES = theme().gifts;
const USUAL_PRICES = theme().ai.prices;
const WINDOW = numbers::heartbeats(RULES.hours);
const MOST_FLAGS = 100;

// Store game.me.GIFTS: under "gifts SERIAL", what that country was lately given, each as a map of the
// giver's serial `from`, the `worth` in cash, and the heartbeat at which it `ends` counting.
// Store game.hidden.flags: the latest large gifts, for administrators. Each is a map of the heartbeat `at`,
// the `giver` and the `receiver` as text, their `serials`, the `worth`, and its latest `way`.
// Store game.common.cases: in a shared world, how many flags and reported messages there are.

/// Whether gifts through the market are bounded, and spies who do no harm score no hit.
fn is_on(view) {
    if view.options.own_fair_play == () { view.hosted } else { view.options.own_fair_play == "on" }
}

/// The lowest and highest price at which a trade is no gift. The base price is never too low.
fn usual_range(good) {
    let shares = USUAL_PRICES[good.group];
    [min(good.price, numbers::down(good.price * shares.low)), numbers::up(good.price * shares.high)]
}

private fn gifts_to(game, country) {
    let gifts = game.store_of(country.owner).get(`gifts ${country.serial}`) ?? [];
    gifts.filter(|gift| gift.ends > game.round)
}

/// The most that a country may be given within the theme's hours, in cash.
fn allowance(country) {
    country.land * RULES.per_land
}

/// What is left of that.
fn room(game, country) {
    max(0, allowance(country) - gifts_to(game, country).map(|gift| gift.worth).sum())
}

/// Counts a gift, and flags a giver who has filled much of the allowance. `way` is "aid" or "market".
fn count_gift(game, giver, receiver, worth, way) {
    let gifts = gifts_to(game, receiver);
    let ends = game.round + WINDOW;
    let same = gifts.index_of(|gift| gift.from == giver.serial && gift.ends == ends);
    if same >= 0 {
        gifts[same].worth += worth;
    } else {
        gifts.push(#{ from: giver.serial, worth: worth, ends: ends });
    }
    let account = game.store_of(receiver.owner);
    account[`gifts ${receiver.serial}`] = gifts;
    let total = gifts.filter(|gift| gift.from == giver.serial).map(|gift| gift.worth).sum();
    if total >= allowance(receiver) * RULES.flagged { raise_flag(game, giver, receiver, total, way); }
}

/// The flags, the oldest first.
fn flags(game) {
    game.hidden.get("flags") ?? []
}

/// A pair has one flag for each span of the theme's hours, so that nobody can push another's off the list.
private fn raise_flag(game, giver, receiver, worth, way) {
    let serials = [giver.serial, receiver.serial];
    let kept = flags(game).filter(|old| old.serials != serials || old.at / WINDOW != game.round / WINDOW);
    kept.push(#{
        at: game.round, giver: countries::label(giver), receiver: countries::label(receiver),
        serials: serials, worth: worth, way: way,
    });
    game.hidden.flags = kept.extract(-MOST_FLAGS);
    count_cases(game);
}

/// Counts again what awaits a shared world's administrators.
fn count_cases(game) {
    if game.hosted { game.common.cases = game.all("report").count() + flags(game).len(); }
}

/// How many reports and flags await this player, as an administrator.
fn cases(view) {
    if view.is_administrator() { view.common.get("cases") ?? 0 } else { 0 }
}

/// Whether a price is above what the same good costs on the seller's private market.
fn is_marked_up(seller, good, price) {
    price > private_market::buying_price(seller, good)
}

/// How much of a listing a country may buy, up to `wanted`. The gift in that much is counted.
fn permit(game, buyer, good, listing, wanted) {
    if !game.is_human(listing.owner) { return wanted; }
    let seller = countries::with_serial(game, listing.country);
    if !game.is_human(buyer.owner) {
        return if is_marked_up(seller, good, listing.price) { 0 } else { wanted };
    }
    let usual = usual_range(good);
    let gift_each = max(usual[0] - listing.price, listing.price - usual[1]);
    if gift_each <= 0 || !is_on(game) { return wanted; }
    let parties = if listing.price > usual[1] { [buyer, seller] } else { [seller, buyer] };
    let allowed = min(wanted, room(game, parties[1]) / gift_each);
    if allowed > 0 { count_gift(game, parties[0], parties[1], allowed * gift_each, "market"); }
    allowed
}
