//! A game's state: its world, its history and its referee. [`Game`](super::Game) sets it in motion.

use std::borrow::Cow;
use std::cell::Ref;
use std::rc::Rc;

use rhai::Dynamic;

use super::history::{History, Revision};
use super::journal::{Checkpoint, Journal};
use super::mirror::Mirror;
use super::referee::Referee;
use super::reloading::Reloading;
use super::save::Save;
use super::seating::Seating;
use super::setup::{self, Options, Setup};
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::digest::Edition;
use crate::kernel::snapshot::Snapshot;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::halt::Halt;
use crate::script::manifest::{Control, Rights};
use crate::script::meter::Budget;
use crate::script::{Handler, Rules, Variables, data};

pub struct Table {
    pub(super) referee: Rc<Referee>,
    pub(super) history: History,
    pub(super) origin: Origin,
    /// The files that scripts may write without a command having named them.
    pub(super) writable: Vec<String>,
    /// What `eval` remembers. Handles keep their stage alive, so the stage itself cannot hold them.
    pub(super) variables: Variables,
}

#[derive(Clone, Copy)]
pub enum Origin {
    New,
    /// With the reason why the journal's replay could no longer lead to this world, if there is one.
    Saved(Option<&'static str>),
}

impl Table {
    fn with(rules: Rc<Rules>, setup: &Setup, options: &Options, journal: Journal) -> Self {
        let writable = setup::writable(&rules.manifest, &setup.options);
        let referee = Referee::appoint(setup::stage(rules, setup, options));
        let history = History::new(journal, !setup.is_shared);
        Self { referee, history, origin: Origin::New, writable, variables: Variables::default() }
    }

    /// A table with no world yet. A copy of a shared world starts so, until its [`Mirror`] is given a snapshot.
    pub fn empty(rules: Rc<Rules>, setup: &Setup) -> Self {
        let journal = Journal::new(String::new(), Checkpoint::Setup { seed: setup.seed, players: Vec::new() });
        Self::with(rules, setup, &setup.options, journal)
    }

    /// A new game.
    pub fn new(rules: Rc<Rules>, setup: &Setup) -> Result<Self, Halt> {
        Self::empty(rules, setup).built(setup.seed, &setup.players, Edition::default())
    }

    /// Who is seated if nobody is named.
    pub fn usual_players(&self) -> Result<Vec<String>, Halt> {
        setup::choose_players(self.umpire(), &[])
    }

    fn built(mut self, seed: i64, players: &[String], digests: Edition) -> Result<Self, Halt> {
        let players = setup::choose_players(self.umpire(), players)?;
        setup::build(self.umpire(), seed, &players, digests)?;
        self.history.journal = Journal::new(setup::identity(self.umpire()), Checkpoint::Setup { seed, players });
        Ok(self)
    }

    /// A saved game, reseated if `setup` names players. One that does not fit the rules is refused.
    pub fn restore(rules: Rc<Rules>, setup: &Setup, save: Save) -> Result<Self, Halt> {
        let (options, has_other_options) = setup::adopt_options(&rules.manifest, &setup.options, save.options);
        let has_other_rules = save.rules != rules.fingerprint;
        let table = Self::with(rules, setup, &options, save.journal.into_owned());
        let mut world = save.world;
        let is_reseated = table.reseat(&mut world, &setup.players)?;
        setup::restore(table.umpire(), world, save.game_version)?;
        setup::check(table.umpire())?;
        let breaks = [
            (has_other_rules, "the rules changed"),
            (has_other_options, "the options changed"),
            (is_reseated, "the players changed"),
            (table.journal().digests != Edition::default(), "the save was from an earlier release"),
        ];
        let reason = breaks.into_iter().find_map(|(holds, reason)| holds.then_some(reason));
        Ok(Self { origin: Origin::Saved(reason), ..table })
    }

    /// The game in another program's save. One that no importer can read is refused.
    pub fn import(rules: Rc<Rules>, setup: &Setup, file: &[u8]) -> Result<Self, Halt> {
        let mut table = Self::empty(rules, setup);
        let umpire = table.umpire();
        setup::import(umpire, setup.seed, &setup::choose_players(umpire, &setup.players)?, file)?;
        setup::check(umpire)?;
        let checkpoint = Checkpoint::World(Box::new(umpire.world().snapshot()));
        table.history.journal = Journal::new(setup::identity(umpire), checkpoint);
        Ok(table)
    }

    fn reseat(&self, world: &mut Snapshot, named: &[String]) -> Result<bool, Halt> {
        if named.is_empty() {
            return Ok(false);
        }
        if named.len() != world.seats.len() {
            return Err(Halt::Rejected(format!("the save has {} seats, so name as many players.", world.seats.len())));
        }
        let mut has_changed = false;
        for (seat, player) in world.seats.iter_mut().zip(setup::choose_players(self.umpire(), named)?) {
            has_changed |= *std::mem::replace(&mut seat.player, player.as_str().into()) != player;
        }
        Ok(has_changed)
    }

