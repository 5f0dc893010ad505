//! Who sits where. A shared world's host gives seats out and takes them back.

use serde::de::DeserializeOwned;

use super::actor::NOBODY;
use super::letters;
use super::setup::FORFEITED;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::world::SeatState;
use crate::script::data;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;

pub struct Seating(pub(super) Umpire);

impl Seating {
    pub fn players(&self) -> Vec<String> {
        self.0.world().seats().iter().map(|seat| seat.player.to_string()).collect()
    }

    pub fn humans(&self) -> usize {
        self.0.world().human_seats().count()
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.0.world().seats().get(seat).is_some_and(SeatState::is_human)
    }

    /// The winner, unless that is a seat whose bot had forfeited.
    pub fn winner(&self) -> Option<Seat> {
        let world = self.0.world();
        world.clock().winner.filter(|&seat| &*world.seats()[seat].player != FORFEITED)
    }

    /// Whose turn it is, as a sentence can name them.
    pub fn awaited(&self) -> String {
        self.name_of(self.0.turn()).unwrap_or_else(|| "a player who has yet to register".into())
    }

    /// The public name of the person who holds a seat.
    pub fn name_of(&self, seat: Seat) -> Option<String> {
        self.0.world().seats()[seat].name.as_deref().map(str::to_owned)
    }

    /// What the game's `world_limits` hook returns.
    pub fn limits<T: DeserializeOwned + Default>(&self) -> Result<T, Halt> {
        Ok(self.0.consult_hook("world_limits", 0, Rights::Read, |limits| data::settings(&limits))?.unwrap_or_default())
    }

    /// A human's seat that nobody holds, which is a new one if the game takes those. Call it in a transaction.
    pub fn free_seat(&self) -> Option<Seat> {
        let (mut world, about) = (self.0.world_mut(), &self.0.manifest().about);
        let vacant = world.seats().iter().position(|seat| seat.is_human() && seat.name.is_none());
        let has_room = about.drop_in && world.seats().len() < about.seats.1;
        let new = SeatState { player: SeatState::HUMAN.into(), ..SeatState::default() };
        vacant.or_else(|| has_room.then(|| world.add_seat(new).ok())?)
    }

    /// Frees a seat, and drops the news that was meant for whoever held it.
    pub fn vacate(&self, seat: Seat) {
        self.0.world_mut().change_seat(seat, |state| (state.name, state.inbox) = Default::default());
    }

    /// Says who holds a seat.
    pub fn name(&self, seat: Seat, name: &str) {
        self.0.world_mut().change_seat(seat, |state| state.name = Some(name.into()));
    }

    /// Gives a seat to a newcomer, and tells the rules. What they say waits in the seat's inbox.
    pub fn welcome(&self, seat: Seat, name: &str) -> Result<(), Halt> {
        self.name(seat, name);
        self.0.run_hook("newcomer", seat, Rights::Write)?;
        letters::deliver(&self.0, NOBODY);
        Ok(())
    }
}
