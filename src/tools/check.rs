//! `satrap check`: a test suite that any game gets for nothing. Loading finds what is wrong on paper;
//! random play then looks for faults, and for breaches of rollback, saving and replay; and proofreading finds wrong
//! names where play did not go.

mod browse;
mod guess;
mod names;
mod proofread;
mod soak;
mod strays;
mod trial;
mod vocabulary;

use std::rc::Rc;

use clap::{Command, value_parser};

use self::proofread::Findings;
use self::trial::{Problem, Trial};
use super::contest::{self, Length};
use super::replay;
use crate::kernel::rng::Stream;
use crate::kernel::world::SeatState;
use crate::play::{Setup, Table, is_bot};
use crate::script::Rules;
use crate::script::fault::{Fault, Faults};
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::{self, valued};
use crate::shell::launch::compile;
use crate::shell::runner::{Files, Runner};
use crate::storage::save;

const GAMES: i64 = 3;
/// One of them has a full table, up to this size.
const MOST_SEATS: usize = 8;
/// Commands between two saves.
const SAVE_INTERVAL: usize = 100;
/// Commands between two looks at the pages.
const PAGE_INTERVAL: usize = 40;
const AI_ROUNDS: u32 = 12;

pub fn command() -> Command {
    let commands = valued("commands", "N", "Random commands in each of three games")
        .value_parser(value_parser!(usize))
        .default_value("300");
    let soak =
        valued("soak", "N", "Then give this many more, and show how memory fares").value_parser(value_parser!(usize));
    Command::new("check")
        .about("Find a game's faults, on paper and in random play")
        .override_usage("satrap check GAME [OPTIONS]")
        .after_help(super::games_flags_note("check"))
        .args([super::game_argument(), commands, soak, flags::seed("The seed of the first game [default: 1]")])
        .args(flags::named(&["theme", "mod", "seats"]))
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let invocation = super::parse_with_pages(command(), arguments)?;
    let [commands, soak] = ["commands", "soak"].map(|name| invocation.value::<usize>(name).unwrap_or(0));
    let setup = Setup { seed: invocation.value("seed").unwrap_or(1), ..invocation.setup };
    let (rules, about) = (&invocation.rules, &invocation.rules.manifest.about);
    let usual = Table::new(rules.clone(), &setup)?.seating().players();
    let fewest = usual.len().min(about.seats.0.max(2));
    let mut console = Console::plain(None);
    // The folders that a save names are only labels.
    if invocation.stored.is_none() {
        strays::warnings(rules, &invocation.launch.mods)
            .iter()
            .try_for_each(|warning| console.complain(&format!("warning: {warning}")))?;
    }
    let themed = load_themes(rules)?;
    for game in 0..GAMES {
        let mut setup = Setup { seed: setup.seed.wrapping_add(game), ..setup.clone() };
        let most = about.seats.1.min(MOST_SEATS);
        // The last game is between humans, so that every seat gives random commands.
        if game == GAMES - 1 || !usual.iter().any(|player| player == SeatState::HUMAN) {
            setup.players = vec![SeatState::HUMAN.into(); fewest];
        } else if game == 1 && usual.len() < most {
            let rival = usual.iter().rfind(|player| !is_bot(player));
            setup.players = usual.iter().chain(rival.into_iter().cycle()).take(most).cloned().collect();
        }
        play_at_random(rules, &setup, commands)?;
    }
    for ai in &rules.manifest.ais {
        try_ai(&invocation.launch.game, rules, &Setup { players: vec![ai.name.clone(); fewest], ..setup.clone() })?;
    }
    // It comes after play, which can show a fault with the commands that lead to it.
    let Findings { faults, doubts } = proofread::run(rules, &themed);
    doubts.iter().try_for_each(|doubt| console.complain(&format!("warning: {doubt}")))?;
    if !faults.is_empty() {
        return Err(Faults::sorted(faults).into());
    }
    if soak > 0 {
        console.show(&[soak::run(rules, setup, soak)?])?;
    }
    let (name, played) = (&about.name, commands.saturating_mul(GAMES as usize).saturating_add(soak));
    console
        .say(format!("{name}: no faults in {played} random commands, their saves and replays, or the AIs' turns."))?;
    Ok(console.flush().map(|()| true)?)
}

