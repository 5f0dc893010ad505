//! `satrap arena`: many matches on all cores, with every player in every seat of each seed.

mod plot;
mod rating;
mod report;

use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::ops::RangeInclusive;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;

use clap::{ArgMatches, Command, value_parser};
use serde::{Deserialize, Serialize};

use super::contest::{self, Length};
use crate::play::Manner;
use crate::play::Setup;
use crate::script::Rules;
use crate::script::meter::STACK_SIZE;
use crate::script::source::Sources;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::invocation::{Invocation, switch, valued};
use crate::shell::launch::compile;
use crate::shell::runner::{Files, Runner};
use crate::shell::{saves, signals, terminal};
use crate::storage::{Exports, SaveFile, make_folder, read};

const MAX_GAMES: u64 = 1_000_000;

/// A seating that would repeat a game moves its seed on by this much.
const REPEAT_STRIDE: i64 = 1_000_000_000;

pub fn command() -> Command {
    Command::new("arena").about("Play many matches, and rate the players").args([
        super::game_argument().required(false).required_unless_present("merge"),
        super::players_argument(),
        valued("games", "N", "Games to play, rounded up so that each seed gets every seating")
            .value_parser(value_parser!(u64).range(1..=MAX_GAMES))
            .default_value("100"),
        valued("seeds", "FIRST-LAST", "Play just these seeds, in place of --games and --seed")
            .value_parser(parse_seeds),
        contest::rounds_flag(),
        valued("threads", "N", "Games to play at once; the default is one for each core")
            .value_parser(value_parser!(u16).range(1..=1024)),
        switch("until-settled", "Stop early once the leader is clearly better than the next"),
        valued("svg", "FILE", "Write the plot of score by round as a picture"),
        valued("save-to", "DIR", "Save every game there, as SEED-SEATING.save"),
        valued("merge", "FILE", "Play nothing, and report on the results in these --json files").num_args(1..),
    ])
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (first, last) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    let seeds = first.parse::<i64>().ok().zip(last.parse::<i64>().ok());
    let seeds = seeds.filter(|(first, last)| first <= last && first.abs_diff(*last) < MAX_GAMES);
    seeds
        .map(|(first, last)| first..=last)
        .ok_or_else(|| format!("expected a seed, or a range such as 1-50 of at most {MAX_GAMES}"))
}

/// The result of one game: a line of `--json`. Lists are in the order that the players were named.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    game: String,
    /// Tells apart results from different rules, options or lengths, which must not be merged.
    conditions: String,
    players: Vec<String>,
    seed: i64,
    /// The player in seat 0; the others follow in order.
    seating: usize,
    winner: Option<usize>,
    rounds: u32,
    /// Each player's score after each round.
    scores: Vec<Vec<i64>>,
    /// How long each player's turns took. The one field that differs between runs.
    seconds: Vec<f64>,
    warnings: Vec<String>,
}

struct Tournament {
    sources: Sources,
    setup: Setup,
    length: Length,
    first_seed: i64,
    games: usize,
    save_to: Option<String>,
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    if arguments.first().is_some_and(|first| first.starts_with('-')) && arguments.iter().any(|word| word == "--merge") {
        let matches = super::parse(command(), arguments)?;
        return conclude(&merge(&matches)?, &matches, Console::plain(None));
    }
    let invocation = super::parse_with_game(command(), arguments)?;
    let mut console = Console::standard(&invocation.matches, std::io::stdout().is_terminal());
    let tournament = Tournament::new(&invocation)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = invocation.value::<u16>("threads").map_or(cores, usize::from);
    let (stops_early, players) = (invocation.flag("until-settled"), tournament.players().len());
    console.renderer.manner = Manner::of_rules(&invocation.rules);
    console.outlasts_reader = tournament.save_to.is_some() || invocation.value::<String>("svg").is_some();
    signals::catch_interrupts(&tournament.setup.meter.cancel)?;
    let bar = terminal::progress_bar(tournament.games as u64, "games");
    let mut records = Vec::new();
    let played = tournament.play_all(threads, |record| {
        bar.inc(1);
        if console.json {
            bar.suspend(|| console.write_json(&record))?;
        }
        records.push(record);
        Ok(!(stops_early && records.len().is_multiple_of(players) && rating::is_settled(&records)))
    });
    bar.finish_and_clear();
    played?;
    records.truncate(records.len() - records.len() % players);
    conclude(&records, &invocation.matches, console)
}

fn conclude(records: &[Record], matches: &ArgMatches, mut console: Console) -> Result<bool, Failure> {
    if records.is_empty() {
        return Err(Failure::Broken("there are no finished games to report on.".into()));
    }
    if !console.json {
        console.show(&report::blocks(records))?;
    }
    if let Some(path) = matches.get_one::<String>("svg") {
        let backup = Exports::default().write(path, &plot::Plot::of(records).svg()).map_err(Failure::Broken)?;
        backup.map(|backup| console.complain(&saves::confirmation("Wrote", path, Some(backup)))).transpose()?;
    }
    Ok(console.flush().map(|()| true)?)
}

fn merge(matches: &ArgMatches) -> Result<Vec<Record>, Failure> {
    let mut records: BTreeMap<(i64, usize), Record> = BTreeMap::new();
    for path in matches.get_many::<String>("merge").into_iter().flatten() {
        let text = read::text(path, read::MAX_SAVE).map_err(Failure::Broken)?;
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let fault = |cause: &str| Failure::Broken(format!("{path}:{}: {cause}", index + 1));
            let record = serde_json::from_str::<Record>(line).ok().filter(Record::is_consistent);
            let record =
                record.ok_or_else(|| fault("this is not a result from `satrap arena --json`, or it is cut short."))?;
            if records
                .values()
                .next()
                .is_some_and(|first| (&first.players, &first.conditions) != (&record.players, &record.conditions))
            {
                return Err(fault("this game had other players, rules or options than those before it."));
            }
            // A job that ran twice gives the same games twice, and they count once.
            records.insert((record.seed, record.seating), record);
        }
    }
    Ok(records.into_values().collect())
}

