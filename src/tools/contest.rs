//! `satrap match`: one game between programs.

use std::io::IsTerminal;
use std::sync::atomic::Ordering;

use clap::{Command, value_parser};
use serde_json::json;

use crate::kernel::value::Value;
use crate::play::INTERRUPT;
use crate::play::{Failure, Outcome, Reply, Session};
use crate::script::output::{Block, Table};
use crate::shell::console::Console;
use crate::shell::invocation::{switch, valued};
use crate::shell::terminal;

/// About this many rounds are listed in the report.
const REPORTED_ROUNDS: usize = 10;

pub fn command() -> Command {
    Command::new("match").about("Play one game between programs, in seat order").args([
        super::game_argument(),
        super::players_argument(),
        rounds_flag(),
        switch("play-on", "Play all the rounds, even after a win"),
        valued("save", "FILE", "Save the game at its end, to replay or take over"),
    ])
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

/// Plays to the end, handing `watch` each round's reply and scores.
pub fn play_out(
    session: &mut Session,
    length: Length,
    mut watch: impl FnMut(&Session, &mut Reply, Vec<i64>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if session.has_human() {
        return Err(Failure::Usage(
            "only programs play here: name an AI, a .rhai file or cmd:PROGRAM for every seat.".into(),
        ));
    }
    let limit = session.manifest().about.round_limit;
    let last = length.rounds.map_or(limit, |rounds| session.clock().round.saturating_add(rounds));
    while session.clock().round < last && (length.play_on || !session.clock().over) {
        let mut reply = session.play_round();
        if INTERRUPT.load(Ordering::Relaxed) {
            break;
        }
        if reply.outcome != Outcome::Ok {
            return Err(Failure::Broken(format!("round {}: {}", session.clock().round + 1, reply.message)));
        }
        watch(session, &mut reply, session.scores()?)?;
    }
    Ok(())
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let invocation = super::parse_with_game(command(), arguments)?;
    let mut console = Console::standard(&invocation.matches, &invocation.rules, std::io::stdout().is_terminal());
    let length = Length { rounds: invocation.value("rounds"), play_on: invocation.flag("play-on") };
    let (save, seed) = (invocation.value::<String>("save"), invocation.save.is_none().then_some(invocation.setup.seed));
    let (mut session, _) = invocation.into_session()?;
    terminal::catch_interrupts()?;
    let bar = terminal::progress_bar(length.rounds.unwrap_or(session.manifest().about.round_limit).into(), "rounds");
    let mut history = Vec::new();
    let played = play_out(&mut session, length, |session, reply, scores| {
        let round = session.clock().round;
        if console.json {
            console.write_json(&json!({ "round": round, "scores": scores }))?;
        } else {
            bar.inc(1);
            history.push((round, scores));
        }
        Ok(console.show_notes(reply)?)
    });
    bar.finish_and_clear();
    INTERRUPT.store(false, Ordering::Relaxed);
    played?;
    if console.json {
        console.write_json(
            &json!({ "winner": session.winner(), "round": session.clock().round, "scores": session.scores()? }),
        )?;
    } else {
        console.show(&report(&session, &history, seed))?;
    }
    if let Some(path) = save {
        session.save(&path).map_err(|halt| Failure::Broken(halt.to_string()))?;
    }
    Ok(console.flush().map(|()| true)?)
}

fn report(session: &Session, history: &[(u32, Vec<i64>)], seed: Option<i64>) -> [Block; 2] {
    let players = session.players();
    let every = history.len().div_ceil(REPORTED_ROUNDS).max(1);
    let listed = history.iter().enumerate().filter(|(index, _)| (index + 1) % every == 0 || index + 1 == history.len());
    let rows = listed
        .map(|(_, (round, scores))| [i64::from(*round)].iter().chain(scores).map(|&cell| Value::Int(cell)).collect());
    let columns: Vec<&str> = ["round"].into_iter().chain(players.iter().map(String::as_str)).collect();
    let round = session.clock().round;
    let result = match session.winner() {
        Some(seat) => format!("{} wins from seat {seat}, after {round} rounds.", players[seat]),
        None if session.clock().over => format!("A draw after {round} rounds."),
        None => format!("Nobody has won after {round} rounds."),
    };
    let seed = seed.map_or_else(String::new, |seed| format!(" The seed was {seed}."));
    [Block::Table(Table::new("scores", &columns, rows.collect())), Block::text(format!("{result}{seed}"))]
}
