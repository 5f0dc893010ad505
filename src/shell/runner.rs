//! A game in this process, with what it pauses for: bots to hear, files to write, and turns to time.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::bot::Bot;
use super::failure::Failure;
use super::outlook::Outlook;
use super::session::{self, Session, Unattended};
use crate::kernel::Seat;
use crate::play::journal::BotTurn;
use crate::play::{Actor, Game, Input, Manner, Outcome, Pause, Reply, Setup, Step, Table, View, is_bot};
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::output::{Block, Writing};
use crate::storage::Exports;

pub struct Runner {
    game: Game,
    bots: BTreeMap<Seat, Bot>,
    /// In a replay, what the bots did.
    recorded: VecDeque<BotTurn>,
    /// Without it, the files that scripts ask for are skipped, as in replays and checks.
    exports: Option<Exports>,
    /// How long each seat has taken over its turns.
    thinking: BTreeMap<Seat, Duration>,
}

/// Whether a game's scripts get to write their files.
#[derive(Clone, Copy, PartialEq)]
pub enum Files {
    Written,
    Skipped,
}

impl Runner {
    /// Starts a new game. The reply is the opening.
    pub fn start(rules: &Rc<Rules>, setup: &Setup, files: Files) -> Result<(Self, Reply), Failure> {
        Self::open(Table::new(rules.clone(), setup)?, setup, files)
    }

    /// Starts the table's bots, which only `setup` may have named, and plays up to the first human's turn.
    pub fn open(table: Table, setup: &Setup, files: Files) -> Result<(Self, Reply), Failure> {
        let mut runner = Self::new(table);
        runner.exports = (files == Files::Written).then(Exports::default);
        for (seat, player) in runner.table().seating().players().iter().enumerate().filter(|(_, player)| is_bot(player))
        {
            if setup.players.get(seat) != Some(player) {
                let cure = "A save or a script never starts a program: name the players again with --seats";
                return Err(Failure::Usage(format!("seat {seat} is `{player}`. {cure}.")));
            }
            runner.bots.insert(seat, Bot::start(player, seat, setup).map_err(Failure::Usage)?);
        }
        let opening = runner.finish(Game::open);
        match opening.outcome {
            Outcome::Ok => Ok((runner, opening)),
            _ if opening.place.is_some() => Err(Failure::Script(opening.message)),
            _ => Err(Failure::Broken(opening.message)),
        }
    }

    /// For a replay, which starts no programs and writes no files.
    pub fn replaying(table: Table, bot_turns: &[BotTurn]) -> Self {
        let mut runner = Self::new(table);
        runner.recorded.extend(bot_turns.iter().cloned());
        runner
    }

    fn new(table: Table) -> Self {
        let (bots, recorded, thinking) = Default::default();
        Self { game: Game::new(table), bots, recorded, exports: None, thinking }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View {
        self.game.view(Actor::Keyboard)
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    /// Goes on with the same bots at another table.
    pub fn move_to(&mut self, table: Table) {
        self.game = Game::new(table);
    }

    pub fn thinking_time(&self, seat: Seat) -> Duration {
        self.thinking.get(&seat).copied().unwrap_or_default()
    }

    /// Does work that nobody attends, to its end.
    pub fn finish(&mut self, mut begin: impl FnMut(&mut Game) -> Step) -> Reply {
        let begin = |runner: &mut Self, _: &Input| runner.drive(&mut begin);
        session::conduct(self, &mut Unattended, &mut Input::default(), Reply::default(), begin)
    }

    /// Sets the game going, and sees to every pause but those between turns.
    pub fn drive(&mut self, begin: impl FnOnce(&mut Game) -> Step) -> Step {
        let (mut step, mut notes) = (begin(&mut self.game), Vec::new());
        loop {
            step = match step {
                Step::More(Pause::Ai(seat)) => self.timed(seat, |runner| runner.game.resume()),
                Step::More(Pause::Bot(seat)) => self.timed(seat, |runner| runner.play_bot(seat)),
                Step::More(Pause::Files(files)) => match files.iter().try_for_each(|file| self.write(file, &mut notes))
                {
                    Ok(()) => self.game.resume(),
                    Err(cause) => self.game.stop(&Halt::Rejected(cause)),
                },
                _ => break,
            };
        }
        if let Some(reply) = step.reply_mut() {
            reply.output.append(&mut notes);
        }
        step
    }

    fn timed(&mut self, seat: Seat, turn: impl FnOnce(&mut Self) -> Step) -> Step {
        let started = Instant::now();
        let step = turn(self);
        *self.thinking.entry(seat).or_default() += started.elapsed();
        step
    }

    fn play_bot(&mut self, seat: Seat) -> Step {
        if let Some(bot) = self.bots.get_mut(&seat) {
            let step = bot.play_turn(&mut self.game);
            if !self.table().world().seats()[seat].is_bot() {
                self.bots.remove(&seat);
            }
            return step;
        }
        let BotTurn { commands, forfeit } = self.recorded.pop_front().unwrap_or_default();
        for line in commands {
            drop(self.game.submit(Actor::Program(seat), &Input::new(line)));
        }
        match forfeit {
            Some(reason) => self.game.forfeit(seat, reason),
            None => self.game.resume(),
        }
    }

    fn write(&mut self, Writing { path, content, append }: &Writing, notes: &mut Vec<Block>) -> Result<(), String> {
        let Some(exports) = &mut self.exports else { return Ok(()) };
        if *append {
            return exports.append(path, content);
        }
        let backup = exports.write(path, content)?;
        notes.extend(backup.map(|backup| Block::text(format!("The old {path} is now {}.", backup.display()))));
        Ok(())
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        std::mem::take(&mut self.bots).into_values().for_each(|bot| bot.dismiss(&mut self.game));
    }
}

impl Session for Runner {
    fn view(&self) -> Rc<dyn Outlook> {
        Rc::new(self.view())
    }

    fn manner(&self) -> Manner {
        Manner::of(self.table())
    }

    fn submit(&mut self, input: &Input) -> Step {
        self.drive(|game| game.submit(Actor::Keyboard, input))
    }

    fn resume(&mut self) -> Step {
        self.drive(Game::resume)
    }

    fn stop(&mut self) -> Step {
        self.drive(|game| game.stop(&Halt::Interrupted))
    }
}
