//! A session as one guest's copy of a shared world. The host decides when it changes, and keeps the changes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::{Session, Setup, set_options};
use crate::kernel::Seat;
use crate::kernel::patch::Patch;
use crate::kernel::snapshot::Snapshot;
use crate::kernel::value::Value;
use crate::kernel::world::SeatState;
use crate::play::Host;
use crate::play::arguments::{Binder, Bound};
use crate::play::guest::{self, Guest, NOBODY};
use crate::play::umpire::Umpire;
use crate::play::words::Words;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::manifest::{Action, BuiltIn, Class, Command};
use crate::script::output::Block;
use crate::script::stage::Answers;
use crate::script::{Rules, data};

/// What a guest's line asks for.
pub enum Order {
    Quit,
    Hosted(HostedOrder),
    /// A command that [`obey`](Session::obey) runs, and that changes nothing.
    Look,
    /// One that has to run in a transaction of the host's.
    Act,
}

/// One of the host's own commands, with what followed its name.
pub struct HostedOrder {
    pub name: String,
    pub arguments: Vec<Value>,
    pub passwords: Vec<String>,
    pub answers: Vec<String>,
}

impl Session {
    /// A session that awaits a shared world's snapshot. `commands` are the host's own.
    pub fn for_guest(rules: std::rc::Rc<Rules>, options: &BTreeMap<String, Value>, commands: Vec<Command>) -> Self {
        let umpire = Umpire::new(rules);
        set_options(&umpire, options);
        umpire.guest_commands.get_or_init(|| guest::with_hosted(&umpire.manifest().commands, commands));
        umpire.guest.set(Some(Guest::STRANGER));
        Self::empty(umpire, Setup { is_shared: true, ..Setup::default() })
    }

    /// From now on every line goes through this host.
    pub fn set_host(&mut self, host: Box<dyn Host>) {
        self.host = Some(host);
    }

    pub fn set_guest(&self, guest: Guest) {
        self.umpire.guest.set(Some(guest));
    }

    pub fn is_shared(&self) -> bool {
        self.umpire.stage().is_shared.get()
    }

    /// Whether the guest's turn has yet to come.
    pub fn is_waiting(&self) -> bool {
        self.is_shared() && !self.manifest().about.drop_in && self.seat() != self.umpire.turn()
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.umpire.world().seats().get(seat).is_some_and(SeatState::is_human)
    }

    /// Whose turn it is, as a sentence can name them.
    pub fn awaited(&self) -> String {
        let name = self.umpire.world().seats()[self.umpire.turn()].name.clone();
        name.map_or_else(|| "a player who has yet to register".into(), |name| name.to_string())
    }

    /// How the game ended, once it has.
    pub fn result(&self) -> Option<String> {
        let world = self.umpire.world();
        let name =
            |seat: Seat| world.seats()[seat].name.as_ref().map_or(format!("player {}", seat + 1), ToString::to_string);
        let ending = self.winner().map_or("nobody".into(), name);
        self.clock().over.then(|| format!("The game is over, and {ending} has won."))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.umpire.world().snapshot()
    }

    pub fn apply(&self, patch: Patch) -> Result<(), String> {
        self.umpire.world_mut().apply(patch).map_err(|violation| violation.0)
    }

