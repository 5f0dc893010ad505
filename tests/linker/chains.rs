//! A closure may use the variable that its chain starts from, and no change to that variable is lost.

use crate::{assert_answers, assert_fault, game};

#[test]
fn a_write_through_an_index_that_calls_is_kept() {
    let write = r#"let names = ["a", "b"]; let piles = [[], []]; piles[names.index_of("b")].push(1);"#;
    assert_answers(&[
        (&format!("fn answer() {{ {write} piles }} fn other(piles) {{ [0].map(|i| piles[i]) }}"), "[[], [1]]"),
        (&format!("fn answer() {{ {write} [1].map(|i| piles[i]) }}"), "[[1]]"),
        ("fn answer() { let a = [0, 0]; a[[5, 6].index_of(|n| n > 3 + a.len())] = 7; a }", "[0, 7]"),
        ("fn answer() { let m = #{ a: [[1]] }; m.a[m.a.index_of(|p| m.len() == 1)][0] += 1; m }", "#{a: [[2]]}"),
    ]);
}

#[test]
fn a_chain_that_only_reads_may_call_back() {
    assert_answers(&[
        ("fn answer() { let a = [1, 2]; a.map(|n| n + a.len()) }", "[3, 4]"),
        ("fn answer() { let a = [1, 2]; let f = |n| n + a.len(); a.map(f) }", "[3, 4]"),
        ("fn answer() { let a = [1, 2]; a.map(|n| a.filter(|m| m < n + a[0]).len()) }", "[1, 2]"),
        ("fn answer() { let m = #{ x: 4 }; m.keys().map(|key| m[key]) }", "[4]"),
        ("fn answer() { let m = #{ x: [4] }; (m.x).map(|n| m.len()) + m?.keys().map(|key| m[key]) }", "[1, [4]]"),
        ("fn each(f) { f.call(this[0]) } fn answer() { let a = [4]; a.each(|n| n + a.len()) }", "5"),
        ("let a = [1]; const B = a.map(|n| n + a.len()); fn answer() { B }", "[2]"),
    ]);
}

#[test]
fn a_chain_may_change_its_root_and_then_call_back() {
    assert_answers(&[
        ("fn answer() { let a = [[1], [2]]; [a.pop().map(|n| n + a.len()), a] }", "[[3], [[1]]]"),
        ("fn answer() { let m = #{ a: [[1], [2]] }; [((m).a).shift().map(|n| m.a.len()), m.a] }", "[[1], [[2]]]"),
        (
            "fn grow() { this.push(0); this } fn answer() { let a = [1]; [a.grow().map(|n| a.len()), a] }",
            "[[2, 2], [1, 0]]",
        ),
        ("fn answer() { let a = [1, 2]; let f = || a; a.drain(0..1).map(|n| n); f.call() }", "[2]"),
    ]);
}

#[test]
fn a_call_may_both_change_its_root_and_call_back() {
    assert_answers(&[
        ("fn answer() { let a = [1, 5, 9]; a.retain(|n| n > a.len()); a }", "[5, 9]"),
        ("fn answer() { let a = [1, 5, 9]; [a.drain(|n| n > a.len()).map(|n| n + a.len()), a] }", "[[6, 10], [1]]"),
        ("fn answer() { let a = [1, 2]; a.for_each(|| this += a[0]); a }", "[2, 3]"),
        ("fn answer() { let a = [1, 2]; let f = || a; a.map(|| this += 1); f.call() }", "[2, 3]"),
        ("fn answer() { let a = [1, 5]; let is_big = |n| n > a.len(); a.retain(is_big); a }", "[5]"),
        ("fn answer() { let a = [1]; let f = || a; let bump = || this += 1; a.map(bump); f.call() }", "[2]"),
        ("fn bump() { this += 1; } fn answer() { let a = [1]; let f = || a; a.map(bump); f.call() }", "[2]"),
        ("fn add(f) { this.push(f.call()); } fn answer() { let a = [7]; a.add(|| a.len()); a }", "[7, 1]"),
    ]);
}

#[test]
fn arguments_keep_their_order() {
    let code = "fn answer() { let log = []; let next = || { log.push(log.len()); log.len() - 1 }; let a = [5, 6];
        a.extract(next.call()).reduce(|sum, n| sum + n + a.len(), next.call()) }";
    assert_answers(&[(code, "16")]);
}

#[test]
fn two_changes_at_once_are_a_fault() {
    let folder = game("fn answer() { let a = [1, 2]; a.retain(|n| { a.push(n); true }); a }");
    assert_fault(&folder, "a closure uses the very variable that is being changed.");
}
