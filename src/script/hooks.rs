//! The points at which the engine calls a game's scripts.

use rustc_hash::FxHashMap;

use super::fault::Place;
use super::handler::Handler;

/// The hooks that the engine calls: name, parameters, whether only one function may serve, purpose.
pub const HOOKS: [(&str, &str, bool, &str); 27] = [
    ("setup", "game", false, "Builds a new world. A mod's also runs when the mod is added to a game under way."),
    ("turn_start", "game", false, "A turn begins; `game.seat` is the seat whose turn it is."),
    ("turn_end", "game", false, "A turn ends."),
    ("round_end", "game", false, "Every seat has had its turn, and `game.round` has gone up."),
    ("game_over", "game", false, "`finish` was called, or a match reached its round limit."),
    ("interrupted", "game", false, "The player stopped a long command, which now stands at a finished turn."),
    ("opening", "view", false, "Greets a player who arrives in a new game or a loaded one."),
    ("prompt", "view", false, "Says what the player should know after any command that changed something."),
    ("status", "view", false, "Returns fields for the status bar, as an array of `[name, value]` pairs."),
    ("screen", "view", true, "Returns the picture that key mode draws."),
    ("score", "game, seat", true, "Returns a seat's score, a whole number."),
    ("players", "options", true, "Returns the players to seat when the user names none."),
    ("pace", "view", true, "Returns the seconds of real time that a round lasts, or `()` if only commands end one."),
    ("newcomer", "game", false, "In a shared world, a person has taken `game.seat`, perhaps over from another."),
    (
        "world_limits",
        "game",
        true,
        "Returns the limits that a shared world starts with: a map of any of `players`, `daily_minutes` and `idle_days`.",
    ),
    ("migrate", "data, version", true, "Returns a save's `data` brought from `version` to the next."),
    (
        "check_world",
        "game",
        false,
        "Reads a world that has been loaded, or moved to new rules by `reload`, and calls `reject` if it holds something \
         that the rules or the theme do not define.",
    ),
    ("check_theme", "theme", false, "Reports, with `theme_fault`, what the theme's shape cannot rule out."),
    (
        "command_done",
        "game, name",
        false,
        "A person's command has done its work, unless it only looks. No turn has ended yet.",
    ),
    ("guide", "view", true, "Says what a bare `help` shows to a person, in place of the list that `help all` gives."),
    ("sidebar", "view", false, "Says and shows what key mode puts beside the map, on a screen of 120 columns or more."),
    ("chatting", "view", false, "In a shared world, a seat's player is about to chat. `refuse` stops that."),
    ("departure", "game", false, "In a shared world, the account that held `game.seat` is being closed."),
    (
        "fame",
        "game",
        true,
        "Returns `[seat, title, score]` for each place in a season's hall of fame, in place of the scores.",
    ),
    ("keepsakes", "game", false, "A shared world's season is ending. Returns plain data for `new_season`."),
    (
        "new_season",
        "game, keepsakes",
        false,
        "A new season's world is built, and everyone has their old seat. Each function gets what the `keepsakes` function \
         that was added in the same order returned. `newcomer` does not run.",
    ),
    ("result", "game", true, "Returns a sentence that says how a game with no winning seat ended, or `()`."),
];

/// Where the hooks start that games could not know of, and may therefore have used as names of events.
const FIRST_YIELDING: usize = 18;

/// An engine hook, or an event that a game offers to its mods.
#[derive(Debug, Clone, Default)]
pub struct Hook {
    pub parameters: String,
    pub single: bool,
    pub handlers: Vec<Handler>,
    /// The mod that replaced the game's handlers, so that a second one is caught.
    pub replaced_at: Option<Place>,
    pub is_games_event: bool,
    /// Whether an event of its name may take its place.
    pub yields: bool,
}

pub fn of_engine() -> FxHashMap<String, Hook> {
    let hook = |(position, (name, parameters, single, _)): (usize, (&str, &str, bool, &str))| {
        let yields = position >= FIRST_YIELDING;
        (name.to_owned(), Hook { parameters: parameters.to_owned(), single, yields, ..Hook::default() })
    };
    HOOKS.into_iter().enumerate().map(hook).collect()
}
