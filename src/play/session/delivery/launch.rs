//! The `launch` hook, by which a game works as a program that makes a file and leaves.

use std::collections::BTreeMap;
use std::path::Path;

use crate::kernel::value::Value;
use crate::play::{Attendant, Reply, Request, Session};
use crate::script::fault::Fault;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::meter::Budget;
use crate::script::output::Block;
use crate::script::stage::Answers;
use crate::script::{Handler, data};

impl Session {
    /// Runs the game's `launch` hook, if it has one, and adds to the opening. A reply that asks to quit
    /// means that no commands are to be read.
    pub fn launch(&mut self, attendant: &mut dyn Attendant, opening: &mut Reply) -> Result<(), Halt> {
        let Some(hook) = self.manifest().handlers("launch").first().cloned() else { return Ok(()) };
        let path = self.save_path(None)?;
        let next = self.call_until_answered(&hook, &self.files_in_sight(&path), attendant, opening);
        self.collect_notes(opening);
        let next = next?;
        if !["play", "quit", "save"].contains(&next.as_str()) {
            let message = format!("`launch` returns \"play\", \"quit\" or \"save\", not {next}.");
            return Err(Fault::new((*hook.place).clone(), message).into());
        }
        if next == "save" {
            opening.output.extend(self.save(&path)?);
        }
        opening.request = (next != "play").then_some(Request::Quit);
        Ok(())
    }

    /// The hook can change nothing, so it is simply called again after each answer.
    fn call_until_answered(
        &self,
        hook: &Handler,
        files: &Value,
        attendant: &mut dyn Attendant,
        opening: &mut Reply,
    ) -> Result<String, Halt> {
        let (stage, seat) = (self.umpire.stage(), self.seat());
        let (mut answers, mut shown) = (Vec::new(), 0);
        stage.actor.set(seat);
        loop {
            stage.answers.replace(Answers { given: answers.clone().into(), attended: true });
            let mut arguments = [self.umpire.handle(seat, Rights::Read), data::from_value(files)];
            let result = self.umpire.call(Budget::World, hook, &mut arguments);
            stage.answers.take();
            if result.is_err() {
                stage.output.borrow_mut().retain(|(_, block)| !matches!(block, Block::File { .. }));
            }
            let news = self.deliver(seat, &[])?.into_iter().skip(shown);
            shown += news.len();
            opening.output.extend(news);
            let Err(Halt::Ask(question)) = result else { return result.map(|next| data::describe(&next)) };
            answers.push(self.obtain_answer(attendant, std::mem::take(&mut opening.output), &question));
        }
    }

    /// All that the hook learns of the disk.
    fn files_in_sight(&self, save: &str) -> Value {
        let prefixes = &self.manifest().about.watched_prefixes;
        let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)));
        names.sort();
        let fields = [
            ("save", save.into()),
            ("save_exists", Value::Bool(Path::new(save).is_file())),
            ("watched", names.into_iter().map(Value::from).collect::<Vec<_>>().into()),
        ];
        BTreeMap::from(fields.map(|(name, value)| (name.to_owned(), value))).into()
    }
}