    /// A saved game as it was at its journal's checkpoint, for a replay.
    pub fn at_checkpoint(rules: Rc<Rules>, save: &Save) -> Result<Self, Halt> {
        let table = Self::empty(rules, &Setup { options: save.options.clone(), ..Setup::default() });
        match &save.journal.checkpoint {
            Checkpoint::Setup { seed, players } => table.built(*seed, players, save.journal.digests),
            Checkpoint::World(world) => {
                setup::restore(table.umpire(), (**world).clone(), save.game_version)?;
                table.umpire().world_mut().set_digest_edition(save.journal.digests);
                Ok(table)
            }
        }
    }

    /// This game as it would be under other rules.
    pub fn under(&self, rules: Rc<Rules>, setup: &Setup, change: &Reloading) -> Result<Self, Halt> {
        let mut table = Self::with(rules, setup, self.options(), self.journal().clone());
        setup::carry_over(self.umpire(), table.umpire(), matches!(change, Reloading::Without(_)))?;
        table.history.revision = self.revision();
        table.history.start_checkpoint(&table.referee.umpire.world(), "the rules were reloaded");
        Ok(table)
    }

    pub(super) fn umpire(&self) -> &Umpire {
        &self.referee.umpire
    }

    pub fn rules(&self) -> &Rc<Rules> {
        &self.umpire().rules
    }

    pub fn options(&self) -> &Options {
        &self.umpire().stage.options
    }

    /// The value of the option that the game has put in charge of this, if any.
    pub fn control(&self, control: Control) -> Option<&Value> {
        self.options().get(&self.rules().manifest.control(control)?.name)
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.umpire().world()
    }

    pub fn journal(&self) -> &Journal {
        &self.history.journal
    }

    pub fn revision(&self) -> Revision {
        self.history.revision
    }

    pub fn mirror(&self) -> Mirror {
        Mirror(self.umpire().clone())
    }

    pub fn seating(&self) -> Seating {
        Seating(self.umpire().clone())
    }

    /// Each seat's score; 0 if the game keeps none.
    pub fn scores(&self) -> Result<Vec<i64>, Halt> {
        let umpire = self.umpire();
        let score = |seat: Seat| {
            let Some(hook) = umpire.manifest().handlers("score").first() else { return Ok(0) };
            let mut arguments = [umpire.handle(seat, Rights::Read), Dynamic::from_int(seat as i64)];
            umpire.consult(hook, &mut arguments, |score| data::int(&score))
        };
        let seats = self.world().seats().len();
        (0..seats).map(score).collect()
    }

    /// Spends the game on one call of a function, which may take `game`. Also returns what the scripts printed.
    pub fn try_out(self, function: &Handler, takes_game: bool) -> (Result<(), Halt>, Vec<String>) {
        let (umpire, seat) = (self.umpire(), self.umpire().turn());
        let mut arguments = Vec::from_iter(takes_game.then(|| umpire.handle(seat, Rights::Write)));
        umpire.stage.actor.set(seat);
        (umpire.call(Budget::Ordinary, function, &mut arguments).map(drop), umpire.stage.log.take())
    }

    /// The seconds that a round lasts, if real time counts.
    pub fn pace(&self) -> Result<Option<u64>, Halt> {
        let read = |seconds: Dynamic| match seconds.as_int() {
            Ok(seconds @ 1..) => Ok(Some(seconds as u64)),
            _ if seconds.is_unit() => Ok(None),
            _ => Err(data::expected("1 or more seconds, or ()", &seconds)),
        };
        Ok(self.umpire().consult_hook("pace", self.umpire().turn(), Rights::View, read)?.flatten())
    }

    /// How many rounds real time has made due, and when the first of them ends.
    pub fn rounds_due(&self, now: u64) -> Result<Option<(u32, u64)>, Halt> {
        let Some(began) = self.journal().round_began.filter(|_| !self.world().clock().over) else { return Ok(None) };
        let Some(pace) = self.pace()? else { return Ok(None) };
        let count = (now.saturating_sub(began) / pace).try_into().unwrap_or(u32::MAX);
        Ok((count > 0).then(|| (count, began + pace)))
    }

    pub fn to_save(&self) -> Save<'_> {
        let rules = self.rules();
        Save {
            game: rules.manifest.about.name.clone(),
            game_version: rules.manifest.about.version,
            rules: rules.fingerprint.clone(),
            sources: Cow::Borrowed(&rules.sources),
            options: self.options().clone(),
            world: self.world().snapshot(),
            journal: Cow::Borrowed(self.journal()),
        }
    }
}
