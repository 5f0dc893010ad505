//! A name means the nearest thing that has it.

use crate::{assert_answers, assert_fault, game};

#[test]
fn every_kind_of_variable_hides_a_constant() {
    assert_answers(&[
        ("const RATE = 5; fn answer() { const RATE = 7; RATE }", "7"),
        ("const RATE = 5; fn answer() { let RATE = RATE + 1; RATE += 1; RATE }", "7"),
        ("const RATE = [5]; fn f(RATE) { RATE } fn answer() { f(7) }", "7"),
        ("const RATE = 5; fn answer() { [[7].map(|RATE| RATE), RATE] }", "[[7], 5]"),
        ("const A = 5; const B = 6; fn answer() { for (A, B) in [A + B] { return [A, B]; } }", "[11, 0]"),
        ("const RATE = 5; fn answer() { try { throw RATE + 2; } catch (RATE) { return RATE; } }", "7"),
        ("const RATE = 5; fn answer() { let inner = { let RATE = 7; RATE }; [inner, RATE] }", "[7, 5]"),
        ("const RATE = 5; fn answer() { `${let RATE = 7; RATE} ${RATE}` }", "7 5"),
        ("const R = 5; fn answer() { switch R { 5 if R > 1 => { let R = 7; R }, _ => R } }", "7"),
        ("const R = 5; fn answer() { let n = 0; do { let R = 1; n += R; } while n < R; n }", "5"),
        ("const R = 5; fn answer() { loop { break R; } }", "5"),
        ("const RATE = 5; fn answer() { let RATE = 7; [RATE, global::RATE] }", "[7, 5]"),
        ("const A = 5; let A = 7; const B = A; fn answer() { [A, B] }", "[5, 7]"),
        ("let A = 7; const A = A - 2; const B = A; fn answer() { [A, B] }", "[5, 5]"),
    ]);
}

#[test]
fn a_loop_or_a_catch_hides_a_functions_own_constant() {
    assert_answers(&[
        (
            "fn answer() { const N = 9; let all = []; for N in 0..2 { for N in N..2 { all.push(N); } } all }",
            "[0, 1, 1]",
        ),
        ("fn answer() { const N = 9; try { throw 1; } catch (N) { return [0].map(|x| N); } }", "[1]"),
        ("fn answer() { const N = 9; for N in [1] { return [2].map(|N| N); } }", "[2]"),
    ]);
}

#[test]
fn a_variable_hides_a_function_but_not_from_calls() {
    assert_answers(&[
        ("fn limit(x) { 1 } fn answer() { let limit = 5; [1, 9].filter(|n| n < limit) }", "[1]"),
        ("fn limit(x) { 1 } fn f(limit) { [0].map(|a| [0].map(|b| limit + limit(0))) } fn answer() { f(5) }", "[[6]]"),
        ("fn limit(x) { 1 } fn answer() { for limit in [5] { return [0].map(|n| limit); } }", "[5]"),
        ("fn answer() { [1].map(|n| [n].map(later)) } fn later(n) { n + 1 }", "[[2]]"),
        ("fn f(n) { n + 1 } fn answer() { { let f = 0; } f.call(1) }", "2"),
    ]);
}

#[test]
fn a_switch_gives_a_captured_variables_value_and_not_the_variable() {
    assert_answers(&[(
        "fn answer() { let n = 0; [1, 2].map(|x| { n += 1; switch x { 1 => { n }, _ => n } }) }",
        "[1, 2]",
    )]);
}

#[test]
fn keys_and_properties_are_not_names() {
    assert_answers(&[
        ("const A = 1; fn f() { 2 } fn answer() { let m = #{ A: A, f: f() }; m.f += m.A; m }", "#{A: 1, f: 3}"),
        ("const A = 1; fn answer() { let m = #{ A: [4, 5] }; m?.A[A] }", "5"),
    ]);
}

#[test]
fn overloads_go_by_arity_and_leave_the_rest_to_built_ins() {
    assert_answers(&[
        (
            "fn f() { 1 } fn f(a) { 2 } fn f(a, b) { 3 } fn answer() { [f(), f(0), f(0, 0), [0].map(f)] }",
            "[1, 2, 3, [1]]",
        ),
        ("fn max(a, b, c) { max(max(a, b), c) } fn answer() { [max(1, 3, 2), max(4, 5)] }", "[3, 5]"),
        ("fn abs(n) { 7 } fn answer() { [abs(-1), [-1].map(abs)] }", "[7, [7]]"),
    ]);
}

