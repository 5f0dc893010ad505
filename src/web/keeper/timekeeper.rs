//! What a keeper does by the clock: the world's duties, noticing other processes, and sending alerts.

use std::sync::PoisonError;
use std::time::{Duration, Instant};

use super::Services;
use super::conversation::{Conversation, Event};
use super::guests::Guests;
use super::handle::{Facade, SharedFacade};
use crate::host::{Venue, Visitor};
use crate::play::{Input, Outcome};
use crate::web::faults::report;
use crate::web::webhook;

/// How often the file is looked at while anyone is connected, and while nobody is.
const WATCHED: Duration = Duration::from_millis(100);
const UNWATCHED: Duration = Duration::from_secs(1);
/// How long the world's time stands still after a round that has failed, unless a player's command tries it again.
const AFTER_FAILURE: Duration = Duration::from_secs(30);
const TIDYING: Duration = Duration::from_secs(1);
const BETWEEN_POSTS: Duration = Duration::from_secs(5);

pub struct Timekeeper {
    world: String,
    facade: SharedFacade,
    /// The edition of the rules that the facade shows.
    edition: Option<u32>,
    /// Stands in for a player, as duties are done by whoever comes by.
    visitor: Visitor,
    /// A run of rounds that is under way.
    catching_up: Option<Conversation>,
    next_look: Instant,
    next_tidying: Instant,
    next_post: Instant,
}

impl Timekeeper {
    pub fn new(world: &str, facade: SharedFacade, venue: &mut Venue) -> Self {
        let (now, visitor) = (Instant::now(), Visitor::default());
        let mut timekeeper = Self {
            world: world.to_owned(),
            facade,
            edition: None,
            visitor,
            catching_up: None,
            next_look: now,
            next_tidying: now,
            next_post: now,
        };
        timekeeper.show(venue);
        timekeeper
    }

    /// Does what is due, and says when to come again.
    pub fn keep_time(&mut self, venue: &mut Venue, guests: &mut Guests, services: &Services) -> Instant {
        let now = Instant::now();
        if now >= self.next_look {
            let rest = self.catch_up(venue).unwrap_or(if guests.is_empty() { UNWATCHED } else { WATCHED });
            self.next_look = Instant::now() + rest;
        }
        if now >= self.next_tidying {
            guests.tidy(venue);
            self.show(venue);
            self.post_alerts(venue, services.allows_local_webhooks);
            self.next_tidying = now + TIDYING;
        }
        self.next_look.min(self.next_tidying)
    }

    /// Says how long to rest, unless all is as usual.
    fn catch_up(&mut self, venue: &mut Venue) -> Option<Duration> {
        let (mut conversation, is_new) =
            self.catching_up.take().map_or_else(|| (Conversation::new(Input::default()), true), |begun| (begun, false));
        let event = venue.attend(&mut self.visitor, |visitor| {
            if is_new { conversation.begin(visitor) } else { conversation.go_on(visitor) }
        });
        let (reply, rest) = match event {
            Event::More(progress) => {
                self.catching_up = Some(conversation);
                (progress.news, Some(Duration::ZERO))
            }
            Event::Done(reply) if reply.outcome != Outcome::Ok => (reply, Some(AFTER_FAILURE)),
            Event::Done(reply) => (reply, None),
            _ => return None,
        };
        let failure = (reply.outcome != Outcome::Ok).then_some(&reply.message);
        reply
            .log
            .iter()
            .chain(&reply.warnings)
            .chain(failure)
            .for_each(|line| report(&format!("{}: {line}", self.world)));
        rest
    }

    fn show(&mut self, venue: &mut Venue) {
        let (summary, edition) = (venue.attend(&mut self.visitor, |visitor| visitor.summary()), venue.edition());
        let (rules, mut facade) =
            (venue.game().table().rules(), self.facade.lock().unwrap_or_else(PoisonError::into_inner));
        if self.edition.replace(edition) != Some(edition) {
            let (about, palette) = (rules.manifest.about.clone(), rules.manifest.site.palette.clone());
            *facade =
                Facade { game: about.name, palette, is_outdated: rules.sources.are_outdated(), ..Facade::default() };
        }
        facade.summary = summary;
    }

    fn post_alerts(&mut self, venue: &mut Venue, allows_local: bool) {
        let Some(Ok(Some(alerts))) = (Instant::now() >= self.next_post).then(|| venue.take_alerts()) else { return };
        self.next_post = Instant::now() + BETWEEN_POSTS;
        let world = self.world.clone();
        let send = move || {
            webhook::post(&world, &alerts, allows_local)
                .unwrap_or_else(|error| report(&format!("{world}: the webhook failed: {error}.")))
        };
        let _ = std::thread::Builder::new().spawn(send);
    }
}
