//! Replies that are handed to a caller, and not written.

use std::io;

use serde_json::Value as Json;

use super::{Batch, Driver};
use crate::play::text::{MAX_LINE, TooLong};
use crate::play::{Reply, Session};
use crate::script::halt::Halt;

impl Driver {
    pub fn opening_as_json(&mut self) -> io::Result<Json> {
        let opening = self.opening.take().unwrap_or_default();
        self.hand_over(opening, 0, "")
    }

    pub fn answer(&mut self, line: &str, number: usize) -> io::Result<Json> {
        let mut reply = Reply::default();
        if line.len() > MAX_LINE {
            reply.fail(&Halt::Rejected(TooLong.to_string()));
            return self.hand_over(reply, number, "");
        }
        let shown = self.session.masked(line);
        if !Session::is_blank(line) {
            reply = self.session.run(line, &mut Batch { console: &mut self.console, autosave: &mut self.autosave });
        }
        if self.settle(&mut reply).is_some() {
            reply.fail(&Halt::Rejected("`source` is not offered here: run the file's lines one by one.".into()));
        }
        self.hand_over(reply, number, &shown)
    }

    fn hand_over(&mut self, mut reply: Reply, number: usize, command: &str) -> io::Result<Json> {
        self.console.show_notes(&mut reply)?;
        Ok(self.as_json(&mut reply, number, command))
    }
}
