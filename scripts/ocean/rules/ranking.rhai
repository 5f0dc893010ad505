// Networth and rank, worked out for all countries at once.

import "lib/maths" as maths;
import "rules/catalog" as catalog;

const WEIGHTS = theme().networth;
/// Worth is counted in ten-thousandths, so that columns of whole numbers can add it up.
const SCALE = 10_000;
const WORTH = list_worth();
const COUNTED = WORTH.keys();

private fn list_worth() {
    // A building is land that is not free.
    let weights = #{
        land: WEIGHTS.land + WEIGHTS.building, free: -WEIGHTS.building,
        peasants: WEIGHTS.peasant, cash: WEIGHTS.cash, food: WEIGHTS.food,
    };
    for name in catalog::FIELD_NAMES { weights[name] = WEIGHTS.technology; }
    for unit in catalog::UNITS { weights[unit.name] = unit.price * WEIGHTS.unit_price; }
    for name in weights.keys() { weights[name] = round(1.0 * weights[name] * SCALE).to_int(); }
    weights
}

/// Keeps goods in a country's networth while they are away. A negative amount ends that.
fn count_abroad(country, name, amount) {
    country.abroad += WORTH[name] * amount;
}

/// Seam: the networth of a selection of countries, as a column. Ranks, the status bar, the limits on attacks
/// and the victory follow it.
fn networths(group) {
    let total = group.column("abroad");
    for name in COUNTED { total = total + group.column(name) * WORTH[name]; }
    total / SCALE
}

/// A country's networth at this moment. Its `networth` attribute is that of the last heartbeat.
fn live_networth(game, country) {
    networths(game.owned("country", country.owner).having("serial", country.serial))[0]
}

/// Every country, the best first. Ties go to more land, then to the lower number.
fn standings(game) {
    game.all("country").reversed().sorted_by("land").sorted_by("networth").reversed()
}

/// Publishes every country's networth and rank.
fn refresh(game) {
    let all = game.all("country");
    if all.is_empty() { return; }
    all.set("networth", networths(all));
    standings(game).set("rank", maths::counting(all.count()) + 1);
}

/// A seat's score: the networth of its best country.
fn score(game, seat) {
    game.owned("country", seat).sorted_by("rank").first()?.networth ?? 0
}
