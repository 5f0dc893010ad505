//! The commands that one actor can give, as the game stands.

use std::rc::Rc;
use std::sync::LazyLock;

use super::actor::Actor;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::script::halt::Halt;
use crate::script::manifest::{Command, Mode, Rights};

/// The mode of a guest who has no seat.
static LOBBY: LazyLock<Mode> = LazyLock::new(|| Mode { name: "lobby".into(), ..Mode::default() });

#[derive(Clone)]
pub struct Menu {
    pub umpire: Umpire,
    pub actor: Actor,
    pub seat: Seat,
    /// What a guest has in place of the game's own commands.
    shared: Option<Rc<[Command]>>,
}

/// The game's commands and a host's. Where they start with the same word, the host's win unless they yield.
pub fn with_hosted(own: &[Command], hosted: &[Command]) -> Rc<[Command]> {
    let uses =
        |command: &Command, word: &str| command.head() == word || command.shorts.iter().any(|(short, _)| short == word);
    let is_kept = |command: &&Command| {
        !command.yields || command.subcommand().is_some() || !own.iter().any(|other| uses(other, command.head()))
    };
    let hosted: Vec<&Command> = hosted.iter().filter(is_kept).collect();
    let is_hidden = |command: &&Command| hosted.iter().any(|other| other.head() == command.head());
    own.iter().filter(|command| !is_hidden(command)).chain(hosted.iter().copied()).cloned().collect()
}

impl Menu {
    pub fn new(umpire: &Umpire, actor: Actor, shared: Option<Rc<[Command]>>) -> Self {
        let shared = shared.filter(|_| matches!(actor, Actor::Guest(_)));
        Self { umpire: umpire.clone(), actor, seat: actor.seat(umpire.turn()), shared }
    }

    pub fn mode(&self) -> &Mode {
        self.umpire.world().seats().get(self.seat).map_or(&LOBBY, |state| self.umpire.manifest().mode(&state.mode))
    }

    /// Whether the actor is a guest whose turn has yet to come.
    pub fn is_waiting(&self) -> bool {
        matches!(self.actor, Actor::Guest(_))
            && !self.umpire.manifest().about.drop_in
            && !self.umpire.is_simultaneous()
            && self.seat != self.umpire.turn()
    }

    /// Every command that exists, in any mode, with why it is closed if it is.
    fn with_obstacles(&self) -> impl Iterator<Item = (&Command, Option<&'static str>)> {
        let guest = if let Actor::Guest(guest) = self.actor { Some(guest) } else { None };
        let commands = self.shared.as_deref().unwrap_or(&self.umpire.manifest().commands);
        commands.iter().map(move |command| (command, guest.and_then(|guest| guest.obstacle(command))))
    }

    /// The commands that are open to the actor, in any mode.
    pub fn open(&self) -> impl Iterator<Item = &Command> {
        self.with_obstacles().filter(|(_, obstacle)| obstacle.is_none()).map(|(command, _)| command)
    }

    /// The commands that can be given now.
    pub fn offered(&self) -> impl Iterator<Item = &Command> {
        self.offered_that(|_| true)
    }

    /// Those of them that fit. Fit is tested first, as the rest may run a script.
    pub fn offered_that(&self, fits: impl Fn(&Command) -> bool) -> impl Iterator<Item = &Command> {
        let mode = &self.mode().name;
        let is_usable = move |command: &Command| command.works_in(mode) && self.is_available(command).unwrap_or(true);
        self.open().filter(move |command| fits(command) && is_usable(command))
    }

    pub fn is_available(&self, command: &Command) -> Result<bool, Halt> {
        let Some(test) = &command.available else { return Ok(true) };
        self.umpire.consult(test, &mut [self.umpire.handle(self.seat, Rights::View)], |answer| {
            Ok(answer.as_bool().map_err(|_| "expected true or false.")?)
        })
    }

    /// Refuses if a command that fits is closed to the actor.
    pub fn refuse_closed(&self, fits: impl Fn(&Command) -> bool) -> Result<(), Halt> {
        let mut closed = self.with_obstacles().filter_map(|(command, obstacle)| Some((command, obstacle?)));
        match closed.find(|(command, _)| fits(command)) {
            Some((command, obstacle)) => Err(Halt::Refused(format!("`{}` {obstacle}", command.name))),
            None => Ok(()),
        }
    }
}
