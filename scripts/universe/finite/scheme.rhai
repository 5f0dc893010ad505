// Scheme 002, after Klaus Deckenbach's draft: planets run out, facilities are shipped, ships go by mass and
// troopers take stations. Each file's `declare` replaces or joins events of rules/events.rhai, and says which
// of its rules are the draft's.

import "finite/settings" as settings;
import "finite/bodies" as bodies;
import "finite/economy" as economy;
import "finite/hulls" as hulls;
import "finite/freight" as freight;
import "finite/logistics" as logistics;
import "finite/gunnery" as gunnery;
import "finite/invasion" as invasion;
import "finite/steward" as steward;
import "tng/routes" as routes;
import "tng/alliances" as alliances;

if settings::IS_CHOSEN {
    bodies::declare();
    economy::declare();
    hulls::declare();
    freight::declare();
    logistics::declare();
    gunnery::declare();
    invasion::declare();
    steward::declare();
    routes::declare();
    alliances::declare();
    for name in ["rush", "buy", "engineer"] { existing_command(name).when(|view| false); }
}
