//! The arena's tables.

use super::plot::Plot;
use super::{Record, rating};
use crate::kernel::value::Value;
use crate::script::output::{Block, Table};

/// The players' names, with a number after any that is named more than once.
pub fn labels(players: &[String]) -> Vec<String> {
    let label =
        |(index, name): (usize, &String)| match players[..index].iter().filter(|earlier| *earlier == name).count() {
            0 => name.clone(),
            before => format!("{name}#{}", before + 1),
        };
    players.iter().enumerate().map(label).collect()
}

pub fn blocks(records: &[Record]) -> Vec<Block> {
    let mut rounds: Vec<u32> = records.iter().map(|record| record.rounds).collect();
    rounds.sort_unstable();
    let undecided = records.iter().filter(|record| record.winner.is_none()).count();
    let (first, last) = (&records[0], &records[records.len() - 1]);
    let mut blocks = vec![
        Block::text(format!(
            "{} games of {} on seeds {} to {}; {undecided} had no winner.",
            records.len(),
            first.game,
            first.seed,
            last.seed
        )),
        Block::text(format!(
            "Rounds: {} to {}, median {}.\n",
            rounds[0],
            rounds[rounds.len() - 1],
            rounds[rounds.len() / 2]
        )),
        players(records),
        Block::text(""),
        seats(records),
        Block::text("\nMean score by round"),
    ];
    blocks.extend(Plot::of(records).blocks());
    blocks.push(Block::text(format!("\nMilliseconds a turn: {}", times(records))));
    let troubled: Vec<&Record> = records.iter().filter(|record| !record.warnings.is_empty()).collect();
    if let Some(example) = troubled.first() {
        let (count, seed, warning) = (troubled.len(), example.seed, &example.warnings[0]);
        blocks.push(Block::text(format!(
            "\nA player had a fault or forfeited in {count} games, first on seed {seed}:\n{warning}"
        )));
    }
    blocks
}

fn share(wins: usize, games: usize) -> [Value; 2] {
    let (low, high) = rating::share_interval(wins, games);
    let percent = 100.0 * wins as f64 / games as f64;
    [(wins as i64).into(), format!("{percent:.0}% ({:.0} to {:.0})", 100.0 * low, 100.0 * high).into()]
}

fn players(records: &[Record]) -> Block {
    let rated = labels(&records[0].players).into_iter().zip(rating::ratings(records)).enumerate();
    let row = |(player, (label, rating)): (usize, (String, rating::Rating))| {
        let [wins, share] = share(rating::wins(records, player), records.len());
        let [elo, low, high] = [rating.elo, rating.low, rating.high].map(|points| points.round() as i64);
        vec![label.into(), wins, share, elo.into(), format!("{low} to {high}").into()]
    };
    Block::Table(Table::new(
        "players",
        &["player", "wins", "share_(95%)", "elo", "elo_(95%)"],
        rated.map(row).collect(),
    ))
}

fn seats(records: &[Record]) -> Block {
    let row = |seat: usize| {
        let wins = records.iter().filter(|record| record.winner.is_some_and(|winner| record.seat_of(winner) == seat));
        [(seat as i64).into()].into_iter().chain(share(wins.count(), records.len())).collect()
    };
    Block::Table(Table::new(
        "seats",
        &["seat", "wins", "share_(95%)"],
        (0..records[0].players.len()).map(row).collect(),
    ))
}

fn times(records: &[Record]) -> String {
    let turns: f64 = records.iter().map(|record| f64::from(record.rounds)).sum();
    let time = |(player, label): (usize, &String)| {
        let seconds: f64 = records.iter().map(|record| record.seconds[player]).sum();
        format!("{label} {:.2}", 1000.0 * seconds / turns.max(1.0))
    };
    labels(&records[0].players).iter().enumerate().map(time).collect::<Vec<_>>().join(", ")
}
