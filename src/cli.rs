//! Choosing between a game and a tool, and turning the result into an exit status.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::script::meter::STACK_SIZE;
use crate::script::source::{GAME_FILE, built_in_games};
use crate::shell::command_line::CommandLine;
use crate::shell::failure::Failure;
use crate::shell::flags;
use crate::shell::invocation::Invocation;
use crate::shell::launch::Launch;
use crate::shell::render::printable;
use crate::shell::{menu, start};
use crate::tools::{self, PROGRAM, TOOLS};

const BAD_USAGE: u8 = 2;

/// Runs the `satrap` program on its arguments, the first of which is the name that it was called by.
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> ExitCode {
    let arguments: Result<Vec<String>, _> = arguments.into_iter().map(std::ffi::OsString::into_string).collect();
    // Past a quota, a write should fail with a message, and not kill the program.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)));
    let work = move || dispatch(&arguments.map_err(|word| Failure::Usage(format!("{word:?} is not UTF-8 text.")))?);
    let finished = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(work).map(std::thread::JoinHandle::join);
    match finished {
        Ok(Ok(Ok(true))) => ExitCode::SUCCESS,
        Ok(Ok(Ok(false)) | Err(_)) => ExitCode::FAILURE,
        Ok(Ok(Err(failure))) => report(&failure),
        Err(error) => report(&error.into()),
    }
}

fn report(failure: &Failure) -> ExitCode {
    let status = match failure {
        Failure::ClosedPipe => return ExitCode::SUCCESS,
        Failure::Flags(error) => {
            let _ = error.print();
            return if error.use_stderr() { BAD_USAGE.into() } else { ExitCode::SUCCESS };
        }
        Failure::Usage(_) => BAD_USAGE.into(),
        Failure::Broken(_) | Failure::Script(_) => ExitCode::FAILURE,
    };
    let prefix = if matches!(failure, Failure::Script(_)) { String::new() } else { format!("{PROGRAM}: ") };
    let _ = writeln!(std::io::stderr(), "{prefix}{}", printable(&failure.to_string()));
    status
}

fn dispatch(arguments: &[String]) -> Result<bool, Failure> {
    let Some((called, arguments)) = arguments.split_first() else { return usage(&[]) };
    if let Some(game) = claimed_by(called) {
        return play(game, arguments);
    }
    match arguments.split_first() {
        None if std::io::stdin().is_terminal() && std::io::stdout().is_terminal() => {
            menu::choose()?.map_or(Ok(true), |chosen| play(&chosen[0], &chosen[1..]))
        }
        Some((first, rest)) if !first.starts_with('-') && first != "help" => {
            // These two are younger than some game's folder of the same name may be.
            let is_game = ["serve", "upgrade"].contains(&first.as_str()) && Path::new(first).join(GAME_FILE).is_file();
            match TOOLS.iter().find(|(command, _)| command().get_name() == first && !is_game) {
                Some((_, run)) => run(rest),
                None => play(first, rest),
            }
        }
        _ => usage(arguments),
    }
}

fn play(game: &str, arguments: &[String]) -> Result<bool, Failure> {
    start::play(|arguments| Invocation::parse(flags::playing(format!("{PROGRAM} {game}")), game, arguments), arguments)
}

/// The game that claims the name of the link through which the program was run.
fn claimed_by(called: &str) -> Option<&'static str> {
    let name = Path::new(called).file_stem()?.to_str().filter(|&name| name != PROGRAM)?;
    let claims = |game: &&str| {
        Launch::new(game)
            .load()
            .is_ok_and(|rules| CommandLine::of(&rules.manifest).links.iter().any(|link| link == name))
    };
    built_in_games().into_iter().find(claims)
}

fn usage(arguments: &[String]) -> Result<bool, Failure> {
    tools::program().try_get_matches_from(arguments).map_err(Failure::Flags)?;
    Err(Failure::Usage("name a game or a tool first.".into()))
}
