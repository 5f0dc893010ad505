//! From a command line to a game that is being played, at the terminal or from standard input.

use std::io::IsTerminal;

use clap::ArgMatches;

use super::autosave::Places;
use super::command_line::{CommandLine, has_launch};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::invocation::Invocation;
use super::launch::{Launch, compile};
use super::mods::is_path_of;
use super::remote::{self, Remote};
use super::resume::{self, Choice};
use super::runner::Runner;
use super::saves::{self, Stored};
use super::solo::Solo;
use super::{menu, profile, repl, signals};
use crate::host::Visit;
use crate::play::Reply;
use crate::script::meter::Meter;
use crate::script::output::Block;
use crate::storage::{SaveFile, Shelf};

/// Plays a game. `parse` reads its arguments. Returns whether all went without error.
pub fn play(parse: impl Fn(&[String]) -> Result<Invocation, Failure>, arguments: &[String]) -> Result<bool, Failure> {
    profile::if_asked(parse(arguments)?, |invocation| {
        let (flags, is_interactive) = (invocation.matches.clone(), is_interactive(&invocation.matches));
        let console = Console::standard(&flags, is_interactive);
        let driver = match is_interactive {
            true => at_a_terminal(invocation, console, |flags| parse(&[flags, arguments].concat()))?,
            false => Some(unattended(invocation, console)?),
        };
        driver.map_or(Ok(true), |driver| converse(driver, &flags))
    })
}

/// The same for a shared world, in a file or at an address.
pub fn visit(path: &str, flags: &ArgMatches) -> Result<bool, Failure> {
    let (meter, console) = (Meter::default(), Console::standard(flags, is_interactive(flags)));
    if remote::is_address(path) {
        let joined = Remote::join(path, is_interactive(flags));
        let (remote, opening) = joined.map_err(|cause| Failure::Broken(format!("cannot join {path}: {cause}.")))?;
        return converse(
            Driver::new(Box::new(remote), opening, console, meter.cancel, flags.get_flag("strict")),
            flags,
        );
    }
    let begun = Visit::begin(path, meter.clone(), compile);
    let (visit, opening) = begun.map_err(|halt| Failure::Broken(format!("cannot join {path}: {halt}")))?;
    let (close, cancel) = (visit.closer(), meter.cancel.clone());
    signals::before_dying(move || {
        cancel.request();
        close();
    })?;
    converse(Driver::new(Box::new(visit), opening, console, meter.cancel, flags.get_flag("strict")), flags)
}

fn is_interactive(flags: &ArgMatches) -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !flags.get_flag("json")
}

fn converse(mut driver: Driver, flags: &ArgMatches) -> Result<bool, Failure> {
    let played = match is_interactive(flags) {
        true => repl::run(&mut driver, flags.get_flag("line")),
        false => driver.run_input(std::io::stdin().lock(), "stdin").map_err(Into::into),
    };
    // The game is put away even if its terminal has gone.
    let closed = driver.close();
    played?;
    Ok(closed.map(|()| !driver.had_error)?)
}

/// Starts or loads a game that nobody can be asked about. It resumes only a file that was named.
pub fn unattended(mut invocation: Invocation, console: Console) -> Result<Driver, Failure> {
    let places = places(&invocation, None);
    let is_resumed =
        |path: &&String| invocation.stored.is_none() && !invocation.is_new() && std::fs::exists(path).unwrap_or(false);
    let mut warnings = Vec::new();
    if let Some(path) = places.named.as_ref().filter(is_resumed) {
        let stored = Stored::read(path, &invocation.launch)?;
        if SaveFile::is_open(path) {
            return Err(Failure::Broken(format!("cannot resume {path}: its game is open in another terminal.")));
        }
        let misfits = resume::misfits(&invocation, &stored);
        if !misfits.is_empty() {
            let flags = misfits.join(", ");
            warnings
                .push(format!("{path} does not fit {flags}, and is resumed all the same. For a new game, add --new."));
        }
        if resume::would_convert(&invocation, &stored) {
            let kept = SaveFile::take(path).and_then(|file| file.back_up()).map_err(Failure::Broken)?;
            warnings.push(format!("Its game as it was is kept in {}.", kept.display()));
        }
        invocation.rules = stored.rules(&invocation.launch)?;
        invocation.stored = Some(stored);
    }
    let origin = invocation.stored.as_ref().map(|stored| stored.path.clone());
    let (runner, mut opening) = invocation.open()?;
    opening.warnings.append(&mut warnings);
    sit_down(invocation, (runner, opening), origin, places, console)
}

