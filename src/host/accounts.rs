//! The people of a world. Scripts learn nothing of them but the public name on a seat.

use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::clock::DAY;
use crate::kernel::Seat;
use crate::play::as_read;
use crate::script::halt::Halt;
use crate::script::suggest::excerpt;
use crate::script::{fingerprint, names};

const LONGEST_NAME: usize = 24;
const LONGEST_EMAIL: usize = 254;

/// Whether an account may log in.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Access {
    #[default]
    Open,
    /// It waits for an administrator's approval.
    Pending,
    Banned,
}

impl Access {
    pub fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Pending => "pending",
            Self::Banned => "banned",
        }
    }

    fn named(word: &str) -> Self {
        [Self::Open, Self::Pending].into_iter().find(|access| access.word() == word).unwrap_or(Self::Banned)
    }

    pub fn need_open(self) -> Result<(), Halt> {
        match self {
            Self::Open => Ok(()),
            Self::Pending => Err(Halt::Refused("An administrator has yet to approve your account.".into())),
            Self::Banned => Err(Halt::Refused("You are banned from this world.".into())),
        }
    }
}

/// Stands for a login that has been checked, until the password changes. Whoever keeps one must guard it from forgery.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub(super) account: i64,
    stamp: String,
}

impl Pass {
    /// Whether it is for the same account as another.
    pub fn is_of(&self, other: &Self) -> bool {
        self.account == other.account
    }
}

/// Times are seconds since 1970, and days run from midnight to midnight in UTC.
#[derive(Debug, Clone, Default)]
pub struct Account {
    pub id: i64,
    /// In lower case.
    pub login: String,
    /// Empty for the owner of a server, who is let in without one.
    pub password_hash: String,
    pub name: String,
    pub email: String,
    pub is_admin: bool,
    pub seat: Option<Seat>,
    pub last_seen: u64,
    /// Connect time on the day of `last_seen`.
    pub seconds_that_day: u64,
    pub access: Access,
}

impl Account {
    pub fn new(name: &str, password_hash: String, now: u64) -> Self {
        Self { login: login_of(name), name: name.to_owned(), password_hash, last_seen: now, ..Self::default() }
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
            access: Access::named(&row.get::<_, String>("access")?),
        })
    }

    fn find(database: &Connection, query: &str, key: impl Params) -> Result<Option<Self>, Halt> {
        Ok(database.prepare_cached(query)?.query_row(key, Self::from_row).optional()?)
    }

    pub fn with_id(database: &Connection, id: i64) -> Result<Option<Self>, Halt> {
        Self::find(database, "SELECT * FROM accounts WHERE id = ?1", [id])
    }

    /// The first release kept a login as it was typed, but for its case.
    pub fn with_login(database: &Connection, login: &str) -> Result<Option<Self>, Halt> {
        let query = "SELECT * FROM accounts WHERE login IN (?1, ?2) ORDER BY login = ?1 DESC";
        Self::find(database, query, [login.to_lowercase(), login_of(login)])
    }

    /// The account that has this as its login, or else as its public name.
    pub fn called(database: &Connection, name: &str) -> Result<Option<Self>, Halt> {
        let by_name = || Ok(Self::all(database)?.into_iter().find(|account| login_of(&account.name) == login_of(name)));
        Self::with_login(database, name)?.map_or_else(by_name, |account| Ok(Some(account)))
    }

    pub fn pass(&self) -> Pass {
        Pass { account: self.id, stamp: fingerprint([&self.password_hash]) }
    }

    /// Oldest first.
    pub fn all(database: &Connection) -> Result<Vec<Self>, Halt> {
        let mut query = database.prepare_cached("SELECT * FROM accounts ORDER BY id")?;
        Ok(query.query_map([], Self::from_row)?.collect::<Result<_, _>>()?)
    }

    pub fn was_any_closed(database: &Connection) -> Result<bool, Halt> {
        let query = "SELECT 1 FROM sqlite_sequence WHERE name = 'accounts' AND seq > (SELECT count(*) FROM accounts)";
        Ok(database.prepare(query)?.exists([])?)
    }

    pub fn insert(&mut self, database: &Connection) -> Result<(), Halt> {
        let insert = "INSERT INTO accounts (login, password_hash, name, email, is_admin, last_seen, seconds_that_day)
            VALUES (?1, '', '', '', 0, 0, 0)";
        database.execute(insert, [&self.login])?;
        self.id = database.last_insert_rowid();
        self.update(database)
    }

    pub fn update(&self, database: &Connection) -> Result<(), Halt> {
        let mut update = database.prepare_cached(
            "UPDATE accounts SET login = ?2, password_hash = ?3, name = ?4, email = ?5, is_admin = ?6, seat = ?7,
                last_seen = ?8, seconds_that_day = ?9, access = ?10 WHERE id = ?1",
        )?;
        let Self { id, login, password_hash, name, email, is_admin, seat, last_seen, seconds_that_day, access } = self;
        let access = access.word();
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
            access
        ])?;
        Ok(())
    }

    pub fn delete(&self, database: &Connection) -> Result<(), Halt> {
        Ok(database.execute("DELETE FROM accounts WHERE id = ?1", [self.id]).map(drop)?)
    }

    /// Refuses a name that another account has as its login or its public name, or that looks like one.
    pub fn need_free(&self, database: &Connection, name: &str) -> Result<(), Halt> {
        let (key, others) = (names::key(name), Self::all(database)?.into_iter().filter(|other| other.id != self.id));
        match others.flat_map(|other| [other.login, other.name]).find(|taken| names::key(taken) == key) {
            Some(taken) if login_of(&taken) == login_of(name) => {
                Err(Halt::Refused(format!("The name {} is taken.", login_of(name))))
            }
            Some(_) => Err(Halt::Refused(format!("The name {name} looks too like one that is taken."))),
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
}

/// The one spelling of a login, however it was typed.
pub fn login_of(typed: &str) -> String {
    as_read(typed).nfc().collect::<String>().to_lowercase()
}

/// A login as its owner's first public name spells it.
pub fn checked_login(typed: &str) -> Result<String, Halt> {
    let login: String = typed.nfkc().collect();
    let fits = |letter: char| names::is_letter(letter) || names::is_name_mark(letter) || "-_.'".contains(letter);
    check_text("a login", &login, LONGEST_NAME, "letters, digits, `-`, `_` or `.`", fits)?;
    checked_name(&login)
}

pub fn checked_name(name: &str) -> Result<String, Halt> {
    names::checked(name, LONGEST_NAME).map_err(Halt::Rejected)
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
