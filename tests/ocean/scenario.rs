//! A game that a test talks to, one command at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::common::{BINARY, Folder, table, text};

/// No luck in battle and no protection, so that figures can be worked out by hand.
const EXACT: &str = "combat: #{ luck: 0 }, turns: #{ sheltered: 0 }";
/// Gives a country 1,000 land and ample stores, and no forces or buildings.
const BARE: &str = "c.land = 1000; c.free = 1000; c.cash = 10000000; c.food = 100000; c.peasants = 10000; \
    c.turns = 250; c.networth = 1000000; \
    for name in [\"homes\", \"exchanges\", \"depots\", \"farms\", \"turrets\", \"jets\", \"tanks\", \"marines\"] { c[name] = 0; }";

pub struct Game {
    _folder: Folder,
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Game {
    /// The usual rules, with `changes` laid over the theme.
    pub fn with_theme(flags: &str, changes: &str) -> Self {
        let folder = Folder::new();
        folder.write("theme.rhai", format!("extends(\"classic\");\n#{{ {changes} }}"));
        let mut command = folder.command(BINARY, &format!("ocean --seed 1 --json --theme theme.rhai {flags}"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut game = Self { _folder: folder, process, replies };
        game.next_reply();
        game
    }

    pub fn new(flags: &str) -> Self {
        Self::with_theme(flags, "")
    }

    /// Countries 1 to 3, each with a person to play it, all [`BARE`] and under [`EXACT`] rules.
    pub fn arena(changes: &str) -> Self {
        Self::arena_with("--rivals 0 --humans 3", changes)
    }

    /// The same with other players or options.
    pub fn arena_with(flags: &str, changes: &str) -> Self {
        let mut game = Self::with_theme(flags, &format!("{EXACT}, {changes}"));
        game.reset();
        game
    }

    /// Makes every country bare again, and forgets the attacks on it.
    pub fn reset(&mut self) -> &mut Self {
        self.ok(&format!(
            "eval for c in game.all(\"country\") {{ {BARE} for strike in c.contents {{ strike.destroy(); }} }}"
        ));
        self
    }

    fn next_reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("the game should reply")
    }

    pub fn send(&mut self, line: &str) -> Value {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.next_reply()
    }

    /// Gives commands, one to a line, which must all succeed. Returns the last reply.
    #[track_caller]
    pub fn ok(&mut self, lines: &str) -> Value {
        let mut reply = Value::Null;
        for line in lines.lines() {
            reply = self.send(line);
            assert_eq!(reply["result"], "ok", "{reply}");
        }
        reply
    }

    /// Gives a command that must be refused for this reason, and must cost nothing.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, reason: &str) {
        let before = self.countries();
        let reply = self.send(line);
        assert!(reply["result"] == "refused" && reply.to_string().contains(reason), "{reply}");
        assert_eq!(self.countries(), before);
    }

    #[track_caller]
    pub fn says(&mut self, line: &str) -> String {
        text(&self.ok(line))
    }

    /// One column of the table that a command shows, joined by commas.
    #[track_caller]
    pub fn column(&mut self, line: &str, name: &str, column: &str) -> String {
        let cell = |row: &Value| row[column].as_str().map_or_else(|| row[column].to_string(), str::to_owned);
        table(&self.ok(line), name).iter().map(cell).collect::<Vec<_>>().join(",")
    }

    /// Every entity of a kind, with all its attributes.
    pub fn all(&mut self, kind: &str) -> Vec<Value> {
        let code = format!("eval say(#{{ all: game.all(\"{kind}\").to_array().map(|it| it.to_map()) }}.to_json())");
        let mut found: Value = serde_json::from_str(&self.says(&code)).unwrap();
        serde_json::from_value(found["all"].take()).unwrap()
    }

    pub fn countries(&mut self) -> Vec<Value> {
        self.all("country")
    }

    /// Some of a country's whole numbers.
    #[track_caller]
    pub fn get<const N: usize>(&mut self, serial: i64, names: [&str; N]) -> [i64; N] {
        let country = self.countries().into_iter().find(|country| country["serial"] == serial).unwrap();
        names.map(|name| country[name].as_i64().unwrap())
    }

    /// Sets a country's attributes, given as in `jets: 5, cash: 0`.
    pub fn set(&mut self, serial: i64, attributes: &str) -> &mut Self {
        let find = format!("let c = game.entity(game.common[{serial}]); let given = #{{ {attributes} }};");
        self.ok(&format!("eval {find} for name in given.keys() {{ c[name] = given[name]; }}"));
        self
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
