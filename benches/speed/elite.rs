use crate::measure::{self, median, report};

pub fn run() {
    let cost = measure::run(&["elite", "--help"], "");
    report("loading the rules", 1000.0 * median([cost.seconds]), "ms");
    report("memory", cost.peak_megabytes, "MB");
    report("help", cost.output.len() as f64, "bytes");
}
