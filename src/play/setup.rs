//! Putting a game on a stage: its options, its players, and a new or a saved world.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::Dynamic;

use super::migration::{self, ModChanges, misfit};
use super::umpire::Umpire;
use crate::kernel::digest::Edition;
use crate::kernel::snapshot::Snapshot;
use crate::kernel::value::Value;
use crate::kernel::world::{SeatState, World, is_bot};
use crate::script::api::Bytes;
use crate::script::halt::Halt;
use crate::script::manifest::{GameOption, Manifest, Rights};
use crate::script::meter::{Budget, Meter};
use crate::script::stage::Stage;
use crate::script::suggest::{alternatives, did_you_mean};
use crate::script::types::Form;
use crate::script::{Rules, data, fingerprint};

/// The player of a seat whose bot has forfeited.
pub const FORFEITED: &str = "forfeited";

pub type Options = BTreeMap<String, Value>;

/// What a game is made from, besides its rules.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub seed: i64,
    /// Empty for the game's usual players, or a save's own.
    pub players: Vec<String>,
    /// The options that the user gave; the rest take their defaults.
    pub options: Options,
    pub is_shared: bool,
    /// Where the paths in `cmd:` players start from, if not from the working folder.
    pub bots_folder: Option<std::path::PathBuf>,
    /// How long a `cmd:` player may take over a turn, if not the usual.
    pub bot_time: Option<std::time::Duration>,
    pub meter: Meter,
}

/// A stage with these options, defaults for the rest, and no world yet.
pub fn stage(rules: Rc<Rules>, setup: &Setup, options: &Options) -> Umpire {
    let declared = &rules.manifest.options;
    let value = |option: &GameOption| options.get(&option.name).or(option.kind.default.as_ref()).cloned();
    let all: Options = declared.iter().map(|option| (option.name.clone(), value(option).unwrap_or_default())).collect();
    let mut visible = all.clone();
    for option in declared.iter().filter(|option| option.settings.hidden || matches!(option.kind.form, Form::File)) {
        visible.remove(&option.name);
    }
    let freeze = |mut options: Options| {
        let second_name = |option: &GameOption| Some((option.own_name()?, options.get(&option.name)?.clone()));
        options.extend(declared.iter().filter_map(second_name).collect::<Vec<_>>());
        data::freeze(data::from_value(&options.into())).unwrap_or_default()
    };
    let stage = Stage {
        meter: Rc::new(setup.meter.clone()),
        manifest: Some(rules.manifest.clone()),
        frozen_options: [freeze(all.clone()), freeze(visible)],
        options: all,
        is_shared: setup.is_shared,
        log: rules.log.clone().into(),
        ..Stage::default()
    };
    Umpire { rules, stage: Rc::new(stage), logbook: Rc::default() }
}

/// The files that a game declares, and those that the user gave in options. A save's options are not the user's word.
pub fn writable(manifest: &Manifest, given: &Options) -> Vec<String> {
    let paths = manifest.options.iter().filter(|option| matches!(option.kind.form, Form::Path));
    let named = paths.filter_map(|option| given.get(&option.name)?.as_text()).map(str::to_owned);
    named.chain(manifest.about.files.iter().cloned()).collect()
}

/// The saved options, but this run's for those that are marked so; and whether that could change play.
pub fn adopt_options(manifest: &Manifest, given: &Options, mut saved: Options) -> (Options, bool) {
    let mut changes_play = false;
    for option in manifest.options.iter().filter(|option| option.settings.is_for_one_run()) {
        let value = given.get(&option.name).or(option.kind.default.as_ref()).cloned().unwrap_or_default();
        let differs = saved.insert(option.name.clone(), value.clone()) != Some(value);
        changes_play |= differs && option.settings.controls.is_none();
    }
    (saved, changes_play)
}

/// The players that were named, or else the game's usual ones, by their real names.
pub fn choose_players(umpire: &Umpire, named: &[String]) -> Result<Vec<String>, Halt> {
    let manifest = umpire.manifest();
    let named = match manifest.handlers("players").first() {
        _ if !named.is_empty() => named.to_vec(),
        Some(hook) => umpire.consult(hook, &mut [umpire.stage.frozen_options[0].clone()], data::strings)?,
        None => manifest.about.players.clone(),
    };
    let (fewest, most) = manifest.about.seats;
    if !(fewest..=most).contains(&named.len()) {
        let range = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        return Err(Halt::Rejected(format!("{} seats {range}, but {} are named.", manifest.about.name, named.len())));
    }
    named.iter().map(|name| real_name(manifest, name).map_err(Halt::Rejected)).collect()
}

/// A player's name as saves hold it, so that a later release with a new default changes no old game.
fn real_name(manifest: &Manifest, name: &str) -> Result<String, String> {
    if [SeatState::HUMAN, FORFEITED].contains(&name) || is_bot(name) {
        return Ok(name.to_owned());
    }
    manifest.ai(name).map(|ai| ai.name.clone()).ok_or_else(|| {
        let default = manifest.about.default_ai.iter().map(|_| "default");
        let known = [SeatState::HUMAN].into_iter().chain(default).chain(manifest.ais.iter().map(|ai| ai.name.as_str()));
        let all = alternatives(known.clone().chain(["a .rhai file", "cmd:PROGRAM"]));
        format!("there is no player `{name}`. Choose {all}.{}", did_you_mean(name, known))
    })
}

