// Icons for the things of the classic theme. Whatever another theme adds gets a plain one.

import "lib/icons" as icons;
import "rules/catalog" as catalog;

const SPROUT = "M12 21V8M12 13C7 13 5 10 5 6c5 0 7 3 7 7M12 16c5 0 7-3 7-7-5 0-7 3-7 7";
const ROLES = #{
    production: icons::FACTORY, research: icons::FLASK, money: icons::COINS, supply: icons::CRATE,
    housing: icons::HOME, food: SPROUT,
};
const GOODS = #{
    turrets: "M4 20h16M6 20v-4c0-7 12-7 12 0v4M6 16h12M14 11l6-7",
    jets: "M12 2l2 8 8 6v2l-8-2-1 3 2 2H9l2-2-1-3-8 2v-2l8-6z",
    tanks: "M5 14h14a2.5 2.5 0 010 5H5a2.5 2.5 0 010-5M7 14l1-5h6l1 5M15 11h7",
    marines: "M5 13c0-12 14-12 14 0M3 13h18M8 13c0 9 8 9 8 0",
    gunboats: "M2 15h20l-4 5H5zM7 15v-4h7v4M10 11V6M14 13l6-3",
    interceptors: icons::TARGET, spies: icons::EYE, food: SPROUT,
};

/// The icon of one of the theme's buildings.
fn of_building(building) {
    ROLES[building.role]
}

/// The icon of a unit or a good, by its name.
fn of_good(name) {
    if name in GOODS { return GOODS[name]; }
    if name in catalog::FIELD_NAMES { return icons::FLASK; }
    if name in theme().combat.warheads { icons::ROCKET } else { icons::SWORDS }
}
