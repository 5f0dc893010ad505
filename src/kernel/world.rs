//! The whole state of one game. Every change goes through a method that records how to take it back.

mod entities;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::digest::Digest;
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

/// A line of news that waits for its reader's turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub text: String,
    pub style: String,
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

impl SeatState {
    pub const HUMAN: &str = "human";

    pub fn is_human(&self) -> bool {
        &*self.player == Self::HUMAN
    }

    /// From now on its turns wait for commands again.
    pub fn stop_ending(&mut self) {
        (self.ending, self.pilot, self.ends_rounds) = (0, None, false);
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

    pub fn new(schema: Rc<Schema>, seed: i64, players: &[String]) -> Self {
        let seats = players.iter().map(|player| SeatState { player: player.as_str().into(), ..SeatState::default() });
        Self { schema, seed, seats: seats.collect(), ..Self::default() }
    }

    pub fn schema(&self) -> &Rc<Schema> {
        &self.schema
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// A checksum of every change so far. Two runs that agree on it did the same things.
    pub fn digest(&self) -> u32 {
        (self.digest.0 >> 32) as u32
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn set_board(&mut self, board: Board) -> Result<()> {
        ensure!(self.board.area() == 0, "the map already has a size");
        self.log.record(Change::Board(self.board));
        self.board = board;
        Ok(())
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn change_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        self.log.record(Change::Clock(self.clock));
        change(&mut self.clock);
        self.digest.number(self.clock.round.into()).number(self.clock.turn as u64).value(&self.clock.winner.into());
    }

    pub fn seats(&self) -> &[SeatState] {
        &self.seats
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
        Ok(seat)
    }

    pub fn change_seat<T>(&mut self, seat: Seat, change: impl FnOnce(&mut SeatState) -> T) -> T {
        self.log.record(Change::Seat(seat, Box::new(self.seats[seat].clone())));
        change(&mut self.seats[seat])
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Sets a stored value, or removes it.
    pub fn put(&mut self, scope: &Scope, key: &str, value: Option<Value>) {
        if self.store.get(scope, key) != value.as_ref() {
            self.digest.text(key).value(value.as_ref().unwrap_or(&Value::Unit));
            let old = self.store.replace(scope, key, value);
            self.log.record(Change::Stored(Box::new((scope.clone(), key.to_owned(), old))));
        }
    }

    /// The named stream, ready to be rolled.
    pub fn dice(&mut self, name: &Arc<str>) -> &mut Stream {
        self.log.record(Change::Stream(Box::new((name.clone(), self.streams.get(name).cloned()))));
        self.digest.number(name.len() as u64);
        self.streams.entry(name.clone()).or_insert_with(|| Stream::new(self.seed, name))
    }
}
