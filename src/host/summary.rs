//! The state of a world, in brief.

use super::duties::deadline;
use super::news;
use super::policy::Admission;
use super::stay::Stay;
use crate::play::Game;

/// What anyone who can reach a world may know of it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Summary {
    pub round: u32,
    pub season: u32,
    pub humans: usize,
    pub vacancies: usize,
    /// Who is waited for, in a game that is played by turns.
    pub awaited: Option<String>,
    /// When that turn, or else the round, will end by itself.
    pub deadline: Option<u64>,
    /// Why play stands still, or how it ended.
    pub standstill: Option<String>,
    pub admission: Admission,
}

pub fn of(stay: &Stay, game: &Game) -> Summary {
    let (table, settings) = (game.table(), &stay.standing.settings);
    let (seating, standstill) = (table.seating(), settings.policy.hindrance().or_else(|| news::result(table)));
    let takes_turns = standstill.is_none() && !table.rules().manifest.about.drop_in;
    let round_ends = || Some(settings.round_began?.saturating_add(table.pace().ok()??));
    Summary {
        round: table.world().clock().round,
        season: settings.policy.season,
        humans: seating.humans(),
        vacancies: seating.vacancies(),
        awaited: takes_turns.then(|| seating.awaited()),
        deadline: deadline(settings, table).or_else(round_ends).filter(|_| standstill.is_none()),
        standstill,
        admission: settings.policy.admission,
    }
}
