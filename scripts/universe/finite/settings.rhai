// The part of a theme that only scheme 002 reads, and the faults that it can have.

import "theme/check" as check;
import "theme/items" as items;

const FINITE = items::THEME.finite;
const IS_CHOSEN = items::THEME.scheme == "002" && FINITE != ();

/// The types of facility that the rules name.
const HOUSING = "habitat";
const MINE = "mining";
const FACTORY = "factory";
const TROOPER = "trooper";

/// The class letter of each atmosphere.
const AIRS = #{ oxygen: "O", methane: "M", none: "N" };

on("check_theme", check);

private fn check(theme) {
    if IS_CHOSEN {
        check_figures(theme);
        check_modules(theme);
    } else if theme.scheme == "002" {
        theme_fault("scheme", "a theme of scheme 002 needs a `finite` entry, as 002_001 has.");
    } else if FINITE != () {
        theme_fault("finite", "only a theme of scheme 002 has this entry.");
    }
}

/// The facility of a type that has the least value, or `()`.
fn plainest(type) {
    items::STATION_MODULES.values().filter(|item| item.type == type).min_by(|item| item.value)
}

private fn check_figures(theme) {
    if FINITE.deposits.is_empty() { theme_fault("finite.deposits", "list at least one."); }
    for (range, index) in FINITE.deposits {
        if range.least > range.most { theme_fault(`finite.deposits.${index}`, "`least` is above `most`."); }
    }
    if FINITE.airs.values().sum() > 100 { theme_fault("finite.airs", "the shares come to more than 100."); }
    for tech in FINITE.ship.speeds.keys() { check::refers(`finite.ship.speeds.${tech}`, tech, "techs"); }
    if !theme.start.techs.some(|tech| tech in FINITE.ship.speeds) {
        theme_fault("finite.ship.speeds", "give a speed for one of start.techs.");
    }
    if check::refers("finite.kit", FINITE.kit, "stations") {
        let kit = theme.stations[FINITE.kit];
        if type_of(kit.population) != "i64" || kit.population < 1 {
            theme_fault(`stations.${FINITE.kit}.population`, "a kit's people are a whole number above 0.");
        }
        if !kit.modules.some(|id| theme.station_modules.get(id)?.type == HOUSING) {
            theme_fault(`stations.${FINITE.kit}.modules`, "a kit needs housing.");
        }
    }
}

private fn check_modules(theme) {
    for type in [HOUSING, TROOPER].filter(|type| plainest(type) == ()) {
        theme_fault("station_modules", `the scheme needs a facility of the type ${type}.`);
    }
    for id in theme.station_modules.keys() {
        let item = theme.station_modules[id];
        check_number(`station_modules.${id}`, item, "size", 1000);
        if item.type in [HOUSING, FACTORY, TROOPER] {
            check_number(`station_modules.${id}`, item, "value", 1_000_000);
        }
    }
    for id in theme.ship_modules.keys() {
        let item = theme.ship_modules[id];
        if item.type == "weapon" { check_number(`ship_modules.${id}`, item, "hit", 100); }
        if item.type == "ecm" { check_number(`ship_modules.${id}`, item, "value", 100); }
        if item.type == "colony" { theme_fault(`ship_modules.${id}`, "here, colonies travel as cargo."); }
    }
}

private fn check_number(path, item, name, most) {
    let value = item.get(name);
    if type_of(value) == "i64" && value in 1..=most { return; }
    theme_fault(path, `give it a ${name} from 1 to ${most}.`);
}
