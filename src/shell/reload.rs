//! `reload`: reading the scripts again, perhaps with other mods, and moving the game under them.

use super::failure::Failure;
use super::launch::{Launch, compile};
use super::mods;
use crate::play::{Reloading, Reply, Setup, Table, quoted};
use crate::script::Rules;
use crate::script::fault::{Fault, Faults};
use crate::script::halt::Halt;
use crate::script::mods::Mod;
use crate::script::output::Block;
use crate::script::package::Package;
use crate::script::source::Sources;
use crate::script::suggest::did_you_mean;

const KEPT: &str = "The old rules stay in force.";

/// The game as it would be, and what later reloads are to read.
pub fn under_new_rules(
    table: &Table,
    launch: &Launch,
    setup: &Setup,
    change: &Reloading,
) -> Result<(Table, Launch), Halt> {
    let rejected = |failure: Failure| Halt::Rejected(format!("{failure}\n{KEPT}"));
    let (launch, sources) = apply(change, launch, table.rules()).map_err(rejected)?;
    let rules = compile(launch.read_over(sources).map_err(rejected)?)
        .map_err(|Faults(faults)| Halt::Fault(Faults([faults, vec![Fault::nowhere(KEPT)]].concat())))?;
    let moved = table.under(rules, setup, change);
    Ok((moved.map_err(|halt| Halt::Rejected(format!("cannot keep this game: {halt}\n{KEPT}")))?, launch))
}

fn apply(change: &Reloading, launch: &Launch, rules: &Rules) -> Result<(Launch, Sources), Failure> {
    let mut sources = (*rules.sources).clone();
    let launch = match change {
        Reloading::Same => return Ok((launch.clone(), sources)),
        Reloading::With(names) => launch.with_mods(names, rules)?,
        Reloading::Without(names) => {
            names.iter().try_for_each(|name| check_loaded(name, rules))?;
            launch.keeping(rules, |package| !names.iter().any(|name| is_called(package, name)))
        }
    };
    sources.mods.retain(|folder| launch.kept_mods.contains(&folder.path));
    Ok((launch, sources))
}

pub fn is_called(package: &Package, name: &str) -> bool {
    package.name == name || mods::is_path_of(name, &package.path)
}

pub fn check_loaded(name: &str, rules: &Rules) -> Result<(), Failure> {
    if packages(rules).any(|package| is_called(package, name)) {
        return Ok(());
    }
    let hint = did_you_mean(name, packages(rules).map(|package| package.name.as_str()));
    Err(Failure::Usage(format!("this game has no mod `{name}`.{hint}")))
}

fn packages(rules: &Rules) -> impl Iterator<Item = &Package> {
    rules.manifest.mods.iter().map(|Mod { package, .. }| package)
}

/// Says what became of each mod. `cure` tells how to read one anew, if it is still the stored copy.
pub fn mod_changes(old: &Rules, new: &Rules, cure: impl Fn(&Package) -> Option<String>) -> Vec<String> {
    let gone = packages(old).filter(|&one| !packages(new).any(|other| other.is_same_mod(one)));
    let change = |package @ Package { name, version, .. }: &Package| match packages(old)
        .find(|other| other.is_same_mod(package))
    {
        None => Some(format!("The mod {name} is added.")),
        Some(was) if was.version != *version => Some(format!("The mod {name} is now at version {version}.")),
        Some(_) => cure(package).map(|cure| format!("The mod {name} is still the saved copy; {cure}.")),
    };
    gone.map(|gone| format!("The mod {} is removed.", gone.name)).chain(packages(new).filter_map(change)).collect()
}

pub fn confirmation(old: &Rules, new: &Rules, launch: &Launch) -> Reply {
    let is_named = |package: &Package| launch.mods.iter().any(|named| is_called(package, named));
    let cure =
        |package: &Package| (!is_named(package)).then(|| format!("`reload with {}` reads it", quoted(&package.path)));
    let lines = ["Reloaded.".to_owned()].into_iter().chain(mod_changes(old, new, cure));
    Reply {
        output: lines.map(Block::text).collect(),
        warnings: mods::unused_twins(&launch.mods, new),
        ..Reply::default()
    }
}
