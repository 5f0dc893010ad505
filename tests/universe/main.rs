//! Scenarios of Universe's rules. The expected figures are worked out from the manual.

#[path = "../common/mod.rs"]
mod common;

mod economy;
mod finite;
mod fleets;
mod matches;
mod news;
mod rivals;
mod staff;
mod themes;
mod tng;

use common::{Folder, table, text};
use serde_json::Value;

/// In scope for each `eval`: both empires, and their capitals.
const NAMES: &str = "let us = game.numbered(\"empire\", 0, 1); let them = game.numbered(\"empire\", 1, 1); \
                     let home = game.numbered(\"station\", 0, 1); let theirs = game.numbered(\"station\", 1, 1);";

/// Empty space everywhere but at the two capitals, at 50 50 and 50 90, with each side's ships in port.
const CLEAR_SKY: &str = "game.chart = game.chart * 0 + 1; home.place = 5050; theirs.place = 5090; \
                         for fleet in game.all(\"fleet\") { fleet.place = 5050 + 40 * fleet.owner; } \
                         game.reveal(0, 5050, 100);";

/// A game against an idle rival. Its fleets and ships are 1 the scout, 2 the settler and 3 the frigate.
struct Scenario {
    folder: Folder,
    flags: String,
    lines: Vec<String>,
    /// For `play`: the position of a reply, its result, and something that it must say.
    awaited: Vec<(usize, &'static str, String)>,
}

impl Scenario {
    fn new(scheme: &str) -> Self {
        let flags = format!("--scheme {scheme} --seats human,idle --seed 1");
        Self { folder: Folder::new(), flags, lines: Vec::new(), awaited: Vec::new() }.eval(CLEAR_SKY)
    }

    /// Lays these entries over the scheme's registered theme.
    fn themed(scheme: &str, entries: &str) -> Self {
        let mut scenario = Self::new(scheme);
        scenario.folder.write(&format!("{scheme}_002.rhai"), format!("extends(\"{scheme}_001\");\n#{{ {entries} }}"));
        scenario.flags += &format!(" --theme {scheme}_002.rhai");
        scenario
    }

    fn eval(mut self, code: &str) -> Self {
        self.lines.push(format!("eval {NAMES} {code}"));
        self
    }

    /// Adds commands, which semicolons separate.
    fn then(mut self, commands: &str) -> Self {
        self.lines.extend(commands.split(';').map(|command| command.trim().to_owned()));
        self
    }

    /// The last command so far must say this.
    fn saying(mut self, words: &str) -> Self {
        self.awaited.push((self.lines.len(), "ok", words.to_owned()));
        self
    }

    /// Adds a command that must be refused for this reason.
    fn refusing(mut self, command: &str, reason: &str) -> Self {
        self = self.then(command);
        self.awaited.push((self.lines.len(), "refused", reason.to_owned()));
        self
    }

    /// At this point, two expressions of Rhai must be equal.
    fn holding(self, found: &str, wanted: &str) -> Self {
        self.eval(&format!("assert_eq({found}, {wanted});"))
    }

    /// Plays it all. Every command must succeed, unless it is one that `refusing` added.
    #[track_caller]
    fn play(&self) -> Vec<Value> {
        let replies = self.replies();
        assert_eq!(replies.len(), self.lines.len() + 1, "{:?}", replies.last());
        for (position, reply) in replies.iter().enumerate().skip(1) {
            let awaited: Vec<_> = self.awaited.iter().filter(|awaited| awaited.0 == position).collect();
            let line = self.lines[position - 1].replace(NAMES, "");
            assert_eq!(reply["result"], awaited.first().map_or("ok", |awaited| awaited.1), "{line}: {reply}");
            for (.., words) in awaited {
                assert!(reply.to_string().contains(words), "{line} does not say {words}: {reply}");
            }
        }
        replies
    }

    #[track_caller]
    fn replies(&self) -> Vec<Value> {
        self.folder.replies(&format!("universe {}", self.flags), self.lines.join("\n"))
    }

    /// The last reply. No command before it may have been refused.
    #[track_caller]
    fn last(&self) -> Value {
        let mut replies = self.replies();
        let last = replies.pop().unwrap();
        assert_eq!(replies.iter().find(|reply| reply["result"] != "ok"), None);
        last
    }

    /// The rows of a table that the last command shows.
    #[track_caller]
    fn rows(&self, name: &str) -> Vec<Value> {
        table(&self.last(), name).clone()
    }

    /// Why the last command is refused.
    #[track_caller]
    fn refusal(&self) -> String {
        let last = self.last();
        assert_eq!(last["result"], "refused", "{last}");
        last.to_string()
    }

    #[track_caller]
    fn value(self, expression: &str) -> String {
        text(&self.eval(expression).last())
    }

    /// Checks an array of numbers, to three places.
    #[track_caller]
    fn expect(self, expression: &str, wanted: &[f64]) {
        let found: Vec<f64> = serde_json::from_str(&self.value(expression)).unwrap();
        let agree = found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-3);
        assert!(agree, "{expression} is {found:?}, not {wanted:?}");
    }
}
