//! One process's connection to a world, and how each change to the game gets into the file.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::accounts::Account;
use super::alerts;
use super::clock::{MINUTE, now};
use super::origin::{self, Compile};
use super::replica::{self, Replica};
use super::settings::Settings;
use super::standing::Standing;
use crate::kernel::world::Clock;
use crate::play::{Game, Options, Pause, Reply, Step, Table};
use crate::script::halt::Halt;
use crate::script::manifest::Command;
use crate::script::meter::Meter;
use crate::storage::database;
use crate::storage::world_file::WorldFile;

/// A run of turns lets go of the world this often, so that others get their commands in.
const LONGEST_HOLD: Duration = Duration::from_millis(50);

pub struct Stay {
    pub file: WorldFile,
    pub standing: Standing,
    pub copy: WorldCopy,
}

/// What it takes to keep a game in step with the file, or to make it anew from there.
pub struct WorldCopy {
    pub replica: Replica,
    pub edition: u32,
    compile: Compile,
    meter: Meter,
    commands: fn() -> Vec<Command>,
}

/// What work has to hand while the world is locked. Changes to `standing` count once the work is kept.
pub struct Locked<'a> {
    pub game: &'a mut Game,
    pub database: &'a Connection,
    pub standing: &'a mut Standing,
}

impl WorldCopy {
    fn load(&mut self, database: &Connection, edition: u32) -> Result<Game, Halt> {
        let (table, mut replica) = (origin::empty_table(database, self.compile, &self.meter)?, Replica::default());
        replica.catch_up(database, &table.mirror())?;
        (self.replica, self.edition) = (replica, edition);
        Ok(Game::hosted(table, &(self.commands)()))
    }

    /// Applies what other processes have done. Call it inside a transaction.
    fn catch_up(&mut self, database: &Connection, standing: &mut Standing, game: &mut Game) -> Result<(), Halt> {
        standing.settings = Settings::read(database)?;
        match standing.settings.policy.edition {
            edition if edition == self.edition => self.replica.catch_up(database, &game.table().mirror())?,
            edition => *game = self.load(database, edition)?,
        }
        game.set_round_began(standing.settings.round_began);
        standing.read_account(database, &game.table().seating())
    }
}

impl Locked<'_> {
    /// Stores another game, or this one with other options. Every process then starts afresh from the file.
    pub fn install(&mut self, table: Option<&Table>, options: &Options) -> Result<(), Halt> {
        let (table, policy) = (table.unwrap_or(self.game.table()), &mut self.standing.settings.policy);
        policy.edition = policy.edition.wrapping_add(1);
        origin::store(self.database, table.rules(), options)?;
        replica::replace_world(self.database, &table.mirror())?;
        self.standing.settings.update(self.database)
    }

    /// Notes what play has done to the clocks, and has the webhook told what it should know.
    fn follow_play(&mut self, before: Clock) -> Result<(), Halt> {
        let (table, settings, now) = (self.game.table(), &mut self.standing.settings, now()?);
        let (seating, clock, began) = (table.seating(), table.world().clock(), table.journal().round_began);
        let mut news = seating.take_alerts();
        if clock != before && !clock.over && !table.rules().manifest.about.drop_in && seating.humans() > 1 {
            news.extend(seating.awaited_seats().into_iter().map(|seat| (seat, "It is your turn.".into())));
        }
        for (seat, text) in news.iter().filter(|_| settings.policy.webhook.is_some()) {
            seating.name_of(*seat).map(|name| alerts::add(self.database, &name, text, now)).transpose()?;
        }
        if clock == before && began.is_none_or(|began| settings.round_began == Some(began)) {
            return Ok(());
        }
        settings.round_began = began.or(settings.round_began);
        settings.policy.turn_began = if before.over { settings.policy.turn_began } else { now };
        settings.update(self.database)
    }
}

impl Stay {
    /// Connects, and returns the game as it stands. Guests have `commands` besides the game's own.
    pub fn begin(
        file: WorldFile,
        compile: Compile,
        meter: Meter,
        commands: fn() -> Vec<Command>,
    ) -> Result<(Self, Game), Halt> {
        let mut copy = WorldCopy { replica: Replica::default(), edition: 0, compile, meter, commands };
        let moment = database::view(&file.database)?;
        let settings = Settings::read(&file.database)?;
        let mut game = copy.load(&file.database, settings.policy.edition)?;
        game.set_round_began(settings.round_began);
        drop(moment);
        Ok((Self { file, standing: Standing { settings, ..Standing::default() }, copy }, game))
    }

    /// Catches up with the file without holding anyone up.
    pub fn refresh(&mut self, game: &mut Game) -> Result<(), Halt> {
        let _moment = database::view(&self.file.database)?;
        self.copy.catch_up(&self.file.database, &mut self.standing, game)
    }

    /// Does `work` while nobody else can, and returns once all that it changed is safely on disk. If anything
    /// fails, this process's copy has not changed.
    pub fn change<T>(&mut self, game: &mut Game, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
        let database = &self.file.database;
        let lock = database::lock(database)?;
        self.copy.catch_up(database, &mut self.standing, game)?;
        let (mirror, mut standing, mut appended) = (game.table().mirror(), self.standing.clone(), None);
        let result = mirror.record(
            || {
                let result = work(Locked { game, database, standing: &mut standing })?;
                standing.write_account(database).map(|()| result)
            },
            |patch| {
                appended = patch.map(|patch| self.copy.replica.append(database, &patch)).transpose()?;
                Ok(lock.commit()?)
            },
        )?;
        self.standing = standing;
        appended.into_iter().for_each(|appended| self.copy.replica.confirm(database, &mirror, appended));
        if self.standing.settings.policy.edition != self.copy.edition {
            self.refresh(game)?;
        }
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
            // Alerts may be left from work that was not kept.
            locked.game.table().seating().take_alerts();
            let before = locked.game.table().world().clock();
            let first = begin(&mut locked);
            let step = drive(locked.game, first, LONGEST_HOLD);
            let table = locked.game.table();
            if !table.world().has_open_changes() && !table.seating().has_alerts() {
                // Giving up the change spares the disk, so that a refusal or a question needs no room there.
                unchanged = Some(step);
                return Err(Halt::Interrupted);
            }
            locked.follow_play(before).map(|()| step)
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
    pub fn note_departure(&mut self) -> Result<(), Halt> {
        let (now, since) = (now()?, self.standing.connected_since);
        let Some(known) = self.standing.account.as_ref().filter(|_| now != since) else { return Ok(()) };
        let database = &self.file.database;
        let lock = database::lock(database)?;
        let mut stored = Standing { account: Account::with_id(database, known.id)?, ..self.standing.clone() };
        stored.write_account(database)?;
        self.standing.connected_since = now;
        Ok(lock.commit()?)
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        let _ = self.note_departure();
    }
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
