//! Declaring pages, and what `satrap check` finds in them.

use crate::toy;

fn check(pages: &str) -> String {
    let folder = toy(r#"command("dig", "Dig").arg("days", count()).runs(|game, days| game.me.days = days);"#);
    let ran = folder.write("toy/pages.rhai", pages).run("check toy --commands 5", "");
    [ran.out, ran.err].concat()
}

#[test]
fn sound_pages_pass() {
    let pages = r#"page("pit", "Pit", |view, detail| [form("Dig", "dig", #{ fields: #{ days: #{ value: 2 } } }), link("Deeper", "pit/2"), button("Go", "world force")]);"#;
    assert_eq!(check(pages), "toy: no faults in 15 random commands, their saves and replays, or the AIs' turns.\n");
}

#[test]
fn a_pages_mistakes_are_named() {
    for (part, message) in [
        (r#"button("Dig", "delve 1")"#, "on the page `pit`, `delve 1` is no command."),
        (r#"link("Up", "surface")"#, "the page `pit` links to `surface`, which is no page."),
        (r#"form("Dig", "dig 1", #{ fields: #{ days: #{} } })"#, "has no argument `days` left to fill in."),
        (r#"button("Dig", "dig 1", #{ colour: "red" })"#, "unknown field `colour`"),
        (r#"listing(["A", "B"], [[1]])"#, "a row has 1 cells for 2 headings."),
        (r#"icon("<script>")"#, "an icon is an SVG path"),
        (r#"styled("x", "red; background: url(x)")"#, "is no colour"),
        ("if detail != \"\" { parse_int(detail) }", "toy/pages.rhai:1"),
        ("view", "expected a part of a page"),
        ("{ let part = 1; for depth in 0..40 { part = stack(part); } part }", "nest at most 32 deep"),
    ] {
        let said = check(&format!(r#"page("pit", "Pit", |view, detail| {part});"#));
        assert!(said.contains(message), "{part}: {said}");
    }
}

#[test]
fn play_at_a_terminal_does_not_load_the_pages() {
    let folder = toy("");
    folder.write("toy/pages.rhai", "this is no script");
    assert_eq!(folder.run("toy", "").ok(), "");
    assert!(folder.run("host toy world --admin ann", "long-enough\n").err.contains("toy/pages.rhai:1"));
}
