//! `satrap match`: one game between programs.

use std::io::IsTerminal;

use clap::{Command, value_parser};
use serde_json::json;

use crate::kernel::value::Value;
use crate::play::Manner;
use crate::play::{Game, Outcome, Reply};
use crate::script::meter::Cancel;
use crate::script::output::{Block, Table};
use crate::shell::command_line::CommandLine;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::{self, switch, valued};
use crate::shell::invocation::Invocation;
use crate::shell::runner::Runner;
use crate::shell::{profile, saves, signals, terminal};
use crate::storage::SaveFile;

/// About this many rounds are listed in the report.
const REPORTED_ROUNDS: usize = 10;

pub fn command() -> Command {
    Command::new("match")
        .about("Play one game between programs, in seat order")
        .override_usage("satrap match GAME PLAYER... [OPTIONS]")
        .after_help(super::games_flags_note("match"))
        .args([
            super::game_argument(),
            super::players_argument(),
            rounds_flag(),
            switch("play-on", "Play all the rounds, even after a win"),
            valued("save", "FILE", "Save the game at its end, to replay or take over"),
            switch("json", "Print a line of JSON for each round, and one for the result"),
            flags::profile(),
        ])
        .args(flags::named(&["seed", "theme", "mod", flags::BOT_TIME, "load", "color"]))
}

pub fn rounds_flag() -> clap::Arg {
    valued("rounds", "N", "Stop after this many rounds").value_parser(value_parser!(u32).range(1..=1_000_000))
}

/// When a game between programs stops.
#[derive(Clone, Copy)]
pub struct Length {
    pub rounds: Option<u32>,
    pub play_on: bool,
}

/// Plays to the end or until cancelled, handing `watch` each round's number, reply and scores.
pub fn play_out(
    runner: &mut Runner,
    length: Length,
    cancel: &Cancel,
    mut watch: impl FnMut(u32, &mut Reply, Vec<i64>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if runner.table().seating().humans() > 0 {
        return Err(Failure::Usage(
            "only programs play here: name an AI, a .rhai file or cmd:PROGRAM for every seat.".into(),
        ));
    }
    let (mut clock, limit) = (runner.table().world().clock(), runner.table().rules().manifest.about.round_limit);
    let last = length.rounds.map_or(limit, |rounds| clock.round.saturating_add(rounds));
    while clock.round < last && (length.play_on || !clock.over) {
        let mut reply = runner.finish(Game::play_round);
        clock = runner.table().world().clock();
        if cancel.is_requested() {
            break;
        }
        if reply.outcome != Outcome::Ok {
            return Err(Failure::Broken(format!("round {}: {}", clock.round + 1, reply.message)));
        }
        watch(clock.round, &mut reply, runner.table().scores()?)?;
    }
    Ok(())
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    profile::if_asked(super::parse_with_game(command(), arguments)?, play)
}

fn play(mut invocation: Invocation) -> Result<bool, Failure> {
    let mut console = Console::standard(&invocation.matches, std::io::stdout().is_terminal());
    let length = Length { rounds: invocation.value("rounds"), play_on: invocation.flag("play-on") };
    let (save, seed) =
        (invocation.value::<String>("save"), invocation.stored.is_none().then_some(invocation.setup.seed));
    (console.renderer.manner, console.outlasts_reader) = (Manner::of_rules(&invocation.rules), save.is_some());
    let (mut runner, _) = invocation.open()?;
    let (cancel, about) = (&invocation.setup.meter.cancel, &invocation.rules.manifest.about);
    signals::catch_interrupts(cancel)?;
    let bar = terminal::progress_bar(length.rounds.unwrap_or(about.round_limit).into(), "rounds");
    let mut history = Vec::new();
    let played = play_out(&mut runner, length, cancel, |round, reply, scores| {
        if console.json {
            console.write_json(&json!({ "round": round, "scores": scores }))?;
        } else {
            bar.inc(1);
            history.push((round, scores));
        }
        Ok(console.show_notes(reply)?)
    });
    bar.finish_and_clear();
    cancel.withdraw();
    played?;
    let table = runner.table();
    if console.json {
        let (winner, round) = (table.seating().winner(), table.world().clock().round);
        console.write_json(&json!({ "winner": winner, "round": round, "scores": table.scores()? }))?;
    } else {
        console.show(&report(table, &history, seed))?;
    }
    if let Some(path) = save {
        let backup = SaveFile::take(&path)
            .and_then(|mut file| file.write(table, CommandLine::of(&table.rules().manifest).saves.backup));
        if let Some(backup) = backup.map_err(Failure::Broken)? {
            console.complain(&saves::confirmation("Saved to", path, Some(backup)))?;
        }
    }
    Ok(console.flush().map(|()| true)?)
}

fn report(game: &crate::play::Table, history: &[(u32, Vec<i64>)], seed: Option<i64>) -> [Block; 2] {
    let players = game.seating().players();
    let every = history.len().div_ceil(REPORTED_ROUNDS).max(1);
    let listed = history.iter().enumerate().filter(|(index, _)| (index + 1) % every == 0 || index + 1 == history.len());
    let rows = listed
        .map(|(_, (round, scores))| [i64::from(*round)].iter().chain(scores).map(|&cell| Value::Int(cell)).collect());
    let columns: Vec<&str> = ["round"].into_iter().chain(players.iter().map(String::as_str)).collect();
    let rounds = match game.world().clock().round {
        1 => "1 round".into(),
        many => format!("{many} rounds"),
    };
    let result = match game.seating().winner() {
        Some(seat) => format!("{} wins from seat {seat}, after {rounds}.", players[seat]),
        None if game.world().clock().over => game.seating().result().unwrap_or(format!("A draw after {rounds}.")),
        None => format!("Nobody has won after {rounds}."),
    };
    let seed = seed.map_or_else(String::new, |seed| format!(" The seed was {seed}."));
    [Block::Table(Table::new("scores", &columns, rows.collect())), Block::text(format!("{result}{seed}"))]
}
