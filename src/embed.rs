//! Playing a game from another Rust program.

use std::sync::mpsc::{Receiver, Sender, channel};

use serde_json::Value as Json;

use crate::script::meter::STACK_SIZE;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::invocation::Invocation;
use crate::shell::{flags, start};
use crate::storage::text::Lines;

/// A game in progress, played as through `satrap GAME --json`: each line gets one reply, with the fields `line`,
/// `command`, `result`, `status` and `output`. Warnings and scripts' logs go to standard error.
///
/// ```
/// let (mut game, opening) = satrap::Game::start("elite", &["--seed", "1"])?;
/// assert_eq!(opening["status"]["system"], "Lave");
///
/// let reply = game.run("buy food 2")?;
/// assert_eq!(reply["result"], "ok");
/// assert_eq!(reply["status"]["cash"], 92.8);
/// # Ok::<(), satrap::Error>(())
/// ```
#[derive(Debug)]
pub struct Game {
    lines: Sender<String>,
    replies: Receiver<Result<Json, Error>>,
}

/// Why a game could not start or go on. A command that fails is no `Error`: its reply says so.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Game {
    /// Starts a built-in game or a folder that holds `game.rhai`, and returns it with its opening reply. `flags`
    /// are those of the command line.
    pub fn start(game: &str, flags: &[&str]) -> Result<(Self, Json), Error> {
        let ((lines, heard), (answers, replies)) = (channel(), channel());
        let (game, flags): (String, Vec<String>) = (game.into(), flags.iter().map(|&flag| flag.into()).collect());
        // Scripts need a deeper stack than a caller's thread may have.
        std::thread::Builder::new()
            .stack_size(STACK_SIZE)
            .spawn(move || {
                if let Err(failure) = serve(&game, &flags, &heard, &answers) {
                    let _ = answers.send(Err(Error(failure.to_string())));
                }
            })
            .map_err(|cause| Error(cause.to_string()))?;
        let game = Self { lines, replies };
        game.receive().map(|opening| (game, opening))
    }

    /// Runs one command. Its questions take their safe answers, unless the line gives others. `source` is not
    /// offered, and after `quit` every call fails.
    pub fn run(&mut self, line: &str) -> Result<Json, Error> {
        // If the game has ended, receiving says so.
        let _ = self.lines.send(line.to_owned());
        self.receive()
    }

    fn receive(&self) -> Result<Json, Error> {
        self.replies.recv().unwrap_or_else(|_| Err(Error("the game has been quit.".into())))
    }
}

/// Waits until the game has let go of its files.
impl Drop for Game {
    fn drop(&mut self) {
        self.lines = channel().0;
        while self.replies.recv().is_ok() {}
    }
}

fn serve(
    game: &str,
    flags: &[String],
    lines: &Receiver<String>,
    replies: &Sender<Result<Json, Error>>,
) -> Result<(), Failure> {
    let invocation = Invocation::parse(flags::playing(game.to_owned()), game, flags)?;
    let mut console = Console::plain(None);
    console.json = true;
    let mut driver = start::unattended(invocation, console)?;
    driver.launch(Some(&mut Lines::new(std::io::empty())));
    let mut reply = driver.opening_as_json()?;
    for number in 1.. {
        // A caller who is told that the game has been quit may go straight to its file.
        if driver.has_quit {
            driver.close()?;
        }
        let is_heard = replies.send(Ok(reply)).is_ok() && !driver.has_quit;
        let Some(line) = is_heard.then(|| lines.recv().ok()).flatten() else { break };
        reply = driver.answer(line.trim(), number)?;
    }
    Ok(driver.close()?)
}