impl Record {
    fn is_consistent(&self) -> bool {
        let count = self.players.len();
        let fits = self.seating < count && self.winner.is_none_or(|winner| winner < count);
        (2..=rating::MAX_PLAYERS).contains(&count) && fits && self.scores.len() == count && self.seconds.len() == count
    }

    fn seat_of(&self, player: usize) -> usize {
        (player + self.players.len() - self.seating) % self.players.len()
    }
}

impl Tournament {
    fn new(invocation: &Invocation) -> Result<Self, Failure> {
        let players = invocation.setup.players.len();
        if !(2..=rating::MAX_PLAYERS).contains(&players) || invocation.stored.is_some() {
            return Err(Failure::Usage(format!(
                "an arena plays new games between 2 to {} named players.",
                rating::MAX_PLAYERS
            )));
        }
        let seeds = invocation.value::<RangeInclusive<i64>>("seeds");
        let asked = (invocation.value::<u64>("games").unwrap_or(1) as usize).div_ceil(players);
        let save_to = invocation.value::<String>("save-to");
        save_to.as_ref().map(make_folder).transpose().map_err(Failure::Broken)?;
        Ok(Self {
            sources: (*invocation.rules.sources).clone(),
            setup: invocation.setup.clone(),
            length: Length { rounds: invocation.value("rounds"), play_on: false },
            first_seed: seeds.as_ref().map(|seeds| *seeds.start()).or(invocation.value("seed")).unwrap_or(1),
            games: players * seeds.map_or(asked, Iterator::count),
            save_to,
        })
    }

    fn players(&self) -> &[String] {
        &self.setup.players
    }

    /// Hands `take` each result in the order of the schedule, whichever thread played it, until it says stop.
    fn play_all(&self, threads: usize, mut take: impl FnMut(Record) -> Result<bool, Failure>) -> Result<(), Failure> {
        let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; threads.min(self.games)] {
                let work = || self.work(&next, &stop, sender);
                std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work)?;
            }
            let (mut early, mut due) = (BTreeMap::new(), 0);
            let taken = results.iter().try_for_each(|(index, result)| {
                early.insert(index, result);
                while let Some(result) = early.remove(&due).filter(|_| !stop.load(Ordering::Relaxed)) {
                    due += 1;
                    stop.store(!take(result?)?, Ordering::Relaxed);
                }
                Ok(())
            });
            stop.store(true, Ordering::Relaxed);
            taken
        })
    }

    fn work(&self, next: &AtomicUsize, stop: &AtomicBool, results: mpsc::Sender<(usize, Result<Record, Failure>)>) {
        let rules = compile(self.sources.clone());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= self.games || stop.load(Ordering::Relaxed) {
                return;
            }
            let result = rules.clone().map_err(Failure::from).and_then(|rules| self.play(index, &rules));
            if self.setup.meter.cancel.is_requested() || results.send((index, result)).is_err() {
                return;
            }
        }
    }

    /// How many earlier seatings put the same players in the same seats as this one.
    fn repeats(&self, seating: usize) -> i64 {
        let seated = |first: usize| self.players().iter().cycle().skip(first).take(self.players().len());
        (0..seating).filter(|&earlier| seated(earlier).eq(seated(seating))).count() as i64
    }

    fn play(&self, index: usize, rules: &Rc<Rules>) -> Result<Record, Failure> {
        let count = self.players().len();
        let seating = index % count;
        let seed = self.first_seed.wrapping_add((index / count) as i64 + self.repeats(seating) * REPEAT_STRIDE);
        let mut setup = Setup { seed, ..self.setup.clone() };
        setup.players.rotate_left(seating);
        let (mut runner, _) = Runner::start(rules, &setup, Files::Skipped)?;
        let mut record = self.blank_record(rules, seed, seating);
        contest::play_out(&mut runner, self.length, &setup.meter.cancel, |_, reply, mut scores| {
            scores.rotate_right(seating);
            record.scores.iter_mut().zip(scores).for_each(|(history, score)| history.push(score));
            record.warnings.extend(reply.warnings.drain(..).take(1_usize.saturating_sub(record.warnings.len())));
            Ok(())
        })
        .map_err(|failure| match failure {
            Failure::Broken(cause) => Failure::Broken(format!("seed {seed}, seating {seating}: {cause}")),
            other => other,
        })?;
        record.winner = runner.table().seating().winner().map(|seat| (seat + seating) % count);
        record.rounds = runner.table().world().clock().round;
        record.seconds = (0..count).map(|player| runner.thinking_time(record.seat_of(player)).as_secs_f64()).collect();
        if let Some(folder) = &self.save_to {
            let path = Path::new(folder).join(format!("{seed}-{seating}.save"));
            SaveFile::take(path).and_then(|mut file| file.write(runner.table(), false)).map_err(Failure::Broken)?;
        }
        Ok(record)
    }

    fn blank_record(&self, rules: &Rules, seed: i64, seating: usize) -> Record {
        let conditions = format!("{} {:?} {:?}", rules.fingerprint, self.setup.options, self.length.rounds);
        Record {
            game: rules.manifest.about.name.clone(),
            conditions: crate::script::fingerprint([conditions]),
            players: self.players().to_vec(),
            seed,
            seating,
            winner: None,
            rounds: 0,
            scores: vec![Vec::new(); self.players().len()],
            seconds: Vec::new(),
            warnings: Vec::new(),
        }
    }
}
