//! Codes that each let one person into a world.

use rand::seq::IndexedRandom;
use rusqlite::{Connection, params};

use super::clock::DAY;
use crate::script::halt::Halt;

pub const DAYS_VALID: u64 = 14;
/// None that could be read for another.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const LENGTH: usize = 12;

pub fn issue(database: &Connection, now: u64) -> Result<String, Halt> {
    let code: String =
        (0..LENGTH).filter_map(|_| LETTERS.choose(&mut rand::rng())).map(|&letter| char::from(letter)).collect();
    database.execute("DELETE FROM invitations WHERE expires < ?1", [now])?;
    database.execute("INSERT INTO invitations VALUES (?1, ?2)", params![code, now + DAYS_VALID * DAY])?;
    Ok(code)
}

pub fn is_valid(database: &Connection, code: &str, now: u64) -> Result<bool, Halt> {
    let mut query = database.prepare("SELECT 1 FROM invitations WHERE code = lower(?1) AND expires >= ?2")?;
    Ok(query.exists(params![code, now])?)
}

/// Uses one up. False if someone else has just done so.
pub fn spend(database: &Connection, code: &str) -> Result<bool, Halt> {
    Ok(database.execute("DELETE FROM invitations WHERE code = lower(?1)", [code])? > 0)
}

/// Withdraws all that are unused, and says how many they were.
pub fn withdraw(database: &Connection) -> Result<usize, Halt> {
    Ok(database.execute("DELETE FROM invitations", [])?)
}
