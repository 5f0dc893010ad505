//! An outside program in a seat, spoken to in JSON lines. Whatever it does wrong is only a forfeit.

mod process;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value as Json, json};

use self::process::Process;
use crate::kernel::Seat;
use crate::play::{Actor, Game, Input, Setup, Sighting, Step, View, json};
use crate::script::halt::Halt;
use crate::script::meter::Cancel;
use crate::script::suggest::excerpt;

const USUAL_TURN_TIME: Duration = Duration::from_secs(10);
/// For its last turn and whatever it then saves.
const TIME_TO_LEAVE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(50);

/// What a bot may say.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Message {
    Command {
        command: String,
    },
    Ask {
        ask: Scope,
    },
    End {
        end: bool,
        #[serde(default)]
        next: Scope,
    },
}

/// How much of its view a bot is sent.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Scope {
    #[default]
    View,
    Changes,
}

/// Why a turn did not end as it should.
enum Lapse {
    Forfeit(String),
    Halted(Halt),
}

pub struct Bot {
    process: Process,
    seat: Seat,
    turn_time: Duration,
    cancel: Cancel,
    known: Sighting,
    next_turn_opens_with: Scope,
}

impl Bot {
    pub fn start(player: &str, seat: Seat, setup: &Setup) -> Result<Self, String> {
        Ok(Self {
            process: Process::start(player, setup.bots_folder.as_deref())?,
            seat,
            turn_time: setup.bot_time.unwrap_or(USUAL_TURN_TIME),
            cancel: setup.meter.cancel.clone(),
            known: Sighting::default(),
            next_turn_opens_with: Scope::View,
        })
    }

    /// Submits the bot's commands until it ends its turn, and sets the game going again.
    pub fn play_turn(&mut self, game: &mut Game) -> Step {
        let opening = self.news(game, self.next_turn_opens_with).map_err(Lapse::Halted);
        match opening.and_then(|opening| self.converse(game, &opening, Instant::now() + self.turn_time)) {
            _ if self.cancel.is_requested() => game.stop(&Halt::Interrupted),
            Ok(()) => game.resume(),
            Err(Lapse::Forfeit(reason)) => game.forfeit(self.seat, reason),
            Err(Lapse::Halted(halt)) => game.stop(&halt),
        }
    }

    /// Gives the bot a last turn, which brings the result and in which no command works, and then time to exit.
    pub fn dismiss(mut self, game: &mut Game) {
        let deadline = Instant::now() + TIME_TO_LEAVE;
        if let Ok(mut last) = self.news(game, self.next_turn_opens_with) {
            last["winner"] = json!(game.table().seating().winner());
            last["over"] = game.table().world().clock().over.into();
            // A bot that only reads the result must still see its input close in time.
            let _ = self.converse(game, &last, deadline - TIME_TO_LEAVE / 2);
        }
        self.process.wind_down(deadline);
    }

    fn converse(&mut self, game: &mut Game, opening: &Json, deadline: Instant) -> Result<(), Lapse> {
        self.process.send(opening);
        for count in 1.. {
            let answer = match self.receive(deadline).map_err(Lapse::Forfeit)? {
                Message::Command { command } => self.obey(game, count, &command),
                Message::Ask { ask } => self.news(game, ask),
                Message::End { end: false, .. } => continue,
                Message::End { next, .. } => {
                    self.next_turn_opens_with = next;
                    break;
                }
            };
            self.process.send(&answer.map_err(Lapse::Halted)?);
        }
        Ok(())
    }

    fn view(&self, game: &Game) -> View {
        game.view(Actor::Program(self.seat))
    }

    /// The bot's view or its changes, with its status and events.
    fn news(&mut self, game: &mut Game, scope: Scope) -> Result<Json, Halt> {
        let view = self.view(game);
        let seen = match scope == Scope::Changes && self.known.can_follow(&view) {
            true => ("changes", self.known.changes(&view)),
            false => ("view", self.known.whole(&view)),
        };
        Ok([seen, ("status", json::status(&view.status()?)), ("events", self.events(game))].into_iter().collect())
    }

    fn events(&self, game: &mut Game) -> Json {
        json!(game.take_events(self.seat))
    }

    /// Runs a command, and says what came of it.
    fn obey(&mut self, game: &mut Game, count: usize, line: &str) -> Result<Json, Halt> {
        let reply = game.submit(Actor::Program(self.seat), &Input::new(line)).into_reply();
        let view = self.view(game);
        let mut answer = json::reply(count, line, &reply, json::status(&view.status()?));
        answer["changes"] = self.known.changes_in_turn(&view);
        answer["events"] = self.events(game);
        Ok(answer)
    }

    /// The next message, or the reason for a forfeit.
    fn receive(&self, deadline: Instant) -> Result<Message, String> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()).filter(|_| !self.cancel.is_requested()) {
            match self.process.receive(left.min(POLL)) {
                Ok(line) if line.trim_ascii().is_empty() => {}
                Ok(line) => {
                    let nonsense = |_| {
                        format!("it said {:?}, which is not a message", excerpt(String::from_utf8_lossy(&line).trim()))
                    };
                    return serde_json::from_slice(&line).map_err(nonsense);
                }
                Err(RecvTimeoutError::Disconnected) => return Err("it stopped running".into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(format!("its turn took more than {} seconds", self.turn_time.as_secs_f64()))
    }
}