/// Resumes, loads or starts a game, with whatever questions that takes. `None` if the player leaves instead.
fn at_a_terminal(
    mut invocation: Invocation,
    console: Console,
    with_flags: impl Fn(&[String]) -> Result<Invocation, Failure>,
) -> Result<Option<Driver>, Failure> {
    let shelf = Shelf::find();
    let is_decided = invocation.stored.is_some() || invocation.is_new();
    let warning = match if is_decided { Choice::New(None) } else { resume::choose(&invocation, shelf.as_ref())? } {
        Choice::Leave => return Ok(None),
        Choice::New(warning) => warning,
        Choice::Resume(stored) => {
            let path = stored.path.clone();
            match go_on(&mut invocation, stored, shelf.as_ref()) {
                Ok(opened) => {
                    let places = Places { is_insistent: false, ..places(&invocation, shelf) };
                    return sit_down(invocation, opened, Some(path), places, console).map(Some);
                }
                Err(failure) => Some(format!("{failure} It is left as it is, and this is a new game.")),
            }
        }
    };
    if invocation.stored.is_none() {
        let Some(flags) = menu::theme_flags(&invocation)? else { return Ok(None) };
        invocation = if flags.is_empty() { invocation } else { with_flags(&flags)? };
        menu::ask_options(&mut invocation)?;
    }
    let origin = invocation.stored.as_ref().map(|stored| stored.path.clone());
    let is_forked = invocation
        .stored
        .as_ref()
        .and_then(Stored::as_save)
        .zip(shelf.as_ref())
        .is_some_and(|(save, shelf)| shelf.is_open(save));
    let (runner, mut opening) = invocation.open()?;
    opening.warnings.extend(warning);
    opening
        .warnings
        .extend(is_forked.then(|| "That game is open in another terminal. This is a copy, and is saved apart.".into()));
    let places = places(&invocation, shelf);
    sit_down(invocation, (runner, opening), origin, places, console).map(Some)
}

/// Opens a game just as it was saved, whatever the flags say, but for the bots that they name.
fn go_on(invocation: &mut Invocation, stored: Stored, shelf: Option<&Shelf>) -> Result<(Runner, Reply), Failure> {
    let (mut launch, mut setup) = (invocation.launch.clone(), invocation.setup.clone());
    if let Some(save) = stored.as_save() {
        launch = Launch { theme: None, players: Vec::new(), ..launch };
        setup.players.retain(|_| stored.has_bots());
        launch.mods.retain(|path| save.sources.mods.iter().any(|folder| is_path_of(path, &folder.path)));
    }
    stored.adopt_as_document(&invocation.rules.manifest, &mut setup.options, shelf);
    let (rules, shown) = (stored.rules(&launch)?, stored.name(shelf));
    let (runner, mut opening) = stored.open(rules, &setup, &shown, &launch.mods)?;
    if runner.table().seating().humans() == 0 {
        return Err(Failure::Broken(format!("no seat of {shown} is `human`.")));
    }
    opening.output.insert(1, Block::text("For a new game, add --new."));
    (invocation.launch, invocation.setup) = (launch, setup);
    Ok((runner, opening))
}

/// The named file is the one that the user chose, or on a terminal the game's own.
fn places(invocation: &Invocation, shelf: Option<Shelf>) -> Places {
    let manifest = &invocation.rules.manifest;
    let chosen = saves::chosen_file(manifest, &invocation.setup.options);
    let usual = CommandLine::of(manifest)
        .saves
        .file
        .as_deref()
        .filter(|_| CommandLine::of(manifest).saves.resume && shelf.is_some());
    let named = chosen.or(usual).filter(|_| !has_launch(manifest)).map(str::to_owned);
    Places { shelf, named, is_insistent: chosen.is_some() }
}

fn sit_down(
    invocation: Invocation,
    (runner, mut opening): (Runner, Reply),
    origin: Option<std::path::PathBuf>,
    places: Places,
    console: Console,
) -> Result<Driver, Failure> {
    if runner.table().seating().humans() == 0 {
        return Err(Failure::Usage("no seat is `human`. To have programs play each other, use `satrap match`.".into()));
    }
    let (is_strict, cancel) = (invocation.flag("strict"), invocation.setup.meter.cancel.clone());
    let solo = Solo::new(runner, invocation.launch, invocation.setup, places, origin.as_deref(), &mut opening);
    Ok(Driver::new(Box::new(solo), opening, console, cancel, is_strict))
}
