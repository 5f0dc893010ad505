use crate::measure::{self, median, report};

const RUNS: usize = 5;
const SIZES: [&str; 4] = ["32", "64", "128", "255"];

pub fn run() {
    SIZES.into_iter().for_each(build);
    let preview = measure::run(&["galaxy", "--theme", "big", "--do-not-ask", "0", "--seed", "1"], "");
    report("previewing the `big` theme", preview.seconds, "s");
}

/// Builds and writes a square world with the default settings, each time in an empty folder.
fn build(size: &str) {
    let one_run = |seed: usize| {
        let (folder, seed) = (tempfile::tempdir().unwrap(), seed.to_string());
        let arguments = ["galaxy", "--width", size, "--height", size, "--seed", &seed, "--yes"];
        let cost = measure::run_in(folder.path(), &arguments, "");
        assert!(cost.output.contains("Fair"));
        (cost, std::fs::metadata(folder.path().join("imp.world")).unwrap().len() as f64 / 1e6)
    };
    let runs: Vec<_> = (1..=RUNS).map(one_run).collect();
    report(&format!("building and writing {size}x{size}"), median(runs.iter().map(|run| run.0.seconds)), "s");
    report("  memory", median(runs.iter().map(|run| run.0.peak_megabytes)), "MB");
    report("  world file", median(runs.iter().map(|run| run.1)), "MB");
}
