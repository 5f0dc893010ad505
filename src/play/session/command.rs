//! Running one line: its transaction, its questions, and the turns that it ends.

use std::sync::atomic::Ordering;

use super::Session;
use crate::kernel::{Seat, Undo};
use crate::play::INTERRUPT;
use crate::play::arguments::{Binder, Bound};
use crate::play::journal::Entry;
use crate::play::words::Words;
use crate::play::{Attendant, Reply, Request};
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::manifest::Rights;
use crate::script::manifest::{Action, BuiltIn, Class, Command};
use crate::script::output::Block;
use crate::script::stage::Answers;

const UNDO_LIMIT: usize = 200;

/// Stands in for the player while a journal entry is played again.
struct Rerun {
    turns_left: Option<u32>,
}

impl Attendant for Rerun {
    fn carry_on(&mut self, _: &Session, _: &mut Reply) -> bool {
        self.turns_left = self.turns_left.map(|turns| turns.saturating_sub(1));
        self.turns_left != Some(0)
    }
}

impl Session {
    /// Whether a line holds nothing but white space and a comment.
    pub fn is_blank(line: &str) -> bool {
        Words::new(line).is_done()
    }

    /// Runs the rounds that real time has made due, and then the line.
    pub fn run(&mut self, line: &str, attendant: &mut dyn Attendant) -> Reply {
        if let Some(mut host) = self.host.take() {
            let reply = host.run(self, line, attendant);
            self.host = Some(host);
            return reply;
        }
        self.reply_to(|session, reply| {
            session.catch_up(attendant, reply)?;
            session.dispatch(line, Vec::new(), attendant, reply)
        })
    }

    /// Does again what a journal entry did.
    pub fn rerun(&mut self, entry: &Entry) -> Reply {
        if entry.line.is_empty() && !self.has_human() {
            return self.play_round();
        }
        let reply = self.reply_to(|session, reply| match entry.timed_rounds {
            Some(rounds) => (1..=rounds).try_for_each(|count| session.play_timed_round(count, reply)),
            None => {
                let mut attendant = Rerun { turns_left: entry.stopped_after };
                session.dispatch(&entry.line, entry.answers.clone(), &mut attendant, reply)
            }
        });
        self.undo.clear();
        reply
    }

    /// Gathers what `work` says into a reply, with how it ended.
    pub fn reply_to(&mut self, work: impl FnOnce(&mut Self, &mut Reply) -> Result<(), Halt>) -> Reply {
        let mut reply = Reply::default();
        if let Err(halt) = work(self, &mut reply) {
            reply.fail(&halt);
        }
        self.umpire.stage().output.take();
        self.programs.played.clear();
        self.rounds_left = 0;
        self.collect_notes(&mut reply);
        reply
    }

    fn dispatch(
        &mut self,
        line: &str,
        answers: Vec<String>,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        let mut words = Words::new(line);
        let command = umpire.resolve(seat, &mut words)?;
        let bound = Binder::for_user(&umpire, seat, command).words(command, words)?;
        if let Action::BuiltIn(built_in) = command.action {
            self.run_built_in(built_in, &bound, attendant, reply)?;
        } else {
            let mut entry = Entry { line: bound.with_secrets(line, |digest| digest), answers, ..Entry::default() };
            let (turns, undo) = self.first_transaction(command, &bound, &mut entry, attendant, reply)?;
            if command.class != Class::Look {
                self.remember(entry, undo.filter(|_| turns == 0));
                self.finish_turns(seat, turns, &bound, attendant, reply)?;
            }
        }
        reply.was_look = command.class == Class::Look || matches!(command.action, Action::BuiltIn(BuiltIn::Eval));
        reply.request = bound.export.map(Request::Export).or(reply.request.take());
        Ok(())
    }

