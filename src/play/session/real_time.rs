//! Rounds that end because time has passed. Nothing runs between commands: each command first plays
//! whatever has fallen due, and the journal records the count, so a replay needs no clock.

use std::time::{SystemTime, UNIX_EPOCH};

use rhai::Dynamic;

use super::Session;
use crate::play::journal::Entry;
use crate::play::{Attendant, Reply};
use crate::script::data;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;

/// Stands in for the system's clock, so that a game with a pace can be tried without waiting.
const TIME_VARIABLE: &str = "SATRAP_TIME";

/// Seconds since 1970.
pub fn now() -> Result<u64, Halt> {
    let Some(given) = std::env::var_os(TIME_VARIABLE) else {
        return Ok(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()));
    };
    let seconds = given.to_str().and_then(|text| text.parse().ok());
    seconds.ok_or_else(|| Halt::Rejected(format!("{TIME_VARIABLE} must be a whole number of seconds since 1970.")))
}

impl Session {
    /// The seconds that a round lasts, if real time counts. It never does in a match, a check or a replay.
    pub fn pace(&self) -> Result<Option<u64>, Halt> {
        let hook = self.manifest().handlers("pace").first();
        let Some(hook) = hook.filter(|_| !self.setup.dry_run && self.has_human()) else { return Ok(None) };
        let read = |seconds: Dynamic| match seconds.as_int() {
            Ok(seconds @ 1..) => Ok(Some(seconds as u64)),
            _ if seconds.is_unit() => Ok(None),
            _ => Err(data::expected("1 or more seconds, or ()", &seconds)),
        };
        self.umpire.consult(hook, &mut [self.umpire.handle(self.umpire.turn(), Rights::View)], read)
    }

    /// Plays every round that is due. `round_began` only ever moves forward, a round at a time, so a
    /// clock that is set back repeats nothing, and one that leaps ahead skips nothing.
    pub(super) fn catch_up(&mut self, attendant: &mut dyn Attendant, reply: &mut Reply) -> Result<(), Halt> {
        let Some(pace) = self.pace()? else {
            self.journal.round_began = None;
            return Ok(());
        };
        let now = now()?;
        let mut began = *self.journal.round_began.get_or_insert(now);
        let mut count = 0;
        while now.saturating_sub(began) >= pace && !self.clock().over {
            self.rounds_left = ((now - began) / pace).try_into().unwrap_or(u32::MAX);
            if count > 0 && !attendant.carry_on(self, reply) {
                return Err(Halt::Interrupted);
            }
            count += 1;
            self.play_timed_round(count, reply)?;
            began += pace;
            self.journal.round_began = Some(began);
        }
        self.rounds_left = 0;
        Ok(())
    }

    /// Plays the round that is number `count` in a run of them. A run shares one journal entry.
    pub(super) fn play_timed_round(&mut self, count: u32, reply: &mut Reply) -> Result<(), Halt> {
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        let (output, _) = umpire.transact(|| {
            umpire.go_round(&mut self.programs)?;
            self.deliver(seat, &[])
        })?;
        reply.output.extend(output);
        if count > 1 {
            self.journal.entries.pop();
        }
        let line = format!("# rounds that passed in real time: {count}");
        self.remember(Entry { line, timed_rounds: Some(count), digest: Some(self.digest()), ..Entry::default() }, None);
        Ok(())
    }
}
