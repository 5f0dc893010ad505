// Standing orders for stations, and orders for all of them at once.

import "commands/common" as common;
import "commands/develop" as develop;
import "rules/hazards" as hazards;
import "rules/market" as market;
import "rules/policy" as policy;
import "rules/state" as state;
import "rules/yards" as yards;
import "staff/focus" as focus;
import "staff/governors" as governors;
import "theme/items" as items;

const MONEY = items::RULES.money;
const LONGEST_NAME = 20;
const MOST_REPEATED = 10;

topic("delegating", "Give a standing order once, and it is carried out as each turn ends. Where a command "
    + "takes WHICH, name a station's number, or `all` for every station, now and later.");

declare("govern", "Give a station a governor, with a focus").arg("which", any_station())
    .arg("focus", one_of(focus::NAMES + [policy::OFF]).or_else("balanced"))
    .details("A governor builds whenever the queues run dry, and sends new ships to scout, settle or rally.")
    .details(focus::NAMES.map(|name| `${name}: ${focus::FOCUSES[name].about}.`).join(" "))
    .example("govern all").example("govern 1 war");
declare("repeat", "Build these items again and again").arg("which", any_station())
    .arg("items", list_of(common::any_item()).or_else([]))
    .details("With no items, it stops.").example("repeat 1 frigate frigate scout");
declare("rally", "Send new warships to a place, and merge them").arg("which", any_station())
    .arg("row", count().optional()).arg("column", count().optional())
    .details("With no place, they stay where they are built.").example("rally all 38 97");
declare("rename", "Name a station").arg("station", entity("station")).arg("name", text())
    .example("rename 2 New Hope");
declare("build all", "Queue an item at every station that can make it")
    .arg("item", common::any_item()).arg("count", int(1, develop::LONGEST_QUEUE).or_else(1))
    .example("build all battery");
declare("priority all", "Staff these types first at every station")
    .arg("types", list_of(one_of(items::STATION_TYPES.keys())).or_else([]));
if items::USES_MONEY {
    declare("rush all", "Rush at every station, while the money lasts");
    declare("buy all", "Buy up to so many resources for each station")
        .arg("amount", int(1, 1_000_000).or_else(MONEY.most_bought.max(1)));
    declare("reserve", "Set the money that governors leave alone").arg("money", count().optional())
        .details("They spend the rest on rushing and on resources.");
}

private fn declare(name, summary) {
    command(name, summary).topic("delegating").yields()
}

private fn any_station() {
    custom(station_word, |view| [policy::ALL] + view.owned("station", view.seat).to_array().map(number_text))
        .described("a station's number, or all")
}

private fn number_text(station) {
    `${station.number}`
}

private fn station_word(view, word) {
    if word.to_lower() == policy::ALL { return policy::ALL; }
    let station = view.owned("station", view.seat).to_array().find(|station| number_text(station) == word);
    if station == () { reject(`expected "all" or the number of one of your stations, but found "${word}".`); }
    word
}

/// Records a standing order, and returns whom it is for, as the subject of a sentence.
private fn instruct(game, which, sort, order) {
    common::acting(game);
    let is_for_all = which == policy::ALL;
    let whom = if is_for_all { which } else { game.numbered("station", game.seat, parse_int(which)) };
    policy::instruct(game, whom, sort, order ?? policy::OFF);
    if is_for_all { "Every station" } else { whom.name }
}

/// Appoints a governor, or dismisses one.
fn govern(game, which, name) {
    let subject = instruct(game, which, "focus", name);
    if name == policy::OFF { return say(`${subject} is left to you.`); }
    say(`${subject} has a governor: ${name}.`);
}

/// Sets what refills a station's queues.
fn repeat(game, which, wanted) {
    if wanted.len() > MOST_REPEATED { refuse(`At most ${MOST_REPEATED} items can repeat.`); }
    for item in wanted { develop::need_ready(game, item); }
    let subject = instruct(game, which, "repeat", if !wanted.is_empty() { wanted });
    say(`${subject} repeats ${if wanted.is_empty() { "nothing" } else { common::counted(wanted) }}.`);
}

/// Sets where a station's new warships gather.
fn rally(game, which, row, column) {
    if row != () && column == () { reject("give a column after the row."); }
    let square = if row != () { common::square_at(game, row, column) };
    if square != () && game.view.chart[square] >= state::STAR {
        refuse(`There is a ${hazards::name(game.view.chart[square])} there.`);
    }
    let subject = instruct(game, which, "rally", square);
    if square == () { return say(`${subject} keeps its new warships.`); }
    say(`${subject} sends its new warships to ${row} ${column}.`);
}

/// Gives a station a name that none of the empire's others has.
fn rename(game, station, typed) {
    common::acting(game);
    let name = checked_name(typed, LONGEST_NAME);
    for other in game.owned("station", game.seat) {
        if other == station || name_key(other.name) != name_key(name) { continue; }
        refuse(`Station ${other.number} is called ${other.name}.`);
    }
    say(`${station.name} is now ${name}.`);
    station.name = name;
}

/// Queues an item wherever there is a yard for it and room in the queue.
fn build_all(game, item, count) {
    develop::need_ready(game, item);
    let takers = 0;
    for station in game.owned("station", game.seat) {
        let is_full = station[yards::queue_for(item)].len() + count > develop::LONGEST_QUEUE;
        if is_full || !yards::can_make(station, item) { continue; }
        for copy in 0..count { yards::enqueue(game, station, item); }
        takers += 1;
    }
    if takers == 0 { refuse(`No station has both a yard for ${item} and room in its queue.`); }
    say(`Queued ${count} ${item} at ${common::plural(takers, "station")}.`);
}

/// Sets the same priorities everywhere.
fn priority_all(game, types) {
    common::acting(game);
    for station in game.owned("station", game.seat) { station.priority = common::distinct(types); }
    say(`Priority everywhere: ${common::counted(common::distinct(types))}.`);
}

/// Rushes station by station.
fn rush_all(game) {
    let empire = common::acting(game);
    let points = 0;
    for station in game.owned("station", game.seat) {
        if station.rushed == () { points += market::rush(empire, station, empire.money); }
    }
    if points == 0 { refuse("No station is building anything that your money would speed up."); }
    say(`Bought ${points} build points for ${points * MONEY.rush_price}.`);
}

/// Buys station by station.
fn buy_all(game, most) {
    let empire = common::acting(game);
    let bought = 0;
    for station in game.owned("station", game.seat) {
        let amount = most.min(market::most_to_buy(station, empire.money));
        market::buy(empire, station, amount);
        bought += amount;
    }
    if bought == 0 { refuse("No station can take any more that you can pay for."); }
    say(`Bought ${bought} resources for ${bought * MONEY.resource_price}.`);
}

/// Sets the reserve, and says what it is.
fn reserve(game, money) {
    if money != () { game.me.reserve = money; }
    say(`Governors leave ${governors::reserve(game)} of your money alone.`);
}
