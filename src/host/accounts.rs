//! The people of a world. Scripts learn nothing of them but the public name on a seat.

use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use crate::kernel::Seat;
use crate::script::halt::Halt;
use crate::script::suggest::excerpt;

pub const MINUTE: u64 = 60;
pub const DAY: u64 = 24 * 60 * MINUTE;
const LONGEST_NAME: usize = 24;
const LONGEST_EMAIL: usize = 254;
/// Wrong passwords in a row that cost nothing. Each further one doubles the wait before the next try.
const FREE_FAILURES: u32 = 2;
const LONGEST_WAIT: u64 = 5 * MINUTE;

/// Times are seconds since 1970, and days run from midnight to midnight in UTC.
#[derive(Debug, Clone, Default)]
pub struct Account {
    pub id: i64,
    /// In lower case.
    pub login: String,
    pub password_hash: String,
    pub name: String,
    pub email: String,
    pub is_admin: bool,
    pub seat: Option<Seat>,
    pub last_seen: u64,
    /// Connect time on the day of `last_seen`.
    pub seconds_that_day: u64,
    pub failed_logins: u32,
    pub last_failure: u64,
}

impl Account {
    pub fn new(name: &str, password_hash: String, now: u64) -> Self {
        Self { login: name.to_lowercase(), name: name.to_owned(), password_hash, last_seen: now, ..Self::default() }
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            login: row.get("login")?,
            password_hash: row.get("password_hash")?,
            name: row.get("name")?,
            email: row.get("email")?,
            is_admin: row.get("is_admin")?,
            seat: row.get("seat")?,
            last_seen: row.get("last_seen")?,
            seconds_that_day: row.get("seconds_that_day")?,
            failed_logins: row.get("failed_logins")?,
            last_failure: row.get("last_failure")?,
        })
    }

    fn find(database: &Connection, query: &str, key: impl Params) -> Result<Option<Self>, Halt> {
        Ok(database.prepare_cached(query)?.query_row(key, Self::from_row).optional()?)
    }

    pub fn with_id(database: &Connection, id: i64) -> Result<Option<Self>, Halt> {
        Self::find(database, "SELECT * FROM accounts WHERE id = ?1", [id])
    }

    pub fn with_login(database: &Connection, login: &str) -> Result<Option<Self>, Halt> {
        Self::find(database, "SELECT * FROM accounts WHERE login = ?1", [login.to_lowercase()])
    }

    /// Oldest first.
    pub fn all(database: &Connection) -> Result<Vec<Self>, Halt> {
        let mut query = database.prepare_cached("SELECT * FROM accounts ORDER BY id")?;
        Ok(query.query_map([], Self::from_row)?.collect::<Result<_, _>>()?)
    }

    pub fn insert(&mut self, database: &Connection) -> Result<(), Halt> {
        database.execute("INSERT INTO accounts VALUES (NULL, ?1, '', '', '', 0, NULL, 0, 0, 0, 0)", [&self.login])?;
        self.id = database.last_insert_rowid();
        self.update(database)
    }

    pub fn update(&self, database: &Connection) -> Result<(), Halt> {
        let mut update = database.prepare_cached(
            "UPDATE accounts SET login = ?2, password_hash = ?3, name = ?4, email = ?5, is_admin = ?6, seat = ?7,
                last_seen = ?8, seconds_that_day = ?9, failed_logins = ?10, last_failure = ?11 WHERE id = ?1",
        )?;
        let Self { id, login, password_hash, name, email, is_admin, seat, .. } = self;
        let Self { last_seen, seconds_that_day, failed_logins, last_failure, .. } = self;
        update.execute(params![
            id,
            login,
            password_hash,
            name,
            email,
            is_admin,
            seat,
            last_seen,
            seconds_that_day,
            failed_logins,
            last_failure
        ])?;
        Ok(())
    }

    pub fn delete(&self, database: &Connection) -> Result<(), Halt> {
        Ok(database.execute("DELETE FROM accounts WHERE id = ?1", [self.id]).map(drop)?)
    }

    /// Refuses a login or a public name that another account has, as either, in any case.
    pub fn need_own_names(&self, database: &Connection) -> Result<(), Halt> {
        let names = |account: &Self| [account.login.clone(), account.name.to_lowercase()];
        let taken =
            Self::all(database)?.into_iter().filter(|other| other.id != self.id).flat_map(|other| names(&other));
        match taken.into_iter().find(|name| names(self).contains(name)) {
            Some(name) => Err(Halt::Refused(format!("The name {name} is taken."))),
            None => Ok(()),
        }
    }

    /// Today's connect time, if the account has been connected from `since` until `now`.
    pub fn seconds_today(&self, since: u64, now: u64) -> u64 {
        let earlier = if self.last_seen / DAY == now / DAY { self.seconds_that_day } else { 0 };
        earlier.saturating_add(now.saturating_sub(since).min(now % DAY)).min(DAY)
    }

    pub fn note_connected(&mut self, since: u64, now: u64) {
        (self.seconds_that_day, self.last_seen) = (self.seconds_today(since, now), now);
    }

    pub fn idle_days(&self, now: u64) -> u64 {
        now.saturating_sub(self.last_seen) / DAY
    }

    /// The seconds until a password may be tried again.
    pub fn wait_after_failures(&self, now: u64) -> u64 {
        let Some(doublings) = self.failed_logins.checked_sub(FREE_FAILURES + 1) else { return 0 };
        let wait = 2_u64.saturating_pow(doublings.saturating_add(1)).min(LONGEST_WAIT);
        // A clock that was set back must not lock anyone out for longer.
        wait.saturating_sub(now.abs_diff(self.last_failure))
    }
}

pub fn check_login(login: &str) -> Result<(), Halt> {
    check_text("a login", login, LONGEST_NAME, "letters, digits, `-`, `_` or `.`", |letter| {
        letter.is_alphanumeric() || "-_.".contains(letter)
    })
}

pub fn check_name(name: &str) -> Result<(), Halt> {
    check_text("a name", name.trim(), LONGEST_NAME, "letters, digits, spaces or plain marks", |letter| {
        letter.is_alphanumeric() || letter.is_ascii_punctuation() || letter == ' '
    })
}

pub fn check_email(address: &str) -> Result<(), Halt> {
    if address.split('@').filter(|part| !part.is_empty()).count() != 2 {
        return Err(Halt::Rejected("an e-mail address has one @ in it, with something on each side.".into()));
    }
    check_text("an address", address, LONGEST_EMAIL, "letters, digits or plain marks", |letter| {
        letter.is_alphanumeric() || letter.is_ascii_punctuation()
    })
}

fn check_text(what: &str, text: &str, longest: usize, made_of: &str, fits: fn(char) -> bool) -> Result<(), Halt> {
    if (1..=longest).contains(&text.chars().count()) && text.chars().all(fits) {
        return Ok(());
    }
    Err(Halt::Rejected(format!("{what} has 1 to {longest} {made_of}, unlike `{}`.", excerpt(text))))
}
