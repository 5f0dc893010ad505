//! What a browser is sent: what commands say, and those regions of its page that have changed.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::json;

use super::conversation::Event;
use super::outbox::Outbox;
use crate::host::{Attending, Pass};
use crate::play::{Drawn, Field, Outcome, Reply, View};
use crate::script::output::Block;
use crate::web::html::{self, blocks};

const LONGEST_ADDRESS: usize = 500;
/// How often the page is drawn while turns go by.
const FRAME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Window {
    address: String,
    /// A digest of what each region holds, in the order in which they are drawn.
    shown: Vec<u64>,
    digester: RandomState,
    drawn: Option<Instant>,
    /// The command that is under way, without its secrets.
    command: String,
    /// The login that the browser's cookie stands for.
    pub kept: Option<Pass>,
    /// The login that the kept messages were for.
    reader: Option<Pass>,
    /// Whether the reply to the command that is under way may go ahead of its page.
    pub is_hurried: bool,
    /// Whether one has.
    pub is_stale: bool,
}

/// One step of a command, or news.
#[derive(Default, Serialize)]
struct Said<'a> {
    number: u64,
    /// Missing for news.
    token: Option<&'a str>,
    command: &'a str,
    html: String,
    /// Whether it needs more room than a few lines.
    is_large: bool,
    /// Missing while the command goes on.
    outcome: Option<Outcome>,
    message: String,
    /// Turns done and left.
    progress: Option<(u32, u32)>,
    question: Option<&'a Field>,
}

impl Said<'_> {
    fn of(visitor: &Attending, output: &[Block], was_look: bool) -> Self {
        let html = blocks::all(output, &visitor.view()).into_string();
        Self { html, is_large: blocks::is_large(output, was_look), ..Self::default() }
    }

    fn ending(visitor: &Attending, reply: &Reply) -> Self {
        let notes = reply.log.iter().chain(&reply.warnings).map(Block::text);
        let output: Vec<Block> = notes.chain(reply.output.iter().cloned()).collect();
        Self { outcome: Some(reply.outcome), message: reply.sentence(), ..Self::of(visitor, &output, reply.was_look) }
    }

    fn send(self, outbox: &mut Outbox) {
        outbox.send_numbered(|number| json!({ "said": Said { number, ..self } }));
    }
}

impl Window {
    pub fn address(&self) -> String {
        self.address.clone()
    }

    pub fn turn_to(&mut self, address: String) {
        self.address = if address.len() <= LONGEST_ADDRESS { address } else { String::new() };
    }

    /// Makes the next drawing send everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn begin(&mut self, view: &View, line: &str) {
        self.command = view.masked(line);
    }

    /// A refusal comes after its page, so that it can be put beside what is on that.
    pub fn tell(&mut self, outbox: &mut Outbox, visitor: &mut Attending, event: Event, token: Option<&str>) {
        match event {
            Event::Done(reply) => {
                match reply.outcome {
                    // A look changes nothing, and others' changes reach the page in their own time.
                    Outcome::Ok if reply.was_look => {}
                    Outcome::Ok if self.is_hurried && self.kept == visitor.pass() => self.is_stale = true,
                    _ => self.draw(outbox, visitor, None),
                }
                Said { token, command: &std::mem::take(&mut self.command), ..Said::ending(visitor, &reply) }
                    .send(outbox);
            }
            Event::More(progress) => {
                if self.drawn.is_none_or(|drawn| drawn.elapsed() > FRAME) {
                    self.draw(outbox, visitor, None);
                }
                let (said, progress) = (Said::ending(visitor, &progress.news), Some((progress.done, progress.left)));
                Said { token, command: &self.command, progress, outcome: None, ..said }.send(outbox);
            }
            Event::Ask(ask) => {
                self.draw(outbox, visitor, ask.glimpse.page);
                Said {
                    token,
                    command: &self.command,
                    question: Some(&ask.field),
                    ..Said::of(visitor, &ask.output, false)
                }
                .send(outbox);
            }
            Event::Hash(_) => {}
        }
    }

    pub fn refresh(&mut self, outbox: &mut Outbox, visitor: &mut Attending, news: &Reply, is_asking: bool) {
        self.is_stale = false;
        if !is_asking || self.shown.is_empty() {
            self.draw(outbox, visitor, None);
        }
        if news.has_news() || news.outcome != Outcome::Ok {
            Said::ending(visitor, news).send(outbox);
        }
    }

    /// Draws the page, unless it was drawn when a question was asked.
    fn draw(&mut self, outbox: &mut Outbox, visitor: &mut Attending, page: Option<Drawn>) {
        let pass = visitor.pass();
        // What one player was told is not for the next who uses this browser.
        if std::mem::replace(&mut self.reader, pass.clone())
            .is_some_and(|reader| !pass.as_ref().is_some_and(|pass| pass.is_of(&reader)))
        {
            outbox.forget();
        }
        if std::mem::replace(&mut self.kept, pass.clone()) != pass {
            outbox.send(&json!({ "session": pass.is_some() }));
        }
        let regions = html::frame::regions(visitor, &self.address, page);
        let digests: Vec<u64> = regions.iter().map(|(_, content)| self.digester.hash_one(content)).collect();
        let is_new = |&(index, _): &(usize, _)| self.shown.get(index) != digests.get(index);
        let changed: serde_json::Map<_, _> = regions
            .into_iter()
            .enumerate()
            .filter(is_new)
            .map(|(_, (name, content))| (name.into(), content.into()))
            .collect();
        if !changed.is_empty() {
            outbox.send(&json!({ "frame": changed }));
        }
        (self.shown, self.drawn, self.is_stale) = (digests, Some(Instant::now()), false);
    }
}
