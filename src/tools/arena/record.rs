//! The result of one game, and the reading of files of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::schedule::MAX_PLAYERS;
use crate::shell::failure::Failure;
use crate::storage::read;

/// A line of `--json`. Lists are about the game's own players, in the order that they were named.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    /// Tells apart results from different rules, options or lengths, which must not be merged.
    pub conditions: String,
    pub players: Vec<String>,
    /// Present if more players were named than sat in this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<League>,
    pub seed: i64,
    /// The player in seat 0; the others follow in order.
    pub seating: usize,
    pub winner: Option<usize>,
    pub rounds: u32,
    /// Each player's score after each round.
    pub scores: Vec<Vec<i64>>,
    /// How long each player's turns took. The one field that differs between runs.
    pub seconds: Vec<f64>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct League {
    /// All who were named.
    pub entrants: Vec<String>,
    /// Which of them each of the game's players is, in rising order.
    pub table: Vec<usize>,
}

impl Record {
    /// All the players of the tournament.
    pub fn entrants(&self) -> &[String] {
        self.league.as_ref().map_or(&self.players, |league| &league.entrants)
    }

    /// The entrants who played in this game.
    pub fn table(&self) -> Vec<usize> {
        self.league.as_ref().map_or_else(|| (0..self.players.len()).collect(), |league| league.table.clone())
    }

    /// Which of this game's players an entrant is, if they played.
    pub fn player_of(&self, entrant: usize) -> Option<usize> {
        self.league.as_ref().map_or(Some(entrant), |league| league.table.binary_search(&entrant).ok())
    }

    pub fn winning_entrant(&self) -> Option<usize> {
        self.winner.map(|winner| self.league.as_ref().map_or(winner, |league| league.table[winner]))
    }

    pub fn seat_of(&self, player: usize) -> usize {
        (player + self.players.len() - self.seating) % self.players.len()
    }

    fn is_consistent(&self) -> bool {
        let (count, table) = (self.players.len(), self.table());
        let seated = table.iter().map(|&entrant| self.entrants().get(entrant));
        let is_seated = table.is_sorted_by(|one, next| one < next) && seated.eq(self.players.iter().map(Some));
        let fits = self.seating < count && self.winner.is_none_or(|winner| winner < count);
        let is_whole = self.scores.len() == count && self.seconds.len() == count;
        count >= 2 && self.entrants().len() <= MAX_PLAYERS && is_seated && fits && is_whole
    }

    fn is_comparable_with(&self, other: &Self) -> bool {
        let terms = |it: &Self| (it.game.clone(), it.entrants().to_vec(), it.players.len(), it.conditions.clone());
        terms(self) == terms(other)
    }
}

/// The games that an entrant played, each with the player that they were in it.
pub fn games_of(records: &[Record], entrant: usize) -> impl Iterator<Item = (&Record, usize)> {
    records.iter().filter_map(move |record| Some((record, record.player_of(entrant)?)))
}

/// The games in these files, in the order that one run would play them.
pub fn merge<'a>(paths: impl Iterator<Item = &'a String>) -> Result<Vec<Record>, Failure> {
    let mut records: BTreeMap<(i64, Vec<usize>, usize), Record> = BTreeMap::new();
    for path in paths {
        let text = read::text(path, read::MAX_SAVE).map_err(Failure::Broken)?;
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let fault = |cause: &str| Failure::Broken(format!("{path}:{}: {cause}", index + 1));
            let record = serde_json::from_str::<Record>(line).ok().filter(Record::is_consistent);
            let record =
                record.ok_or_else(|| fault("this is not a result from `satrap arena --json`, or it is cut short."))?;
            if records.values().next().is_some_and(|first| !first.is_comparable_with(&record)) {
                return Err(fault("this game had other players, rules or options than those before it."));
            }
            // A job that ran twice gives the same games twice, and they count once.
            records.insert((record.seed, record.table(), record.seating), record);
        }
    }
    Ok(records.into_values().collect())
}
