//! Work that is under way: a list of chores, done one transaction at a time, with a pause wherever one is needed.

use std::collections::VecDeque;

use super::actor::Actor;
use super::chore::Chore;
use super::journal::{BotTurn, Entry};
use super::leg::{Kept, Leg};
use super::letters;
use super::reply::Reply;
use super::step::{Pause, Progress};
use super::table::Table;
use super::turns::Passage;
use crate::kernel::Seat;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::output::Block;

pub struct Task {
    actor: Actor,
    /// Who reads the output. In an opening it is whoever turns out to have the first turn.
    reader: Option<Seat>,
    agenda: VecDeque<Chore>,
    /// The chore whose transaction is open.
    pub open: Option<(Chore, Leg)>,
    pub reply: Reply,
    /// The files that the user named, and that the command may therefore write.
    pub paths: Vec<String>,
    /// Rounds that are still to be played for an administrator.
    pub rounds: u32,
    /// Turns or rounds that have ended.
    done: u32,
    /// When the due round that is being played ends.
    round_ends: u64,
}

impl Task {
    pub fn new(actor: Actor, reader: Option<Seat>, agenda: impl IntoIterator<Item = Chore>) -> Self {
        let (agenda, reply, paths) = (agenda.into_iter().collect(), Reply::default(), Vec::new());
        Self { actor, reader, agenda, open: None, reply, paths, rounds: 0, done: 0, round_ends: 0 }
    }

    /// Works until the next pause, or to the end.
    pub fn run(&mut self, table: &mut Table) -> Option<Pause> {
        while let Some((chore, mut leg)) = self.open.take().or_else(|| self.open_next(table)) {
            match leg.advance(&table.referee, self.reader) {
                Ok(Some(pause)) => {
                    self.open = Some((chore, leg));
                    return Some(pause);
                }
                Ok(None) => {
                    let kept = leg.keep(table.umpire());
                    if let Some(left) = self.record(table, chore, kept) {
                        let news = self.reply.take_news();
                        return Some(Pause::BetweenTurns(Progress { news, done: self.done, left }));
                    }
                }
                Err(halt) => self.recover(table, &chore, Some(leg), &halt),
            }
        }
        None
    }

    /// Takes back the open transaction, if there is one, and leaves only what winds the task up.
    pub fn abort(&mut self, table: &Table, halt: &Halt) {
        let open = self.open.take().map(|(chore, leg)| (chore, Some(leg)));
        if let Some((chore, leg)) = open.or_else(|| Some((self.agenda.pop_front()?, None))) {
            self.recover(table, &chore, leg, halt);
        }
    }

    /// The record of the turn that this seat's bot is playing, if it is.
    pub fn bot_turn(&mut self, seat: Seat) -> Option<&mut BotTurn> {
        self.open.as_mut()?.1.passage.as_mut()?.bot_turn(seat)
    }

    fn open_next(&mut self, table: &mut Table) -> Option<(Chore, Leg)> {
        while let Some(chore) = self.agenda.pop_front() {
            if !self.prepare(table, &chore) {
                continue;
            }
            let mut leg = Leg::open(table.umpire());
            match self.start(table, &chore) {
                Ok(passage) => {
                    leg.passage = passage;
                    return Some((chore, leg));
                }
                Err(halt) => self.recover(table, &chore, Some(leg), &halt),
            }
        }
        None
    }

    /// Does the part of a chore that must hold whatever a script does next, and says whether scripts have a part.
    fn prepare(&mut self, table: &mut Table, chore: &Chore) -> bool {
        let (umpire, history) = (&table.referee.umpire, &mut table.history);
        let seat = self.actor.seat(umpire.turn());
        match chore {
            Chore::CloseEntry => history.amend(|entry| entry.digest = entry.digest.or(Some(umpire.world().digest()))),
            Chore::Checkpoint(reason) => history.start_checkpoint(&umpire.world(), reason),
            Chore::Say(text) => self.reply.output.push(Block::text(text)),
            Chore::Arrive => {
                let is_another = self.reader.replace(seat).is_some_and(|reader| reader != seat);
                self.reply.output.extend(is_another.then_some(Block::Handover(seat)));
                let letters = letters::collect(umpire, seat);
                umpire.logbook.borrow_mut().add(seat, &umpire.world(), &letters);
                self.reply.output.extend(letters);
            }
            Chore::CallOff => {
                umpire.stage.meter.cancel.withdraw();
                let is_ending = umpire.world().ending(seat) > 0;
                umpire.world_mut().stop_ending(seat);
                return is_ending;
            }
            Chore::Look(hook) => return !umpire.manifest().handlers(hook).is_empty(),
            _ => return true,
        }
        false
    }

