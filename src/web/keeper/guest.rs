//! One tab or terminal that is visiting a world, across as many sockets as it takes.

use std::rc::Rc;
use std::time::Instant;

use super::conversation::Event;
use super::line::Line;
use super::{Arrival, Credentials};
use crate::host::wire::{Request, Response};
use crate::host::{Attending, Hashed, HashingJob, Pass, Venue, Visitor};
use crate::play::Actor;
use crate::web::guard::Client;

pub struct Guest {
    pub client: Client,
    visitor: Visitor,
    line: Line,
    /// When the last socket closed, or the last request came.
    pub last_heard: Instant,
    /// Whether they are in line to have their page drawn at once.
    pub is_listed: bool,
}

impl Guest {
    pub fn new(world: Rc<str>, arrival: &Arrival) -> Self {
        let line = Line::new(world, &arrival.hello);
        let visitor = Visitor::remote(&arrival.client.name(), line.window.is_some());
        Self { client: arrival.client, visitor, line, last_heard: Instant::now(), is_listed: false }
    }

    pub fn socket(&self) -> Option<u64> {
        self.line.outbox.socket()
    }

    pub fn is_on(&self, socket: u64) -> bool {
        self.socket() == Some(socket)
    }

    pub fn actor(&self) -> Actor {
        self.visitor.actor()
    }

    /// Whether they have a page that could be drawn anew just now.
    pub fn is_watching(&self) -> bool {
        self.line.window.is_some() && self.socket().is_some() && self.line.conversation.is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.line.conversation.as_ref().is_some_and(|conversation| conversation.is_paused)
    }

    pub fn has_room(&self) -> bool {
        self.line.outbox.has_room()
    }

    pub fn pass(&mut self, venue: &mut Venue) -> Option<Pass> {
        venue.attend(&mut self.visitor, |visitor| visitor.pass())
    }

    pub fn take_hashing(&mut self) -> Option<HashingJob> {
        self.line.hashing.take()
    }

    /// Gives them a socket, in place of any other, and brings it up to date.
    pub fn attach(&mut self, venue: &mut Venue, arrival: Arrival, key: &str) {
        let (Arrival { socket, hello, credentials, outbox, .. }, line) = (arrival, &mut self.line);
        let (is_resumed, was_away, greeting) =
            (hello.key.as_deref() == Some(key), line.outbox.socket().is_none(), venue.greeting());
        if line.window.is_some() {
            line.outbox.send(&serde_json::json!({ "replaced": true }));
        }
        line.outbox.attach(Some((socket, outbox)));
        line.outbox.send(&Response::Welcome { key: key.to_owned(), is_resumed });
        line.outbox.repeat_after(if is_resumed { hello.seen } else { 0 });
        self.last_heard = Instant::now();
        venue.attend(&mut self.visitor, |visitor| {
            let _ = was_away.then(|| visitor.come_back());
            let Some(window) = &mut line.window else {
                if !is_resumed {
                    line.tell(visitor, Event::Done(greeting));
                }
                return;
            };
            if visitor.pass().is_none() {
                let_in(visitor, &credentials);
                window.kept = visitor.pass();
            }
            window.turn_to(hello.page.unwrap_or_default());
            window.forget();
            line.refresh(visitor);
        });
    }

    pub fn detach(&mut self, venue: &mut Venue) {
        self.line.outbox.attach(None);
        self.last_heard = Instant::now();
        let _ = venue.attend(&mut self.visitor, |visitor| visitor.step_out());
    }

    /// Ends a long command, and writes down their connect time.
    pub fn leave(&mut self, venue: &mut Venue) {
        self.call_off();
        while self.is_paused() {
            self.go_on(venue);
        }
        if self.socket().is_some() {
            self.detach(venue);
        }
    }

    pub fn call_off(&mut self) {
        self.line.conversation.iter_mut().for_each(|conversation| conversation.wants_stop = true);
    }

    pub fn heed(&mut self, venue: &mut Venue, request: Request, is_hurried: bool) {
        self.last_heard = Instant::now();
        self.line.window.iter_mut().for_each(|window| window.is_hurried = is_hurried);
        if matches!(request, Request::Stop) {
            return self.call_off();
        }
        venue.attend(&mut self.visitor, |visitor| self.line.heed(visitor, request));
    }

    pub fn is_owed_a_page(&self) -> bool {
        self.line.window.as_ref().is_some_and(|window| window.is_stale)
    }

    pub fn go_on(&mut self, venue: &mut Venue) {
        venue.attend(&mut self.visitor, |visitor| {
            self.line.converse(visitor, |conversation, visitor| Some(conversation.go_on(visitor)))
        });
    }

    pub fn take_hashed(&mut self, venue: &mut Venue, hashed: Option<Hashed>) {
        venue.attend(&mut self.visitor, |visitor| {
            self.line.converse(visitor, |conversation, visitor| Some(conversation.take_hashed(visitor, hashed)));
        });
    }

    pub fn refresh(&mut self, venue: &mut Venue) {
        venue.attend(&mut self.visitor, |visitor| self.line.refresh(visitor));
    }
}

fn let_in(visitor: &mut Attending, Credentials { pass, is_owner }: &Credentials) {
    let is_in = pass.as_ref().is_some_and(|pass| visitor.admit(Some(pass)).is_ok());
    if !is_in && *is_owner {
        let _ = visitor.admit(None);
    }
}
