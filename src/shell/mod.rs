//! Everything between a session and its user: flags, the prompt, key mode, command files and drawing.

mod autosave;
pub mod console;
pub mod driver;
pub mod invocation;
mod keys;
pub mod menu;
mod prompt;
pub mod render;
mod repl;
pub mod svg;
pub mod terminal;

use std::io::IsTerminal;

use clap::ArgMatches;

use self::autosave::Autosave;
use self::console::Console;
use self::driver::Driver;
use self::invocation::Invocation;
use crate::play::text::Lines;
use crate::play::{Failure, Reply, Session, read_plain};
use crate::script::output::Block;

/// Plays a game, at the terminal or from standard input. Returns whether all went without error.
pub fn play(mut invocation: Invocation) -> Result<bool, Failure> {
    let is_interactive = is_interactive(&invocation.matches);
    let console = Console::standard(&invocation.matches, &invocation.rules, is_interactive);
    let wants_lines = invocation.flag("line");
    if is_interactive && file_to_resume(&invocation, true).is_none() {
        ask_options(&mut invocation)?;
    }
    converse(start(invocation, console, is_interactive)?, is_interactive, wants_lines)
}

/// The same for a shared world that has been joined.
pub fn visit(session: Session, opening: Reply, flags: &ArgMatches) -> Result<bool, Failure> {
    let is_interactive = is_interactive(flags);
    let console = Console::standard(flags, session.rules(), is_interactive);
    let driver = Driver::new(session, opening, console, Autosave::default(), flags.get_flag("strict"));
    converse(driver, is_interactive, flags.get_flag("line"))
}

fn is_interactive(flags: &ArgMatches) -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !flags.get_flag("json")
}

fn converse(mut driver: Driver, is_interactive: bool, wants_lines: bool) -> Result<bool, Failure> {
    if !is_interactive {
        driver.run_input(std::io::stdin().lock(), "stdin")?;
        return Ok(!driver.had_error);
    }
    driver.launch(None::<&mut Lines<std::io::Stdin>>);
    if driver.has_quit {
        driver.show_opening()?;
    } else {
        repl::run(&mut driver, wants_lines)?;
    }
    Ok(!driver.had_error)
}

/// Starts, loads or resumes the game. Its opening waits in the driver.
pub fn start(invocation: Invocation, console: Console, is_interactive: bool) -> Result<Driver, Failure> {
    let is_strict = invocation.flag("strict");
    let mut autosave = Autosave::new(&invocation, is_interactive);
    let resumed = file_to_resume(&invocation, is_interactive);
    let is_new = resumed.is_none() && invocation.save.is_none();
    let (session, opening) = match resumed {
        Some(path) => resume(invocation, &path, is_interactive, &mut autosave)?,
        None => invocation.into_session()?,
    };
    if !session.has_human() {
        return Err(Failure::Usage("no seat is `human`. To have programs play each other, use `satrap match`.".into()));
    }
    autosave.note_round(&session);
    let mut driver = Driver::new(session, opening, console, autosave, is_strict);
    driver.is_new = is_new;
    Ok(driver)
}

/// A game with a `launch` hook makes its save file, and so must not take an old one for the game in hand.
fn file_to_resume(invocation: &Invocation, is_interactive: bool) -> Option<String> {
    Autosave::file_to_resume(invocation, is_interactive).filter(|_| !invocation.rules.manifest.has_launch())
}

fn resume(
    invocation: Invocation,
    path: &str,
    is_interactive: bool,
    autosave: &mut Autosave,
) -> Result<(Session, Reply), Failure> {
    match invocation.resume(path) {
        Ok((session, mut opening)) => {
            let advice = format!("For a new game, delete {path} or name another save file.");
            opening.output.insert(1, Block::text(advice));
            Ok((session, opening))
        }
        // A person can start afresh and deal with the file later; a command file would act on the wrong game.
        Err(failure) if is_interactive => {
            *autosave = Autosave::default();
            let (session, mut opening) = invocation.into_session()?;
            opening
                .warnings
                .push(format!("{failure} This is a new game, and autosave is off so as to leave that file alone."));
            Ok((session, opening))
        }
        Err(failure) => Err(failure),
    }
}

/// Asks for the options that a game wants asked, unless they were given or a save is being loaded.
fn ask_options(invocation: &mut Invocation) -> Result<(), Failure> {
    let manifest = invocation.rules.manifest.clone();
    for option in manifest.options.iter().filter(|_| invocation.save.is_none()) {
        let Some(question) = &option.settings.question else { continue };
        while !invocation.setup.options.contains_key(&option.name) {
            let default = option.kind.default.clone().unwrap_or_default();
            let Some(answer) =
                terminal::read_line(&format!("{question} [{default}] "))?.filter(|answer| !answer.is_empty())
            else {
                break;
            };
            match read_plain(&option.kind.form, &answer) {
                Ok(value) => drop(invocation.setup.options.insert(option.name.clone(), value)),
                Err(reason) => terminal::write_line(&reason)?,
            }
        }
    }
    Ok(())
}
