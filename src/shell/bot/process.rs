//! A bot's running program: lines to it and from it, and its end.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::shell::signals;
use crate::storage::cause;
use crate::storage::text::MAX_LINE;

/// Messages that may wait for a bot that does not read them.
const BACKLOG: usize = 4_096;
const EXIT_POLL: Duration = Duration::from_millis(2);

/// The process groups of the bots that are running. A signal to the terminal's group does not reach them.
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Dropping it kills the program, and all that the program started.
pub struct Process {
    child: Child,
    // Threads do the reading and writing, so that a bot which stops doing either cannot block the game.
    to_bot: Option<SyncSender<String>>,
    from_bot: Receiver<Vec<u8>>,
}

impl Process {
    /// Starts the program of a `cmd:` player. Its words are split as a shell would, but no shell runs.
    pub fn start(player: &str, folder: Option<&Path>) -> Result<Self, String> {
        let words = shlex::split(player.split_once(':').map_or(player, |(_, command)| command));
        let words = words.ok_or_else(|| format!("`{player}` has a quote that is not closed."))?;
        let (program, arguments) = words.split_first().ok_or_else(|| format!("`{player}` names no program."))?;
        let mut command = Command::new(located(program, folder));
        command.args(arguments.iter().map(|word| located(word, folder))).process_group(0);
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("cannot start `{program}`: {}.", cause(&error)))?;
        watch_over(Pid::from_child(&child));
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
        Ok(Self { child, to_bot: Some(to_bot), from_bot })
    }

    /// A bot that has gone, or that lets its backlog fill, is found out when it has to answer.
    pub fn send(&self, message: &serde_json::Value) {
        if let Some(to_bot) = &self.to_bot {
            let _ = to_bot.try_send(format!("{message}\n"));
        }
    }

    pub fn receive(&self, patience: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.from_bot.recv_timeout(patience)
    }

    /// Closes the program's input, and gives it until the deadline to exit by itself.
    pub fn wind_down(mut self, deadline: Instant) {
        self.to_bot = None;
        // It is not reaped here, so that its number cannot go to another process before its group is killed.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while Instant::now() < deadline && matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), peek), Ok(None)) {
            std::thread::sleep(EXIT_POLL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        groups().extract_if(.., |group| *group == Pid::from_child(&self.child)).for_each(kill);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes sure that a group does not outlive this program.
fn watch_over(group: Pid) {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| drop(signals::before_dying(|| groups().drain(..).for_each(kill))));
    groups().push(group);
}

fn kill(group: Pid) {
    let _ = kill_process_group(group, Signal::KILL);
}

/// A word of a bot's command, as a path from `folder` if it leads through another folder to something that is there.
/// A plain name is left alone: it is a program, some other word, or a file of which the working folder has a copy.
fn located(word: &str, folder: Option<&Path>) -> PathBuf {
    let steps = Path::new(word).components().filter(|&step| step != Component::CurDir).count();
    folder.map(|folder| folder.join(word)).filter(|path| steps > 1 && path.exists()).unwrap_or_else(|| word.into())
}
