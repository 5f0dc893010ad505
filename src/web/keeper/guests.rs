//! Everyone who is visiting one world, and whose page is to be drawn next.
//!
//! Drawing every page after every change would cost the square of the players. So a change is shown at once to those
//! whose own things it touched, and to the rest in turn, within a share of the thread's time.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::Arrival;
use super::guest::Guest;
use crate::host::{Pulse, Venue};
use crate::play::{self, Actor};

const MOST_GUESTS: usize = 4_000;
/// How long a guest without a socket is remembered, if they are logged in and if they are not.
const MEMBERS_GRACE: Duration = Duration::from_secs(15 * 60);
const STRANGERS_GRACE: Duration = Duration::from_secs(60);
/// How long their long command goes on.
const COMMANDS_GRACE: Duration = Duration::from_secs(30);
/// After drawing for a bystander, the thread does other things for this many times as long.
const REST_FACTOR: u32 = 9;
/// The least time between two rounds of the bystanders.
const ROUND_TIME: Duration = Duration::from_millis(100);

pub struct Guests {
    world: Rc<str>,
    by_key: HashMap<String, Guest>,
    keys: HashMap<u64, String>,
    /// Those with a long command, in the order of their turns.
    busy: VecDeque<String>,
    pulse: Pulse,
    concerned: VecDeque<String>,
    bystanders: Vec<String>,
    /// Whether anything has changed since the bystanders were listed.
    is_stale: bool,
    next_drawing: Instant,
    next_round: Instant,
}

impl Guests {
    pub fn new(world: &str) -> Self {
        let (by_key, keys, busy, pulse, concerned, bystanders) = Default::default();
        let (world, now) = (world.into(), Instant::now());
        Self {
            world,
            by_key,
            keys,
            busy,
            pulse,
            concerned,
            bystanders,
            is_stale: false,
            next_drawing: now,
            next_round: now,
        }
    }

    /// Whether nobody is connected.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn key_of(&self, socket: u64) -> Option<String> {
        self.keys.get(&socket).filter(|&key| self.by_key.get(key).is_some_and(|guest| guest.is_on(socket))).cloned()
    }

    pub fn receive(&mut self, venue: &mut Venue, arrival: Arrival) {
        let known = arrival.hello.key.clone().filter(|key| self.by_key.contains_key(key));
        if known.is_none() && self.by_key.len() >= MOST_GUESTS {
            let oldest =
                self.by_key.values().filter(|guest| guest.socket().is_none()).map(|guest| guest.last_heard).min();
            self.dismiss(venue, |guest| guest.socket().is_none() && Some(guest.last_heard) == oldest);
        }
        let key = known.unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
        self.keys.insert(arrival.socket, key.clone());
        let guest = self.by_key.entry(key.clone()).or_insert_with(|| Guest::new(self.world.clone(), &arrival));
        guest.attach(venue, arrival, &key);
    }

    pub fn part(&mut self, venue: &mut Venue, socket: u64) {
        let guest = self.keys.remove(&socket).and_then(|key| self.by_key.get_mut(&key));
        guest
            .into_iter()
            .filter(|guest| guest.socket().is_none_or(|own| own == socket))
            .for_each(|guest| guest.detach(venue));
    }

    pub fn dismiss(&mut self, venue: &mut Venue, is_going: impl Fn(&Guest) -> bool) {
        self.by_key.extract_if(|_, guest| is_going(guest)).for_each(|(_, mut guest)| guest.leave(venue));
    }

    /// Forgets those who have been gone for long.
    pub fn tidy(&mut self, venue: &mut Venue) {
        let is_gone_for = |guest: &Guest, time: Duration| guest.socket().is_none() && guest.last_heard.elapsed() > time;
        self.by_key.values_mut().filter(|guest| is_gone_for(guest, COMMANDS_GRACE)).for_each(Guest::call_off);
        let grace = |guest: &Guest| {
            if guest.actor() == Actor::Guest(play::Guest::STRANGER) { STRANGERS_GRACE } else { MEMBERS_GRACE }
        };
        self.dismiss(venue, |guest| is_gone_for(guest, grace(guest)));
        // Time alone can end someone's minutes for the day.
        self.is_stale |= venue.limits_connect_time();
    }

    pub fn attend(&mut self, key: &str, venue: &mut Venue, work: impl FnOnce(&mut Guest, &mut Venue)) {
        self.notice_changes(venue, None);
        let Some(guest) = self.by_key.get_mut(key) else { return };
        work(guest, venue);
        if guest.is_paused() && !self.busy.iter().any(|other| other == key) {
            self.busy.push_back(key.to_owned());
        }
        if guest.is_owed_a_page() && !std::mem::replace(&mut guest.is_listed, true) {
            self.concerned.push_back(key.to_owned());
        }
        self.notice_changes(venue, Some(key));
    }

    /// The next guest whose long command can go on.
    pub fn next_paused(&mut self) -> Option<String> {
        self.busy.retain(|key| self.by_key.get(key).is_some_and(Guest::is_paused));
        self.busy.remove(self.busy.iter().position(|key| self.by_key[key].has_room())?)
    }

    /// Whether any long command is under way, if only waiting for its client to read.
    pub fn has_long_commands(&self) -> bool {
        !self.busy.is_empty()
    }

    /// Lists those who must be shown what has changed. A guest who has just been `served` has seen it.
    pub fn notice_changes(&mut self, venue: &mut Venue, served: Option<&str>) {
        let (touched, pulse) = (venue.take_touched(), venue.pulse().unwrap_or(self.pulse));
        let before = std::mem::replace(&mut self.pulse, pulse);
        self.is_stale |= before != pulse;
        if touched.is_empty() && before.common == pulse.common {
            return;
        }
        let is_concerned = |guest: &Guest| {
            before.common != pulse.common || matches!(guest.actor(), Actor::Guest(own) if touched.contains(&own.seat))
        };
        for (key, guest) in self.by_key.iter_mut().filter(|(key, guest)| is_concerned(guest) && served != Some(key)) {
            if guest.is_watching() && !std::mem::replace(&mut guest.is_listed, true) {
                self.concerned.push_back(key.clone());
            }
        }
    }

    /// Draws one page anew if any is due, and says when the next will be.
    pub fn refresh_one(&mut self, venue: &mut Venue) -> Option<Instant> {
        let now = Instant::now();
        if let Some(key) = self.concerned.pop_front() {
            self.refresh(venue, &key);
            return Some(now);
        }
        if self.bystanders.is_empty() && self.is_stale && now >= self.next_round {
            self.bystanders =
                self.by_key.iter().filter(|(_, guest)| guest.is_watching()).map(|(key, _)| key.clone()).collect();
            (self.is_stale, self.next_round) = (false, now + ROUND_TIME);
        }
        if now >= self.next_drawing
            && let Some(key) = self.bystanders.pop()
        {
            self.refresh(venue, &key);
            self.next_drawing = Instant::now() + now.elapsed() * REST_FACTOR;
        }
        if self.bystanders.is_empty() { self.is_stale.then_some(self.next_round) } else { Some(self.next_drawing) }
    }

    fn refresh(&mut self, venue: &mut Venue, key: &str) {
        let Some(guest) = self.by_key.get_mut(key) else { return };
        guest.is_listed = false;
        if guest.is_watching() {
            self.attend(key, venue, Guest::refresh);
        }
    }
}
