use crate::measure::{self, median, report};

const RUNS: usize = 5;
const FIELDS: usize = 4_000;
/// Few enough for one command's budget.
const FIELDS_PER_COMMAND: usize = 100;
const SHAPES: [(&str, &str); 5] = [
    ("eight neighbours", "neighbours: 8"),
    ("hexagons", "neighbours: 6"),
    ("four neighbours", "neighbours: 4"),
    ("eight neighbours, wrapping", r#"neighbours: 8, wrap: "both""#),
    ("hexagons, wrapping", r#"neighbours: 6, wrap: "both""#),
];

/// A tenth of the squares are closed, and the rest cost 1 to 3.
const GAME: &str = r#"
game(#{ name: "fields", seats: [1, 1], players: ["human"] });
layer("costs", "public");
on("setup", |game| {
    game.set_size(60, 100, #{ SHAPE });
    game.costs = game.dice.grid(60, 100, 0, 9).lookup([0, 1, 1, 1, 1, 1, 2, 2, 3, 3]);
});
command("steps", "").arg("times", count()).runs(|game, times| flood(game, times, ()));
command("costs", "").arg("times", count()).runs(|game, times| flood(game, times, game.costs));

fn flood(game, times, costs) {
    for time in 0..times { game.costs.distances([3000 + time], far(), costs); }
}
"#;

pub fn run() {
    let steps = SHAPES.map(|(_, shape)| milliseconds(shape, "steps"));
    for ((name, _), time) in SHAPES.iter().zip(steps) {
        report(&format!("a field on 60x100: {name}"), time, "ms");
    }
    report("hexagons over eight neighbours (at most 2)", steps[1] / steps[0], "times");
    for (name, shape) in &SHAPES[..2] {
        report(&format!("a field with costs: {name}"), milliseconds(shape, "costs"), "ms");
    }
}

/// The time of one field, less that of starting the game and reading the commands.
fn milliseconds(shape: &str, command: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.rhai"), GAME.replace("SHAPE", shape)).unwrap();
    let seconds = |times: usize| {
        let input = format!("{command} {times}\n").repeat(FIELDS / FIELDS_PER_COMMAND);
        measure::run_in(folder.path(), &["./", "--seed", "1"], &input).seconds
    };
    median((0..RUNS).map(|_| seconds(FIELDS_PER_COMMAND) - seconds(0))) * 1e3 / FIELDS as f64
}
