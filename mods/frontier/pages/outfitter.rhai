// The hull, the law and equipment, on the ship's page.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/gear" as gear;
import "rules/purse" as purse;

wrap("pages/ship::figures", |original, view| original.call(view) + [
    ["Hull", hull(view)],
    ["Record", record(view)],
]);
wrap("pages/ship::panels", |original, view| [equipment(view)] + original.call(view));

private fn hull(view) {
    let hits = gear::strength(view).hits;
    let whole = gear::full_hull(view);
    let bill = purse::credits(gear::repair_bill(view));
    let mend = button(`Repair for ${bill}`, "repair", #{ icon: icons::WRENCH });
    [`${hits} of ${whole}`, gauge(hits, whole), if view.me.dents > 0 { mend }]
}

private fn record(view) {
    let warrant = view.me.warrant;
    if warrant == 0 { return "Clean"; }
    [styled("Wanted", parts::COLORS.danger), button(`Pay ${purse::credits(warrant)}`, "settle")]
}

private fn equipment(view) {
    let rows = gear::CATALOGUE.map(|item| {
        [stack([styled(item.name, "bold"), styled(gear::benefit(item), "dim")]), offer(view, item)]
    });
    panel("Equipment", [
        facts([["Damage", gear::strength(view).damage], ["Escape", `${gear::escape_chance(view)}%`]]),
        listing(["Item", "Price"], rows),
    ])
}

private fn offer(view, item) {
    if item.id in view.me.equipment { return [icon(icons::CHECK, parts::COLORS.accent), "Fitted"]; }
    let obstacle = gear::obstacle(view, item);
    if obstacle != () { return styled(`${purse::credits(item.price)}; ${obstacle}`, "dim"); }
    parts::price_button(view, item.price, `equip ${item.id}`, #{})
}
