//! The thread that has one world open. It serves its guests one step at a time, and keeps the world's time while
//! nobody is there.

mod conversation;
mod guest;
mod guests;
mod handle;
mod line;
mod outbox;
mod terminal;
mod timekeeper;
mod window;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{OwnedSemaphorePermit, mpsc, oneshot};

use self::guest::Guest;
use self::guests::Guests;
pub use self::handle::{Facade, Handle};
use self::timekeeper::Timekeeper;
use super::guard::Client;
use super::hashing::Hashing;
use crate::host::wire::{Hello, Request};
use crate::host::{Compile, Hashed, Pass, Venue};

/// Jobs that are done in a row before anything else gets a turn.
const BURST: usize = 32;
/// With this many waiting, commands are answered first, and their pages drawn when there is time.
const BACKLOG: usize = 16;
/// How long a long command rests while its client has yet to read what it said.
const TO_READ: Duration = Duration::from_millis(10);

/// What all keepers share.
pub struct Services {
    pub compile: Compile,
    pub allows_local_webhooks: bool,
    pub hashing: Hashing,
    pub runtime: tokio::runtime::Handle,
}

/// What a browser's cookies say.
#[derive(Default)]
pub struct Credentials {
    pub pass: Option<Pass>,
    pub is_owner: bool,
}

pub struct Arrival {
    pub socket: u64,
    pub hello: Hello,
    pub client: Client,
    pub credentials: Credentials,
    pub outbox: mpsc::Sender<Utf8Bytes>,
}

pub enum Job {
    Arrive(Box<Arrival>),
    Request {
        socket: u64,
        request: Request,
        _turn: OwnedSemaphorePermit,
    },
    Depart(u64),
    /// For the guest with a key, whose command waits for it.
    Hashed {
        key: String,
        hashed: Option<Hashed>,
    },
    /// Asks who the guest with a key is logged in as.
    Identify {
        key: String,
        answer: oneshot::Sender<Option<Pass>>,
    },
    Close,
}

struct Keeper {
    venue: Venue,
    guests: Guests,
    timekeeper: Timekeeper,
    services: Arc<Services>,
    /// For work that is done elsewhere, and comes back as a job.
    own_jobs: Sender<Job>,
}

impl Keeper {
    fn run(&mut self, jobs: &Receiver<Job>) {
        let mut rest = Duration::ZERO;
        loop {
            let first = match jobs.recv_timeout(rest) {
                Err(RecvTimeoutError::Disconnected) => break,
                received => received.ok(),
            };
            let burst: Vec<Job> = first.into_iter().chain(jobs.try_iter()).take(BURST).collect();
            let is_behind = burst.len() >= BACKLOG;
            for job in burst {
                if matches!(job, Job::Close) {
                    return self.guests.dismiss(&mut self.venue, |_| true);
                }
                self.handle(job, is_behind);
            }
            rest = self.do_chores().saturating_duration_since(Instant::now());
        }
    }

    /// Does a little of all that no job asks for, and says when there is more.
    fn do_chores(&mut self) -> Instant {
        let next_look = self.timekeeper.keep_time(&mut self.venue, &mut self.guests, &self.services);
        let has_more = self.guests.next_paused().map(|key| self.serve(&key, Guest::go_on)).is_some();
        self.guests.notice_changes(&mut self.venue, None);
        let next_drawing = self.guests.refresh_one(&mut self.venue);
        let next_turn =
            self.guests.has_long_commands().then(|| Instant::now() + if has_more { Duration::ZERO } else { TO_READ });
        [next_drawing, next_turn].into_iter().flatten().fold(next_look, Instant::min)
    }

    fn handle(&mut self, job: Job, is_behind: bool) {
        match job {
            Job::Arrive(arrival) => self.guests.receive(&mut self.venue, *arrival),
            Job::Request { socket, request: Request::Leave, .. } => {
                self.guests.dismiss(&mut self.venue, |guest| guest.is_on(socket))
            }
            Job::Request { socket, request, .. } => {
                let key = self.guests.key_of(socket).unwrap_or_default();
                self.serve(&key, |guest, venue| guest.heed(venue, request, is_behind));
            }
            Job::Depart(socket) => self.guests.part(&mut self.venue, socket),
            Job::Hashed { key, hashed } => self.serve(&key, |guest, venue| guest.take_hashed(venue, hashed)),
            Job::Identify { key, answer } => self.serve(&key, |guest, venue| drop(answer.send(guest.pass(venue)))),
            Job::Close => {}
        }
    }

    /// Does something for a guest, and sends off any hashing that they then wait for.
    fn serve(&mut self, key: &str, work: impl FnOnce(&mut Guest, &mut Venue)) {
        self.guests.attend(key, &mut self.venue, |guest, venue| {
            work(guest, venue);
            let Some(job) = guest.take_hashing() else { return };
            if !self.services.hashing.admits(guest.client) {
                return guest.take_hashed(venue, None);
            }
            let (services, jobs, key) = (self.services.clone(), self.own_jobs.clone(), key.to_owned());
            self.services
                .runtime
                .spawn(async move { drop(jobs.send(Job::Hashed { key, hashed: services.hashing.run(job).await })) });
        });
    }
}
