//! An outside program in a seat, spoken to in JSON lines. Whatever it does wrong is only a forfeit.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::kernel::Seat;
use crate::play::{Actor, Game, Input, Step, json};
use crate::script::halt::Halt;
use crate::script::meter::Cancel;
use crate::script::suggest::excerpt;
use crate::storage::cause;
use crate::storage::text::MAX_LINE;

const TURN_TIME: Duration = Duration::from_secs(10);
/// Messages that may wait for a bot that does not read them.
const BACKLOG: usize = 4_096;
const POLL: Duration = Duration::from_millis(50);

/// What a bot may say.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Command(String),
    End(bool),
}

pub struct Bot {
    child: Child,
    // Threads do the reading and writing, so that a bot which stops doing either cannot block the game.
    to_bot: SyncSender<String>,
    from_bot: Receiver<Vec<u8>>,
}

impl Bot {
    /// Starts the program of a `cmd:` player. Its words are split as a shell would, but no shell runs.
    pub fn start(player: &str, folder: Option<&Path>) -> Result<Self, String> {
        let words = shlex::split(player.split_once(':').map_or(player, |(_, command)| command)).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or_else(|| format!("`{player}` names no program."))?;
        let arguments = arguments.iter().map(|word| located(word, folder));
        let mut command = Command::new(located(program, folder));
        let started = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("cannot start `{program}`: {}.", cause(&error)))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("cannot reach the bot.")?;
        let (to_bot, outgoing) = mpsc::sync_channel::<String>(BACKLOG);
        let (incoming, from_bot) = mpsc::sync_channel(1);
        std::thread::spawn(move || outgoing.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let read = (&mut output).take(MAX_LINE as u64).read_until(b'\n', &mut line);
                if read.unwrap_or(0) == 0 || incoming.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, to_bot, from_bot })
    }

    /// Submits the bot's commands until it ends its turn, and sets the game going again.
    pub fn play_turn(&self, game: &mut Game, seat: Seat, cancel: &Cancel) -> Step {
        match self.converse(game, seat, cancel) {
            _ if cancel.is_requested() => game.stop(&Halt::Interrupted),
            Ok(Ok(())) => game.resume(),
            Ok(Err(reason)) => game.forfeit(seat, reason),
            Err(halt) => game.stop(&halt),
        }
    }

    /// The inner error is the reason for a forfeit.
    fn converse(&self, game: &mut Game, seat: Seat, cancel: &Cancel) -> Result<Result<(), String>, Halt> {
        let view = game.view(Actor::Program(seat));
        self.send(&serde_json::json!({ "view": view.as_json(), "status": json::status(&view.status()?) }));
        let deadline = Instant::now() + TURN_TIME;
        for count in 1.. {
            match self.receive(deadline, cancel) {
                Ok(Message::Command(line)) => {
                    let reply = game.submit(Actor::Program(seat), &Input::new(&line)).into_reply();
                    self.send(&json::reply(count, &line, &reply, json::status(&view.status()?)));
                }
                Ok(Message::End(true)) => break,
                Ok(Message::End(false)) => {}
                Err(reason) => return Ok(Err(reason)),
            }
        }
        Ok(Ok(()))
    }

    /// A bot that has gone, or that lets its backlog fill, is found out when it has to answer.
    fn send(&self, message: &serde_json::Value) {
        let _ = self.to_bot.try_send(format!("{message}\n"));
    }

    /// The next message, or the reason for a forfeit.
    fn receive(&self, deadline: Instant, cancel: &Cancel) -> Result<Message, String> {
        while Instant::now() < deadline && !cancel.is_requested() {
            match self.from_bot.recv_timeout(POLL) {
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
        Err(format!("its turn took more than {} seconds", TURN_TIME.as_secs()))
    }
}

/// A word of a bot's command, as a path from `folder` if it leads through another folder to something that is there.
/// A plain name is left alone: it is a program, some other word, or a file of which the working folder has a copy.
fn located(word: &str, folder: Option<&Path>) -> PathBuf {
    let steps = Path::new(word).components().filter(|&step| step != Component::CurDir).count();
    folder.map(|folder| folder.join(word)).filter(|path| steps > 1 && path.exists()).unwrap_or_else(|| word.into())
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
