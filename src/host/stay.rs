//! One process's connection to a world, and how each change to the game gets into the file.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::accounts::{Account, MINUTE};
use super::clock::now;
use super::replica::Replica;
use super::standing::Standing;
use crate::play::{Game, Pause, Reply, Step};
use crate::script::halt::Halt;
use crate::storage::database;
use crate::storage::world_file::WorldFile;

/// A run of turns lets go of the world this often, so that others get their commands in.
const LONGEST_HOLD: Duration = Duration::from_millis(50);

pub struct Stay {
    pub file: WorldFile,
    pub standing: Standing,
    replica: Replica,
}

/// What work has to hand while the world is locked. Changes to `standing` count once the work is kept.
pub struct Locked<'a> {
    pub game: &'a mut Game,
    pub database: &'a Connection,
    pub standing: &'a mut Standing,
}

impl Stay {
    pub fn new(file: WorldFile) -> Self {
        Self { file, standing: Standing::default(), replica: Replica::default() }
    }

    /// Catches up with the file without holding anyone up.
    pub fn refresh(&mut self, game: &mut Game) -> Result<(), Halt> {
        let _moment = database::view(&self.file.database)?;
        catch_up(&self.file.database, &mut self.replica, &mut self.standing, game)
    }

    /// Does `work` while nobody else can, and returns once all that it changed is safely on disk. If anything
    /// fails, this process's copy has not changed.
    pub fn change<T>(&mut self, game: &mut Game, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
        let database = &self.file.database;
        let lock = database::lock(database)?;
        catch_up(database, &mut self.replica, &mut self.standing, game)?;
        let (mirror, mut standing, mut appended) = (game.table().mirror(), self.standing.clone(), None);
        let result = mirror.record(
            || {
                let result = work(Locked { game, database, standing: &mut standing })?;
                standing.write_account(database).map(|()| result)
            },
            |patch| {
                appended = patch.map(|patch| self.replica.append(database, &patch)).transpose()?;
                Ok(lock.commit()?)
            },
        )?;
        self.standing = standing;
        appended.into_iter().for_each(|appended| self.replica.confirm(database, &mirror, appended));
        Ok(result)
    }

    /// Drives the game as a change. It stops at a question, since nobody may hold up the world while they think.
    pub fn play(&mut self, game: &mut Game, begin: impl FnOnce(&mut Locked) -> Step) -> Step {
        let halt = match self.try_to_play(game, begin) {
            Ok(step) => return step,
            Err(halt) => halt,
        };
        // Turns that were kept earlier may have left more to end, which nobody is now waiting for.
        if game.is_busy() && self.try_to_play(game, |locked| locked.game.stop(&halt)).is_err() {
            game.abandon();
        }
        halt.into()
    }

    fn try_to_play(&mut self, game: &mut Game, begin: impl FnOnce(&mut Locked) -> Step) -> Result<Step, Halt> {
        let mut unchanged = None;
        let kept = self.change(game, |mut locked| {
            let first = begin(&mut locked);
            let step = drive(locked.game, first, LONGEST_HOLD);
            if !locked.game.table().world().has_open_changes() {
                // Giving up the change spares the disk, so that a refusal or a question needs no room there.
                unchanged = Some(step);
                return Err(Halt::Interrupted);
            }
            let (settings, began) = (&mut locked.standing.settings, locked.game.table().journal().round_began);
            if began.is_some_and(|began| settings.round_began.replace(began) != Some(began)) {
                settings.update(locked.database)?;
            }
            Ok(step)
        });
        unchanged.map_or(kept, Ok)
    }

    /// Logs out a player whose time is up. One who only looks has their time written down now and then.
    pub fn enforce_connect_time(&mut self, game: &mut Game) -> Result<(), Halt> {
        let now = now()?;
        if self.standing.seconds_left(now) == Some(0) {
            self.log_out(game)?;
            return Err(self.standing.out_of_time());
        }
        if self.standing.account.is_some() && now.abs_diff(self.standing.connected_since) >= MINUTE {
            // If the disk is full, the time is written down later.
            let _ = self.change(game, |_| Ok(()));
        }
        Ok(())
    }

    pub fn log_out(&mut self, game: &mut Game) -> Result<(), Halt> {
        self.change(game, |locked| {
            locked.standing.write_account(locked.database)?;
            locked.standing.account = None;
            Ok(())
        })
    }

    /// Writes down the last stretch of connect time.
    fn note_departure(&mut self) -> Result<(), Halt> {
        let is_unwritten = now()? != self.standing.connected_since;
        let Some(known) = self.standing.account.take().filter(|_| is_unwritten) else { return Ok(()) };
        let database = &self.file.database;
        let lock = database::lock(database)?;
        self.standing.account = Account::with_id(database, known.id)?;
        self.standing.write_account(database)?;
        Ok(lock.commit()?)
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        let _ = self.note_departure();
    }
}

/// Applies what other processes have done. Call it inside a transaction.
fn catch_up(
    database: &Connection,
    replica: &mut Replica,
    standing: &mut Standing,
    game: &mut Game,
) -> Result<(), Halt> {
    replica.catch_up(database, &game.table().mirror())?;
    standing.read(database, &game.table().seating())?;
    game.set_round_began(standing.settings.round_began);
    Ok(())
}

/// Resumes a game until it is done, or is between turns with its time up. A shared world seats no bots, and
/// writes no files for its scripts.
pub fn drive(game: &mut Game, mut step: Step, time: Duration) -> Step {
    let (started, mut news) = (Instant::now(), Reply::default());
    loop {
        match &mut step {
            Step::More(Pause::BetweenTurns(progress)) if started.elapsed() < time => {
                news.add_news(progress.news.take_news())
            }
            Step::More(Pause::Ai(_) | Pause::Bot(_) | Pause::Files(_)) => {}
            _ => return step.after(news),
        }
        step = game.resume();
    }
}