/// Builds a new world, up to the start of the first turn. It is in no transaction, so it costs no log.
pub fn build(umpire: &Umpire, seed: i64, players: &[String], digests: Edition) -> Result<(), Halt> {
    *umpire.world_mut() = World::new(umpire.manifest().schema.clone(), seed, players, digests);
    umpire.watching_for_the_end(|| {
        umpire.run_common_hook("setup", 0)?;
        umpire.run_hook("turn_start", 0, Rights::Write)
    })
}

/// A name for the game that has just been built. It owes nothing to a clock or to chance, so that the same seed
/// and commands still give the same save.
pub fn identity(umpire: &Umpire) -> String {
    let (world, options) = (umpire.world(), umpire.manifest().options.iter());
    let lasting = options.filter(|option| !option.settings.is_for_one_run());
    let values = lasting.filter_map(|option| umpire.stage.options.get(&option.name)).map(|value| format!("{value}\n"));
    fingerprint(
        [format!("{} {} {}\n", umpire.rules.fingerprint, world.seed(), world.digest())].into_iter().chain(values),
    )
}

/// Puts a saved world in place, after migrating it from the game's older version. One that does not fit is refused.
pub fn restore(umpire: &Umpire, mut snapshot: Snapshot, version: i64) -> Result<(), Halt> {
    snapshot.contents = migration::of_game(umpire, snapshot.contents, version)?;
    put_in_place(umpire, snapshot)
}

/// Brings the world of one set of rules under another. One that does not fit is refused. A mod that leaves takes
/// its data with it only if the player has asked to be rid of it.
pub fn carry_over(old: &Umpire, new: &Umpire, may_clear_up: bool) -> Result<(), Halt> {
    let (mods, mut snapshot) = (ModChanges { old, new }, old.world().snapshot());
    let contents = if may_clear_up { mods.clear_up(snapshot.contents)? } else { snapshot.contents };
    snapshot.contents = mods.migrate(migration::of_game(new, contents, old.manifest().about.version)?)?;
    let settled = put_in_place(new, snapshot).and_then(|()| mods.set_up()).and_then(|()| check(new));
    let removed: Vec<&str> = mods.removed().map(|old| old.package.name.as_str()).collect();
    settled.map_err(|halt| match halt {
        Halt::Refused(cause) if !removed.is_empty() => {
            Halt::Refused(format!("without {}, {cause}", removed.join(" and ")))
        }
        other => other,
    })
}

fn put_in_place(umpire: &Umpire, mut snapshot: Snapshot) -> Result<(), Halt> {
    let manifest = umpire.manifest();
    for seat in &mut snapshot.seats {
        seat.player = real_name(manifest, &seat.player).map_err(Halt::Refused)?.into();
    }
    *umpire.world_mut() = World::restore(manifest.schema.clone(), snapshot).map_err(misfit)?;
    Ok(())
}

/// Refuses a restored world that names what the rules lack, or that the game itself finds fault with.
pub fn check(umpire: &Umpire) -> Result<(), Halt> {
    let manifest = umpire.manifest();
    for seat in umpire.world().seats() {
        if !seat.mode.is_empty() && manifest.mode(&seat.mode).name != *seat.mode {
            return Err(misfit(format!("there is no mode `{}`", seat.mode)));
        }
        if let Some(pilot) = seat.pilot.as_ref().filter(|pilot| manifest.ai(pilot).is_none()) {
            return Err(misfit(format!("there is no AI `{pilot}`")));
        }
    }
    for option in &manifest.options {
        let value = umpire.stage.options.get(&option.name).filter(|&value| Some(value) != option.kind.default.as_ref());
        if value.is_some_and(|value| !option.kind.form.admits(value)) {
            return Err(misfit(format!("the option `{}` must be {}", option.name, option.kind.form.describe())));
        }
    }
    let checked = umpire.run_hook("check_world", umpire.turn(), Rights::Read);
    umpire.stage.output.take();
    checked.map_err(|halt| if matches!(halt, Halt::Interrupted) { halt } else { misfit(halt) })
}

/// Builds a world from another program's save.
pub fn import(umpire: &Umpire, seed: i64, players: &[String], file: &[u8]) -> Result<(), Halt> {
    let read = umpire.manifest().importer(file).ok_or_else(|| Halt::Refused("it is not a save.".into()))?;
    *umpire.world_mut() = World::new(umpire.manifest().schema.clone(), seed, players, Edition::default());
    let mut arguments = [umpire.handle(0, Rights::Write), Dynamic::from(Bytes(file.into()))];
    umpire.call(Budget::World, read, &mut arguments).map(drop).map_err(|halt| Halt::Refused(halt.to_string()))
}
