//! Playing a schedule's games on several threads.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;

use itertools::Itertools;

use super::record::{League, Record};
use super::schedule::Fixture;
use crate::play::Setup;
use crate::script::Rules;
use crate::script::meter::STACK_SIZE;
use crate::script::source::Sources;
use crate::shell::failure::Failure;
use crate::shell::launch::compile;
use crate::shell::runner::{Files, Runner};
use crate::storage::SaveFile;
use crate::tools::contest::{self, Length};

pub struct Tournament {
    pub sources: Sources,
    /// Its players are all the entrants, and its seed is the first.
    pub setup: Setup,
    pub length: Length,
    pub fixtures: Vec<Fixture>,
    pub games: usize,
    pub save_to: Option<String>,
}

impl Tournament {
    /// Hands `take` each result in the order of the schedule, whichever thread played it, until it says stop.
    pub fn play_all(
        &self,
        threads: usize,
        mut take: impl FnMut(Record) -> Result<bool, Failure>,
    ) -> Result<(), Failure> {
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

    fn play(&self, index: usize, rules: &Rc<Rules>) -> Result<Record, Failure> {
        let fixture = &self.fixtures[index % self.fixtures.len()];
        let (count, seating) = (fixture.table.len(), fixture.seating);
        let seed = self.setup.seed.wrapping_add((index / self.fixtures.len()) as i64 + fixture.shift);
        let players = fixture.seated(&self.setup.players).into_iter().cloned().collect();
        let setup = Setup { seed, players, ..self.setup.clone() };
        let (mut runner, _) = Runner::start(rules, &setup, Files::Skipped)?;
        let mut record = self.blank_record(rules, seed, fixture);
        contest::play_out(&mut runner, self.length, &setup.meter.cancel, |_, reply, mut scores| {
            scores.rotate_right(seating);
            record.scores.iter_mut().zip(scores).for_each(|(history, score)| history.push(score));
            record.warnings.extend(reply.warnings.drain(..).take(1_usize.saturating_sub(record.warnings.len())));
            Ok(())
        })
        .map_err(|failure| match failure {
            Failure::Broken(cause) => {
                Failure::Broken(format!("seed {seed}, {}: {cause}", setup.players.join(" against ")))
            }
            other => other,
        })?;
        record.winner = runner.table().seating().winner().map(|seat| (seat + seating) % count);
        record.rounds = runner.table().world().clock().round;
        record.seconds = (0..count).map(|player| runner.thinking_time(record.seat_of(player)).as_secs_f64()).collect();
        if let Some(folder) = &self.save_to {
            let table =
                record.league.iter().flat_map(|league| &league.table).map(|entrant| format!("{entrant}-")).join("");
            let path = Path::new(folder).join(format!("{seed}-{table}{seating}.save"));
            SaveFile::take(path).and_then(|mut file| file.write(runner.table(), false)).map_err(Failure::Broken)?;
        }
        Ok(record)
    }

    fn blank_record(&self, rules: &Rules, seed: i64, Fixture { table, seating, .. }: &Fixture) -> Record {
        let conditions = format!("{} {:?} {:?}", rules.fingerprint, self.setup.options, self.length.rounds);
        let entrants = &self.setup.players;
        Record {
            game: rules.manifest.about.name.clone(),
            conditions: crate::script::fingerprint([conditions]),
            players: table.iter().map(|&entrant| entrants[entrant].clone()).collect(),
            league: (table.len() < entrants.len()).then(|| League { entrants: entrants.clone(), table: table.clone() }),
            seed,
            seating: *seating,
            winner: None,
            rounds: 0,
            scores: vec![Vec::new(); table.len()],
            seconds: Vec::new(),
            warnings: Vec::new(),
        }
    }
}
