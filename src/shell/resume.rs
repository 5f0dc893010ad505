//! Finding the game that the player was in the middle of, and asking if it may not be the one that they want.

use std::path::{Path, PathBuf};

use super::command_line::{CommandLine, has_launch};
use super::failure::Failure;
use super::invocation::Invocation;
use super::saves::{self, Stored};
use super::terminal;
use crate::play::Save;
use crate::script::source::{Folder, GameSource};
use crate::storage::{SaveFile, Shelf, read};

pub enum Choice {
    /// With what the player should be warned of.
    New(Option<String>),
    Resume(Stored),
    Leave,
}

/// Decides what a game that was started on a terminal, with neither `--load` nor `--new`, begins with.
pub fn choose(invocation: &Invocation, shelf: Option<&Shelf>) -> Result<Choice, Failure> {
    let stored = match latest(invocation, shelf) {
        Some(Ok(stored)) => stored,
        Some(Err(failure)) => {
            return Ok(Choice::New(Some(format!("{failure} It is left as it is, and this is a new game."))));
        }
        None => return Ok(Choice::New(None)),
    };
    let (misfits, round) = (misfits(invocation, &stored), stored.as_save().map(|save| save.world.clock.round));
    let found =
        format!("A game is under way here{}", round.map(|round| format!(", at round {round}")).unwrap_or_default());
    let is_open =
        SaveFile::is_open(&stored.path) || shelf.zip(stored.as_save()).is_some_and(|(shelf, save)| shelf.is_open(save));
    let (situation, if_declined) = if is_open {
        (format!("{found}, and is open in another terminal."), Choice::Leave)
    } else if !misfits.is_empty() {
        (
            format!("{found}, but it does not fit {}. Answer no to go on with it as it is.", misfits.join(", ")),
            Choice::Resume(stored),
        )
    } else if has_launch(&invocation.rules.manifest) {
        ("There are changes here that were never saved. Answer no to go on with them.".into(), Choice::Resume(stored))
    } else {
        return Ok(Choice::Resume(stored));
    };
    terminal::write_line(&situation)?;
    Ok(match terminal::confirm("Start a new game? The other one is kept.")? {
        Some(true) => Choice::New(None),
        Some(false) => if_declined,
        None => Choice::Leave,
    })
}

/// The newest of the game's usual file and its autosaves, unless that game is over.
fn latest(invocation: &Invocation, shelf: Option<&Shelf>) -> Option<Result<Stored, Failure>> {
    let (manifest, options) = (&invocation.rules.manifest, &invocation.setup.options);
    let read = |path: &Path| Stored::read(path, &invocation.launch);
    let mut shelved = shelf.map(|shelf| shelf.games_here(&manifest.about.name)).unwrap_or_default();
    // What a game with a `launch` hook saves is its product, and no game in hand.
    let chosen = saves::chosen_file(manifest, options).filter(|_| !has_launch(manifest));
    let usual = [CommandLine::of(manifest).saves.file.clone(), Some(saves::usual_file(manifest, options))];
    let mut own: Vec<PathBuf> = usual.into_iter().flatten().filter(|_| !has_launch(manifest)).map(Into::into).collect();
    if let Some(chosen) = chosen {
        let named = read(chosen.as_ref()).ok();
        let named = named.as_ref().and_then(Stored::as_save);
        let goes_on = |later: Stored| later.as_save().zip(named).is_some_and(|(later, named)| later.follows(named));
        shelved.retain(|path| named.is_some() && read(path).is_ok_and(goes_on));
        own = vec![chosen.into()];
    }
    let (_, path) = own
        .into_iter()
        .chain(shelved)
        .filter_map(|path| Some((read::modified(&path)?, path)))
        .max_by_key(|(time, _)| *time)?;
    let is_autosaved_there = chosen.is_some()
        || CommandLine::of(manifest).saves.resume && CommandLine::of(manifest).saves.file.as_deref() == path.to_str();
    let is_over = |stored: &Stored| stored.as_save().is_some_and(|save| save.world.clock.over);
    Some(read(&path)).filter(|stored| is_autosaved_there || !stored.as_ref().is_ok_and(is_over))
}

/// What the command line asks for and a stored game does not have.
pub fn misfits(invocation: &Invocation, stored: &Stored) -> Vec<String> {
    let (manifest, setup) = (&invocation.rules.manifest, &invocation.setup);
    let save = stored.as_save();
    let lasting = manifest.options.iter().filter(|option| !option.settings.is_for_one_run());
    let differs = |name: &String| {
        setup.options.get(name).is_some_and(|given| save.and_then(|save| save.options.get(name)) != Some(given))
    };
    let mut misfits: Vec<String> = lasting
        .filter(|option| differs(&option.name))
        .map(|option| format!("--{}", option.name.replace('_', "-")))
        .collect();
    let Some(save) = save else { return misfits };
    let flags = [
        ("--seed", invocation.is_seeded && setup.seed != save.world.seed),
        ("--seats", !fits_seats(invocation, save)),
        ("--theme", !fits_theme(invocation, save)),
        ("--mod", !invocation.launch.mods.is_empty() && !fits_mods(&invocation.rules.sources.mods, &save.sources.mods)),
        ("the game's scripts as they are now", !fits_scripts(&invocation.rules.sources.game, &save.sources.game)),
    ];
    misfits.extend(flags.into_iter().filter(|&(_, differs)| differs).map(|(flag, _)| flag.to_owned()));
    misfits
}

/// Whether the flags would give a stored game other players or another theme.
pub fn would_convert(invocation: &Invocation, stored: &Stored) -> bool {
    stored.as_save().is_some_and(|save| !fits_seats(invocation, save) || !fits_theme(invocation, save))
}

fn fits_seats(invocation: &Invocation, save: &Save) -> bool {
    let (rules, named) = (&invocation.rules, &invocation.setup.players);
    let real_names = named.iter().map(|name| rules.manifest.ai(name).map_or(name.as_str(), |ai| &ai.name));
    let seated = save.world.seats.iter().map(|seat| &*seat.player);
    let has_same_file = |name: &String| rules.sources.files.get(name) == save.sources.files.get(name);
    named.is_empty() || (real_names.eq(seated) && named.iter().all(has_same_file))
}

fn fits_theme(invocation: &Invocation, save: &Save) -> bool {
    let (rules, Some(theme)) = (&invocation.rules, &invocation.launch.theme) else { return true };
    let saved = save.sources.theme.as_ref().or(rules.manifest.about.default_theme.as_ref());
    saved == Some(theme) && rules.sources.files.get(theme) == save.sources.files.get(theme)
}

fn fits_mods(now: &[Folder], saved: &[Folder]) -> bool {
    now.len() == saved.len() && now.iter().zip(saved).all(|(now, saved)| now.is_within(saved))
}

/// A folder may be named in another way than it was.
fn fits_scripts(now: &GameSource, saved: &GameSource) -> bool {
    match (now, saved) {
        (GameSource::Folder(now), GameSource::Folder(saved)) => now.is_within(saved),
        _ => now == saved,
    }
}
