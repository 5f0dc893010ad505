//! Work at its usual size and at ten times that. A ratio far above 10 means that something grows faster than the work.

use std::path::Path;

use crate::measure::run_in;

const LOGIN: &str = "login root correct-horse\n";

/// What is counted, the usual number, and the CPU time of work with so many.
type Trial = (&'static str, usize, fn(&Path, usize) -> f64);

const TRIALS: [Trial; 8] = [
    ("squares: 100 rounds of Empire at six seats", 6_000, map),
    ("seats: three days of Ocean", 20, seats),
    ("entrants: a gauntlet of short games", 6, entrants),
    ("players: registering in a world, and listing them", 20, players),
    ("posts: writing a thread, and reading its end", 1_000, posts),
    ("mods: loading them, each wrapping one function", 5, mods),
    ("a save's journal: playing, saving and replaying it", 5_000, saves_journal),
    ("a world's journal: playing, and searching it", 1_000, worlds_journal),
];

pub fn run() {
    for (what, usual, trial) in TRIALS {
        let [small, large] = [usual, 10 * usual].map(|size| trial(tempfile::tempdir().unwrap().path(), size));
        println!("  {usual:>5} {what:<54}{small:>7.2} s{large:>8.2} s{:>6.1}x", large / small);
    }
}

/// The time of a call, whose output must show that it did its work.
fn seconds(folder: &Path, call: &str, input: &str, proof: &str) -> f64 {
    let cost = run_in(folder, &call.split_whitespace().collect::<Vec<_>>(), input);
    assert!(cost.output.contains(proof), "{call} did not say {proof:?}");
    cost.seconds
}

fn map(folder: &Path, squares: usize) -> f64 {
    let rows = (squares * 3 / 5).isqrt();
    let (players, columns) = ("default ".repeat(6), squares / rows);
    let call = format!("match empire {players} --rows {rows} --columns {columns} --rounds 100 --play-on --seed 1");
    seconds(folder, &call, "", "100 rounds")
}

fn seats(folder: &Path, rivals: usize) -> f64 {
    seconds(folder, &format!("ocean --seed 1 --rivals {rivals}"), "wait 432\nscores\n", "Networth")
}

fn entrants(folder: &Path, count: usize) -> f64 {
    let call = format!("arena empire {} --gauntlet --seeds 1 --rounds 20", "default ".repeat(count));
    seconds(folder, &call, "", &format!("{} games", 2 * (count - 1)))
}

fn host(folder: &Path) {
    run_in(
        folder,
        &["host", "ocean", "world", "--admin", "root", "--clock", "manual", "--seed", "1"],
        "correct-horse\n",
    );
}

fn players(folder: &Path, count: usize) -> f64 {
    host(folder);
    let joining = |number| format!("register player{number} correct-horse\ncountry new Land{number}\nlogout\n");
    let input: String = (1..=count).map(joining).chain([format!("{LOGIN}world\nscores\n")]).collect();
    seconds(folder, "join world", &input, &format!("founded Land{count}"))
}

fn posts(folder: &Path, count: usize) -> f64 {
    let replies: String = (1..=count).map(|number| format!("forum reply 1 Answer {number}.\n")).collect();
    let input = format!("country new Isle\nforum post recruiting Hello First.\n{replies}forum read {}\n", count + 1);
    seconds(folder, "ocean --seed 1", &input, &format!("Answer {count}."))
}

fn mods(folder: &Path, count: usize) -> f64 {
    let write = |number: usize| {
        let wrapper = r#"wrap("rules/ship::model_price", |original, view, tier| original.call(view, tier) + 1);"#;
        std::fs::create_dir(folder.join(format!("mod{number}"))).unwrap();
        std::fs::write(folder.join(format!("mod{number}/mod.rhai")), wrapper).unwrap();
        format!("--mod mod{number} ")
    };
    seconds(folder, &format!("elite --seed 1 {}", (0..count).map(write).collect::<String>()), "upgrade\n", "Price")
}

fn saves_journal(folder: &Path, count: usize) -> f64 {
    let input = "buy food 1\nsell food 1\n".repeat(count / 2) + "save long\n";
    seconds(folder, "elite --seed 1", &input, "Saved") + seconds(folder, "replay long.awlite", "", "replay exactly")
}

fn worlds_journal(folder: &Path, count: usize) -> f64 {
    host(folder);
    let changes = "tax 30\ntax 31\n".repeat(count / 2);
    seconds(folder, "join world", &format!("{LOGIN}country new Isle\n{changes}world journal Isle\n"), "country new")
}
