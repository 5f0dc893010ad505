//! What a script's handles may see and change.

use std::cell::{Ref, RefMut};
use std::rc::Rc;

use super::Fallible;
use super::manifest::Rights;
use super::stage::Stage;
use crate::kernel::world::World;
use crate::kernel::{Seat, ensure};

/// A way into the world. Every handle carries the access that it was reached through, and nothing
/// widens one, so a script that is given a view can never get past it.
#[derive(Clone)]
pub struct Access {
    pub stage: Rc<Stage>,
    pub seat: Seat,
    pub rights: Rights,
}

impl Access {
    pub fn world(&self) -> Ref<'_, World> {
        self.stage.world.borrow()
    }

    pub fn world_mut(&self) -> Fallible<RefMut<'_, World>> {
        ensure!(
            self.rights == Rights::Write,
            "the game cannot be changed from here: looking changes nothing, and an AI must use `act`."
        );
        Ok(self.stage.world.borrow_mut())
    }

    /// The seat whose sight limits this access, if any does.
    pub fn viewer(&self) -> Option<Seat> {
        (self.rights == Rights::View).then_some(self.seat)
    }

    pub fn deny_view(&self, what: &str) -> Fallible<()> {
        ensure!(self.rights != Rights::View, "{what} is hidden from a view.");
        Ok(())
    }
}
