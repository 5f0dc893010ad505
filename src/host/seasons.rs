//! Starting a world's game afresh among the same people, and remembering who did best.

use std::path::PathBuf;
use std::time::Duration;

use rusqlite::{Connection, Row, params};

use super::accounts::Account;
use super::chat;
use super::clock::{now, spelt};
use super::stay::{self, Locked, Stay};
use crate::kernel::value::Value;
use crate::play::{Game, Outcome, season};
use crate::script::halt::Halt;
use crate::script::output::{Block, Table};

/// Each season's first places, besides which only people's are kept.
const FAMOUS: usize = 10;
const SHOWN_OF_EACH: u32 = 3;

/// Backs the world up, and begins its next season unless `permit` fails or another process has just done so.
/// Returns the backup's name.
pub fn turn_over(
    stay: &mut Stay,
    game: &mut Game,
    permit: impl FnOnce(&mut Locked) -> Result<(), Halt>,
) -> Result<PathBuf, Halt> {
    let (ending, backup) = (stay.standing.settings.policy.season, stay.file.back_up()?);
    stay.change(game, |mut locked| {
        if locked.standing.settings.policy.season != ending {
            return Err(Halt::Refused("The next season has just begun.".into()));
        }
        permit(&mut locked)?;
        begin_next(&mut locked)
    })?;
    Ok(backup)
}

fn begin_next(locked: &mut Locked) -> Result<(), Halt> {
    let (now, old, settings) = (now()?, locked.game.table(), &mut locked.standing.settings);
    let (ending, places) = (settings.policy.season, season::places(old)?);
    for (rank, place) in (1..).zip(&places).filter(|(rank, place)| *rank <= FAMOUS || place.holder.is_some()) {
        let values = params![ending, rank, place.holder.as_deref().unwrap_or_default(), place.title, place.score, now];
        locked.database.execute("INSERT OR REPLACE INTO fame VALUES (?1, ?2, ?3, ?4, ?5, ?6)", values)?;
    }
    let held: Vec<_> = Account::all(locked.database)?.iter().filter_map(|account| account.seat).collect();
    let mut options = old.options().clone();
    options.append(&mut settings.policy.next_options);
    let mut next = Game::new(season::next(old, rand::random_range(1..i64::MAX), options, &held)?);
    let first = next.open();
    let opening = stay::drive(&mut next, first, Duration::MAX).into_reply();
    if opening.outcome != Outcome::Ok {
        return Err(Halt::Rejected(opening.message));
    }
    settings.policy.season = ending.saturating_add(1);
    settings.start_clocks(now);
    let news = format!("Season {} begins. `world fame` shows how the last one ended.", settings.policy.season);
    chat::announce(locked.database, &news, now)?;
    locked.install(Some(next.table()), next.table().options())
}

/// One season's places, or the first few of every season.
pub fn hall_of_fame(database: &Connection, season: Option<i64>) -> Result<Block, Halt> {
    let query = "SELECT * FROM fame WHERE iif(?1 IS NULL, rank <= ?2, season = ?1) ORDER BY season DESC, rank";
    let row = |row: &Row| -> rusqlite::Result<Vec<Value>> {
        let (season, rank, player, title, score, ended): (i64, i64, String, String, i64, u64) = row.try_into()?;
        Ok(vec![season.into(), spelt(ended, "%Y-%m-%d").into(), rank.into(), title.into(), player.into(), score.into()])
    };
    let rows: Vec<_> =
        database.prepare(query)?.query_map(params![season, SHOWN_OF_EACH], row)?.collect::<Result<_, _>>()?;
    Ok(match season {
        _ if !rows.is_empty() => {
            Block::Table(Table::new("fame", &["season", "ended", "rank", "title", "player", "score"], rows))
        }
        Some(season) => Block::text(format!("Season {season} has not ended.")),
        None => Block::text("No season has ended yet."),
    })
}
