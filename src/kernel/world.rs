//! The whole state of one game. Every change goes through a method that records how to take it back.

mod entities;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::digest::{Digest, Edition, Subject};
use super::entity::{Entities, EntityId, Series};
use super::fog::Sheet;
use super::grid::Grid;
use super::rng::Stream;
use super::schema::Schema;
use super::store::{Scope, Store};
use super::transaction::{Change, Log};
use super::value::Value;
use super::{Result, Seat, ensure};

/// Where play stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// Rounds completed.
    pub round: u32,
    pub turn: Seat,
    pub over: bool,
    pub winner: Option<Seat>,
}

/// A piece of news that waits for its reader's turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub text: String,
    pub style: String,
    /// A table or a picture in place of the text, in a form that only its sender knows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enclosure: Option<Arc<str>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    /// `human`, or the name of the program that plays here.
    pub player: Arc<str>,
    /// In a shared world, the public name of the person who holds the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Arc<str>>,
    /// Empty in the game's first mode.
    pub mode: Arc<str>,
    /// Turns that will end without waiting for a command.
    pub ending: u32,
    /// The AI that plays those turns on a human's behalf.
    pub pilot: Option<Arc<str>>,
    /// Whether each of those turns takes the other humans' turns with it, and so is a whole round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_rounds: bool,
    pub inbox: Arc<Vec<Letter>>,
}

/// Whether a player's name stands for an outside program.
pub fn is_bot(player: &str) -> bool {
    player.starts_with("cmd:")
}

impl SeatState {
    pub const HUMAN: &str = "human";

    pub fn is_human(&self) -> bool {
        &*self.player == Self::HUMAN
    }

    pub fn is_bot(&self) -> bool {
        is_bot(&self.player)
    }

    /// From now on its turns wait for commands again.
    pub fn stop_ending(&mut self) {
        (self.ending, self.pilot, self.ends_rounds) = (0, None, false);
    }

    fn add_to(&self, digest: &mut Digest) {
        let Self { player, name, mode, ending, pilot, ends_rounds, inbox: _ } = self;
        for text in [Some(player), name.as_ref(), Some(mode), pilot.as_ref()] {
            digest.detailed_text(text.map_or("", |text| text));
        }
        digest.detail((*ending).into()).detail((*ends_rounds).into());
    }
}

#[derive(Debug, Default)]
pub struct World {
    pub(super) schema: Rc<Schema>,
    pub(super) seed: i64,
    pub(super) board: Board,
    pub(super) clock: Clock,
    pub(super) seats: Vec<SeatState>,
    pub(super) entities: Entities,
    pub(super) last_id: EntityId,
    pub(super) last_numbers: BTreeMap<Series, usize>,
    pub(super) sheets: FxHashMap<Sheet, Rc<Grid>>,
    pub(super) store: Store,
    pub(super) streams: BTreeMap<Arc<str>, Stream>,
    pub(super) digest: Digest,
    pub(super) log: Log,
}

impl World {
    pub const MAX_SEATS: usize = 4_096;

    /// A seat that stays away for long loses its oldest news.
    const MAX_LETTERS: usize = 200;

    pub fn new(schema: Rc<Schema>, seed: i64, players: &[String], edition: Edition) -> Self {
        let seats = players.iter().map(|player| SeatState { player: player.as_str().into(), ..SeatState::default() });
        let mut world =
            Self { schema, seed, seats: seats.collect(), digest: Digest { sum: 0, edition }, ..Self::default() };
        (0..players.len()).for_each(|seat| world.digest_seat(seat));
        world
    }

