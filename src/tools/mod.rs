//! What the binary does besides playing.

pub mod arena;
pub mod check;
pub mod contest;
pub mod list;
pub mod new;
pub mod reference;
pub mod replay;
pub mod transcript;
pub mod world;

use clap::{ArgMatches, Command};

use crate::play::Failure;
use crate::shell::invocation::Invocation;

/// Reads the arguments of a tool that needs no game.
fn parse(tool: Command, arguments: &[String]) -> Result<ArgMatches, Failure> {
    tool.no_binary_name(true).try_get_matches_from(arguments).map_err(Failure::Flags)
}

/// Reads the arguments of a tool whose first argument is a game.
fn parse_with_game(tool: Command, arguments: &[String]) -> Result<Invocation, Failure> {
    match arguments.first().filter(|game| !game.starts_with('-')) {
        Some(game) => Invocation::parse(tool, game, arguments),
        None => {
            parse(tool.args(crate::shell::invocation::engine_flags()), arguments)?;
            Err(Failure::Usage("name the game first, before any flag.".into()))
        }
    }
}

fn game_argument() -> clap::Arg {
    clap::Arg::new("game").value_name("GAME").required(true).help("A built-in game, or a folder that holds game.rhai")
}

fn players_argument() -> clap::Arg {
    clap::Arg::new("players").value_name("PLAYER").num_args(1..).help("An AI's name, a .rhai file, or cmd:PROGRAM")
}
