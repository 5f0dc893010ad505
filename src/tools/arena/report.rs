//! The arena's tables.

use itertools::Itertools;

use super::plot::Plot;
use super::rating::{self, Rating};
use super::record::{Record, games_of};
use crate::kernel::value::Value;
use crate::script::output::{Block, Table};

const RATING_COLUMNS: [&str; 4] = ["wins", "share_(95%)", "elo", "elo_(95%)"];
/// With more entrants than this, a table of each against each is too wide to read.
const MOST_IN_CROSS_TABLE: usize = 12;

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
    let ratings = rating::ratings(records);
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
        if first.league.is_some() { standings(records, &ratings) } else { players(records, &ratings) },
    ];
    if first.league.is_some() && first.entrants().len() <= MOST_IN_CROSS_TABLE {
        blocks.extend([
            Block::text("\nPoints that each row took from each column; a draw is a half"),
            cross_table(records, &ratings),
        ]);
    }
    blocks.extend([Block::text(""), seats(records), Block::text("\nMean score by round")]);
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

/// The entrants in the order that they were named.
fn players(records: &[Record], ratings: &[Rating]) -> Block {
    let rated = labels(records[0].entrants()).into_iter().zip(ratings).enumerate();
    let rows = rated.map(|(entrant, (label, rating))| {
        [label.into()].into_iter().chain(rating_cells(records, entrant, rating)).collect()
    });
    Block::Table(Table::new("players", &[&["player"][..], &RATING_COLUMNS].concat(), rows.collect()))
}

/// The entrants of a league who have played, best first.
fn standings(records: &[Record], ratings: &[Rating]) -> Block {
    let labels = labels(records[0].entrants());
    let row = |entrant: usize| {
        let head = [labels[entrant].as_str().into(), (games_of(records, entrant).count() as i64).into()];
        head.into_iter().chain(rating_cells(records, entrant, &ratings[entrant])).collect()
    };
    let rows = ranking(records, ratings).into_iter().map(row);
    Block::Table(Table::new("players", &[&["player", "games"][..], &RATING_COLUMNS].concat(), rows.collect()))
}

fn ranking(records: &[Record], ratings: &[Rating]) -> Vec<usize> {
    let have_played = (0..ratings.len()).filter(|&entrant| games_of(records, entrant).next().is_some());
    have_played.sorted_by(|&one, &other| ratings[other].elo.total_cmp(&ratings[one].elo)).collect()
}

fn rating_cells(records: &[Record], entrant: usize, rating: &Rating) -> [Value; 4] {
    let [wins, share] = share(rating::wins(records, entrant), games_of(records, entrant).count());
    let [elo, low, high] = [rating.elo, rating.low, rating.high].map(|points| points.round() as i64);
    [wins, share, elo.into(), format!("{low} to {high}").into()]
}

fn cross_table(records: &[Record], ratings: &[Rating]) -> Block {
    let (labels, points) = (labels(records[0].entrants()), rating::points(records));
    let ranking = ranking(records, ratings);
    let cell = |one: usize, other: usize| match points[one][other] + points[other][one] {
        0.0 => Value::from("-"),
        at_stake => format!("{} of {at_stake}", points[one][other]).into(),
    };
    let row = |(place, &one): (usize, &usize)| {
        let cells = ranking.iter().map(|&other| cell(one, other));
        [format!("{}. {}", place + 1, labels[one]).into()].into_iter().chain(cells).collect()
    };
    let places: Vec<String> = (1..=ranking.len()).map(|place| place.to_string()).collect();
    let columns: Vec<&str> = ["player"].into_iter().chain(places.iter().map(String::as_str)).collect();
    Block::Table(Table::new("meetings", &columns, ranking.iter().enumerate().map(row).collect()))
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
    let time = |(entrant, label): (usize, &String)| {
        let turns: f64 = games_of(records, entrant).map(|(record, _)| f64::from(record.rounds)).sum();
        let seconds: f64 = games_of(records, entrant).map(|(record, player)| record.seconds[player]).sum();
        format!("{label} {:.2}", 1000.0 * seconds / turns.max(1.0))
    };
    labels(records[0].entrants()).iter().enumerate().map(time).join(", ")
}
