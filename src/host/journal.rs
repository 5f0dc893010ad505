//! Who did what in a world, and when.

use rusqlite::{Connection, Row, params};

use super::accounts::Account;
use super::clock::{date, span};
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::manifest::Rate;
use crate::script::output::{Block, Table};
use crate::script::suggest::excerpt;

/// Players' older entries are dropped. Administrators' stay.
const MOST_KEPT: i64 = 500_000;
const PAGE: usize = 50;

/// A command, as the journal may hold it: without secrets.
#[derive(Clone, Default)]
pub struct Deed {
    pub command: String,
    pub line: String,
    /// Whether it is an administrator's.
    pub is_admin: bool,
    /// What a remote client calls it, so that it is not done again if the client asks again.
    pub token: Option<String>,
}

impl Deed {
    /// Something that the world does by itself, or that its host does from outside.
    pub fn of_host(line: &str) -> Self {
        Self { line: line.to_owned(), is_admin: true, ..Self::default() }
    }

    pub fn record(&self, database: &Connection, doer: Option<&Account>, now: u64) -> Result<(), Halt> {
        let (id, name) = (doer.map(|account| account.id), doer.map_or("", |account| &account.login));
        let mut insert = database.prepare_cached("INSERT INTO journal VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7)")?;
        let newest =
            insert.insert(params![now, id, name, self.command, excerpt(&self.line), self.is_admin, self.token])?;
        database.prepare_cached("DELETE FROM journal WHERE id = ?1 AND NOT is_admin")?.execute([newest - MOST_KEPT])?;
        Ok(())
    }

    /// Refuses it if the account has done the like too often.
    pub fn need_within(&self, rate: Rate, database: &Connection, doer: &Account, now: u64) -> Result<(), Halt> {
        let query =
            "SELECT count(*), min(time) FROM journal WHERE account = ?1 AND command = ?2 AND time BETWEEN ?3 AND ?4";
        let since = (now + 1).saturating_sub(rate.seconds.into());
        let (count, first): (u32, Option<u64>) = database
            .prepare_cached(query)?
            .query_row(params![doer.id, self.command, since, now], |row| row.try_into())?;
        if doer.is_admin || count < rate.times {
            return Ok(());
        }
        let (name, period, wait) = (&self.command, span(rate.seconds.into()), span(first.unwrap_or(now) + 1 - since));
        Err(Halt::Refused(format!("`{name}` is limited to {} times in {period}. Try again in {wait}.", rate.times)))
    }
}

pub fn has_token(database: &Connection, account: &Account, token: &str) -> Result<bool, Halt> {
    let query = "SELECT 1 FROM journal WHERE account = ?1 AND token = ?2";
    Ok(database.prepare_cached(query)?.exists(params![account.id, token])?)
}

/// The latest entries that hold all of some words, in their date, their name or their line. A word such as `before:120`
/// leads to earlier ones.
pub fn search(database: &Connection, words: &str, only_admins: bool) -> Result<Vec<Block>, Halt> {
    let limit = |word: &str| word.strip_prefix("before:")?.parse::<i64>().ok();
    let before = words.split_whitespace().filter_map(limit).min().unwrap_or(i64::MAX);
    let wanted: Vec<&str> = words.split_whitespace().filter(|word| limit(word).is_none()).collect();
    let query = "SELECT id, time, name, line FROM journal WHERE id < ?1 AND is_admin >= ?2 AND NOT EXISTS (
            SELECT 1 FROM json_each(?3) WHERE NOT instr(lower(name || ' ' || line), lower(value))
                AND NOT (value GLOB '????-??*' AND instr(date(time, 'unixepoch'), value))
        ) ORDER BY id DESC LIMIT ?4";
    let row = |row: &Row| -> rusqlite::Result<Vec<Value>> {
        let (id, time, name, line): (i64, u64, String, String) = row.try_into()?;
        Ok(vec![id.into(), date(time).into(), name.into(), line.into()])
    };
    let values = params![before, only_admins, serde_json::json!(wanted).to_string(), PAGE];
    let mut rows: Vec<Vec<Value>> = database.prepare(query)?.query_map(values, row)?.collect::<Result<_, _>>()?;
    rows.reverse();
    let Some(oldest) = rows.first().map(|row| row[0].clone()) else {
        return Ok(vec![Block::text(if wanted.is_empty() {
            "There are no entries."
        } else {
            "There are no such entries."
        })]);
    };
    let more = (rows.len() == PAGE).then(|| Block::text(format!("For earlier entries, add `before:{oldest}`.")));
    Ok([Block::Table(Table::new("journal", &["entry", "time", "login", "command"], rows))]
        .into_iter()
        .chain(more)
        .collect())
}
