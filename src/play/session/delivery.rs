//! Getting output to those it is for: the reader now, other humans on their turn, and files.

mod launch;

use std::sync::Arc;

use super::Session;
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::kernel::world::Letter;
use crate::play::{NOBODY, Reply, files};
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::output::Block;
use crate::script::style::Style;
use crate::script::types::Form;

/// A seat that stays away for long loses its oldest news.
const INBOX_LIMIT: usize = 200;

impl Session {
    /// Takes what scripts have said, and returns the reader's part. Files are written here, inside the
    /// transaction, so that a failure to write takes the command back.
    pub(super) fn deliver(&self, reader: Seat, named_paths: &[String]) -> Result<Vec<Block>, Halt> {
        let mut own = Vec::new();
        for (seat, block) in self.umpire.stage().output.take() {
            match block {
                Block::File { path, content, append } => self.write(&path, &content, append, named_paths)?,
                _ if seat == reader => own.push(block),
                Block::Text(text, style) if self.umpire.world().seats()[seat].is_human() => {
                    self.umpire.world_mut().change_seat(seat, |state| {
                        let inbox = Arc::make_mut(&mut state.inbox);
                        inbox.drain(..inbox.len().saturating_sub(INBOX_LIMIT - 1));
                        inbox.push(Letter { text, style: style.to_string() });
                    });
                }
                _ => {}
            }
        }
        Ok(own)
    }

    fn write(&self, path: &str, content: &str, append: bool, named_paths: &[String]) -> Result<(), Halt> {
        if self.setup.dry_run || self.is_shared() {
            return Ok(());
        }
        let manifest = self.manifest();
        let path_options = manifest.options.iter().filter(|option| matches!(option.kind.form, Form::Path));
        let given = path_options.filter_map(|option| self.setup.options.get(&option.name).and_then(Value::as_text));
        if !named_paths
            .iter()
            .chain(&manifest.about.files)
            .map(String::as_str)
            .chain(given)
            .any(|allowed| allowed == path)
        {
            return Err(Halt::Rejected(format!(
                "the game may not write `{path}`: you did not name it, and its `files` do not list it."
            )));
        }
        if append { files::append_text(path, content) } else { files::write_text(path, content) }
            .map_err(Halt::Rejected)
    }

    /// Tells whoever is now at the prompt what they have missed and where they stand.
    pub(super) fn arrive(&self, reader: Seat, reply: &mut Reply) -> Result<(), Halt> {
        let seat = self.seat();
        if seat != reader {
            reply.output.push(Block::Handover(seat));
        }
        reply.output.extend(self.take_letters());
        self.look("prompt", reply)
    }

    pub fn has_letters(&self) -> bool {
        self.umpire.world().seats().get(self.seat()).is_some_and(|seat| !seat.inbox.is_empty())
    }

    /// Empties the inbox of the seat at the prompt.
    pub fn take_letters(&self) -> Vec<Block> {
        if !self.has_letters() {
            return Vec::new();
        }
        let seat = self.seat();
        let inbox = self.umpire.world_mut().change_seat(seat, |state| std::mem::take(&mut state.inbox));
        let read = |letter: &Letter| Block::Text(letter.text.clone(), Style::parse(&letter.style).unwrap_or_default());
        inbox.iter().map(read).collect()
    }

    /// Who reads a game's opening. A shared world's first news waits for those who join.
    pub(super) fn first_reader(&self) -> Seat {
        if self.is_shared() { NOBODY } else { self.seat() }
    }

    /// Adds the first screen of a new or loaded game.
    pub(super) fn greet(&mut self, reply: &mut Reply) -> Result<(), Halt> {
        if self.has_human() && !self.is_shared() {
            self.look("opening", reply)?;
            self.arrive(self.seat(), reply)?;
        }
        self.collect_notes(reply);
        Ok(())
    }

    /// Adds what a hook has to say to the seat at the prompt.
    pub fn look(&self, hook: &str, reply: &mut Reply) -> Result<(), Halt> {
        if !self.manifest().handlers(hook).is_empty() {
            self.umpire.run_hook(hook, self.seat(), Rights::View)?;
            reply.output.extend(self.deliver(self.seat(), &[])?);
        }
        Ok(())
    }

    pub(super) fn collect_notes(&mut self, reply: &mut Reply) {
        reply.warnings.append(&mut self.programs.warnings);
        reply.log.append(&mut self.umpire.stage().log.borrow_mut());
    }
}
