//! A game in progress, with its journal.

mod built_in;
mod command;
mod delivery;
mod real_time;
mod shared;
mod storage;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use rhai::Dynamic;

pub use self::real_time::now;
pub use self::shared::{HostedOrder, Order};
use super::bot::{self, Bot};
use super::journal::{Checkpoint, Entry, Journal};
use super::launch::Launch;
use super::turns::{FORFEITED, Programs};
use super::umpire::Umpire;
use super::{Failure, Host, Reply, Wanted};
use crate::kernel::rng::Stream;
use crate::kernel::value::Value;
use crate::kernel::world::{Clock, SeatState, World};
use crate::kernel::{Seat, Undo};
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::manifest::{Command, Control, Manifest, Mode};
use crate::script::picture::Picture;
use crate::script::suggest::{alternatives, did_you_mean};
use crate::script::types::Form;
use crate::script::{Rules, data};

/// What a new game is made from, besides its rules.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub launch: Launch,
    pub seed: i64,
    /// The options that the user gave; the rest take their defaults.
    pub options: BTreeMap<String, Value>,
    /// Whether to skip the files that scripts ask to write, as replays and checks do.
    pub dry_run: bool,
    pub is_shared: bool,
}

pub struct Session {
    umpire: Rc<Umpire>,
    setup: Setup,
    journal: Journal,
    programs: Programs,
    /// How to take back the latest commands, the newest last.
    undo: VecDeque<Undo>,
    /// Why nothing before those can be taken back.
    undo_barrier: Option<String>,
    unsaved: bool,
    /// The rounds that are still to come in a run of them, which no seat's own count shows.
    pub rounds_left: u32,
    /// Present in a shared world.
    host: Option<Box<dyn Host>>,
}

impl Session {
    /// Builds a new world and plays up to the first human's turn. The reply is the opening.
    pub fn start(rules: std::rc::Rc<Rules>, setup: Setup) -> Result<(Self, Reply), Failure> {
        let mut session = Self::empty(Umpire::new(rules), setup);
        let opening = session.restart(session.setup.clone())?;
        Ok((session, opening))
    }

    fn empty(umpire: Rc<Umpire>, setup: Setup) -> Self {
        umpire.stage().is_shared.set(setup.is_shared);
        let journal = Journal::from(Checkpoint::Setup { seed: setup.seed, players: Vec::new() });
        Self {
            umpire,
            setup,
            journal,
            programs: Programs::default(),
            undo: VecDeque::new(),
            undo_barrier: None,
            unsaved: false,
            rounds_left: 0,
            host: None,
        }
    }

    /// Starts another game under the same rules, which saves loading them again.
    pub fn restart(&mut self, setup: Setup) -> Result<Reply, Failure> {
        *self = Self::empty(self.umpire.clone(), setup);
        set_options(&self.umpire, &self.setup.options);
        let players = self.choose_players()?;
        self.start_bots(&players)?;
        self.set_up(self.setup.seed, players)
    }

    fn set_up(&mut self, seed: i64, players: Vec<String>) -> Result<Reply, Failure> {
        let umpire = self.umpire.clone();
        *umpire.world_mut() = World::new(umpire.manifest().schema.clone(), seed, &players);
        umpire.stage().output.take();
        umpire.stage().answers.take();
        self.journal = Journal::from(Checkpoint::Setup { seed, players });
        umpire.watching_for_the_end(|| {
            umpire.run_common_hook("setup", 0)?;
            umpire.run_hook("turn_start", 0, Rights::Write)
        })?;
        if self.has_human() {
            umpire.play_programs(&mut self.programs, false)?;
        }
        self.journal.bot_turns.append(&mut self.programs.played);
        self.journal.round_began = self.pace()?.map(|_| real_time::now()).transpose()?;
        let mut opening = Reply { output: self.deliver(self.first_reader(), &[])?, ..Reply::default() };
        self.greet(&mut opening)?;
        Ok(opening)
    }

    fn choose_players(&self) -> Result<Vec<String>, Failure> {
        let manifest = self.manifest();
        let named = match (&self.setup.launch.players, manifest.handlers("players").first()) {
            (named, _) if !named.is_empty() => named.clone(),
            (_, Some(hook)) => {
                let options = self.umpire.stage().frozen_options.borrow()[0].clone();
                self.umpire.consult(hook, &mut [options], data::strings)?
            }
            (_, None) => manifest.about.players.clone(),
        };
        let (fewest, most) = manifest.about.seats;
        if !(fewest..=most).contains(&named.len()) {
            let range = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return Err(Failure::Usage(format!(
                "{} seats {range}, but {} are named.",
                manifest.about.name,
                named.len()
            )));
        }
        named.iter().map(|name| real_name(manifest, name)).collect()
    }

