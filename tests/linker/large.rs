//! A long file is parsed in parts, which must not show. The `loading` benchmark has the times.

use crate::{answer_of, assert_fault, game};

const LINES: usize = 3_000;

fn lines(line: impl Fn(usize) -> String) -> String {
    (1..=LINES).map(|number| line(number) + "\n").collect()
}

#[test]
fn functions_and_constants_reach_each_other_from_end_to_end() {
    let middle = lines(|n| format!("const C{n} = [C{}[0] + 1]; fn f{n}(x) {{ x + C{n}[0] }}", n - 1));
    let folder = game(&format!("fn answer() {{ f{LINES}(f1(0)) }} const C0 = [0];\n{middle}"));
    assert_eq!(answer_of(&folder), (LINES + 1).to_string());
}

#[test]
fn variables_last_from_end_to_end() {
    let middle = lines(|n| format!("let v{n} = {n}; total += 1;"));
    let start = "let total = 0; let log = []; let note = |n| log.push(n); let first = 1;";
    let end = "note.call(v1); let first = first + 1; const ALL = [total, log, first]; fn answer() { ALL }";
    assert_eq!(answer_of(&game(&format!("{start}\n{middle}{end}"))), format!("[{LINES}, [1], 2]"));
}

#[test]
fn statements_need_no_semicolon_between_them() {
    let line =
        "if n < 0 { n = 0 } else { n += 1 } try { throw 1 } catch { n += 1 } { n += 1 } do { n += 1 } while false;";
    let middle = lines(|number| format!("{line} {}", "n += 0;".repeat(number % 7)));
    let folder = game(&format!("let n = 0;\n{middle}const N = n; fn answer() {{ N }}"));
    assert_eq!(answer_of(&folder), (4 * LINES).to_string());
}

#[test]
fn one_line_may_hold_many_parts() {
    let line = lines(|n| format!("fn f{n}(x){{x}}")).replace('\n', "");
    assert_eq!(answer_of(&game(&format!("{line} fn answer() {{ f1(f{LINES}(4)) }}"))), "4");
}

#[test]
fn a_return_ends_the_whole_file() {
    let middle = lines(|n| format!("let v{n} = {n};"));
    assert_eq!(answer_of(&game(&format!("return;\n{middle}throw 1; fn answer() {{ 2 }}"))), "2");
}

#[test]
fn faults_far_down_have_their_own_lines() {
    let middle = lines(|n| format!("fn f{n}(x) {{ x }}"));
    for (last, message) in [
        ("fn answer() { 1 / f1(0) }", "Division by zero"),
        ("fn answer() { missing() }", "there is no function `missing`"),
        ("fn answer() { let }", "syntax error"),
        ("fn f1(y) { y }", "this file already defines `f1`"),
    ] {
        assert_fault(&game(&format!("{middle}{last}")), &format!("t/game.rhai:{}: {message}", LINES + 2));
    }
}

#[test]
fn every_fault_is_reported_but_only_the_first_get_hints() {
    let err = game(&lines(|n| format!("fn good{n}() {{ goof{n}() }}"))).run("./t", "").err;
    assert_eq!(err.matches("there is no function `goof").count(), LINES);
    assert!(err.contains("`goof1`. Did you mean `good1`?") && err.contains(&format!("`goof{LINES}`.\n")));
}
