// Scheme 003, "Simple, TNG": scheme 001 with the additions in this folder. Each file's `declare`
// joins or replaces events of rules/events.rhai, and nothing in rules/ knows of any of them. Scheme 002
// borrows the routes and the alliances.

import "tng/settings" as settings;
import "tng/traits" as traits;
import "tng/geology" as geology;
import "tng/hulls" as hulls;
import "tng/tactics" as tactics;
import "tng/routes" as routes;
import "tng/alliances" as alliances;

if settings::IS_CHOSEN {
    traits::declare();
    geology::declare();
    hulls::declare();
    tactics::declare();
    routes::declare();
    alliances::declare();
}