    /// Starts the bots among `players`, which only the command line may have named.
    fn start_bots(&mut self, players: &[String]) -> Result<(), Failure> {
        for (seat, player) in players.iter().enumerate().filter(|(_, player)| player.starts_with(bot::PREFIX)) {
            if self.setup.launch.players.get(seat) != Some(player) {
                let cure = "A save or a script never starts a program: name the players again with --seats";
                return Err(Failure::Usage(format!("seat {seat} is `{player}`. {cure}.")));
            }
            self.programs.bots.insert(seat, Bot::start(player).map_err(Failure::Usage)?);
        }
        Ok(())
    }

    /// Plays one round of a game between programs. At the game's round limit it is a draw.
    pub fn play_round(&mut self) -> Reply {
        let umpire = self.umpire.clone();
        let mut reply = Reply::default();
        let played = umpire.transact(|| {
            umpire.play_programs(&mut self.programs, true)?;
            umpire.watching_for_the_end(|| {
                let Clock { round, over, .. } = umpire.world().clock();
                if !over && round >= umpire.manifest().about.round_limit {
                    umpire.world_mut().change_clock(|clock| clock.over = true);
                }
                Ok(())
            })?;
            self.deliver(0, &[]).map(drop)
        });
        match played {
            Ok(_) => {
                self.journal.entries.push(Entry { digest: Some(self.digest()), ..Entry::default() });
                self.journal.bot_turns.append(&mut self.programs.played);
            }
            Err(halt) => reply.fail(&halt),
        }
        self.collect_notes(&mut reply);
        reply
    }

    pub fn rules(&self) -> &Rules {
        &self.umpire.rules
    }

    pub fn manifest(&self) -> &Manifest {
        self.umpire.manifest()
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn clock(&self) -> Clock {
        self.umpire.world().clock()
    }

    pub fn digest(&self) -> u32 {
        self.umpire.world().digest()
    }

    /// The seat at the prompt.
    pub fn seat(&self) -> Seat {
        self.umpire.guest.get().map_or_else(|| self.umpire.turn(), |guest| guest.seat)
    }

    pub fn mode(&self) -> &Mode {
        self.umpire.mode(self.seat())
    }

    pub fn players(&self) -> Vec<String> {
        self.umpire.world().seats().iter().map(|seat| seat.player.to_string()).collect()
    }

    /// Whether a player's name stands for an outside program.
    pub fn is_bot(player: &str) -> bool {
        player.starts_with(bot::PREFIX)
    }

    pub fn has_human(&self) -> bool {
        self.umpire.world().seats().iter().any(SeatState::is_human)
    }

    pub fn human_count(&self) -> usize {
        self.umpire.human_seats().len()
    }

    pub fn has_one_human(&self) -> bool {
        self.human_count() == 1
    }

    /// The winner, unless that is a seat whose bot had forfeited.
    pub fn winner(&self) -> Option<Seat> {
        self.clock().winner.filter(|&seat| &*self.umpire.world().seats()[seat].player != FORFEITED)
    }

    /// The turns that the running command has still to end.
    pub fn turns_left(&self) -> u32 {
        self.umpire.world().seats().get(self.seat()).map_or(0, |seat| seat.ending).max(self.rounds_left)
    }

    pub fn thinking_time(&self, seat: Seat) -> Duration {
        self.programs.thinking.get(&seat).copied().unwrap_or_default()
    }

    /// The value of the option that the game has put in charge of this, if any.
    pub fn control(&self, control: Control) -> Option<Value> {
        self.umpire.stage().options.borrow().get(&self.manifest().control(control)?.name).cloned()
    }

    pub fn prompt(&self) -> String {
        format!("{}> ", self.mode().prompt.as_ref().unwrap_or(&self.mode().name))
    }

    pub fn status(&self) -> Result<Vec<(String, Value)>, Halt> {
        self.umpire.status(self.seat())
    }

    /// Each seat's score; 0 if the game keeps none.
    pub fn scores(&self) -> Result<Vec<i64>, Halt> {
        let score = |seat: Seat| match self.manifest().handlers("score").first() {
            Some(hook) => {
                let mut arguments = [self.umpire.handle(seat, Rights::Read), Dynamic::from_int(seat as i64)];
                self.umpire.consult(hook, &mut arguments, |score| data::int(&score))
            }
            None => Ok(0),
        };
        let seats = self.umpire.world().seats().len();
        (0..seats).map(score).collect()
    }

    /// What key mode draws.
    pub fn screen(&self) -> Result<Option<Picture>, Halt> {
        let read =
            |value: Dynamic| value.try_cast_result::<Picture>().map_err(|other| data::expected("a picture", &other));
        let draw = |hook| self.umpire.consult(hook, &mut [self.umpire.handle(self.seat(), Rights::View)], read);
        self.manifest().handlers("screen").first().filter(|_| self.seat() != super::NOBODY).map(draw).transpose()
    }

    /// A handle on the game as it is now, for completing lines while the session itself is borrowed.
    pub fn advisor(&self) -> Advisor {
        Advisor { umpire: self.umpire.clone(), seat: self.seat() }
    }

    pub fn random_line(&self, dice: &mut Stream, wanted: impl Fn(&Command) -> bool) -> Result<String, Halt> {
        self.umpire.random_line(self.seat(), dice, wanted)
    }

    /// The line as it may be echoed and remembered.
    pub fn masked(&self, line: &str) -> String {
        self.umpire.masked(self.seat(), line)
    }
}

/// Answers questions about half-typed lines.
pub struct Advisor {
    umpire: Rc<Umpire>,
    seat: Seat,
}

impl Advisor {
    pub fn complete(&self, line: &str) -> Option<(usize, Vec<String>)> {
        self.umpire.complete(self.seat, line)
    }