    /// Does a chore's own work inside its transaction, and returns the passing of the turn if that follows.
    fn start(&mut self, table: &Table, chore: &Chore) -> Result<Option<Passage>, Halt> {
        let umpire = table.umpire();
        let seat = self.actor.seat(umpire.turn());
        match chore {
            Chore::Turn => match Passage::if_asked_for(&table.referee)? {
                None if self.rounds > 0 => {
                    self.rounds -= 1;
                    Passage::round_the_table(umpire).map(Some)
                }
                passage => Ok(passage),
            },
            Chore::DueRound(now) => {
                let Some((_, ends)) = table.rounds_due(*now)? else { return Ok(None) };
                self.round_ends = ends;
                Passage::round_the_table(umpire).map(Some)
            }
            Chore::MatchRound => Ok(Some(Passage::through_a_round(umpire))),
            Chore::Programs => Ok(Some(Passage::to_a_human())),
            Chore::CallOff => {
                umpire.run_hook("interrupted", seat, Rights::Write)?;
                umpire.world_mut().stop_ending(seat);
                Ok(None)
            }
            Chore::Look(hook) => umpire.run_hook(hook, seat, Rights::View).map(|()| None),
            _ => Ok(None),
        }
    }

    /// Notes a finished chore in the history. If more turns are to follow, it says how many.
    fn record(&mut self, table: &mut Table, chore: Chore, mut kept: Kept) -> Option<u32> {
        if !matches!(chore, Chore::Command(None) | Chore::Look(_)) {
            let (umpire, reader) = (table.umpire(), self.reader.unwrap_or_else(|| table.umpire().turn()));
            umpire.logbook.borrow_mut().add(reader, &umpire.world(), &kept.output);
        }
        self.reply.output.append(&mut kept.output);
        self.done += u32::from(kept.has_passed_the_turn);
        table.history.journal.bot_turns.append(&mut kept.bot_turns);
        match chore {
            Chore::Command(Some(entry)) => {
                table.history.add(entry, kept.undo.filter(|_| !kept.has_passed_the_turn));
                self.plan_next_turn(table)
            }
            Chore::Turn => {
                self.rounds = if kept.has_ended_the_game { 0 } else { self.rounds };
                self.plan_next_turn(table)
            }
            Chore::DueRound(now) if kept.has_passed_the_turn => self.record_due_round(table, now),
            Chore::MatchRound => {
                let digest = Some(table.world().digest());
                table.history.add(Entry { digest, ..Entry::default() }, None);
                None
            }
            _ => None,
        }
    }

    fn plan_next_turn(&mut self, table: &mut Table) -> Option<u32> {
        let left = Some(table.umpire().turns_to_end().max(self.rounds)).filter(|&left| left > 0);
        // Set ahead, so that a save made between two turns has a journal that leads to it.
        table.history.amend(|entry| entry.stopped_after = left.map(|_| self.done));
        left.inspect(|_| self.agenda.push_front(Chore::Turn))
    }

    /// `round_began` only ever moves forward, a round at a time, so a clock that is set back repeats nothing, and
    /// one that leaps ahead skips nothing. A run of rounds shares one entry.
    fn record_due_round(&mut self, table: &mut Table, now: u64) -> Option<u32> {
        table.history.journal.round_began = Some(self.round_ends);
        let (line, digest) = (format!("# rounds that passed in real time: {}", self.done), table.world().digest());
        let entry = Entry { line, timed_rounds: Some(self.done), digest: Some(digest), ..Entry::default() };
        match self.done {
            1 => table.history.add(entry, None),
            _ => table.history.amend(|last| *last = entry),
        }
        let (left, _) = table.rounds_due(now).map_err(|halt| self.reply.fail(&halt)).ok()??;
        self.agenda.push_front(Chore::DueRound(now));
        Some(left)
    }

    /// Takes back a chore that has failed or been stopped, and decides what is still to be done.
    fn recover(&mut self, table: &Table, chore: &Chore, leg: Option<Leg>, halt: &Halt) {
        leg.into_iter().for_each(|leg| leg.take_back(table.umpire()));
        // A long command that is stopped has done what it did, and is no failure.
        if !matches!((chore, halt), (Chore::Turn, Halt::Interrupted)) {
            self.reply.fail(halt);
        }
        match chore {
            Chore::Turn => {
                let note = match (self.actor, self.done) {
                    (Actor::Guest(_), _) => format!("Stopped at round {}.", table.world().clock().round),
                    (_, 1) => "Stopped after 1 turn.".into(),
                    (_, turns) => format!("Stopped after {turns} turns."),
                };
                self.agenda.push_front(Chore::Say(note));
                self.agenda.push_front(Chore::CallOff);
            }
            Chore::CallOff => {}
            _ => {
                self.agenda.clear();
                self.reply.request = None;
            }
        }
    }
}
