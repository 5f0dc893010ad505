//! The commands that every game has.

use super::Session;
use crate::kernel::value::Value;
use crate::play::arguments::Bound;
use crate::play::{Attendant, Reply, Request, read_plain};
use crate::script::data;
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::manifest::BuiltIn;
use crate::script::manifest::Rights;
use crate::script::output::Block;
use crate::script::types::{Form, Type};

impl Session {
    pub(super) fn run_built_in(
        &mut self,
        command: BuiltIn,
        bound: &Bound,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        let argument = bound.arguments.first().and_then(|argument| data::string(argument).ok());
        let argument = argument.as_deref();
        match command {
            BuiltIn::Help => reply.output.extend(self.umpire.help(self.seat(), argument)?),
            BuiltIn::Save => reply.output.extend(self.save(&self.save_path(argument)?)?),
            BuiltIn::Load => *reply = self.load(&self.save_path(argument)?)?,
            BuiltIn::Undo => self.take_back(reply)?,
            BuiltIn::Source => reply.request = argument.map(|path| Request::Source(path.to_owned())),
            BuiltIn::Reload => reply.output.extend(self.reload()?),
            BuiltIn::Eval => reply.output.extend(self.evaluate(argument.unwrap_or_default())?),
            BuiltIn::Quit => self.quit(bound.answers.first(), attendant, reply)?,
        }
        Ok(())
    }

    fn take_back(&mut self, reply: &mut Reply) -> Result<(), Halt> {
        let Some(undo) = self.undo.pop_back() else {
            let reason = self.undo_barrier.as_ref().map(|reason| format!("That cannot be undone, because {reason}."));
            return Err(Halt::Refused(reason.unwrap_or_else(|| "There is nothing to undo.".into())));
        };
        self.umpire.world_mut().undo(undo);
        self.unsaved = true;
        let line = self.journal.entries.pop().map(|entry| self.masked(&entry.line)).unwrap_or_default();
        reply.output.push(Block::text(format!("Took back `{line}`.")));
        self.arrive(self.seat(), reply)
    }

    fn evaluate(&mut self, code: &str) -> Result<Vec<Block>, Halt> {
        let (umpire, seat) = (self.umpire.clone(), self.seat());
        umpire.stage().actor.set(seat);
        let (output, _) = umpire.transact(|| {
            let value = umpire
                .stage()
                .run(|| umpire.rules.program.evaluate(code, "game", umpire.handle(seat, Rights::Write)))?;
            umpire.stop_ending(seat);
            let mut output = self.deliver(seat, &[])?;
            output.extend((value != "()").then(|| Block::text(value)));
            Ok(output)
        })?;
        self.start_checkpoint("`eval` was used");
        self.unsaved = true;
        Ok(output)
    }

    fn quit(&mut self, answer: Option<&String>, attendant: &mut dyn Attendant, reply: &mut Reply) -> Result<(), Halt> {
        let path = self.save_path(None)?;
        let answer = match answer {
            Some(answer) => answer.clone(),
            None if self.unsaved && attendant.can_ask() => {
                let kind = Type { form: Form::Flag, default: Some(Value::Bool(true)) };
                let answer = self.obtain_answer(
                    attendant,
                    Vec::new(),
                    &Question { text: format!("Save to {path} first?"), kind },
                );
                if answer.is_empty() { "yes".into() } else { answer }
            }
            None => "no".into(),
        };
        if read_plain(&Form::Flag, &answer).map_err(Halt::Rejected)? == Value::Bool(true) {
            reply.output.extend(self.save(&path)?);
        }
        reply.request = Some(Request::Quit);
        Ok(())
    }
}