    /// Does `work` and hands what it changed to `keep`. If either fails, the world is as it was.
    pub fn transact<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
        keep: impl FnOnce(Option<Patch>) -> Result<(), Halt>,
    ) -> Result<T, Halt> {
        let umpire = self.umpire.clone();
        let kept = umpire.transact(|| {
            let result = work(self)?;
            let patch = umpire.world().pending_patch();
            keep(patch).map(|()| result)
        });
        kept.map(|(result, _)| result)
    }

    /// What the game's `world_limits` hook returns.
    pub fn world_limits<T: DeserializeOwned + Default>(&self) -> Result<T, Halt> {
        let read = |hook| {
            self.umpire.consult(hook, &mut [self.umpire.handle(0, Rights::Read)], |limits| data::settings(&limits))
        };
        self.manifest().handlers("world_limits").first().map_or_else(|| Ok(T::default()), read)
    }

    /// A human's seat that no account holds, which is a new one if the game takes those. Call it in a transaction.
    pub fn free_seat(&self) -> Option<Seat> {
        let (mut world, about) = (self.umpire.world_mut(), &self.manifest().about);
        let vacant = world.seats().iter().position(|seat| seat.is_human() && seat.name.is_none());
        let has_room = about.drop_in && world.seats().len() < about.seats.1;
        let new = SeatState { player: SeatState::HUMAN.into(), ..SeatState::default() };
        vacant.or_else(|| has_room.then(|| world.add_seat(new).ok())?)
    }

    /// Frees a seat, and drops the news that was meant for whoever held it.
    pub fn vacate(&self, seat: Seat) {
        self.umpire.world_mut().change_seat(seat, |state| (state.name, state.inbox) = Default::default());
    }

    /// Says who holds a seat.
    pub fn name_seat(&self, seat: Seat, name: &str) {
        self.umpire.world_mut().change_seat(seat, |state| state.name = Some(name.into()));
    }

    /// Gives a seat to a newcomer, and tells the rules.
    pub fn seat_newcomer(&self, seat: Seat, name: &str) -> Result<(), Halt> {
        self.name_seat(seat, name);
        self.umpire.run_hook("newcomer", seat, Rights::Write)?;
        self.deliver(NOBODY, &[]).map(drop)
    }

    fn bind(&self, line: &str) -> Result<(&Command, Bound), Halt> {
        let mut words = Words::new(line);
        let command = self.umpire.resolve(self.seat(), &mut words)?;
        let bound = Binder::for_program(&self.umpire, self.seat(), command).words(command, words)?;
        if bound.export.is_some() {
            return Err(Halt::Refused("Writing files is not available in a shared world.".into()));
        }
        Ok((command, bound))
    }

    pub fn read_order(&self, line: &str) -> Result<Order, Halt> {
        let (command, Bound { arguments, passwords, answers, .. }) = self.bind(line)?;
        Ok(match command.action {
            Action::BuiltIn(BuiltIn::Quit) => Order::Quit,
            Action::Hosted => {
                let arguments = arguments.iter().map(|value| data::to_value(value).unwrap_or_default()).collect();
                Order::Hosted(HostedOrder { name: command.name.clone(), arguments, passwords, answers })
            }
            _ if command.class == Class::Look => Order::Look,
            _ => Order::Act,
        })
    }

    /// Runs a guest's command, with the first turn that it ends. A question comes back as [`Halt::Ask`], since
    /// nobody may hold up the world while they think. In a drop-in game, rounds that the command asks for
    /// are left to the host, in `rounds_left`.
    pub fn obey(&mut self, line: &str, answers: &[String], attended: bool) -> Result<Vec<Block>, Halt> {
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        let (command, bound) = self.bind(line)?;
        if matches!(command.action, Action::BuiltIn(_)) {
            return umpire.help(seat, bound.arguments.first().and_then(|topic| data::string(topic).ok()).as_deref());
        }
        if command.class == Class::Act && self.is_waiting() {
            return Err(Halt::Refused(match self.clock().over {
                true => "The game is over, and it is not your turn.".into(),
                false => format!("It is not your turn. The game waits for {}.", self.awaited()),
            }));
        }
        let given = bound.answers.iter().chain(answers).cloned().collect();
        umpire.stage().answers.replace(Answers { given, attended });
        let performed = umpire.watching_for_the_end(|| umpire.perform(command, seat, bound.arguments));
        umpire.stage().answers.take();
        performed?;
        if command.class != Class::Look {
            self.begin_ending()?;
        }
        self.deliver(seat, &[])
    }

    fn begin_ending(&mut self) -> Result<(), Halt> {
        if !self.manifest().about.drop_in {
            return self.end_pending_turn();
        }
        let rounds = self.turns_left();
        if rounds > 0 && !self.umpire.guest.get().is_some_and(|guest| guest.is_admin) {
            return Err(Halt::Refused("Only an administrator can make time pass.".into()));
        }
        self.umpire.stop_ending(self.seat());
        self.rounds_left = rounds;
        Ok(())
    }

    /// Whether the seat whose turn it is has asked to end it without being prompted.
    pub fn has_pending_turn(&self) -> bool {
        self.umpire.world().seats()[self.umpire.turn()].ending > 0
    }

    /// Ends such a turn, if there is one.
    pub fn end_pending_turn(&mut self) -> Result<(), Halt> {
        if self.has_pending_turn() { self.umpire.end_human_turn(&mut self.programs) } else { Ok(()) }
    }

    /// Ends the turn of whoever has it, as if they had asked to.
    pub fn force_turn(&mut self) -> Result<(), Halt> {
        let seat = self.umpire.turn();
        self.umpire.world_mut().change_seat(seat, |state| state.ending = state.ending.max(1));
        self.end_pending_turn()
    }

    /// Plays once round the table, passing every human's turn.
    pub fn play_shared_round(&mut self) -> Result<(), Halt> {
        self.umpire.go_round(&mut self.programs)
    }

    /// Calls off the turns that the guest had asked to end.
    pub fn call_off_turns(&mut self) -> Result<Vec<Block>, Halt> {
        self.rounds_left = 0;
        if self.turns_left() > 0 { self.stop_turns(self.seat()) } else { Ok(Vec::new()) }
    }

    /// Posts what scripts have said to others, and returns the guest's own share, old letters first.
    pub fn take_news(&self) -> Result<Vec<Block>, Halt> {
        let mut news = self.take_letters();
        news.extend(self.deliver(self.seat(), &[])?);
        Ok(news)
    }
}