#[test]
fn names_in_quotes_are_the_files_own() {
    assert_answers(&[
        (r#"fn f(n) { n + 1 } fn answer() { [Fn("f").call(1), [2].map(Fn("f")), Fn("abs").call(-4)] }"#, "[2, [3], 4]"),
        (r#"fn f1() { 1 } fn f2() { 2 } fn answer() { [1, 2].map(|n| Fn(`f${n}`).call()) }"#, "[1, 2]"),
        (r#"fn max(a, b, c) { 0 } fn answer() { [Fn("max").call(1, 2), Fn("max").call(1, 2, 3)] }"#, "[2, 0]"),
        (
            r#"fn f(n) {} fn answer() { [is_def_fn("f", 1), is_def_fn("f", 2), is_def_fn("g", 1)] }"#,
            "[true, false, false]",
        ),
        (
            r#"const A = [1]; const B = is_def_var("A"); fn answer() { let a__b; [B, is_def_var("a__b")] }"#,
            "[true, true]",
        ),
        ("fn f() {} fn answer() { let g = f; `${g} ${g.name}` }", "Fn(f) f"),
    ]);
    let hooked = game(r#"fn greet(view) { say("Hello."); } on("opening", Fn("greet")); fn answer() {}"#);
    assert_eq!(hooked.run("./t", "").ok(), "Hello.\n");
}

#[test]
fn names_may_look_like_the_linkers_own() {
    assert_answers(&[
        (
            "fn f() { 1 } fn f__f0() { 2 } fn answer() { let f__f0 = 3; [f(), f__f0(), [0].map(|n| f__f0)] }",
            "[1, 2, [3]]",
        ),
        ("fn __lap(n) { 1 } fn __copy(n) { 2 } fn answer() { for n in 0..1 { return __lap(0) + __copy(0); } }", "3"),
        ("const A = #{ x: 1 }; fn answer() { const A__f0 = #{ x: 2 }; [A.x, A__f0.x] }", "[1, 2]"),
        ("fn answer() { let a__ = 1; let a___ = 2; [0].map(|b__| [a__, a___, b__]) }", "[[1, 2, 0]]"),
        ("fn answer() { let __held = 1; let a = [1, 5]; a.retain(|n| n > a.len() + __held); a }", "[5]"),
    ]);
    assert_fault(&game("fn f() {} fn answer() { f__f0() }"), "there is no function `f__f0`.");
    assert_fault(&game("fn answer() { __copy(1) }"), "there is no function `__copy`.");
    assert_fault(&game(r#"fn answer() { throw "f__f0 and __k1::x"; }"#), "f__f0 and __k1::x\n");
}

#[test]
fn messages_give_the_scripts_own_names() {
    assert_fault(&game("const A = B; const B = [1]; fn answer() {}"), "`B` has no value yet.");
    assert_fault(&game("fn int.twice() { 2 * this } fn answer() { 1.5.twice() }"), "arguments: twice (float).");
}

#[test]
fn a_number_keeps_apart_from_what_is_next_to_it() {
    assert_answers(&[(
        "const A = 5; const B = -5; fn answer() { [-A.abs(), A. abs(), 1-B, -B, B.abs()] }",
        "[-5, 5, 6, 5, 5]",
    )]);
}

#[test]
fn an_unknown_name_is_forgiven_where_it_cannot_run() {
    assert_answers(&[("const DEBUG = false; fn answer() { if DEBUG { dump(state); [].map(|n| x); } 1 }", "1")]);
    assert_fault(&game("const DEBUG = true; fn f() { if DEBUG { dump(); } } fn answer() {}"), "no function `dump`");
}

#[test]
fn a_line_at_the_prompt_has_scopes_too() {
    let folder = game("const RATE = 5; fn limit(n) { 1 } fn clear() { this.n = 0; } private fn answer() { 9 }");
    for (line, expected) in [
        ("const RATE = 7; [RATE, global::RATE]", "[7, 5]"),
        ("let limit = 5; [1, 9].filter(|n| n < limit)", "[1]"),
        ("fn limit(n) { RATE } fn int.twice() { 2 * this } limit(0).twice()", "10"),
        ("let a = [1]; let m = #{ n: 1 }; a.clear(); m.clear(); [a, m]", "[[], #{n: 0}]"),
        (r#"Fn("answer").call()"#, "9"),
        ("[1].map(|n| game.me.keys().map(|key| game.round))", "[[]]"),
        ("const game = 3; game", "3"),
    ] {
        assert_eq!(folder.run("./t", format!("eval {line}\n")).ok().trim_end(), expected, "{line}");
    }
}
