//! Who is logged in, and under what limits.

use rusqlite::Connection;

use super::accounts::Account;
use super::clock::{MINUTE, now};
use super::settings::Settings;
use crate::play::{Actor, Guest, NOBODY, Seating};
use crate::script::halt::Halt;
use crate::storage::database::damaged;

/// What the file says, apart from the game.
#[derive(Clone, Default)]
pub struct Standing {
    pub settings: Settings,
    /// Present while someone is logged in.
    pub account: Option<Account>,
    /// From when their connect time has yet to be written down.
    pub connected_since: u64,
    /// When they were last here, before they logged in.
    pub away_since: u64,
}

impl Standing {
    pub fn account(&mut self) -> Result<&mut Account, Halt> {
        self.account.as_mut().ok_or_else(|| Halt::Refused("You are not logged in.".into()))
    }

    /// The seconds that the player may still stay today, if there is a limit for them.
    pub fn seconds_left(&self, now: u64) -> Option<u64> {
        let allowed = Some(u64::from(self.settings.limits.daily_minutes) * MINUTE).filter(|&allowed| allowed > 0)?;
        let account = self.account.as_ref().filter(|account| !account.is_admin)?;
        Some(allowed.saturating_sub(account.seconds_today(self.connected_since, now)))
    }

    pub fn actor(&self) -> Actor {
        Actor::Guest(self.account.as_ref().map_or(Guest::STRANGER, |account| Guest {
            seat: account.seat.unwrap_or(NOBODY),
            is_logged_in: true,
            is_admin: account.is_admin,
        }))
    }

    /// Reads the account anew. Someone whose account is gone, is banned or has a new password is logged out.
    pub fn read_account(&mut self, database: &Connection, seating: &Seating) -> Result<(), Halt> {
        let Some(known) = &self.account else { return Ok(()) };
        let current = Account::with_id(database, known.id)?;
        self.account = current.filter(|current| current.password_hash == known.password_hash);
        self.account
            .take_if(|account| account.access.need_open().is_err())
            .map_or(Ok(()), |barred| barred.access.need_open())?;
        self.need_real_seat(seating)?;
        let reason = "You have been logged out: the account was closed, or its password was changed.";
        self.account.as_ref().map(drop).ok_or_else(|| Halt::Refused(reason.into()))
    }

    fn need_real_seat(&mut self, seating: &Seating) -> Result<(), Halt> {
        let lacks_seat = |account: &mut Account| account.seat.is_some_and(|seat| !seating.is_human(seat));
        self.account.take_if(lacks_seat).map_or(Ok(()), |_| Err(damaged("the account's seat is missing")))
    }

    pub fn out_of_time(&self) -> Halt {
        let minutes = self.settings.limits.daily_minutes;
        Halt::Refused(format!("You have had today's {minutes} minutes in this world. Come back after midnight, UTC."))
    }

    /// Makes this the account that is logged in, in place of any other.
    pub fn enter(&mut self, database: &Connection, seating: &Seating, account: Account) -> Result<(), Halt> {
        account.access.need_open()?;
        self.write_account(database)?;
        (self.away_since, self.connected_since) = (account.last_seen, now()?);
        self.account = Some(account);
        self.need_real_seat(seating)?;
        if self.seconds_left(now()?) == Some(0) { Err(self.out_of_time()) } else { Ok(()) }
    }

    /// Writes down the connect time so far.
    pub fn write_account(&mut self, database: &Connection) -> Result<(), Halt> {
        let Some(account) = &mut self.account else { return Ok(()) };
        let now = now()?;
        account.note_connected(std::mem::replace(&mut self.connected_since, now), now);
        account.update(database)
    }
}
