//! Passing the turn round the table, and letting AIs and bots play theirs.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rhai::Dynamic;
use serde_json::json;

use super::INTERRUPT;
use super::bot::{self, Bot, Message};
use super::journal::BotTurn;
use super::umpire::Umpire;
use super::{Outcome, Reply, json};
use crate::kernel::Seat;
use crate::kernel::world::SeatState;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::meter::Budget;

/// The player of a seat whose bot has forfeited.
pub const FORFEITED: &str = "forfeited";

/// What the programs at the table need and leave behind, apart from the world.
#[derive(Default)]
pub struct Programs {
    pub bots: BTreeMap<Seat, Bot>,
    /// In a replay, what the bots did.
    pub script: VecDeque<BotTurn>,
    /// Bots' turns that the journal does not hold yet.
    pub played: Vec<BotTurn>,
    pub warnings: Vec<String>,
    /// How long each seat has taken over its turns.
    pub thinking: BTreeMap<Seat, Duration>,
}

impl Umpire {
    pub fn turn(&self) -> Seat {
        self.world().clock().turn
    }

    /// Ends the current turn and begins the next.
    pub fn pass_turn(&self) -> Result<(), Halt> {
        let seat = self.turn();
        self.watching_for_the_end(|| {
            self.run_hook("turn_end", seat, Rights::Write)?;
            let next = (seat + 1) % self.world().seats().len();
            self.world_mut().change_clock(|clock| {
                clock.turn = next;
                clock.round = clock.round.saturating_add(u32::from(next == 0));
            });
            if next == 0 {
                self.run_common_hook("round_end", next)?;
            }
            self.run_hook("turn_start", next, Rights::Write)
        })
    }

    /// Runs `work`, and if that ends the game, stops all long commands and tells the rules.
    pub fn watching_for_the_end(&self, work: impl FnOnce() -> Result<(), Halt>) -> Result<(), Halt> {
        let was_over = self.world().clock().over;
        work()?;
        if was_over || !self.world().clock().over {
            return Ok(());
        }
        let seats = self.world().seats().len();
        (0..seats).for_each(|seat| self.stop_ending(seat));
        self.run_common_hook("game_over", self.turn())
    }

    pub fn stop_ending(&self, seat: Seat) {
        if self.world().seats()[seat].ending > 0 {
            self.world_mut().change_seat(seat, SeatState::stop_ending);
        }
    }

    /// Lets programs play until it is a human's turn, or, if `one_round`, until the round is over.
    pub fn play_programs(&self, programs: &mut Programs, one_round: bool) -> Result<(), Halt> {
        let round = self.world().clock().round;
        loop {
            let seat = self.turn();
            let player = self.world().seats()[seat].player.clone();
            if self.world().seats()[seat].is_human() || (one_round && self.world().clock().round > round) {
                return Ok(());
            }
            let started = Instant::now();
            self.watching_for_the_end(|| match &*player {
                FORFEITED => Ok(()),
                name if name.starts_with(bot::PREFIX) => self.play_bot(seat, programs),
                _ => self.play_ai(seat, player.clone(), programs),
            })?;
            self.stop_ending(seat);
            self.pass_turn()?;
            *programs.thinking.entry(seat).or_default() += started.elapsed();
        }
    }

    /// Ends one of the turns that the human at the prompt asked to end, and plays on to the next human.
    pub fn end_human_turn(&self, programs: &mut Programs) -> Result<(), Halt> {
        let seat = self.turn();
        let SeatState { ending, pilot, ends_rounds, .. } = self.world().seats()[seat].clone();
        let mut is_idle = false;
        let was_over = self.world().clock().over;
        if let Some(pilot) = &pilot {
            let acts = self.acts.get();
            self.watching_for_the_end(|| self.play_ai(seat, pilot.clone(), programs))?;
            is_idle = self.acts.get() == acts;
        }
        let is_last = ending == 1 || is_idle || was_over != self.world().clock().over;
        self.world_mut().change_seat(seat, |state| match is_last {
            true => state.stop_ending(),
            false => (state.ending, state.pilot) = (ending - 1, pilot),
        });
        if ends_rounds { self.go_round(programs) } else { self.pass_to_next_human(programs) }
    }

