//! Who meets whom, and in which seats. Every seed is played by the same list of fixtures.

use std::collections::HashMap;

use itertools::Itertools;

pub const MAX_PLAYERS: usize = 256;
pub const MAX_GAMES: usize = 1_000_000;
/// A fixture that would repeat a game moves its seed on by this much.
const REPEAT_STRIDE: i64 = 1_000_000_000;

#[derive(Clone, Copy)]
pub struct Format {
    pub seats: usize,
    /// Whether only the games that have the first player in them are played.
    pub is_gauntlet: bool,
}

pub struct Fixture {
    /// The entrants who play, in rising order.
    pub table: Vec<usize>,
    /// Which of them has seat 0. The others follow in order.
    pub seating: usize,
    /// What is added to the seed.
    pub shift: i64,
}

impl Fixture {
    /// The players, by seat.
    pub fn seated<'a>(&self, entrants: &'a [String]) -> Vec<&'a String> {
        self.table.iter().cycle().skip(self.seating).take(self.table.len()).map(|&entrant| &entrants[entrant]).collect()
    }
}

/// Every table that the entrants can make, in each rotation of its seats.
pub fn fixtures(entrants: &[String], Format { seats, is_gauntlet }: Format) -> Result<Vec<Fixture>, String> {
    let count = entrants.len();
    if !(2..=MAX_PLAYERS).contains(&count) {
        return Err(format!("an arena needs 2 to {MAX_PLAYERS} named players."));
    }
    if seats > count {
        return Err(format!("{count} players cannot fill {seats} seats. A player may be named more than once."));
    }
    let tables = || (0..count).combinations(seats).take_while(|table| !is_gauntlet || table[0] == 0);
    if tables().nth(MAX_GAMES / seats).is_some() {
        return Err(format!("{count} players, {seats} to a game, need more than {MAX_GAMES} games for one seed."));
    }
    let mut meetings: HashMap<Vec<&String>, i64> = HashMap::new();
    let fixture = |(table, seating)| {
        let fixture = Fixture { table, seating, shift: 0 };
        let repeats = meetings.entry(fixture.seated(entrants)).and_modify(|repeats| *repeats += 1).or_default();
        Fixture { shift: *repeats * REPEAT_STRIDE, ..fixture }
    };
    Ok(tables().cartesian_product(0..seats).map(fixture).collect())
}
