//! The time of day, for games whose rounds pass in real time.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::script::halt::Halt;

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
