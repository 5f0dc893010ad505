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

    /// The game's own words for how it ended, if no seat has won.
    pub fn result(&self) -> Option<String> {
        let hook = self.0.manifest().late_handlers("result").first().filter(|_| self.winner().is_none())?;
        self.0.consult(hook, &mut [self.0.handle(0, Rights::Read)], |text| Ok(text.into_string().ok())).ok()?
    }

    /// The humans who have yet to end their turn.
    pub fn awaited_seats(&self) -> Vec<Seat> {
        self.0.on_turn().into_iter().filter(|&seat| self.0.world().ending(seat) == 0).collect()
    }

    /// Who is waited for, as a sentence can name them.
    pub fn awaited(&self) -> String {
        let seats = Some(self.awaited_seats()).filter(|seats| !seats.is_empty()).unwrap_or_else(|| vec![self.0.turn()]);
        let mut names: Vec<String> = seats.iter().filter_map(|&seat| self.name_of(seat)).collect();
        names.extend(match seats.len() - names.len() {
            0 => None,
            1 => Some("a player who has yet to register".into()),
            vacant => Some(format!("{vacant} players who have yet to register")),
        });
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    /// How many human seats nobody holds.
    pub fn vacancies(&self) -> usize {
        self.0.world().seats().iter().filter(|seat| seat.is_human() && seat.name.is_none()).count()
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

    /// Tells the rules that a seat's holder is gone, and drops the news that was meant for them.
    pub fn see_off(&self, seat: Seat) -> Result<(), Halt> {
        self.0.run_late_hook("departure", seat, Rights::Write, &[])?;
        letters::deliver(&self.0, seat);
        self.0.logbook.borrow_mut().forget(seat);
        self.0.world_mut().change_seat(seat, |state| state.inbox = Default::default());
        Ok(())
    }

    /// Fails if the rules have silenced a seat.
    pub fn need_voice(&self, seat: Seat) -> Result<(), Halt> {
        self.0.overhear(seat, || self.0.run_late_hook("chatting", seat, Rights::View, &[])).map(drop)
    }

    /// Lets the next newcomer have a seat.
    pub fn vacate(&self, seat: Seat) {
        self.0.world_mut().change_seat(seat, |state| state.name = None);
    }

    pub fn has_alerts(&self) -> bool {
        !self.0.stage.alerts.borrow().is_empty()
    }

    /// The alerts that scripts have raised since this was last asked.
    pub fn take_alerts(&self) -> Vec<(Seat, String)> {
        self.0.stage.alerts.take()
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
