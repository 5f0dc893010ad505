//! Wrong guesses, and the wait that they earn. They count against the client that made them, so that a stranger who
//! guesses at an account bars nobody but themselves.

use rusqlite::{Connection, OptionalExtension, params};

use super::clock::{HOUR, MINUTE};
use crate::script::halt::Halt;

const LONGEST_WAIT: u64 = 5 * MINUTE;
/// Strikes are forgotten after this long without another.
const MEMORY: u64 = HOUR;

pub struct Tally {
    subject: String,
    client: String,
    /// Wrong guesses that cost nothing. Each further one doubles the wait before the next try.
    free: u32,
}

impl Tally {
    /// One client's guesses at one account, whether or not it exists.
    pub fn of_login(login: &str, client: &str) -> Self {
        Self {
            subject: format!("login {}", crate::script::suggest::excerpt(login)),
            client: client.to_owned(),
            free: 2,
        }
    }

    /// All of one client's guesses, at any account or invitation.
    pub fn of_client(client: &str) -> Self {
        Self { subject: String::new(), client: client.to_owned(), free: 30 }
    }

    /// One account's refusals from a game's command that takes a secret.
    pub fn of_command(command: &str, account: i64) -> Self {
        Self { subject: format!("command {command}"), client: format!("account {account}"), free: 4 }
    }

    pub fn need_clear(&self, database: &Connection, now: u64) -> Result<(), Halt> {
        let mut query =
            database.prepare_cached("SELECT count, last FROM strikes WHERE subject = ?1 AND client = ?2")?;
        let found: Option<(u32, u64)> =
            query.query_row([&self.subject, &self.client], |row| row.try_into()).optional()?;
        let Some((count, last)) = found.filter(|&(count, _)| count > self.free) else { return Ok(()) };
        // A clock that was set back must not lock anyone out for longer.
        match 2_u64.saturating_pow(count - self.free).min(LONGEST_WAIT).saturating_sub(now.abs_diff(last)) {
            0 => Ok(()),
            wait => Err(Halt::Refused(format!("Too many wrong passwords. Try again in {wait} s."))),
        }
    }

    pub fn add(&self, database: &Connection, now: u64) -> Result<(), Halt> {
        database.execute("DELETE FROM strikes WHERE last < ?1", [now.saturating_sub(MEMORY)])?;
        let add = "INSERT INTO strikes VALUES (?1, ?2, 1, ?3) ON CONFLICT DO UPDATE SET count = count + 1, last = ?3";
        Ok(database.execute(add, params![self.subject, self.client, now]).map(drop)?)
    }

    pub fn clear(&self, database: &Connection) -> Result<(), Halt> {
        let clear = "DELETE FROM strikes WHERE subject = ?1 AND client = ?2";
        Ok(database.execute(clear, [&self.subject, &self.client]).map(drop)?)
    }

    /// Forgets every client's guesses at this subject.
    pub fn clear_for_all(&self, database: &Connection) -> Result<(), Halt> {
        Ok(database.execute("DELETE FROM strikes WHERE subject = ?1", [&self.subject]).map(drop)?)
    }
}
