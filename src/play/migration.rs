//! Bringing a world from one version of a game, or from one set of mods, to another.

use rhai::Dynamic;

use super::umpire::Umpire;
use crate::kernel::snapshot::Contents;
use crate::kernel::value::Value;
use crate::script::fault::explain;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::meter::Budget;
use crate::script::mods::Mod;
use crate::script::{Handler, data};

pub fn misfit(cause: impl std::fmt::Display) -> Halt {
    Halt::Refused(format!("it does not fit the rules: {}.", cause.to_string().trim_end_matches('.')))
}

/// Takes a world's data through the game's `migrate` hook, from an older version.
pub fn of_game(umpire: &Umpire, contents: Contents, version: i64) -> Result<Contents, Halt> {
    let manifest = umpire.manifest();
    let (name, current) = (&manifest.about.name, manifest.about.version);
    if !(1..=current).contains(&version) {
        return Err(Halt::Refused(format!("it is from version {version} of {name}, and this is version {current}.")));
    }
    let Some(hook) = manifest.handlers("migrate").first() else { return Ok(contents) };
    (version..current).try_fold(contents, |contents, from| transform(umpire, hook, contents, Some(from.into())))
}

/// How the mods of two sets of rules differ.
pub struct ModChanges<'a> {
    pub old: &'a Umpire,
    pub new: &'a Umpire,
}

impl<'a> ModChanges<'a> {
    pub fn removed(&self) -> impl DoubleEndedIterator<Item = &'a Mod> {
        self.old.manifest().mods.iter().filter(|old| counterpart(old, self.new).is_none())
    }

    /// Lets each mod that leaves clear up after itself, the last to have loaded first.
    pub fn clear_up(&self, contents: Contents) -> Result<Contents, Halt> {
        let mut removals = self.removed().rev().filter_map(|old| old.removal.as_ref());
        removals.try_fold(contents, |contents, removal| transform(self.old, removal, contents, None))
    }

    pub fn migrate(&self, mut contents: Contents) -> Result<Contents, Halt> {
        for new in &self.new.manifest().mods {
            let Some(old) = counterpart(new, self.old) else { continue };
            let (name, from, to) = (&new.package.name, &old.package.version, &new.package.version);
            if old.migrations_after(to).next().is_some() {
                return Err(Halt::Refused(format!("it is from version {from} of {name}, and cannot go back to {to}.")));
            }
            for migration in new.migrations_after(from) {
                contents = transform(self.new, migration, contents, None)?;
            }
        }
        Ok(contents)
    }

    /// Runs the `setup` of each mod that has been added, once the world is in place.
    pub fn set_up(&self) -> Result<(), Halt> {
        let umpire = self.new;
        let added = umpire.manifest().mods.iter().filter(|new| counterpart(new, self.old).is_none());
        let run = |setup: &Handler| umpire.call(Budget::World, setup, &mut [umpire.handle(0, Rights::Write)]).map(drop);
        added.flat_map(|new| &new.setup).try_for_each(run)
    }
}

fn counterpart<'a>(wanted: &Mod, among: &'a Umpire) -> Option<&'a Mod> {
    among.manifest().mods.iter().find(|other| other.package.is_same_mod(&wanted.package))
}

fn transform(umpire: &Umpire, by: &Handler, mut contents: Contents, more: Option<Dynamic>) -> Result<Contents, Halt> {
    contents.expand().map_err(misfit)?;
    let old: Value = serde_json::to_value(contents).and_then(serde_json::from_value).map_err(misfit)?;
    let mut arguments: Vec<Dynamic> = [data::from_value(&old)].into_iter().chain(more).collect();
    let new = umpire.call(Budget::World, by, &mut arguments).map_err(|halt| Halt::Refused(halt.to_string()))?;
    let unfit =
        |error: Box<_>| Halt::Refused(format!("{}: a migration returned unfit data: {}", by.place, explain(&error)));
    data::settings(&new).map_err(unfit)
}
