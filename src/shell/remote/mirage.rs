//! A server's game as a terminal sees it: what came with the last reply, and answers to the rest on request.

use std::cell::RefCell;
use std::rc::Rc;

use super::link::Link;
use crate::host::wire::{Assistance, KeyScene, RECENT_MESSAGES, Request, Response, Scene};
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::play::{Field, Message};
use crate::script::halt::Halt;
use crate::script::output::Block;
use crate::script::picture::Picture;
use crate::shell::outlook::Outlook;

pub struct Mirage {
    link: Rc<RefCell<Link>>,
    pub scene: Scene,
    /// The latest, so that most keys that are typed need not wait for the server.
    assistance: RefCell<Assistance>,
}

impl Mirage {
    pub fn new(link: Rc<RefCell<Link>>, scene: Scene) -> Self {
        Self { link, scene, assistance: RefCell::default() }
    }

    fn keys(&self) -> Option<&KeyScene> {
        self.scene.keys.as_ref()
    }

    fn ask_about(&self, line: &str) -> Assistance {
        match self.link.borrow_mut().inquire(&Request::Assist(line.to_owned())) {
            Some(Response::Assistance(assistance)) => assistance,
            _ => Assistance::default(),
        }
    }

    /// What the server says of a line's finished words.
    fn of_whole_words(&self, line: &str) -> Assistance {
        let words = line.trim_end_matches(|letter: char| !letter.is_whitespace());
        if self.assistance.borrow().line != words {
            self.assistance.replace(self.ask_about(words));
        }
        self.assistance.borrow().clone()
    }
}

impl Outlook for Mirage {
    fn seat(&self) -> Seat {
        self.scene.seat
    }

    fn prompt(&self) -> &str {
        &self.scene.prompt
    }

    fn key_hint(&self) -> Option<&str> {
        self.keys().map(|keys| keys.hint.as_str())
    }

    fn is_waiting(&self) -> bool {
        self.scene.is_waiting
    }

    fn is_hot_seat(&self) -> bool {
        false
    }

    fn status(&self) -> Result<Vec<(String, Value)>, Halt> {
        self.scene.status.clone().map_err(Halt::Rejected)
    }

    fn screen(&self) -> Result<Option<Picture>, Halt> {
        let screen = self.keys().map_or(Ok(None), |keys| keys.screen.clone()).map_err(Halt::Rejected)?;
        Ok(screen.filter(Picture::is_sound))
    }

    fn sidebar(&self) -> Result<Vec<Block>, Halt> {
        let blocks = self.keys().map_or(Ok(Vec::new()), |keys| keys.sidebar.clone()).map_err(Halt::Rejected)?;
        Ok(blocks.into_iter().filter(Block::is_sound).collect())
    }

    fn messages(&self, most: usize) -> Vec<Message> {
        let recalled = (most > RECENT_MESSAGES).then(|| self.link.borrow_mut().inquire(&Request::Recall));
        match recalled.flatten() {
            Some(Response::Recalled(messages)) => messages,
            _ => self.keys().map(|keys| keys.messages.clone()).unwrap_or_default(),
        }
    }

    fn key(&self, key: &str) -> Option<String> {
        Some(self.keys()?.lines.get(key)?.0.clone())
    }

    fn complete(&self, line: &str) -> Option<(usize, Vec<String>)> {
        Some(self.ask_about(line).completions.filter(|(start, _)| line.is_char_boundary(*start)).unwrap_or_default())
    }

    fn hint(&self, line: &str) -> Option<String> {
        line.ends_with(' ').then(|| self.of_whole_words(line).hint)?
    }

    fn wanted(&self, line: &str) -> Option<Field> {
        let is_whole =
            self.keys().is_some_and(|keys| keys.lines.values().any(|(known, is_whole)| known == line && *is_whole));
        if is_whole { None } else { self.ask_about(line).wanted }
    }

    fn secret_start(&self, line: &str) -> Option<usize> {
        self.of_whole_words(line).secret_start.filter(|&start| line.is_char_boundary(start))
    }

    /// With nobody to ask, any word but the first could be a password.
    fn masked(&self, line: &str) -> String {
        match self.link.borrow_mut().inquire(&Request::Mask(line.to_owned())) {
            Some(Response::Masked(line)) => line,
            _ => line.split_whitespace().next().unwrap_or_default().to_owned(),
        }
    }
}
