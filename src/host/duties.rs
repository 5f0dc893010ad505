//! What time makes due in a world. Whoever sees a duty first does it, and checks again under the lock, so that it is
//! done once.

use super::clock::{MINUTE, now, spelt};
use super::journal::Deed;
use super::settings::Settings;
use super::stay::{Locked, Stay};
use super::{chat, seasons};
use crate::play::{Game, Outcome, Reply, Step, Table};
use crate::script::halt::Halt;

/// How long a duty that has failed is left alone, so that it does not hold up every command.
const REST: u64 = 10 * MINUTE;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Duty {
    Resume,
    Rounds,
    Deadline,
    Season,
    Backup,
}

#[derive(Default)]
pub struct Duties {
    /// Those that have failed, and when.
    failed: Vec<(Duty, u64)>,
}

/// When the turn will be ended for whoever holds it up. The clock waits until a game that has not begun is full.
pub fn deadline(settings: &Settings, table: &Table) -> Option<u64> {
    let (clock, is_drop_in) = (table.world().clock(), table.rules().manifest.about.drop_in);
    let is_gathering = || clock.round == 0 && table.seating().vacancies() > 0;
    settings
        .policy
        .turn_ends()
        .filter(|_| !clock.over && !is_drop_in && settings.policy.hold.is_none() && !is_gathering())
}

impl Duty {
    /// In the order in which they are done.
    const ALL: [Self; 5] = [Self::Resume, Self::Rounds, Self::Deadline, Self::Season, Self::Backup];

    fn is_due(self, settings: &Settings, table: &Table, now: u64) -> Result<bool, Halt> {
        let policy = &settings.policy;
        let time = match self {
            Self::Resume => policy.hold.and_then(|hold| hold.until),
            Self::Backup => policy.next_backup(),
            _ if policy.hold.is_some() => None,
            Self::Rounds => table.rounds_due(now)?.map(|_| now),
            Self::Deadline => deadline(settings, table),
            Self::Season => policy.season_ends(table.world().clock().over),
        };
        Ok(time.is_some_and(|time| time <= now))
    }

    /// Fails as interrupted if another process has done it meanwhile.
    fn claim(self, locked: &Locked, now: u64) -> Result<(), Halt> {
        if self.is_due(&locked.standing.settings, locked.game.table(), now)? { Ok(()) } else { Err(Halt::Interrupted) }
    }

    fn perform(self, stay: &mut Stay, game: &mut Game, now: u64) -> Result<Step, Halt> {
        let note = |locked: &Locked, line: &str| {
            self.claim(locked, now).and_then(|()| Deed::of_host(line).record(locked.database, None, now))
        };
        match self {
            // Each round moves the clock on in the transaction that plays it.
            Self::Rounds => {
                let tick = |locked: &mut Locked| match locked.standing.settings.policy.hold {
                    Some(_) => Step::Done(Reply::default()),
                    None => locked.game.tick(locked.standing.actor(), now),
                };
                return Ok(stay.play(game, tick));
            }
            Self::Deadline => return end_overdue_turn(stay, game, now),
            Self::Resume => stay.change(game, |locked| {
                note(&locked, "play starts")?;
                let settings = &mut locked.standing.settings;
                settings.resume(settings.policy.hold.and_then(|hold| hold.until).unwrap_or(now));
                settings
                    .update(locked.database)
                    .and_then(|()| chat::announce(locked.database, "Play has started.", now))
            })?,
            Self::Season => drop(seasons::turn_over(stay, game, |locked| note(locked, "the season ends on schedule"))?),
            Self::Backup => {
                stay.change(game, |locked| {
                    self.claim(&locked, now)?;
                    locked.standing.settings.policy.last_backup = now;
                    locked.standing.settings.update(locked.database)
                })?;
                let kept = stay.standing.settings.policy.backups_kept.max(1) as usize;
                stay.file.back_up_regularly(&spelt(now, "%Y%m%d-%H%M%S"), kept)?;
            }
        }
        Ok(Step::Done(Reply::default()))
    }
}

fn end_overdue_turn(stay: &mut Stay, game: &mut Game, now: u64) -> Result<Step, Halt> {
    let step = stay.play(game, |locked| {
        if Duty::Deadline.claim(locked, now).is_err() {
            return Step::Done(Reply::default());
        }
        let (late, stand_in) =
            (locked.game.table().seating().awaited(), locked.standing.settings.policy.stand_in.clone());
        let news =
            format!("Time ran out for {late}{}.", if stand_in.is_some() { ", so an AI played the turn" } else { "" });
        match chat::announce(locked.database, &news, now) {
            Ok(()) => locked.game.force_turn(locked.standing.actor(), stand_in.as_deref()),
            Err(halt) => halt.into(),
        }
    });
    match step {
        Step::Done(reply) if reply.outcome != Outcome::Ok => Err(Halt::Rejected(reply.message)),
        step => Ok(step),
    }
}

impl Duties {
    fn is_open(&self, duty: Duty, stay: &Stay, game: &Game, now: u64) -> Result<bool, Halt> {
        let is_resting = self.failed.iter().any(|&(failed, time)| failed == duty && now.abs_diff(time) < REST);
        Ok(!is_resting && duty.is_due(&stay.standing.settings, game.table(), now)?)
    }

    pub fn are_due(&self, stay: &Stay, game: &Game) -> Result<bool, Halt> {
        let now = now()?;
        Duty::ALL.into_iter().try_fold(false, |any, duty| Ok(any || self.is_open(duty, stay, game, now)?))
    }

    /// Does what is due. Only rounds that fail keep the player's own command from being run.
    pub fn perform(&mut self, stay: &mut Stay, game: &mut Game) -> Result<Step, Halt> {
        let (now, mut said) = (now()?, Reply::default());
        for duty in Duty::ALL {
            if !self.is_open(duty, stay, game, now)? {
                continue;
            }
            match duty.perform(stay, game, now) {
                Ok(Step::Done(reply)) if reply.outcome == Outcome::Ok => said.append(reply),
                Ok(step) => return Ok(step.after(said)),
                Err(Halt::Interrupted) => {}
                Err(halt) => {
                    self.failed.retain(|&(failed, _)| failed != duty);
                    self.failed.push((duty, now));
                    said.warnings.push(format!("a scheduled {} failed: {halt}", format!("{duty:?}").to_lowercase()));
                }
            }
        }
        Ok(Step::Done(said))
    }
}
