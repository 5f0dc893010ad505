// The part of a theme that only scheme 003 reads, and the faults that it can have.

import "theme/check" as check;
import "theme/items" as items;

const TNG = items::THEME.tng;
const IS_CHOSEN = items::THEME.scheme == "003" && TNG != ();

on("check_theme", check);

private fn check(theme) {
    if IS_CHOSEN {
        check_additions(theme);
    } else if theme.scheme == "003" {
        theme_fault("scheme", "a theme of scheme 003 needs a `tng` entry, as 003_001 has.");
    } else if TNG != () {
        theme_fault("tng", "only a theme of scheme 003 has this entry.");
    }
}

private fn check_additions(theme) {
    if "gold" !in theme.costs { theme_fault("costs", "the scheme needs the cost gold."); }
    check::refers("tng.black_hole_tech", TNG.black_hole_tech, "techs");
    if check::refers("tng.plain_hull", TNG.plain_hull, "ship_modules") {
        if theme.ship_modules[TNG.plain_hull].type != "hull" {
            theme_fault("tng.plain_hull", "expected a hull.");
        }
    }
    for table in ["ship_modules", "station_modules"] {
        for id in theme[table].keys() {
            let item = theme[table][id];
            if item.type == "weapon" && item.range == () {
                theme_fault(`${table}.${id}`, "give it a range.");
            }
            if item.type == "hull" && item.slots == () { theme_fault(`${table}.${id}`, "give it slots."); }
        }
    }
}
