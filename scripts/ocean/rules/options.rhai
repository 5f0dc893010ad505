// The command line.

/// The settings of an option that administrators may change during play.
const LIVE = #{ live: true };
const SWITCH = ["on", "off"];
const CLOCKS = ["manual", "real"];
/// In minutes.
const WEEK = 10_080;

option("rivals", "AI countries", int(0, 1000).or_else(20));
option("humans", "People at this keyboard", int(1, 24).or_else(1));
option("clock", "Heartbeats by `wait`, or in real time as when shared", one_of(CLOCKS).optional());
option("heartbeat", "Real minutes to a heartbeat, if not the theme's", int(1, WEEK).optional(), LIVE);
option("countries_per_account", "Countries that one player may hold", int(1, 100).or_else(1), LIVE);
option("clans", "Whether countries may form clans", one_of(SWITCH).or_else("on"));
option("quadrants", "Four parts of the globe fight it out, in place of clans", flag().or_else(false));
option("demolish_uses_turns", "Demolishing and dropping take turns", one_of(SWITCH).or_else("on"), LIVE);
option("fair_play", "Bound gifts between people; on when shared", one_of(SWITCH).optional(), #{
    live: true,
    yields: true,
});
