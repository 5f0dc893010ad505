//! Shared worlds are timed by the clock, since waiting for the disk and for each other is what they cost.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{BINARY, median, report, run_in};

const PLAYERS: usize = 16;
const COMMANDS_EACH: usize = 150;
/// Far brisker than anyone types.
const PAUSE: Duration = Duration::from_millis(100);
const ORDERS: [&str; 5] = ["cash 1", "finance", "farm 1", "mail send 985 Greetings", "scores"];

struct Player {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Player {
    fn join(folder: &Path) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["join", "world", "--json"]).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap());
        replies.read_line(&mut String::new()).unwrap();
        Self { child, replies }
    }

    /// How many milliseconds the answer took.
    fn say(&mut self, line: &str) -> f64 {
        let (started, mut reply) = (Instant::now(), String::new());
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        self.replies.read_line(&mut reply).unwrap();
        assert!(!reply.is_empty() && !reply.contains(r#""result":"error""#), "{line}: {reply}");
        started.elapsed().as_secs_f64() * 1e3
    }

    fn play(&mut self) -> Vec<f64> {
        let timed = |order: &&str| {
            std::thread::sleep(PAUSE);
            self.say(order)
        };
        ORDERS.iter().cycle().take(COMMANDS_EACH).map(timed).collect()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

fn joining_time(folder: &Path) -> f64 {
    median((0..5).map(|_| {
        let started = Instant::now();
        Player::join(folder).say("login root rootword");
        started.elapsed().as_secs_f64() * 1e3
    }))
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let host = ["host", "ocean", "world", "--admin", "root", "--seed", "1", "--clock", "manual", "--rivals", "984"];
    run_in(folder, &host, "rootword\n");
    let mut players: Vec<Player> = (0..PLAYERS).map(|_| Player::join(folder)).collect();
    for (number, player) in players.iter_mut().enumerate() {
        player.say(&format!("register player{number} secret1"));
        player.say(&format!("country new Land{number}"));
    }
    report("joining a new world of 1,000 countries, and logging in", joining_time(folder), "ms");
    run_in(folder, &["join", "world"], "login root rootword\nwait 288\n");
    report("the same after two days of heartbeats", joining_time(folder), "ms");
    for player in &mut players {
        player.say("world");
    }
    let mut times: Vec<f64> = std::thread::scope(|scope| {
        let threads: Vec<_> = players.iter_mut().map(|player| scope.spawn(|| player.play())).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    times.sort_by(f64::total_cmp);
    report("a command with 16 players active, median", times[times.len() / 2], "ms");
    report("the same, 99th percentile", times[times.len() * 99 / 100], "ms");
}
