//! The time of day, for games whose rounds pass in real time.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::script::halt::Halt;

/// Stands in for the system's clock, so that a game with a pace can be tried without waiting.
const TIME_VARIABLE: &str = "SATRAP_TIME";

pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// A time as messages and tables give it, in UTC.
pub fn date(time: u64) -> String {
    spelt(time, "%Y-%m-%d %H:%M")
}

pub fn spelt(time: u64, pattern: &str) -> String {
    let moment = i64::try_from(time).ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    moment.map(|moment| moment.strftime(pattern).to_string()).unwrap_or_default()
}

/// Reads a date, with or without a time of day. It is in UTC unless it gives an offset.
pub fn read_date(text: &str) -> Result<u64, Halt> {
    let text = text.trim_end_matches("UTC").trim();
    let spellings = [text.to_owned(), format!("{text}Z"), format!("{text}T00:00Z")];
    let moment = spellings.iter().find_map(|spelling| spelling.parse::<jiff::Timestamp>().ok());
    let unfit = || Halt::Rejected("write a time as 2030-01-31 18:00, in UTC, or with an offset such as +02:00.".into());
    moment.and_then(|moment| u64::try_from(moment.as_second()).ok()).ok_or_else(unfit)
}

/// A length of time, in the largest unit that it has two of.
pub fn span(seconds: u64) -> String {
    let units = [(DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes")];
    let fitting = units.into_iter().find(|(unit, _)| seconds >= 2 * unit);
    fitting.map_or_else(|| format!("{seconds} s"), |(unit, name)| format!("{} {name}", seconds.div_ceil(unit)))
}

/// Seconds since 1970.
pub fn now() -> Result<u64, Halt> {
    let Some(given) = std::env::var_os(TIME_VARIABLE) else {
        return Ok(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()));
    };
    let seconds = given.to_str().and_then(|text| text.parse().ok());
    seconds.ok_or_else(|| Halt::Rejected(format!("{TIME_VARIABLE} must be a whole number of seconds since 1970.")))
}
