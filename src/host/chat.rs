//! What people say to everyone in a world, and what is announced there.

use rusqlite::{Connection, Params, Row, params};

use super::accounts::Account;
use crate::script::halt::Halt;
use crate::script::output::Block;
use crate::script::style::{Color, Style};

const LONGEST: usize = 500;
/// Older lines are dropped, but not announcements.
const MOST_KEPT: i64 = 2_000;
/// For one reply.
const MOST_SHOWN: usize = 30;
const CYAN: Option<Color> = Some(Color::Named(6));

pub struct Remark {
    pub time: u64,
    name: String,
    is_admin: bool,
    is_announcement: bool,
    pub text: String,
}

impl Remark {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (time, name, is_admin, is_announcement, text) = row.try_into()?;
        Ok(Self { time, name, is_admin, is_announcement, text })
    }

    /// The mark comes first, where no name or text can imitate it.
    pub fn speaker(&self) -> String {
        match (self.is_announcement, self.is_admin) {
            (true, _) => "Announcement".into(),
            (_, true) => format!("Administrator <{}>", self.name),
            _ => format!("<{}>", self.name),
        }
    }

    pub fn block(&self) -> Block {
        let style = Style { color: CYAN, bold: self.is_announcement, ..Style::default() };
        Block::Text(format!("{}{} {}", self.speaker(), if self.is_announcement { ":" } else { "" }, self.text), style)
    }
}

pub fn say(database: &Connection, speaker: &Account, text: &str, now: u64) -> Result<(), Halt> {
    add(database, Some(speaker), text, now)?;
    let drop_old = "DELETE FROM chat WHERE id <= ?1 AND NOT is_announcement";
    Ok(database.execute(drop_old, [database.last_insert_rowid() - MOST_KEPT]).map(drop)?)
}

pub fn announce(database: &Connection, text: &str, now: u64) -> Result<(), Halt> {
    add(database, None, text, now)
}

fn add(database: &Connection, speaker: Option<&Account>, text: &str, now: u64) -> Result<(), Halt> {
    if !(1..=LONGEST).contains(&text.chars().count()) {
        return Err(Halt::Rejected(format!("a message has 1 to {LONGEST} characters.")));
    }
    let (id, name, is_admin) = speaker.map_or((None, "", true), |who| (Some(who.id), &who.name, who.is_admin));
    let values = params![now, id, name, is_admin, speaker.is_none(), text];
    Ok(database.execute("INSERT INTO chat VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)", values).map(drop)?)
}

pub fn erase(database: &Connection, speaker: &Account) -> Result<(), Halt> {
    Ok(database.execute("DELETE FROM chat WHERE account = ?1", [speaker.id]).map(drop)?)
}

/// The number of the newest remark.
pub fn newest(database: &Connection) -> Result<i64, Halt> {
    Ok(database.prepare_cached("SELECT coalesce(max(id), 0) FROM chat")?.query_row([], |row| row.get(0))?)
}

/// The latest remarks that follow one number, up to another. Oldest first.
pub fn between(database: &Connection, after: i64, last: i64) -> Result<Vec<Remark>, Halt> {
    latest(database, "id > ?1 AND id <= ?2", [after, last])
}

pub fn announced_since(database: &Connection, time: u64) -> Result<Vec<Remark>, Halt> {
    latest(database, "is_announcement AND time >= ?1", [time])
}

fn latest(database: &Connection, condition: &str, values: impl Params) -> Result<Vec<Remark>, Halt> {
    let columns = "time, name, is_admin, is_announcement, text";
    let query = format!("SELECT {columns} FROM chat WHERE {condition} ORDER BY id DESC LIMIT {MOST_SHOWN}");
    let mut remarks: Vec<Remark> =
        database.prepare_cached(&query)?.query_map(values, Remark::from_row)?.collect::<Result<_, _>>()?;
    remarks.reverse();
    Ok(remarks)
}
