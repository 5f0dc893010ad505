//! Turning one guest's requests into commands, and what those say into messages.

use std::rc::Rc;

use super::conversation::{Conversation, Event};
use super::outbox::Outbox;
use super::terminal;
use super::window::Window;
use crate::host::wire::{Hello, Order, Request, Response};
use crate::host::{Attending, HashingJob};
use crate::play::{Input, Reply, is_blank};
use crate::script::halt::Halt;
use crate::storage::text::{MAX_LINE, TooLong};
use crate::web::faults::{FAULT, report};
use crate::web::html::forms;

const LONGEST_TOKEN: usize = 64;

/// The way to a guest, and what is being said over it.
pub struct Line {
    world: Rc<str>,
    pub outbox: Outbox,
    /// Present for a browser.
    pub window: Option<Window>,
    is_attended: bool,
    pub conversation: Option<Conversation>,
    /// The latest command's.
    token: Option<String>,
    pub hashing: Option<HashingJob>,
}

impl Line {
    pub fn new(world: Rc<str>, hello: &Hello) -> Self {
        let (window, is_attended) = (hello.page.is_some().then(Window::default), hello.attended);
        Self { world, outbox: Outbox::default(), window, is_attended, conversation: None, token: None, hashing: None }
    }

    pub fn heed(&mut self, visitor: &mut Attending, request: Request) {
        let response = match request {
            Request::Order { token, order } => return self.begin(visitor, token, order),
            Request::Answer { number, text } if number == self.outbox.count() => {
                return self.converse(visitor, |conversation, visitor| conversation.answer(visitor, text.as_deref()));
            }
            Request::Watch(address) => {
                self.window.iter_mut().for_each(|window| window.turn_to(address.clone()));
                return self.refresh(visitor);
            }
            Request::Assist(line) if line.len() <= MAX_LINE => {
                Response::Assistance(terminal::assistance(&visitor.view(), line))
            }
            Request::Assist(_) => Response::Assistance(Default::default()),
            Request::Mask(line) => Response::Masked(visitor.view().masked(&line)),
            Request::Recall => Response::Recalled(visitor.view().messages(usize::MAX)),
            Request::Poll => Response::Polled(self.conversation.is_none() && visitor.has_news()),
            Request::Answer { .. } | Request::Stop | Request::Leave => return,
        };
        self.outbox.send(&response);
    }

    /// An order that has been seen before is not begun again: its reply is on its way, or has been sent anew.
    fn begin(&mut self, visitor: &mut Attending, token: String, order: Order) {
        if self.conversation.is_some() || self.token.as_ref() == Some(&token) || token.len() > LONGEST_TOKEN {
            return;
        }
        // After a restart, only the journal knows.
        let was_done = self.token.is_none() && visitor.has_done(&token).unwrap_or(false);
        visitor.begin(&token);
        self.token = Some(token);
        match self.conversation_for(visitor, order) {
            _ if was_done => {
                self.tell(visitor, Event::Done(Reply::saying("That was done before the connection broke.")))
            }
            Ok(conversation) => {
                self.window.iter_mut().for_each(|window| window.begin(&visitor.view(), &conversation.input.line));
                self.conversation = Some(conversation);
                self.converse(visitor, |conversation, visitor| Some(conversation.begin(visitor)));
            }
            Err(halt) => self.tell(visitor, Event::Done(Reply::failed(&halt))),
        }
    }

    fn conversation_for(&self, visitor: &Attending, order: Order) -> Result<Conversation, Halt> {
        let (view, is_key) = (visitor.view(), matches!(order, Order::Key(_)));
        let line = match order {
            Order::Line(line) => line,
            Order::Form(start, values) => forms::compose(&view, &start, &values)?,
            Order::Key(key) => view.key(&key).filter(|line| line != "quit").unwrap_or_default(),
        };
        if line.len() > MAX_LINE {
            return Err(Halt::Rejected(TooLong.to_string()));
        }
        // A line break would let prose pass for a line of the game's own.
        let line = if is_blank(&line) { String::new() } else { line.trim().replace(['\n', '\r'], " ") };
        let input =
            Input { attended: self.is_attended, page: self.window.as_ref().map(Window::address), ..Input::new(line) };
        Ok(if is_key { Conversation::completing(input) } else { Conversation::new(input) })
    }

    pub fn converse(
        &mut self,
        visitor: &mut Attending,
        step: impl FnOnce(&mut Conversation, &mut Attending) -> Option<Event>,
    ) {
        let Some(conversation) = &mut self.conversation else { return };
        let (before, event) = (conversation.input.line.len(), step(conversation, visitor));
        if conversation.input.line.len() != before {
            self.window.iter_mut().for_each(|window| window.begin(&visitor.view(), &conversation.input.line));
        }
        event.into_iter().for_each(|event| self.tell(visitor, event));
    }

    pub fn tell(&mut self, visitor: &mut Attending, mut event: Event) {
        match &mut event {
            Event::Done(reply) => {
                self.conversation = None;
                self.censor(visitor, reply);
            }
            Event::More(progress) => self.censor(visitor, &mut progress.news),
            Event::Ask(_) => {}
            Event::Hash(job) => return self.hashing = Some(job.clone()),
        }
        match &mut self.window {
            Some(window) => window.tell(&mut self.outbox, visitor, event, self.token.as_deref()),
            None => terminal::tell(&mut self.outbox, visitor, event, self.is_attended),
        }
    }

    /// Brings a browser its news, and draws its page anew. While a command is under way, that command does so.
    pub fn refresh(&mut self, visitor: &mut Attending) {
        let mut news = Reply::default();
        if self.conversation.is_none() {
            let was_in = visitor.pass().is_some();
            visitor.refresh().err().filter(|_| was_in && visitor.pass().is_none()).inspect(|halt| news.fail(halt));
            visitor.bring_news(&mut news);
            self.censor(visitor, &mut news);
        }
        let is_asking = self.conversation.as_ref().is_some_and(Conversation::is_asking);
        self.window.iter_mut().for_each(|window| window.refresh(&mut self.outbox, visitor, &news, is_asking));
    }

    /// A fault, or what a script prints, may quote what is hidden. So that goes to the host, and to administrators.
    fn censor(&self, visitor: &Attending, reply: &mut Reply) {
        let fault = reply.is_fault.then_some(&reply.message);
        reply
            .log
            .iter()
            .chain(&reply.warnings)
            .chain(fault)
            .for_each(|line| report(&format!("{}: {line}", self.world)));
        if !visitor.view().is_administrator() {
            (reply.log, reply.warnings, reply.place) = Default::default();
            reply.message = if reply.is_fault { FAULT.into() } else { std::mem::take(&mut reply.message) };
        }
    }
}
