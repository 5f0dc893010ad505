//! Small worlds with pieces put where a test wants them.

use serde_json::Value;

use crate::common::{Folder, table, text};

/// Ten columns, so that a square's index is its label without the middle zero: 0304 is 34.
/// The player's port is at 0202, the neutral city at 0602 and the rival's port at 0208.
pub const MAP: &str = "\
..........
.++.....+.
.+O.....X.
.++.....+.
.++.......
.++.......
.+*.......
.++.......
.++.......
..........
";

/// A mod whose commands set a scene: `put TYPE SEAT SQUARE`, `hurt PIECE HITS`, `annex CITY`, `chart`,
/// and `understudy AI TURNS`.
const STAGEHAND: &str = r#"
import "rules/cities" as cities;
import "rules/pieces" as pieces;
command("put", "").arg("type", word()).arg("seat", int()).arg("square", square());
command("hurt", "").arg("piece", entity("piece")).arg("hits", int());
command("annex", "").arg("city", square());
command("chart", "");
command("understudy", "").arg("ai", word()).arg("turns", int());
fn put(game, type, seat, square) {
    pieces::make(game, type, seat, square);
    game.reveal(seat, square, 1);
    game.owned("piece", game.seat).reveal(game.seat, 1);
}
fn hurt(game, piece, hits) { pieces::set_hits(game, piece, hits); }
fn annex(game, city) { cities::hand_over(game, cities::on(game, city), game.seat); }
fn chart(game) { game.reveal(game.seat, 0, 1000); }
fn understudy(game, ai, turns) { game.autopilot(ai, turns); }
"#;

pub fn folder(map: &str) -> Folder {
    let folder = Folder::new();
    folder.write("map.txt", map).write("stagehand/mod.rhai", STAGEHAND);
    folder
}

pub const START: &str = "empire --map map.txt --mod stagehand";

pub struct Scene {
    /// One for each command.
    pub replies: Vec<Value>,
    pub pieces: Vec<Value>,
    pub cities: Vec<Value>,
    pub map: Vec<String>,
}

/// Plays commands, separated by semicolons, against `idle`. The player's city starts out building nothing.
pub fn play(commands: &str) -> Scene {
    play_with(MAP, "--seed 1", commands)
}

pub fn play_with(map: &str, flags: &str, commands: &str) -> Scene {
    let input = format!("build nothing\n{}\npieces\ncities\nmap\n", commands.replace("; ", "\n"));
    let mut replies = folder(map).replies(&format!("{START} --seats human,idle {flags}"), input);
    let looks = replies.split_off(replies.len() - 3);
    let map = serde_json::from_value(looks[2]["output"][0]["grid"].clone()).unwrap();
    Scene {
        replies: replies.split_off(2),
        pieces: table(&looks[0], "pieces").clone(),
        cities: table(&looks[1], "cities").clone(),
        map,
    }
}

/// The first of a few seeds on which the dice bring about what the test is about.
pub fn play_until(commands: &str, wanted: impl Fn(&Scene) -> bool) -> Scene {
    (1..30)
        .map(|seed| play_with(MAP, &format!("--seed {seed}"), commands))
        .find(wanted)
        .expect("no seed gives that outcome")
}

impl Scene {
    #[track_caller]
    pub fn piece(&self, number: i64) -> &Value {
        self.pieces
            .iter()
            .find(|piece| piece["number"] == number)
            .unwrap_or_else(|| panic!("no piece {number} in {:?}", self.pieces))
    }

    /// A piece's square and order, as in "0302 awake".
    #[track_caller]
    pub fn state(&self, number: i64) -> String {
        format!("{} {}", self.piece(number)["square"].as_str().unwrap(), self.piece(number)["order"].as_str().unwrap())
    }

    pub fn last(&self) -> &Value {
        self.replies.last().unwrap()
    }

    pub fn was_refused(&self) -> bool {
        self.last()["result"] == "refused"
    }

    pub fn said(&self, words: &str) -> bool {
        self.replies.iter().any(|reply| text(reply).contains(words))
    }

    pub fn glyph(&self, row: usize, column: usize) -> char {
        self.map[row].chars().nth(column).unwrap()
    }
}