/// Loads the game with each of its themes, and returns those rules after the chosen ones.
fn load_themes(rules: &Rc<Rules>) -> Result<Vec<Rc<Rules>>, Failure> {
    let (mut themed, mut faults) = (vec![rules.clone()], Vec::<Fault>::new());
    for name in rules.sources.theme_names() {
        let mut sources = (*rules.sources).clone();
        sources.theme.replace(name).and_then(|chosen| sources.files.remove(&chosen));
        let found = compile(sources).map(|other| themed.push(other)).err().unwrap_or_default().0;
        let news: Vec<Fault> = found.into_iter().filter(|fault| !faults.contains(fault)).collect();
        faults.extend(news);
    }
    if faults.is_empty() { Ok(themed) } else { Err(Faults(faults).into()) }
}

fn play_at_random(rules: &Rc<Rules>, setup: &Setup, commands: usize) -> Result<(), Failure> {
    let (mut trial, mut dice) = (Trial::start(rules, setup)?, Stream::new(setup.seed, "check"));
    let mut twin: Option<Runner> = None;
    for count in 0..commands {
        let line = trial.random_line(&mut dice).map_err(|problem| trial.failure(&problem))?;
        if let Some(problem) = try_line(&mut trial, &line, twin.as_mut()) {
            return Err(trial.shortened_failure(&problem));
        }
        if count % PAGE_INTERVAL == 0 {
            browse::all_pages(&trial.view(), count / PAGE_INTERVAL)
                .map_err(|halt| trial.failure(&Problem::new(halt.to_string())))?;
        }
        if count % SAVE_INTERVAL == SAVE_INTERVAL / 2 {
            twin = Some(reopen(trial.table(), setup).map_err(|cause| trial.failure(&Problem::new(cause)))?);
        }
    }
    match replay::first_difference(rules.clone(), &trial.table().to_save())? {
        Some(difference) => Err(trial.failure(&Problem::new(format!("a replay went another way: {difference}")))),
        None => Ok(()),
    }
}

/// Runs a line in the trial and in the twin that was loaded from a save, and describes what is wrong.
fn try_line(trial: &mut Trial, line: &str, twin: Option<&mut Runner>) -> Option<Problem> {
    let (entries, world) = (trial.table().journal().entries.len(), trial.table().world().snapshot());
    let reply = trial.run(line);
    if let Some(problem) = trial.problem(&reply) {
        return Some(problem);
    }
    if trial.table().journal().entries.len() == entries && trial.table().world().snapshot() != world {
        return Some(Problem::new("a command that only looked, or that failed, changed the world."));
    }
    let twin = twin?;
    let other = trial::run_briefly(twin, line);
    let is_same = (&other.output, &other.message) == (&reply.output, &reply.message)
        && twin.table().world().digest() == trial.table().world().digest();
    (!is_same).then(|| Problem::new("the game plays differently after it is saved and loaded."))
}

fn reopen(table: &Table, setup: &Setup) -> Result<Runner, String> {
    let mut bytes = Vec::new();
    save::write(&table.to_save(), &mut bytes).map_err(|cause| cause.to_string())?;
    let restore = |save| Table::restore(table.rules().clone(), setup, save).map_err(|halt| halt.to_string());
    let restored =
        save::parse(&bytes).and_then(restore).map_err(|cause| format!("its own save cannot be read: {cause}"))?;
    let (twin, _) = Runner::open(restored, setup, Files::Skipped).map_err(|failure| failure.to_string())?;
    let is_same = twin.table().world().snapshot() == table.world().snapshot();
    if is_same { Ok(twin) } else { Err("the world changes when it is saved and loaded.".into()) }
}

/// Plays a few rounds with one AI in every seat.
fn try_ai(game: &str, rules: &Rc<Rules>, setup: &Setup) -> Result<(), Failure> {
    let (mut runner, _) = Runner::start(rules, setup, Files::Skipped)?;
    let length = Length { rounds: Some(AI_ROUNDS), play_on: false };
    contest::play_out(&mut runner, length, &setup.meter.cancel, |_, reply, _| {
        let Some(fault) = reply.warnings.first() else { return Ok(()) };
        let call = format!("satrap match {game} {} --seed {}", setup.players.join(" "), setup.seed);
        Err(Failure::Script(format!("{fault}\n\nTo see it: {call}")))
    })
}
