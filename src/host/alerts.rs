//! Lines for a world's webhook. Any process adds them along with the change that they tell of, and a server sends them.

use rusqlite::{Connection, params};

use super::clock::HOUR;
use crate::script::halt::Halt;
use crate::script::suggest::excerpt;

/// Older ones are no news, and are dropped unsent.
const SHELF_LIFE: u64 = HOUR;
const MOST_WAITING: i64 = 200;
const LONGEST_ADDRESS: usize = 2_000;

pub struct Alerts {
    pub webhook: String,
    pub lines: Vec<String>,
}

pub fn check_webhook(address: &str) -> Result<(), Halt> {
    let uri = address.parse::<ureq::http::Uri>().ok().filter(|_| address.len() <= LONGEST_ADDRESS);
    match uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some()) {
        true => Ok(()),
        false => Err(Halt::Rejected("a webhook is an address that starts with https:// or http://.".into())),
    }
}

pub fn add(database: &Connection, name: &str, text: &str, now: u64) -> Result<(), Halt> {
    let line = format!("{name}: {}", excerpt(text));
    let newest = database.prepare_cached("INSERT INTO alerts VALUES (NULL, ?1, ?2)")?.insert(params![now, line])?;
    Ok(database.execute("DELETE FROM alerts WHERE id <= ?1", [newest - MOST_WAITING]).map(drop)?)
}

/// Removes those that wait, so that each is sent at most once.
pub fn take(database: &Connection, now: u64) -> Result<Vec<String>, Halt> {
    if !database.prepare_cached("SELECT 1 FROM alerts")?.exists([])? {
        return Ok(Vec::new());
    }
    let mut take = database.prepare("DELETE FROM alerts RETURNING id, time, text")?;
    let mut taken: Vec<(i64, u64, String)> = take.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    taken.sort();
    Ok(taken.into_iter().filter(|(_, time, _)| now.abs_diff(*time) <= SHELF_LIFE).map(|(.., text)| text).collect())
}
