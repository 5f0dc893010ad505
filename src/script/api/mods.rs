//! What a mod declares about itself and its versions.

use std::rc::Rc;

use rhai::{FnPtr, Map};

use super::Declarations;
use crate::kernel::ensure;
use crate::script::mods::Mod;
use crate::script::package::parse_version;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, Handler};

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.section(
        "Mods",
        When::Loading,
        "These belong in a mod. [Mods](mods.md) explains them.",
        r#"// mod(#{ name: "tolls", version: "1.1.0", game: "duel", requires: #{ roads: "^2.0" } });
// migration("1.1.0", |data| { data.layers.retain(|layer| layer.name != "gates"); data });"#,
    );
    api.add(
        "mod(settings: map)",
        "Describes a mod, at the top level of its `mod.rhai` and in literals: `name` (else its folder's), `version` \
         (else 0.0.0), `summary`, the `game` that it is for, and `requires`, a map of other mods to ranges of versions.",
        sharing!(to, move |_: Map| check_declaration(&to)),
    );
    api.add(
        "migration(version: string, function: Fn)",
        "When a game under way moves from an earlier version of this mod to this one or a later, `function(data)` returns \
         its world's data, changed to fit.",
        sharing!(to, move |version: &str, function: FnPtr| add_migration(&to, version, &function)),
    );
    api.add(
        "on_removal(function: Fn)",
        "When this mod is taken out of a game under way, `function(data)` returns its world's data, less what is the mod's.",
        sharing!(to, move |function: FnPtr| with_mod(&to, &function, |own, handler| {
            ensure!(own.removal.replace(handler).is_none(), "this mod already has an `on_removal`.");
            Ok(())
        })),
    );
}

/// The settings were read before anything ran.
fn check_declaration(to: &Declarations) -> Fallible<()> {
    let package = to.package().filter(|package| package.place == Some(to.place()));
    let package = package.ok_or("`mod(#{ ... })` stands once, at the top level of a mod's mod.rhai.")?;
    let (name, played) = (&package.name, &to.manifest()?.about.name);
    match package.game.as_ref().filter(|&game| game != played) {
        Some(game) => Err(format!("{name} is a mod for {game}, not for {played}.").into()),
        None => Ok(()),
    }
}

fn add_migration(to: &Declarations, version: &str, function: &FnPtr) -> Fallible<()> {
    let version = parse_version(version)?;
    with_mod(to, function, |own, handler| {
        let current = &own.package.version;
        ensure!(version <= *current, "this mod is only at version {current}. Raise `version` in `mod(...)`.");
        let position = own.migrations.partition_point(|(earlier, _)| *earlier <= version);
        own.migrations.insert(position, (version, handler));
        Ok(())
    })
}

fn with_mod(to: &Declarations, function: &FnPtr, add: impl FnOnce(&mut Mod, Handler) -> Fallible<()>) -> Fallible<()> {
    let mut manifest = to.manifest()?;
    let own = to.running_mod(&mut manifest);
    add(own.ok_or("this is for mods. A game has the `migrate` hook.")?, to.index.handler(function, "data")?)
}
