//! One transaction of a command: its own work, the turns that follow, and the files that it writes.
//!
//! A leg stays open while a bot thinks or a file is written, so that it can still be taken back whole.

use super::journal::BotTurn;
use super::letters;
use super::referee::Referee;
use super::step::Pause;
use super::turns::Passage;
use super::umpire::Umpire;
use crate::kernel::{Seat, Transaction, Undo};
use crate::script::halt::Halt;
use crate::script::output::Block;

pub struct Leg {
    transaction: Transaction,
    was_over: bool,
    earlier_alerts: usize,
    /// Present if the turn passes in this leg.
    pub passage: Option<Passage>,
    /// The reader's part of what was said, once all has been said.
    output: Option<Vec<Block>>,
}

/// What a finished leg leaves.
pub struct Kept {
    pub output: Vec<Block>,
    pub has_passed_the_turn: bool,
    pub has_ended_the_game: bool,
    pub bot_turns: Vec<BotTurn>,
    /// Missing if the leg ran inside a host's transaction.
    pub undo: Option<Undo>,
}

impl Leg {
    pub fn open(umpire: &Umpire) -> Self {
        let mut world = umpire.world_mut();
        let (was_over, earlier_alerts) = (world.clock().over, umpire.stage.alerts.borrow().len());
        Self { transaction: world.begin(), was_over, earlier_alerts, passage: None, output: None }
    }

    /// Goes on to the next pause, or until the leg can be kept. Without a `reader` it is whoever then has the turn.
    pub fn advance(&mut self, referee: &Referee, reader: Option<Seat>) -> Result<Option<Pause>, Halt> {
        if self.output.is_some() {
            return Ok(None);
        }
        if let Some(passage) = &mut self.passage
            && let Some(pause) = passage.advance(referee)?
        {
            return Ok(Some(pause));
        }
        let (output, files) = letters::deliver(&referee.umpire, reader.unwrap_or_else(|| referee.umpire.turn()));
        self.output = Some(output);
        Ok((!files.is_empty()).then_some(Pause::Files(files)))
    }

    pub fn keep(self, umpire: &Umpire) -> Kept {
        let mut world = umpire.world_mut();
        Kept {
            output: self.output.unwrap_or_default(),
            has_passed_the_turn: self.passage.is_some(),
            has_ended_the_game: world.clock().over && !self.was_over,
            bot_turns: self.passage.map(|passage| passage.bot_turns).unwrap_or_default(),
            undo: world.commit(self.transaction),
        }
    }

    pub fn take_back(self, umpire: &Umpire) {
        umpire.world_mut().roll_back(self.transaction);
        umpire.stage.output.take();
        umpire.stage.alerts.borrow_mut().truncate(self.earlier_alerts);
    }
}
