//! Time in a shared world: rounds that fall due, turns that follow a command, and connect time.

use std::time::{Duration, Instant};

use super::{Locked, Visit};
use crate::host::accounts::{Account, MINUTE};
use crate::host::database;
use crate::play::{Attendant, Reply, Session, now};
use crate::script::halt::Halt;
use crate::script::output::Block;

/// A run of rounds lets go of the world this often, so that others get their commands in.
const LONGEST_HOLD: Duration = Duration::from_millis(50);

impl Visit {
    /// Plays the rounds that real time has made due. Each moves `round_began` on in the transaction that plays it,
    /// so it is played once whoever sees it first, and whichever way the clock jumps.
    pub(super) fn play_due_rounds(
        &mut self,
        session: &mut Session,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        while rounds_due(session, self.standing.settings.round_began)?.is_some() {
            reply.output.extend(self.change(session, play_some_due_rounds)?);
            session.rounds_left = rounds_due(session, self.standing.settings.round_began)?.map_or(0, |due| due.count);
            if session.rounds_left > 0 && !attendant.carry_on(session, reply) {
                return Err(Halt::Interrupted);
            }
        }
        Ok(())
    }

    /// Plays the rest of a long command, and the turns that others had asked to end in advance.
    pub fn finish_turns(
        &mut self,
        session: &mut Session,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        let mut outcome = Ok(());
        while outcome.is_ok() && (session.rounds_left > 0 || session.has_pending_turn()) {
            outcome = match attendant.carry_on(session, reply) {
                true => self.change(session, play_some_turns).map(|news| reply.output.extend(news)),
                false => Err(Halt::Interrupted),
            };
        }
        if outcome.is_err() {
            reply.output.extend(self.change(session, |locked| locked.session.call_off_turns())?);
            reply.output.push(Block::text(format!("Stopped at round {}.", session.clock().round)));
        }
        outcome.or_else(|halt| if matches!(halt, Halt::Interrupted) { Ok(()) } else { Err(halt) })
    }

    /// Logs out a player whose time is up. One who only looks has their time written down now and then.
    pub(super) fn enforce_connect_time(&mut self, session: &mut Session) -> Result<(), Halt> {
        let now = now()?;
        if self.standing.seconds_left(now) == Some(0) {
            self.log_out(session)?;
            return Err(self.out_of_time());
        }
        if self.standing.account.is_some() && now.abs_diff(self.standing.connected_since) >= MINUTE {
            // Looking still works on a full disk, and the time is written down later.
            let _ = self.change(session, |_| Ok(()));
        }
        Ok(())
    }

    pub fn out_of_time(&self) -> Halt {
        let minutes = self.standing.settings.limits.daily_minutes;
        Halt::Refused(format!("You have had today's {minutes} minutes in this world. Come back after midnight, UTC."))
    }

    pub fn log_out(&mut self, session: &mut Session) -> Result<(), Halt> {
        self.change(session, |locked| {
            locked.standing.write_account(locked.database)?;
            locked.standing.account = None;
            Ok(())
        })
    }

    /// Writes down the last stretch of connect time.
    pub(super) fn note_departure(&mut self) -> Result<(), Halt> {
        let is_unwritten = now()? != self.standing.connected_since;
        let Some(known) = self.standing.account.take().filter(|_| is_unwritten) else { return Ok(()) };
        let lock = database::lock(&self.database)?;
        self.standing.account = Account::with_id(&self.database, known.id)?;
        self.standing.write_account(&self.database)?;
        Ok(lock.commit()?)
    }
}

struct Due {
    count: u32,
    /// When the first of them ends, and so the next begins.
    first_ends: u64,
}

fn rounds_due(session: &Session, began: Option<u64>) -> Result<Option<Due>, Halt> {
    let Some((pace, began)) = session.pace()?.zip(began).filter(|_| !session.clock().over) else { return Ok(None) };
    let count = (now()?.saturating_sub(began) / pace).try_into().unwrap_or(u32::MAX);
    Ok((count > 0).then(|| Due { count, first_ends: began + pace }))
}

fn play_some_due_rounds(locked: Locked) -> Result<Vec<Block>, Halt> {
    let (started, settings) = (Instant::now(), &mut locked.standing.settings);
    while let Some(due) = rounds_due(locked.session, settings.round_began)? {
        locked.session.play_shared_round()?;
        settings.round_began = Some(due.first_ends);
        if started.elapsed() > LONGEST_HOLD {
            break;
        }
    }
    settings.update(locked.database)?;
    locked.session.take_news()
}

fn play_some_turns(Locked { session, .. }: Locked) -> Result<Vec<Block>, Halt> {
    let started = Instant::now();
    while started.elapsed() < LONGEST_HOLD {
        if session.has_pending_turn() {
            session.end_pending_turn()?;
        } else if session.rounds_left > 0 {
            let was_over = session.clock().over;
            session.play_shared_round()?;
            session.rounds_left = if session.clock().over == was_over { session.rounds_left - 1 } else { 0 };
        } else {
            break;
        }
    }
    session.take_news()
}
