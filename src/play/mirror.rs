//! Keeping a game's world in step with a copy of it that lives elsewhere.

use super::setup;
use super::umpire::Umpire;
use crate::kernel::patch::Patch;
use crate::kernel::snapshot::Snapshot;
use crate::script::halt::Halt;

pub struct Mirror(pub(super) Umpire);

impl Mirror {
    pub fn snapshot(&self) -> Snapshot {
        self.0.world().snapshot()
    }

    pub fn restore(&self, snapshot: Snapshot) -> Result<(), Halt> {
        setup::restore(&self.0, snapshot, self.0.manifest().about.version)
    }

    pub fn apply(&self, patch: Patch) -> crate::kernel::Result<()> {
        self.0.world_mut().apply(patch)
    }

    /// Does `work` and hands what it changed to `keep`. If either fails, the world is as it was.
    pub fn record<T>(
        &self,
        work: impl FnOnce() -> Result<T, Halt>,
        keep: impl FnOnce(Option<Patch>) -> Result<(), Halt>,
    ) -> Result<T, Halt> {
        self.0.transact(|| {
            let result = work()?;
            let patch = self.0.world().pending_patch();
            keep(patch).map(|()| result)
        })
    }
}