    /// Plays once round the table, back to the human at the prompt. Other humans' turns just pass.
    pub fn go_round(&self, programs: &mut Programs) -> Result<(), Halt> {
        let seat = self.turn();
        loop {
            self.pass_to_next_human(programs)?;
            if self.turn() == seat {
                return Ok(());
            }
        }
    }

    fn pass_to_next_human(&self, programs: &mut Programs) -> Result<(), Halt> {
        self.pass_turn()?;
        self.play_programs(programs, false)
    }

    fn play_ai(&self, seat: Seat, name: Arc<str>, programs: &mut Programs) -> Result<(), Halt> {
        let Some(ai) = self.manifest().ai(&name) else { return Ok(()) };
        let view = Dynamic::from(crate::script::api::Game::for_ai(self.access(seat, Rights::View), name));
        self.stage().actor.set(seat);
        let acts = self.acts.get();
        match self.transact(|| self.call(Budget::Ordinary, &ai.play, &mut [view])) {
            Err(Halt::Interrupted) => return Err(Halt::Interrupted),
            Err(halt) => {
                self.acts.set(acts);
                programs.warnings.push(format!("{} (seat {seat}) loses its turn: {halt}", ai.name));
            }
            Ok(_) => {}
        }
        Ok(())
    }

    fn play_bot(&self, seat: Seat, programs: &mut Programs) -> Result<(), Halt> {
        let turn = match programs.bots.get(&seat) {
            Some(bot) => self.converse(seat, bot, &mut programs.warnings)?,
            None => {
                let turn = programs.script.pop_front().unwrap_or_default();
                turn.commands.iter().try_for_each(|line| self.perform_line_for_program(seat, line).map(drop))?;
                turn
            }
        };
        if let Some(reason) = &turn.forfeit {
            programs.warnings.push(format!("{} (seat {seat}) forfeits: {reason}.", self.world().seats()[seat].player));
            programs.bots.remove(&seat);
            self.forfeit(seat);
        }
        programs.played.push(turn);
        Ok(())
    }

    fn converse(&self, seat: Seat, bot: &Bot, warnings: &mut Vec<String>) -> Result<BotTurn, Halt> {
        let mut turn = BotTurn::default();
        bot.send(&json!({ "view": self.view_as_json(seat), "status": json::status(&self.status(seat)?) }));
        let deadline = Instant::now() + bot::TURN_TIME;
        for count in 1.. {
            let line = match bot.receive(deadline) {
                Ok(Message::Command(line)) => line,
                Ok(Message::End(true)) => break,
                Ok(Message::End(false)) => continue,
                Err(_) if INTERRUPT.load(Ordering::Relaxed) => return Err(Halt::Interrupted),
                Err(reason) => return Ok(BotTurn { forfeit: Some(reason), ..turn }),
            };
            let (acts, mut reply) = (self.acts.get(), Reply::default());
            match self.perform_line_for_program(seat, &line) {
                Ok(verdict) if verdict.ok => reply.output = verdict.output.as_deref().cloned().unwrap_or_default(),
                Ok(verdict) => reply.fail(&Halt::Refused(verdict.message)),
                Err(Halt::Interrupted) => return Err(Halt::Interrupted),
                Err(halt) => {
                    warnings.push(halt.to_string());
                    reply.outcome = Outcome::Error;
                }
            }
            turn.commands.extend((self.acts.get() != acts).then(|| line.clone()));
            bot.send(&json::reply(count, &line, &reply, json::status(&self.status(seat)?)));
        }
        Ok(turn)
    }

    /// The seat stands idle from now on, and the last one left wins.
    fn forfeit(&self, seat: Seat) {
        let mut world = self.world_mut();
        world.change_seat(seat, |state| state.player = FORFEITED.into());
        let left: Vec<Seat> =
            (0..world.seats().len()).filter(|&other| &*world.seats()[other].player != FORFEITED).collect();
        if left.len() <= 1 && !world.clock().over {
            world.change_clock(|clock| (clock.over, clock.winner) = (true, left.first().copied()));
        }
    }
}
