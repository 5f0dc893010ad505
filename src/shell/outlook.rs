//! What a terminal needs to know of a game, be that in this process or on a server.

use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::play::{Field, Message, View};
use crate::script::halt::{Halt, Question};
use crate::script::output::Block;
use crate::script::picture::Picture;

/// Each method means what [`View`]'s of the same name does.
pub trait Outlook {
    fn seat(&self) -> Seat;
    fn prompt(&self) -> &str;
    /// The line of help for a mode that takes keys; `None` in any other.
    fn key_hint(&self) -> Option<&str>;
    fn is_waiting(&self) -> bool;
    fn is_hot_seat(&self) -> bool;
    fn status(&self) -> Result<Vec<(String, Value)>, Halt>;
    fn screen(&self) -> Result<Option<Picture>, Halt>;
    fn sidebar(&self) -> Result<Vec<Block>, Halt>;
    fn messages(&self, most: usize) -> Vec<Message>;
    fn key(&self, key: &str) -> Option<String>;
    fn complete(&self, line: &str) -> Option<(usize, Vec<String>)>;
    fn hint(&self, line: &str) -> Option<String>;
    fn wanted(&self, line: &str) -> Option<Field>;
    fn secret_start(&self, line: &str) -> Option<usize>;
    fn masked(&self, line: &str) -> String;

    /// A server judges answers by itself, and asks again.
    fn judge(&self, _question: &Question, _answer: &str) -> Result<(), Halt> {
        Ok(())
    }
}

impl Outlook for View {
    fn seat(&self) -> Seat {
        self.seat()
    }

    fn prompt(&self) -> &str {
        self.prompt()
    }

    fn key_hint(&self) -> Option<&str> {
        self.mode().keys.as_ref().map(|_| self.mode().hint.as_str())
    }

    fn is_waiting(&self) -> bool {
        self.is_waiting()
    }

    fn is_hot_seat(&self) -> bool {
        self.is_hot_seat()
    }

    fn status(&self) -> Result<Vec<(String, Value)>, Halt> {
        self.status()
    }

    fn screen(&self) -> Result<Option<Picture>, Halt> {
        self.screen()
    }

    fn sidebar(&self) -> Result<Vec<Block>, Halt> {
        self.sidebar()
    }

    fn messages(&self, most: usize) -> Vec<Message> {
        self.messages(most)
    }

    fn key(&self, key: &str) -> Option<String> {
        self.key(key)
    }

    fn complete(&self, line: &str) -> Option<(usize, Vec<String>)> {
        self.complete(line)
    }

    fn hint(&self, line: &str) -> Option<String> {
        self.hint(line)
    }

    fn wanted(&self, line: &str) -> Option<Field> {
        self.wanted(line)
    }

    fn secret_start(&self, line: &str) -> Option<usize> {
        self.secret_start(line)
    }

    fn masked(&self, line: &str) -> String {
        self.masked(line)
    }

    fn judge(&self, question: &Question, answer: &str) -> Result<(), Halt> {
        self.judge(question, answer)
    }
}