    pub fn hint(&self, line: &str) -> Option<String> {
        self.umpire.hint(self.seat, line)
    }

    pub fn wanted(&self, line: &str) -> Option<Wanted> {
        self.umpire.wanted(self.seat, line)
    }

    /// Where the first secret starts, from which on the line should not be shown.
    pub fn secret_start(&self, line: &str) -> Option<usize> {
        self.umpire.secret_start(self.seat, line)
    }

    /// The command line that a key stands for in this mode.
    pub fn key(&self, key: &str) -> Option<String> {
        let mode = self.umpire.mode(self.seat);
        let short =
            || self.umpire.commands(self.seat).find(|command| command.shorts_in(&mode.name).any(|short| short == key));
        mode.keys.as_ref()?.get(key).cloned().or_else(|| short().map(|command| command.name.clone()))
    }
}

/// A player's name as saves hold it, so that a later release with a new default changes no old game.
fn real_name(manifest: &Manifest, name: &str) -> Result<String, Failure> {
    if [SeatState::HUMAN, FORFEITED].contains(&name) || name.starts_with(bot::PREFIX) {
        return Ok(name.to_owned());
    }
    manifest.ai(name).map(|ai| ai.name.clone()).ok_or_else(|| {
        let default = manifest.about.default_ai.iter().map(|_| "default");
        let known = [SeatState::HUMAN].into_iter().chain(default).chain(manifest.ais.iter().map(|ai| ai.name.as_str()));
        let all = alternatives(known.clone().chain(["a .rhai file", "cmd:PROGRAM"]));
        Failure::Usage(format!("there is no player `{name}`. Choose {all}.{}", did_you_mean(name, known)))
    })
}

/// Gives scripts these options, and defaults for those that are missing.
fn set_options(umpire: &Umpire, given: &BTreeMap<String, Value>) {
    let declared = &umpire.manifest().options;
    let value = |option: &crate::script::manifest::GameOption| {
        given.get(&option.name).or(option.kind.default.as_ref()).cloned()
    };
    let all: BTreeMap<String, Value> =
        declared.iter().map(|option| (option.name.clone(), value(option).unwrap_or_default())).collect();
    let mut visible = all.clone();
    for option in declared.iter().filter(|option| option.settings.hidden || matches!(option.kind.form, Form::File)) {
        visible.remove(&option.name);
    }
    let freeze = |options: BTreeMap<String, Value>| data::freeze(data::from_value(&options.into())).unwrap_or_default();
    *umpire.stage().frozen_options.borrow_mut() = [freeze(all.clone()), freeze(visible)];
    umpire.stage().options.replace(all);
}
