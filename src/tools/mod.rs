//! What the binary does besides playing.

pub mod arena;
pub mod check;
pub mod contest;
mod folders;
pub mod integration;
pub mod list;
pub mod new;
pub mod packages;
mod reading;
pub mod reference;
pub mod replay;
pub mod serve;
pub mod transcript;
pub mod upgrade;
pub mod world;

use clap::{ArgMatches, Command};

use crate::script::source::built_in_games;
use crate::shell::failure::Failure;
use crate::shell::flags;
use crate::shell::invocation::Invocation;
use crate::shell::launch::Launch;

pub const PROGRAM: &str = "satrap";

/// A tool's flags, and what runs it and says whether all went well.
pub type Tool = (fn() -> Command, fn(&[String]) -> Result<bool, Failure>);

pub const TOOLS: [Tool; 16] = [
    (list::command, list::run),
    (new::command, new::run),
    (packages::command, packages::run),
    (check::command, check::run),
    (transcript::command, transcript::run),
    (contest::command, contest::run),
    (arena::command, arena::run),
    (replay::command, replay::run),
    (serve::command, serve::run),
    (world::host_command, world::host),
    (world::join_command, world::join),
    (upgrade::command, upgrade::run),
    (world::restore_command, world::restore),
    (reference::command, reference::run),
    (integration::completions_command, integration::completions),
    (integration::man_command, integration::man),
];

/// The command line as far as it can be known before a game is loaded.
pub fn program() -> Command {
    let games = built_in_games().join(", ");
    Command::new(PROGRAM)
        .bin_name(PROGRAM)
        .no_binary_name(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .override_usage("satrap GAME [OPTIONS]\n       satrap TOOL ...")
        .subcommand_help_heading("Tools")
        .subcommands(TOOLS.map(|(command, _)| command()))
        .after_help(format!(
            "GAME is {games}, or a folder that holds game.rhai. `satrap GAME --help` lists its options."
        ))
        .arg_required_else_help(true)
}

/// Makes a tool's usage name the whole call.
fn called_in_full(tool: Command) -> Command {
    let call = format!("{PROGRAM} {}", tool.get_name());
    tool.bin_name(call)
}

/// What the help of a tool that plays a game ends with.
fn games_flags_note(tool: &str) -> String {
    format!("A game's own options work here too. `{PROGRAM} {tool} GAME --help` lists them.")
}

/// Reads the arguments of a tool that needs no game.
fn parse(tool: Command, arguments: &[String]) -> Result<ArgMatches, Failure> {
    called_in_full(tool).no_binary_name(true).try_get_matches_from(arguments).map_err(Failure::Flags)
}

/// Reads the arguments of a tool whose first argument is a game.
fn parse_with_game(tool: Command, arguments: &[String]) -> Result<Invocation, Failure> {
    parse_with_launch(tool, arguments, Launch::new)
}

/// The same for a tool that needs the game's pages too.
fn parse_with_pages(tool: Command, arguments: &[String]) -> Result<Invocation, Failure> {
    parse_with_launch(tool, arguments, Launch::with_pages)
}

fn parse_with_launch(tool: Command, arguments: &[String], launch: fn(&str) -> Launch) -> Result<Invocation, Failure> {
    match arguments.first().filter(|game| !game.starts_with('-')) {
        Some(game) => Invocation::parse_for(called_in_full(tool), launch(game), arguments),
        None => {
            parse(flags::accepting_the_rest(tool), arguments)?;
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
