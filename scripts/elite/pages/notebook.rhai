// The prices that the pilot has seen. The address may hold the row of one good.

import "pages/parts" as parts;
import "rules/market" as market;
import "rules/records" as records;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

/// Only the latest markets are compared, so that the page stays quick in a long career.
const MARKETS_COMPARED = 40;

/// The page.
fn draw(view, detail) {
    let sightings = records::sightings(view).extract(0, MARKETS_COMPARED);
    let offers = market::offers(view);
    let good = (parts::picked(offers, detail) ?? offers[0]).good;
    let rows = offers.map(|offer| extremes(view, sightings, offer.good));
    let title = `The best of your last ${parts::counted(sightings.len(), "market")}`;
    let overview = panel(title, listing(["Good", "Lowest", "Highest"], rows));
    let single = panel(good.name, every_price(view, sightings, good));
    beside(if detail == "" { [overview, single] } else { [single, overview] })
}

private fn extremes(view, sightings, good) {
    let ranked = records::by_price(sightings, good);
    let cells = [link(good.name, `notebook/${good.row}`)];
    for seen in [ranked[-1], ranked[0]] {
        cells.push([parts::figure(seen.prices[good.row]), parts::system_link(view, seen.system)]);
    }
    cells
}

private fn every_price(view, sightings, good) {
    let ranked = records::by_price(sightings, good);
    let highest = max(ranked[0].prices[good.row], 1);
    listing(["System", "Price", "", "LY", "Seen"], ranked.map(|seen| {
        let system = seen.system;
        [
            [parts::economy_sign(system), parts::system_link(view, system)],
            units::shown(seen.prices[good.row]),
            gauge(seen.prices[good.row], highest),
            units::shown(space::distance(ship::system(view), system)),
            styled(if seen.age == 0 { "now" } else { `${parts::counted(seen.age, "jump")} ago` }, "dim"),
        ]
    }))
}
