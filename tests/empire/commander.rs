//! A scripted person. It reads the map and the lists, and answers each prompt with a key or an order.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::chart::{Chart, Square, distance, square, typed};
use crate::common::{BINARY, Folder, table, text};

/// What one round took. The prompts include the one in command mode that opens it.
#[derive(Debug, Default, Clone, Copy)]
pub struct Round {
    pub pieces: u64,
    pub prompts: u64,
    /// Every command that is not a look, whether it was asked for or not.
    pub commands: u64,
}

struct Ferry {
    home: Square,
    shore: Square,
    has_load: bool,
}

pub struct Commander {
    game: Child,
    replies: BufReader<ChildStdout>,
    status: Value,
    chart: Chart,
    ferries: BTreeMap<u64, Ferry>,
    /// The ships that have been sent where they could not go, and now keep to waters that are known.
    wary: HashSet<u64>,
    hands_over_lands: bool,
    pub rounds: Vec<Round>,
    pub has_won: Option<bool>,
}

fn number(piece: &Value) -> u64 {
    piece["number"].as_u64().unwrap()
}

fn place(row: &Value) -> Square {
    square(row["square"].as_str().unwrap())
}

fn order(piece: &Value) -> &str {
    piece["order"].as_str().unwrap()
}

impl Commander {
    /// Starts a game. One that `hands_over_lands` leaves each land to the marshal once it has taken all of it.
    pub fn new(folder: &Folder, flags: &str, hands_over_lands: bool) -> Self {
        let mut command = folder.command(BINARY, &format!("empire --json --orders smart {flags}"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(game.stdout.take().unwrap());
        let (status, chart, ferries, wary) = Default::default();
        let rounds = vec![Round::default()];
        let mut commander =
            Self { game, replies, status, chart, ferries, wary, hands_over_lands, rounds, has_won: None };
        commander.reply();
        for line in ["default product army", "default order army attack", "default order fighter explore"] {
            commander.give(line);
        }
        commander
    }

    fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let reply: Value = serde_json::from_str(&line).unwrap();
        assert_ne!(reply["result"], "error", "{reply}");
        self.status = reply["status"].clone();
        for (words, has_won) in [("you have won", true), ("you have lost", false)] {
            self.has_won = self.has_won.or(text(&reply).contains(words).then_some(has_won));
        }
        reply
    }

    fn look(&mut self, line: &str) -> Value {
        writeln!(self.game.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.reply()
    }

    fn give(&mut self, line: &str) -> Value {
        self.rounds.last_mut().unwrap().commands += 1;
        self.look(line)
    }

    fn study_map(&mut self) {
        let reply = self.look("map");
        self.chart.read(&reply["output"][0]["grid"]);
    }

    /// Plays until the war is over, or for so many rounds.
    pub fn play(&mut self, rounds: usize) {
        while self.has_won.is_none() && self.rounds.len() <= rounds {
            let round = self.status["round"].as_u64().unwrap();
            self.rounds.push(Round { pieces: self.status["pieces"].as_u64().unwrap(), prompts: 1, commands: 0 });
            self.study_map();
            let pieces = table(&self.look("pieces"), "pieces").clone();
            self.direct_ferries(&pieces);
            self.hunt(&pieces);
            self.repel(&pieces);
            if round.is_multiple_of(2) {
                self.plan_production(&pieces);
            }
            let mut reply = self.give("move");
            let mut asked = HashMap::new();
            while self.has_won.is_none() && self.status["round"] == round {
                self.rounds.last_mut().unwrap().prompts += 1;
                let answer = self.answer(text(&reply).lines().last().unwrap_or_default(), &mut asked);
                reply = self.give(&answer);
            }
        }
    }

    /// Gives a ferry a new route when it has landed its armies, and a fresh far shore when it has loaded.
    fn direct_ferries(&mut self, pieces: &[Value]) {
        self.ferries.retain(|&number, _| pieces.iter().any(|piece| piece["number"] == number));
        for ship in pieces.iter().filter(|piece| order(piece).starts_with("ferry")) {
            let (number, cargo) = (number(ship), ship["cargo"].as_u64().unwrap());
            if self.ferries.get(&number).is_some_and(|ferry| {
                if ferry.has_load {
                    cargo == 0
                } else {
                    cargo > 0 && (cargo == 6 || distance(place(ship), ferry.home) > 3)
                }
            }) {
                let line = self.route(number, place(ship), cargo > 0);
                self.give(&line);
            }
        }
    }

    /// Sends the nearest fighter or destroyer after each transport that is in sight.
    fn hunt(&mut self, pieces: &[Value]) {
        let round = self.status["round"].as_u64().unwrap();
        let sightings = table(&self.look("sightings"), "sightings").clone();
        let mut hunters: Vec<&Value> =
            pieces.iter().filter(|piece| piece["type"] == "fighter" || piece["type"] == "destroyer").collect();
        for prey in sightings.iter().filter(|seen| {
            seen["type"] == "transport" && seen["seen_in_round"].as_u64() >= Some(round.saturating_sub(1))
        }) {
            let steps = |hunter: &Value| distance(place(hunter), place(prey)) as u64;
            let is_in_reach =
                |hunter: &Value| hunter["fuel"].as_u64().map_or(4, |fuel| (fuel / 2).min(12)) >= steps(hunter);
            hunters.sort_by_key(|hunter| (is_in_reach(hunter), std::cmp::Reverse(steps(hunter))));
            for _ in 0..2 {
                if let Some(hunter) = hunters.pop_if(|hunter| is_in_reach(hunter)) {
                    self.give(&format!("order {} goto {}", number(hunter), typed(place(prey))));
                }
            }
        }
    }

    /// Armies that wait for a ship attack again once the enemy is on their land.
    fn repel(&mut self, pieces: &[Value]) {
        let mut waiting: BTreeMap<usize, Square> = BTreeMap::new();
        for army in pieces.iter().filter(|piece| order(piece) == "transport") {
            waiting.extend(self.chart.lands.get(&place(army)).map(|&land| (land, place(army))));
        }
        for (land, place) in waiting {
            if self.chart.prizes(land) > 0 {
                self.give(&format!("continent {} army attack", typed(place)));
            }
        }
    }

    /// Changes only the cities that have just begun on something.
    fn plan_production(&mut self, pieces: &[Value]) {
        let cities = table(&self.look("cities"), "cities").clone();
        let (round, size) = (self.status["round"].as_u64().unwrap(), cities.len());
        let is_at_war = self.status["kills"] != "0:0" || !self.chart.showing("X").is_empty();
        let owned = |kind: &str| pieces.iter().filter(|piece| piece["type"] == kind).count();
        let mut products: Vec<&str> = cities.iter().map(|city| city["builds"].as_str().unwrap()).collect();
        for (index, city) in cities.iter().enumerate() {
            let (place, product) = (place(city), std::mem::take(&mut products[index]));
            let building = |kind: &str| products.iter().filter(|&&other| other == kind).count();
            let coming = |kind: &str| owned(kind) + building(kind);
            let land = self.chart.lands[&place];
            let is_safe = self.chart.prizes(land) == 0;
            let idlers = self.chart.showing_on_land(place, 'A');
            let is_glutted = is_safe && idlers > 5;
            let cost = [("transport", 30), ("destroyer", 20), ("fighter", 10)]
                .iter()
                .find(|entry| entry.0 == product)
                .map_or(5, |entry| entry.1);
            let is_fresh = city["due"].as_u64().unwrap_or(round).saturating_sub(round) + 2 > cost;
            let needs_ship = match coming("transport") {
                0 => size > 1 || round > 20,
                ships => is_safe && ships < 1 + size * 2 / 3 && (is_glutted || building("transport") < size / 3),
            };
            let fighters = if is_at_war { (size / 3).min(12) } else { (size + 4) / 6 };
            let wanted = match () {
                () if !is_fresh || self.is_handed_over(place, is_safe) => product,
                () if needs_ship && self.chart.is_port(place) => "transport",
                () if is_safe && size > 2 && coming("fighter") < fighters => "fighter",
                () if is_glutted && is_at_war && coming("destroyer") < size / 3 && self.chart.is_port(place) => {
                    "destroyer"
                }
                () => "army",
            };
            products[index] = wanted;
            if wanted != product {
                self.give(&format!("build {wanted} {}", typed(place)));
            }
        }
    }

    fn is_handed_over(&mut self, city: Square, is_safe: bool) -> bool {
        if !self.hands_over_lands {
            return false;
        }
        let has_it = text(&self.look(&format!("info {}", typed(city)))).contains("The marshal runs it");
        if is_safe && !has_it && self.status["cities"].as_u64() > Some(8) {
            self.give(&format!("delegate continent {}", typed(city)));
            return true;
        }
        has_it
    }

    /// The command for a prompt such as "Army 12 at 0406: moves 1, hits 1/1, awake.". A piece that keeps asking
    /// is told to rest.
    fn answer(&mut self, prompt: &str, asked: &mut HashMap<u64, usize>) -> String {
        let words: Vec<&str> = prompt.split(':').next().unwrap().rsplitn(4, ' ').collect();
        let [label, "at", number, kind] = words[..] else { return "done".into() };
        let (number, place) = (number.parse().unwrap(), square(label));
        let times = asked.entry(number).or_default();
        *times += 1;
        let is_stuck = prompt.contains("It asks because");
        if kind != "Army" {
            self.study_map();
        }
        self.wary.extend(prompt.contains("knows no way").then_some(number));
        match kind {
            _ if *times > 3 => "proceed".into(),
            "Army" => if is_stuck { "t" } else { "y" }.into(),
            "Transport" if prompt.contains("there is an enemy") || prompt.contains("friends are") => "proceed".into(),
            "Transport" => self.route(number, place, !prompt.contains("cargo 0/")),
            "Fighter" => self.patrol(number, place, prompt, "tf"),
            _ if prompt.contains("knows no way") => "s".into(),
            _ => self.patrol(number, place, prompt, "tpdfs"),
        }
    }

    /// A fighter or a warship attacks its prey, explores, and when that is done patrols towards the enemy.
    fn patrol(&self, number: u64, place: Square, prompt: &str, prey: &str) -> String {
        if let Some(enemy) = self.chart.beside(place, prey) {
            return format!("send {number} {}", typed(enemy));
        }
        if prompt.contains("because there is an enemy") {
            return "proceed".into();
        }
        if !prompt.contains("It asks because") {
            return "g".into();
        }
        let nearest =
            |glyphs: &str, to: Square| self.chart.showing(glyphs).into_iter().min_by_key(|&at| distance(at, to));
        let Some(front) = nearest("X", place).or(nearest(" ", place)) else { return "s".into() };
        let bases = self.chart.showing("O").into_iter().filter(|&base| distance(base, place) < 16);
        match bases.min_by_key(|&base| distance(base, front)) {
            Some(base) if prompt.contains("fuel 32") && base != place => format!("send {number} {}", typed(base)),
            _ => format!("order {number} patrol {}", typed(self.chart.beside(front, ".").unwrap_or(front))),
        }
    }

    /// A ferry runs from where armies wait to the nearest shore with something to take or to explore.
    fn route(&mut self, number: u64, place: Square, has_load: bool) -> String {
        let old_home = self.ferries.remove(&number).map(|ferry| ferry.home).filter(|_| has_load);
        let Some(home) = old_home.or_else(|| self.best_home(place)) else { return "g".into() };
        let Some(shore) = self.best_shore(number, if has_load { place } else { home }, home) else { return "s".into() };
        self.ferries.insert(number, Ferry { home, shore, has_load });
        format!("ferry {number} {} {}", typed(home), typed(shore))
    }

    fn best_home(&self, ship: Square) -> Option<Square> {
        let (chart, voyages) = (&self.chart, self.chart.voyages(ship));
        let mut spare: HashMap<usize, i64> = HashMap::new();
        for (&at, &land) in &chart.lands {
            *spare.entry(land).or_default() += match chart.glyph(at) {
                'A' | 'O' => 1,
                '*' => -2,
                'X' | 'a' => -6,
                _ => 0,
            };
        }
        for ferry in self.ferries.values().filter(|ferry| !ferry.has_load) {
            *spare.entry(chart.lands[&ferry.home]).or_default() -= 5;
        }
        let crowd =
            |at: Square| chart.around(at).into_iter().filter(|&other| "AO".contains(chart.glyph(other))).count() as i64;
        let coast = chart.squares().into_iter().filter(|at| voyages.contains_key(at) && chart.lands.contains_key(at));
        coast.max_by_key(|&at| spare[&chart.lands[&at]].min(14) * 4 + crowd(at) - voyages[&at] as i64)
    }

    fn best_shore(&self, ship: u64, start: Square, home: Square) -> Option<Square> {
        let (chart, voyages) = (&self.chart, self.chart.voyages(start));
        let coasts: HashSet<_> = voyages.keys().filter_map(|at| chart.lands.get(at)).collect();
        let is_doubtful = |at: Square| chart.lands.get(&at).is_some_and(|land| !coasts.contains(land));
        let is_wide_open = |at: Square| chart.around(at).iter().filter(|&&other| chart.glyph(other) == ' ').count() > 4;
        let cost = |at: Square| {
            let (handicap, crowding) = match chart.glyph(at) {
                _ if chart.lands.get(&at) == chart.lands.get(&home) || distance(at, start) < 2 => return None,
                _ if self.wary.contains(&ship) && is_doubtful(at) => return None,
                '*' => (0, 14),
                'X' => (6, 3),
                '+' if voyages.contains_key(&at) && chart.is_frontier(at) => (12, 14),
                ' ' if voyages.contains_key(&at) && is_wide_open(at) => (24, 14),
                _ => return None,
            };
            let ships = self.ferries.values().filter(|ferry| ferry.has_load && distance(ferry.shore, at) < 5).count();
            let armies = chart.showing_on_land(at, 'A');
            let voyage = voyages.get(&at).copied().unwrap_or(distance(start, at) * 3 / 2);
            Some(handicap + voyage + (ships + armies / 2) * crowding)
        };
        chart.squares().into_iter().filter_map(|at| Some((cost(at)?, at))).min().map(|(_, shore)| shore)
    }

    /// The rounds that began with at least so many pieces.
    pub fn rounds_with(&self, pieces: u64) -> Vec<Round> {
        self.rounds.iter().copied().filter(|round| round.pieces >= pieces).collect()
    }
}

impl Drop for Commander {
    fn drop(&mut self) {
        drop(self.game.stdin.take());
        let _ = self.game.wait();
    }
}

fn mean(rounds: &[Round], figure: fn(&Round) -> u64) -> f64 {
    rounds.iter().map(figure).sum::<u64>() as f64 / rounds.len() as f64
}

/// Two islands, each with four ports of one side's.
fn two_realms() -> String {
    let row = |left: &str, right: &str| format!("..{left}......{right}..\n");
    let (sea, land) = (row(&".".repeat(12), &".".repeat(5)), row(&"+".repeat(12), &"+".repeat(5)));
    [sea.repeat(2), [row("+++++++++++O", "++++X"), land.repeat(3)].concat().repeat(4), sea.repeat(2)].concat()
}

#[test]
fn a_hundred_pieces_take_under_ten_prompts_a_round_and_beat_classic() {
    let folder = crate::scene::folder(&two_realms());
    let mut commander = Commander::new(&folder, "--map map.txt --mod stagehand --seats human,classic --seed 1", false);
    commander.look("chart");
    for number in 0..104 {
        let kind = if number < 96 {
            format!("army 0 {},{}", 2 + number / 6, 7 + number % 6)
        } else {
            format!("transport 0 {},14", 2 * (number - 95))
        };
        commander.look(&format!("put {kind}"));
    }
    commander.give("every army transport");
    commander.play(40);
    let busy = commander.rounds_with(100);
    assert!(busy.len() > 3 && mean(&busy, |round| round.prompts) <= 10.0, "{busy:?}");
    assert_eq!(commander.has_won, Some(true));
}

/// A measurement, which docs/empire-orders.md explains. `SEEDS` lists the seeds, and `MARSHAL` hands finished lands to the marshal.
#[test]
#[ignore = "plays whole games on the standard map"]
fn measure_prompts() {
    for seed in std::env::var("SEEDS").unwrap_or("1 2 3 4 5 6".into()).split(' ') {
        let (folder, flags) = (Folder::new(), format!("--start apart --seats human,classic --seed {seed}"));
        let mut commander = Commander::new(&folder, &flags, std::env::var("MARSHAL").is_ok());
        commander.play(500);
        let busy = commander.rounds_with(100);
        println!(
            "seed {seed}: won {:?} {}; in {} rounds with 100 or more pieces (mean {:.0}): {:.1} prompts (most {}), {:.1} commands",
            commander.has_won,
            commander.status,
            busy.len(),
            mean(&busy, |round| round.pieces),
            mean(&busy, |round| round.prompts),
            busy.iter().map(|round| round.prompts).max().unwrap_or(0),
            mean(&busy, |round| round.commands),
        );
    }
}
