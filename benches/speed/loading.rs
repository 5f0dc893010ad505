//! Loading takes time in proportion to a game's size, so each shape should cost the same per item at both sizes.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::measure::{BINARY, median, report};

const RUNS: usize = 3;
const MOST_LINES: usize = 60_000;
/// A little under what a script may hold.
const MOST_BYTES: usize = 1_990_000;
const LIBRARIES: usize = 900;

/// A name, the line for each number, and whether the game loads.
type Shape = (&'static str, fn(usize) -> String, bool);

const SHAPES: [Shape; 11] = [
    ("functions", |n| format!("fn f{n}(x) {{ x + f{}(x) }}", n / 2), true),
    ("methods", |n| format!("fn int.m{n}() {{ this.m{}() }}", n / 2), true),
    ("constants", |n| format!("const C{n} = [{n}, FIRST];"), true),
    ("variables", |n| format!("let v{n} = first + {n};"), true),
    ("blocks", |n| format!("if first > {n} {{ first = {n} }}"), true),
    ("imports", |n| format!("import \"lib{}\" as lib{n};", n % LIBRARIES), true),
    ("commands", |n| format!("command(\"c{n}\", \"\").short(\"s{n}\").runs(|game| {n});"), true),
    ("hooks", |n| format!("on(\"round_end\", |game| game.me.p{n});"), true),
    ("unknown names", |n| format!("fn f{n}() {{ g{n}(v{n}) }}"), false),
    ("faulty statements", |n| format!("throw {n};"), false),
    ("clashing commands", |n| format!("command(\"same\", \"\").runs(|game| {n});"), false),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..LIBRARIES {
        std::fs::write(folder.path().join(format!("lib{number}.rhai")), "fn f() {}").unwrap();
    }
    for (name, line, loads) in SHAPES {
        let fits = (0..MOST_LINES).map(|number| line(number).len() + 1).sum::<usize>() <= MOST_BYTES;
        let largest = if fits { MOST_LINES } else { MOST_LINES / 2 };
        for size in [largest / 10, largest] {
            let code = (0..size).fold(String::new(), |code, number| code + line(number).as_str() + "\n");
            time(folder.path(), &format!("{size} {name}"), size, &code, loads);
        }
    }
    // A line holds at most 65,000 characters.
    for size in [1_500, 15_000] {
        let mut code = "fn f() {} const L = [".to_owned();
        (0..size).for_each(|_| write!(code, "f(),").unwrap());
        time(folder.path(), &format!("{size} calls on one line"), size, &(code + "];"), true);
    }
}

fn time(folder: &Path, what: &str, size: usize, code: &str, loads: bool) {
    let header = "game(#{ name: \"big\" }); const FIRST = \"a\"; let first = 1;";
    std::fs::write(folder.join("game.rhai"), format!("{header}\n{code}")).unwrap();
    let one_run = |_| {
        let mut command = Command::new(BINARY);
        command.arg(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let used = command.spawn().unwrap().wait4().unwrap();
        assert_eq!(used.status.success(), loads, "{what}");
        (used.rusage.utime + used.rusage.stime).as_secs_f64()
    };
    let seconds = median((0..RUNS).map(one_run));
    report(&format!("{what} ({seconds:.2} s), each"), seconds * 1e6 / size as f64, "µs");
}
