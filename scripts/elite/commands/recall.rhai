// Recalling the prices that the pilot has seen.

import "lib/strings" as strings;
import "rules/atlas" as atlas;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/records" as records;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;

command("prices", "Recall the prices that you have seen")
    .yields()
    .topic("trade")
    .class("look")
    .arg("good", goods::argument().optional())
    .details("They are this galaxy's, as they stood when you left. A market changes at each arrival.")
    .example("prices furs");
command("prices at", "Recall a system's market")
    .yields()
    .topic("trade")
    .class("look")
    .arg("system", atlas::argument())
    .example("prices at lave");

/// Lists the lowest and the highest price of each good, or every price of one.
fn prices(view, good) {
    let sightings = records::sightings(view);
    if good != () { return list_good(view, sightings, good); }
    let rows = market::offers(view).map(|offer| {
        let good = offer.good;
        let ranked = records::by_price(sightings, good);
        [good.name, units::shown(offer.price)] + quote(ranked[-1], good) + quote(ranked[0], good)
    });
    table("prices", ["good", "here", "lowest", "lowest_at", "highest", "highest_at"], rows);
}

/// Sets a remembered market beside the present one.
fn prices_at(view, system) {
    let seen = records::sighting(view, system);
    if seen == () { refuse(fill(WORDS.never_seen, #{ system: system.name })); }
    let rows = market::offers(view).extract(0, seen.prices.len()).map(|offer| {
        let there = seen.prices[offer.good.row];
        [offer.good.name, units::shown(there), units::shown(offer.price), units::shown(there - offer.price)]
    });
    let jumps = strings::counted(seen.age, "jump");
    if seen.age > 0 { say(fill(WORDS.seen_at, #{ system: system.name, jumps: jumps }), "bold"); }
    table("prices_at", ["good", "there", "here", "gain"], rows);
}

private fn quote(seen, good) {
    [units::shown(seen.prices[good.row]), seen.system.name]
}

private fn list_good(view, sightings, good) {
    let here = ship::system(view);
    let rows = records::by_price(sightings, good).map(|seen| [
        seen.system.name,
        units::shown(seen.prices[good.row]),
        atlas::ECONOMIES[seen.system.economy],
        units::shown(space::distance(here, seen.system)),
        seen.age,
    ]);
    say(good.name, "bold");
    table("prices_of", ["system", "price", "economy", "distance", "jumps_ago"], rows);
}
