//! A process that has a world open for one person.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::duties::Duties;
use super::origin::Compile;
use super::stay::Stay;
use super::venue::Venue;
use super::visitor::{Attending, Visitor};
use crate::play::{Game, Reply, View};
use crate::script::halt::Halt;
use crate::script::meter::Meter;

pub struct Visit {
    game: Game,
    /// Shared with whoever may have to close it from another thread. Empty once they have.
    presence: Arc<Mutex<Option<Stay>>>,
    visitor: Visitor,
    duties: Duties,
}

impl Visit {
    /// Opens a world for someone who has yet to log in. The reply is the opening.
    pub fn begin(path: &str, meter: Meter, compile: Compile) -> Result<(Self, Reply), Halt> {
        let (venue, warnings) = Venue::open(Path::new(path), meter, compile)?;
        let opening = Reply { warnings, ..venue.greeting() };
        let (game, stay) = venue.into_parts();
        // Those who come in through OpenSSH share a user, but not an address.
        let through = std::env::var("SSH_CLIENT").unwrap_or_default();
        let visitor = Visitor::new(&format!("local {}", through.split(' ').next().unwrap_or_default()));
        Ok((Self { game, presence: Arc::new(Mutex::new(Some(stay))), visitor, duties: Duties::default() }, opening))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View {
        self.game.view(self.visitor.actor())
    }

    /// A function that leaves the world cleanly, from any thread, as soon as the step that is under way is over.
    pub fn closer(&self) -> impl Fn() + Send + 'static {
        let presence = self.presence.clone();
        move || *presence.lock().unwrap_or_else(PoisonError::into_inner) = None
    }

    /// Does some of the visitor's work, unless the world has been closed.
    pub fn attend<T>(&mut self, work: impl FnOnce(&mut Attending) -> T) -> Option<T> {
        let mut presence = self.presence.lock().unwrap_or_else(PoisonError::into_inner);
        let stay = presence.as_mut()?;
        let result = self.visitor.attend(stay, &mut self.game, &mut self.duties, work);
        // So that whichever thread closes it writes down their connect time.
        self.visitor.leave_card(stay);
        Some(result)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.closer()();
    }
}
