//! Loading a game: compile its files, run their top levels to collect declarations, and check the
//! result. Loading goes on past a mistake wherever it can, so that a modder sees them all at once.

mod clashes;
mod constants;
mod gather;
mod pass;
mod rewire;
mod run;
mod verify;

use std::rc::Rc;

use sha2::{Digest, Sha256};

use self::pass::{Foresight, Pass};
use super::extension::Extension;
use super::fault::Faults;
use super::manifest::Manifest;
use super::package;
use super::program::Program;
use super::source::Sources;
use super::stage::Stage;
use crate::kernel::value::Value;

/// A game's scripts, compiled. They hold no state, so any number of games on a thread can share them.
pub struct Rules {
    pub sources: Rc<Sources>,
    pub manifest: Rc<Manifest>,
    pub program: Program,
    /// What the scripts printed while they loaded.
    pub log: Vec<String>,
    pub theme: Value,
    /// Changes whenever any script or the theme does.
    pub fingerprint: String,
}

impl Rules {
    pub fn load(sources: Sources, extension: &'static Extension) -> Result<Rc<Self>, Faults> {
        Rc::<Stage>::default().run(|| Self::compile(sources, extension)).map(Rc::new)
    }

    fn compile(mut sources: Sources, extension: &'static Extension) -> Result<Self, Faults> {
        let packages = package::arrange(&mut sources.mods)?;
        let sources = Rc::new(sources);
        let pass = last_pass(|foresight| {
            Stage::current().log.take();
            Pass::run(&sources, &packages, extension, foresight)
        })?;
        let (program, manifest, theme) = pass.finish()?;
        let theme_text = serde_json::to_string(&theme).unwrap_or_default();
        let fingerprint = fingerprint(program.index.files.iter().map(|script| &script.text).chain([&theme_text]));
        let log = Stage::current().log.take();
        Ok(Self { sources, manifest: Rc::new(manifest), program, log, theme, fingerprint })
    }
}

/// A mod runs after the game, which has by then used what the mod changes. So if a pass finds such changes, the
/// scripts run again with them in place from the start.
fn last_pass(run: impl Fn(&Foresight) -> Result<Pass, Faults>) -> Result<Pass, Faults> {
    let mut foresight = Foresight::default();
    let mut pass = run(&foresight)?;
    // Linking anew renames closures, so the wrappers have to be learnt from a pass that is linked as the last will be.
    if pass.is_sound() && pass.rewiring.changes_literals() {
        let constants = pass.rewiring.constants.iter();
        foresight.open_constants = constants.map(|(linked, constant)| (constant.file, linked.to_string())).collect();
        pass = run(&foresight)?;
    }
    if pass.is_sound() && pass.rewiring.reaches_back() {
        pass.hand_on(&mut foresight);
        pass = run(&foresight)?;
    }
    Ok(pass)
}

/// A short digest of some texts.
pub fn fingerprint(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = texts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