    pub fn schema(&self) -> &Rc<Schema> {
        &self.schema
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// A checksum of every change so far. Two runs that agree on it did the same things.
    pub fn digest(&self) -> u32 {
        (self.digest.sum >> 32) as u32
    }

    pub fn set_digest_edition(&mut self, edition: Edition) {
        self.digest.edition = edition;
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn set_board(&mut self, board: Board) -> Result<()> {
        ensure!(self.board.area() == 0, "the map already has a size");
        let board = board.checked()?;
        self.log.record(Change::Board(self.board));
        self.board = board;
        self.digest.subject(Subject::Board).detail(board.rows as u64).detail(board.columns as u64).shape(board.shape);
        self.reshape_layers()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn change_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        self.log.record(Change::Clock(self.clock));
        change(&mut self.clock);
        let Clock { round, turn, over, winner } = self.clock;
        self.digest.subject(Subject::Clock).number(round.into()).number(turn as u64);
        self.digest.value(&winner.into()).detail(over.into());
    }

    pub fn seats(&self) -> &[SeatState] {
        &self.seats
    }

    pub fn human_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_human())
    }

    /// The turns that a seat has asked to end without being prompted; 0 if there is no such seat.
    pub fn ending(&self, seat: Seat) -> u32 {
        self.seats.get(seat).map_or(0, |state| state.ending)
    }

    pub fn stop_ending(&mut self, seat: Seat) {
        if self.ending(seat) > 0 {
            self.change_seat(seat, SeatState::stop_ending);
        }
    }

    /// Checks a seat that came from outside the kernel.
    pub fn seat(&self, seat: i64) -> Result<Seat> {
        let count = self.seats.len();
        ensure!((0..count as i64).contains(&seat), "there is no seat {seat}: this game has {count}, counted from 0");
        Ok(seat as Seat)
    }

    /// Adds a seat after the last.
    pub fn add_seat(&mut self, state: SeatState) -> Result<Seat> {
        let seat = self.seats.len();
        ensure!(seat < Self::MAX_SEATS, "a world has at most {} seats", Self::MAX_SEATS);
        self.log.record(Change::Seated(seat));
        self.seats.push(state);
        self.digest_seat(seat);
        Ok(seat)
    }

    pub fn change_seat(&mut self, seat: Seat, change: impl FnOnce(&mut SeatState)) {
        change(self.seat_mut(seat));
        self.digest_seat(seat);
    }

    /// The digest notes that news came, but not its wording, which a later release may improve.
    pub fn post(&mut self, seat: Seat, letter: Letter) {
        self.digest.subject(Subject::Letter).detail(seat as u64);
        let inbox = Arc::make_mut(&mut self.seat_mut(seat).inbox);
        inbox.drain(..inbox.len().saturating_sub(Self::MAX_LETTERS - 1));
        inbox.push(letter);
    }

    /// Empties an inbox. Reading is no move, and so is not in the digest.
    pub fn take_letters(&mut self, seat: Seat) -> Arc<Vec<Letter>> {
        std::mem::take(&mut self.seat_mut(seat).inbox)
    }

    fn seat_mut(&mut self, seat: Seat) -> &mut SeatState {
        self.log.record(Change::Seat(seat, Box::new(self.seats[seat].clone())));
        &mut self.seats[seat]
    }

    fn digest_seat(&mut self, seat: Seat) {
        self.seats[seat].add_to(self.digest.subject(Subject::Seat).detail(seat as u64));
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Sets a stored value, or removes it.
    pub fn put(&mut self, scope: &Scope, key: &str, value: Option<Value>) {
        if self.store.get(scope, key) != value.as_ref() {
            if !matches!(scope, Scope::Notebook(_)) {
                scope.add_to(self.digest.subject(Subject::Stored).detail(value.is_some().into()));
                self.digest.text(key).value(value.as_ref().unwrap_or(&Value::Unit));
            }
            let old = self.store.replace(scope, key, value);
            self.log.record(Change::Stored(Box::new((scope.clone(), key.to_owned(), old))));
        }
    }

    /// The named stream, ready to be rolled.
    pub fn dice(&mut self, name: &Arc<str>) -> &mut Stream {
        self.log.record(Change::Stream(Box::new((name.clone(), self.streams.get(name).cloned()))));
        let stream = self.streams.entry(name.clone()).or_insert_with(|| Stream::new(self.seed, name));
        self.digest.subject(Subject::Dice).number(name.len() as u64).detail(stream.peek());
        stream
    }
}
