//! Running the binary and reading what it cost.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use wait4::Wait4;

pub const BINARY: &str = env!("CARGO_BIN_EXE_satrap");

pub struct Cost {
    /// User and system time together, which other work on the machine disturbs less than the clock.
    pub seconds: f64,
    pub peak_megabytes: f64,
    pub output: String,
}

/// Runs the binary in `folder` with `input` piped in. It must succeed.
pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Cost {
    run_other(BINARY.as_ref(), folder, arguments, input)
}

/// The same for any build of Satrap.
pub fn run_other(binary: &Path, folder: &Path, arguments: &[&str], input: &str) -> Cost {
    let (commands, output) = (folder.join("bench-input"), folder.join("bench-output"));
    std::fs::write(&commands, input).unwrap();
    let mut command = Command::new(binary);
    command.args(arguments).current_dir(folder).stdin(File::open(commands).unwrap());
    let child = command.stdout(File::create(&output).unwrap()).spawn().unwrap();
    let used = child.wait4().unwrap();
    assert!(used.status.success(), "satrap {arguments:?} failed");
    Cost {
        seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        peak_megabytes: used.rusage.maxrss as f64 / 1e6,
        output: std::fs::read_to_string(output).unwrap(),
    }
}

/// The same in an empty folder.
pub fn run(arguments: &[&str], input: &str) -> Cost {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

pub fn report(what: &str, value: f64, unit: &str) {
    println!("  {what:<62}{value:>12.2} {unit}");
}