    /// Runs the command and the first turn that it ends, again after each answer that it needs.
    /// Returns how many turns ended.
    fn first_transaction(
        &mut self,
        command: &Command,
        bound: &Bound,
        entry: &mut Entry,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(u32, Option<Undo>), Halt> {
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        let mut shown = 0;
        loop {
            let given = bound.answers.iter().chain(&entry.answers).cloned().collect();
            umpire.stage().answers.replace(Answers { given, attended: attendant.can_ask() });
            let attempt = umpire.transact(|| {
                umpire.watching_for_the_end(|| umpire.perform(command, seat, bound.arguments.clone()))?;
                umpire.stage().answers.take();
                let ends_turn = self.turns_left() > 0;
                if ends_turn {
                    umpire.end_human_turn(&mut self.programs)?;
                }
                Ok((self.deliver(seat, &bound.paths)?, ends_turn))
            });
            umpire.stage().answers.take();
            match attempt {
                Ok(((output, ends_turn), undo)) => {
                    reply.output.extend(output.into_iter().skip(shown));
                    return Ok((ends_turn.into(), undo));
                }
                Err(Halt::Ask(question)) => {
                    entry.answers.push(self.put_question(attendant, &question, &mut shown));
                }
                Err(halt) => return Err(halt),
            }
        }
    }

    /// Asks the question that stopped a command, after showing what led up to it. `shown` counts the blocks
    /// that earlier questions have shown.
    pub fn put_question(&self, attendant: &mut dyn Attendant, question: &Question, shown: &mut usize) -> String {
        let said = self.umpire.stage().output.take().into_iter();
        let said = said.filter(|(reader, block)| *reader == self.seat() && !matches!(block, Block::File { .. }));
        let news: Vec<Block> = said.map(|(_, block)| block).skip(*shown).collect();
        *shown += news.len();
        self.obtain_answer(attendant, news, question)
    }

    /// Asks until the answer makes sense. Giving up takes the default, since backing out of a command
    /// after seeing its dice would be a way to peek.
    pub(super) fn obtain_answer(
        &self,
        attendant: &mut dyn Attendant,
        mut news: Vec<Block>,
        question: &Question,
    ) -> String {
        loop {
            let answer = attendant.ask(news, question).trim().to_owned();
            match Binder::new(&self.umpire, self.seat()).word("the answer", &question.kind.form, &answer) {
                Err(halt) if !answer.is_empty() => news = vec![Block::text(halt.to_string())],
                _ => return answer,
            }
        }
    }

    pub(super) fn remember(&mut self, entry: Entry, undo: Option<Undo>) {
        self.journal.entries.push(entry);
        self.journal.bot_turns.append(&mut self.programs.played);
        self.unsaved = true;
        let obstacle = undo.as_ref().map_or(Some("the turn has ended"), Undo::obstacle).map(str::to_owned);
        match undo.filter(|_| obstacle.is_none()) {
            Some(undo) => {
                self.undo.drain(..self.undo.len().saturating_sub(UNDO_LIMIT - 1));
                self.undo.push_back(undo);
            }
            None => (self.undo, self.undo_barrier) = (Default::default(), obstacle),
        }
    }

    /// Ends the further turns of a long command, each as a transaction, and closes its journal entry.
    fn finish_turns(
        &mut self,
        reader: Seat,
        mut turns: u32,
        bound: &Bound,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        let umpire = self.umpire.clone();
        let mut result = Ok(());
        while result.is_ok() && self.turns_left() > 0 {
            // Set ahead, so that a save made between two turns has a journal that leads to it.
            self.amend_entry(|entry| entry.stopped_after = Some(turns));
            self.collect_notes(reply);
            if !attendant.carry_on(self, reply) {
                break;
            }
            let turn = umpire.transact(|| {
                umpire.end_human_turn(&mut self.programs)?;
                self.deliver(reader, &bound.paths)
            });
            result = turn.map(|(output, _)| {
                turns += 1;
                reply.output.extend(output);
                self.journal.bot_turns.append(&mut self.programs.played);
                self.amend_entry(|entry| entry.stopped_after = None);
            });
        }
        if self.turns_left() > 0 {
            reply.output.extend(self.stop_turns(reader)?);
            reply.output.push(Block::text(format!("Stopped after {turns} turn{}.", if turns == 1 { "" } else { "s" })));
        }
        let digest = self.digest();
        self.amend_entry(|entry| entry.digest = Some(digest));
        self.arrive(reader, reply)?;
        result.or_else(|halt| if matches!(halt, Halt::Interrupted) { Ok(()) } else { Err(halt) })
    }

    /// Calls off the rest of a long command.
    pub(super) fn stop_turns(&mut self, reader: Seat) -> Result<Vec<Block>, Halt> {
        INTERRUPT.store(false, Ordering::Relaxed);
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        umpire.stop_ending(seat);
        let tidied = umpire.transact(|| {
            umpire.run_hook("interrupted", seat, Rights::Write)?;
            umpire.stop_ending(seat);
            self.deliver(reader, &[])
        });
        tidied.map(|(output, _)| output)
    }

    pub(super) fn amend_entry(&mut self, amend: impl FnOnce(&mut Entry)) {
        self.journal.entries.last_mut().map(amend);
    }
}
