// A station's services: equipment, repairs and the court.

import "rules/gear" as gear;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/tuning" as tuning;
import "rules/units" as units;

command("equip", "List the equipment, or buy an item").topic("career")
    .arg("item", one_of(gear::CATALOGUE.map(|item| item.id)).optional())
    .details("Better equipment needs a higher tech level. It moves with you to a new ship.")
    .example("equip beam");
command("repair", "Mend the hull, as far as your cash allows").topic("career")
    .details(`A point costs ${purse::credits(tuning::FIGURES.hull.repair)}.`);
command("settle", "Pay off your warrant, as far as your cash allows").topic("danger");

/// Fits an item, or lists them all.
fn equip(game, id) {
    if id == () { return list_equipment(game); }
    purse::need_station(game);
    let item = gear::CATALOGUE.find(|item| item.id == id);
    let obstacle = gear::obstacle(game, item);
    if id in game.me.equipment { refuse(`${item.name}: you have it already.`); }
    if obstacle != () { refuse(`${item.name}: ${obstacle}.`); }
    ship::spend(game.me, item.price);
    game.me.equipment = game.me.equipment + [id];
    say(`${item.name} fitted, for ${purse::credits(item.price)}. ${gear::benefit(item)}.`);
}

private fn list_equipment(view) {
    table("equipment", ["item", "does", "price", "here"], gear::CATALOGUE.map(|item| [
        item.id,
        gear::benefit(item),
        units::shown(item.price),
        gear::obstacle(view, item) ?? "for sale",
    ]));
}

/// Mends as many points as can be paid for.
fn repair(game) {
    purse::need_station(game);
    let me = game.me;
    if me.dents == 0 { refuse("Your hull is whole."); }
    let price = tuning::FIGURES.hull.repair;
    let mended = me.exchange(me.dents, #{ cash: -price, expenses: price, dents: -1 });
    if mended == 0 { refuse(`A point of hull costs ${purse::credits(price)}.`); }
    let hull = `${gear::strength(game).hits} of ${gear::full_hull(game)}`;
    say(`For ${purse::credits(mended * price)}, your hull is back to ${hull}.`);
}

/// Pays what is owed to the court.
fn settle(game) {
    purse::need_station(game);
    let me = game.me;
    if me.warrant == 0 { refuse("Your record is clean."); }
    let paid = me.exchange(me.warrant, #{ cash: -1, expenses: 1, warrant: -1 });
    if paid == 0 { refuse("You have no cash to pay it with."); }
    say(`You pay ${purse::credits(paid)}.`);
    say(if me.warrant == 0 { "You are clean." } else { `You still owe ${purse::credits(me.warrant)}.` });
}
