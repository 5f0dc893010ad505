//! Shared worlds, tested with real processes.

mod accounts;
#[path = "../common/mod.rs"]
mod common;
mod durability;
mod governing;
mod guards;
mod lasting;
mod play;
mod server;
mod serving;
mod time;
mod turns;
mod writing;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use common::{BINARY, Folder, finish, text};
use serde_json::Value;

/// Noon, UTC, so that a few hours stay within the day.
const START: u64 = 1_800_014_400;
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const ADMIN: &str = "login root rootword\n";

/// A game that anyone can drop into. `add` writes in two places, so that half a command would show.
const TALLY: &str = r#"
game(#{ name: "tally", seats: [1, 20], players: ["human"], drop_in: true });
on("setup", |game| { game.common.total = 0; game.common.beats = 0; });
on("pace", |game| 60);
on("round_end", |game| game.common.beats += 1);
on("status", |game| [["mine", game.me.get("mine") ?? 0], ["total", game.common.total], ["beats", game.common.beats]]);
command("add", "Count one").runs(|game| { game.me.mine = (game.me.get("mine") ?? 0) + 1; game.common.total += 1; });
command("hoard", "Store a long text").arg("key", word()).runs(|game, key| { let text = ""; text.pad(50000, 'x'); game.me[key] = text; });
command("see", "Look").class("look").runs(|game| ());
"#;

struct World {
    folder: Folder,
    /// What new processes take for the time.
    now: u64,
}

impl World {
    /// Hosts a game as `world`, with `root` as its administrator.
    fn host(folder: Folder, game: &str) -> Self {
        let world = Self { folder, now: START };
        let (game, flags) = game.split_once(' ').unwrap_or((game, ""));
        finish(&mut world.command(&format!("host {game} world --admin root --seed 1 {flags}")), "rootword\n").ok();
        world
    }

    fn tally() -> Self {
        Self::tally_with("")
    }

    /// The same with more declarations.
    fn tally_with(more: &str) -> Self {
        let folder = Folder::new();
        folder.write("tally/game.rhai", format!("{TALLY}{more}"));
        Self::host(folder, "./tally")
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(BINARY, arguments);
        command.env("SATRAP_TIME", self.now.to_string());
        command
    }

    /// The replies to these lines, without the opening.
    fn visit(&self, input: impl AsRef<[u8]>) -> Vec<Value> {
        finish(&mut self.command("join world --json"), input).json().split_off(1)
    }

    fn last(&self, input: impl AsRef<[u8]>) -> Value {
        self.visit(input).pop().unwrap()
    }

    /// The reply to an administrator's last line.
    fn admin(&self, lines: &str) -> Value {
        self.last(format!("{ADMIN}{lines}"))
    }

    /// Someone who stays connected, after this first line.
    fn enter(&self, line: &str) -> Player {
        let mut player = Player::start(self.command("join world --json"));
        player.ok(line.trim());
        player
    }
}

struct Player {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Player {
    fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut player = Self { replies: BufReader::new(child.stdout.take().unwrap()), child };
        player.hear().expect("an opening");
        player
    }

    fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    /// The next whole reply, or `None` once the process has gone.
    fn hear(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    fn say(&mut self, line: &str) -> Value {
        self.send(line);
        self.hear().expect("a reply")
    }

    #[track_caller]
    fn ok(&mut self, line: &str) -> Value {
        let reply = self.say(line);
        assert_eq!(reply["result"], "ok", "{reply}");
        reply
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
fn assert_denied(reply: &Value, reason: &str) {
    assert!(reply["result"] != "ok" && text(reply).contains(reason), "expected {reason:?} in {reply}");
}

#[track_caller]
fn assert_says(reply: &Value, words: &str) {
    assert!(reply["result"] == "ok" && text(reply).contains(words), "expected {words:?} in {reply}");
}
