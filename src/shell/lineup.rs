//! Reading the list of players in `--seats`, where a bot's command may have commas of its own.

use super::launch::is_script_path;
use crate::kernel::world::SeatState;
use crate::play::is_bot;
use crate::script::manifest::Manifest;
use crate::script::suggest::nearest;

/// A comma in a bot's command starts the next player only if it is outside quotes, and a player follows it.
pub fn split(list: &str, manifest: &Manifest) -> Vec<String> {
    let names = || [SeatState::HUMAN, "default"].into_iter().chain(manifest.ais.iter().map(|ai| ai.name.as_str()));
    // A slip for a name counts, so that it is reported and not handed to the bot.
    let is_player = |part: &str| is_bot(part) || is_script_path(part) || nearest(part, names()).is_some();
    let mut players: Vec<String> = Vec::new();
    for part in list.split(',') {
        match players.last_mut().filter(|last| is_bot(last)) {
            Some(bot) if shlex::split(bot).is_none() || !is_player(part) => *bot = format!("{bot},{part}"),
            _ => players.push(part.to_owned()),
        }
    }
    players
}
