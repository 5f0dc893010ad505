//! Scripts are guests. Each attempt runs under caps on memory and processor time, which must not be reached.

use crate::common::{BINARY, Ran, finish};
use crate::toy;

/// Runs `code` as a command on line 3, and then a harmless command.
fn attempt(code: &str) -> Ran {
    let folder = toy(&format!(
        "command(\"try\", \"\").runs(attack); command(\"ping\", \"\").runs(|game| say(`pong ${{game.me.keys()}}`));\nfn attack(game) {{ game.me.dirty = true; {code} }}"
    ));
    finish(
        &mut folder.command("sh", &format!("-c 'ulimit -d 2000000; ulimit -t 60; exec {BINARY} ./toy'")),
        "try\nping\n",
    )
}

#[track_caller]
fn assert_stopped(code: &str, reason: &str) {
    let ran = attempt(code);
    assert!(ran.err.contains("game.rhai:3") && ran.err.contains(reason), "{code}: {}", ran.err);
    assert_eq!(ran.out, "pong []\n", "{code}");
}

#[test]
fn endless_loops_stop_wherever_they_are() {
    for code in [
        "loop {}",
        "for n in 0..9999999999999 {}",
        "loop { try { [1].map(|n| { while true {} }); } catch {} }",
        "cached(|| { do {} until false; }, []);",
    ] {
        assert_stopped(code, "is this loop endless?");
    }
    assert_stopped("attack(game);", "call itself without end");
    assert_stopped("let big = grid(2000, 2000, 1); loop { big.sum(); }", "is this loop endless?");
}

#[test]
fn memory_is_bounded() {
    for code in [
        r#"let s = "x"; loop { s += s; }"#,
        r#"let big = []; big.pad(100000, 1); let m = #{}; for n in 0..99999 { m[`${n}`] = big; }"#,
        "let f = |x| x; loop { f = f.curry(f); }",
        r#"let s = "x"; s.pad(9999999999, "y");"#,
        "let a = []; a.pad(9999999999, 1);",
        r#"let s = "x"; s.pad(99000, "x"); s.replace("x", s);"#,
        r#"let s = "x"; s.pad(9000000, "x"); s.split("");"#,
    ] {
        assert_stopped(code, "MiB of memory");
    }
    assert_stopped("grid(4000000, 4000000, 0);", "past the limit");
}

#[test]
fn deep_and_circular_values_do_no_harm() {
    let deep = "let a = []; for n in 0..9000 { let outer = []; outer.push(take(a)); a = take(outer); }";
    assert_stopped(&format!("{deep} game.me.deep = take(a);"), "nest at most 32 deep");
    assert_stopped("let m = #{}; m.f = || m; game.me.m = m;", "expected plain data");
    assert_stopped("let m = #{}; m.f = || m; m.to_json();", "expected plain data");
    assert_stopped("game.me.nan = 0.0 / 0.0;", "not a number that can be kept");
    assert!(attempt(&format!("{deep} say(`${{take(a)}}`);")).ok().contains("[[[...]]]"));
    assert_eq!(
        attempt(r#"let f = || 1; for n in 0..100000 { let g = f; f = || g; } let s = "x"; s.pad(10, "");"#).ok(),
        "pong [\"dirty\"]\n"
    );
}

#[test]
fn there_is_no_clock_and_no_way_out() {
    assert_stopped("sleep(100);", "cannot sleep");
    assert_stopped(r#"Fn("sleep").call(1e300);"#, "cannot sleep");
    assert_stopped("exit(5);", "Use `return`");
    assert_stopped(r#"parse_json("{}");"#, "text as code");
    for (code, reason) in [
        ("timestamp();", "no function `timestamp`"),
        ("blob(9);", "no function `blob`"),
        (r#"eval("1");"#, "text as code"),
    ] {
        assert!(attempt(code).err.contains(reason), "{code}");
    }
}

#[test]
fn imports_stay_inside_the_game() {
    for path in ["../outside", "/etc/passwd", "a/../../outside"] {
        let ran = toy(&format!("import \"{path}\" as x;")).write("outside.rhai", "").run("./toy", "");
        assert!(ran.status == 1 && ran.err.contains("game.rhai:2: cannot import"), "{}", ran.err);
    }
}
