// The events through which a later scheme or a mod joins the rules.

// Returns how well an empire's people live at a site. One function answers; `replace_hook` puts in another.
event("habitability", "empire, site");
// Fights a battle out among a selection of fighters. One function does so; `replace_hook` puts in another.
event("battle", "game, fighters");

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
// "scrapped", "settled" or "defeat". In a battle, `final_blow` has named the killer.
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
