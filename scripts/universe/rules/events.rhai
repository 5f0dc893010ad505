// The events through which a later scheme or a mod joins the rules.

// Returns how well an empire's people live at a site. One function answers; `replace_hook` puts in another.
event("habitability", "empire, site");
// Fights a battle out among a selection of fighters. One function does so; `replace_hook` puts in another.
event("battle", "game, fighters");
// Returns how well mines do at a site, before its class is allowed for. One function answers.
event("site_richness", "site");
// Returns the most people that a site of some habitability bears. One function answers.
event("site_room", "site, habitability");
// Returns what a station yields in a turn; see `production::output`. One function answers.
event("station_output", "station");
// Returns how many people a station below its room gains in a turn. One function answers.
event("station_births", "station");
// Hands a station the module that its yards have finished. One function does so.
event("module_delivered", "game, station, id");
// Founds a station where a fleet stands, with the `ship` that can, and returns it. One function does so.
event("fleet_landing", "game, fleet, ship");

// Returns an array of seats that see and win with this one. Every function's answer counts.
event("allies", "game, seat");
// Returns true if a ship or a station is spared by plague. One such answer is enough.
event("resists_plague", "game, victim");
// Returns one of the fates of a ship in a black hole, or `()` to leave it to the dice.
event("black_hole_fate", "game, ship");
// Returns true if a station of this layout is founded in open space.
event("needs_no_planet", "layout");

// Returns more `[name, value]` pairs for `race` to show.
event("race_details", "empire");
// Returns more `[name, value]` pairs for `fleet` to show.
event("fleet_details", "fleet");
// Returns more `[name, value]` pairs for `station` to show.
event("station_details", "station");
// Returns more `[name, value]` pairs for `designs` to show as columns.
event("design_details", "design");
// Returns the `[name, value]` pairs of a site's own figures. One function answers.
event("site_figures", "site");

// The galaxy is charted, and has no empire yet.
event("galaxy_charted", "game");
// Every order is given, and no fleet has moved yet.
event("fleets_leaving", "game");
// The battles in space are over.
event("battles_fought", "game");
// An empire's stations are about to produce.
event("empire_working", "game, empire");

// An empire has chosen one of the theme's races, whose factors are about to be set.
event("race_chosen", "game, empire");
// A capital has been put on its home planet, and is about to be refitted.
event("home_taken", "game, station");
// A design has been drawn. A function may adjust its `figures`, or `refuse` it.
event("design_drawn", "game, design");
// An empire has learned the tech with this id.
event("tech_learned", "game, empire, tech");
// A station's yards have finished the module or the design with this name.
event("item_built", "game, station, item");

// A ship has been made. A function may adjust its figures before its strength is worked out.
event("ship_launched", "game, ship");
// A fleet has been made of some ships of `parent`.
event("fleet_formed", "fleet, parent");
// A fleet has been told to `move`, and its course is not yet set.
event("fleet_ordered", "fleet");
// A fleet has flown so many parsecs from the square `from`. Its move may go on, so it must not be removed.
event("fleet_moved", "game, fleet, from, parsecs");
// Every empire has produced, and has refuelled and repaired its ships.
event("fleets_served", "game");
// A ship or a station has taken the last hit point of another. Both last until the battle is over.
event("final_blow", "game, victim, killer");
// A ship is about to be removed. `cause` is "battle", "star", "supernova", "black hole", "plague",
// "scrapped", "settled", "upkeep" or "defeat". In a battle, `final_blow` has named the killer.
event("ship_lost", "game, ship, cause");

// A station has been made from a layout, and is about to be fitted for the first time.
event("station_founded", "station, layout");
// A colony ship has become this station, which is complete.
event("colony_settled", "game, station");
// A station's figures have been worked out anew. A function may adjust them.
event("station_refitted", "station");
// A station has produced a turn's `output`, and its yards are about to work.
event("station_worked", "game, station, output");
// A battle has taken a station from the seat `loser`. Its `owner` is now the victor.
event("station_captured", "game, station, loser");
// A station has no people left, and is about to be removed.
event("station_died", "game, station");

// A seat has ended its peace with the seat `rival`, or taken back an offer.
event("war_declared", "game, seat, rival");
// An empire with no station and no colony ship has been put out.
event("empire_fell", "game, empire");
// An empire has won in one of the `victory::WAYS`, and the game is about to end.
event("empire_won", "game, empire, way");

// Fills the queues of a station that has a governor. `plan` is from staff/governors. One function does so.
event("governor_working", "game, station, plan");
// Returns whether a fleet is of a sort to found colonies, now or once loaded. One function answers.
event("can_colonise", "fleet");
// A fleet that is to settle by itself has nothing aboard to do it with. Returns true if that is in hand.
event("settler_empty", "game, fleet");
// Returns the modules of the best ship for a role that some techs allow, or `[]`. One function answers.
event("design_wanted", "role, techs");
