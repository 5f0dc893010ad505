//! Hexagons and wrapping edges in text, JSON and SVG.

use serde_json::json;

use crate::toy;

const HEXAGONS: &str = "3, 7, #{ neighbours: 6 }";
const DOTS: &str = r#"picture(game.ground, ["."])"#;

fn drawn(size: &str, methods: &str) -> Vec<String> {
    let out = toy(size, &format!("show({DOTS}{methods})")).run("./toy", "try\n").ok();
    out.lines().map(|line| line.trim_end().to_owned()).collect()
}

#[test]
fn hexagons_are_staggered_and_the_rulers_point_at_the_cursor() {
    assert_eq!(
        drawn(HEXAGONS, r#".mark(9, "@").cursor(9).rulers()"#),
        [". . . . . . .  00", " . . @ . . . .<01", ". . . . . . .  02", "0    ^    5"]
    );
}

#[test]
fn a_window_that_starts_on_an_odd_row_starts_indented() {
    let window = drawn("6, 7, #{ neighbours: 6 }", r#".mark(17, "@").around(17, 3, 3).rulers()"#);
    assert_eq!(window[..3], [" . . . 01", ". @ .  02", " . . . 03"]);
}

#[test]
fn wide_maps_of_hexagons_fit_the_screen() {
    for methods in [".around(3050).rulers()", ".shrunk()"] {
        let lines = drawn("60, 100, #{ neighbours: 6 }", methods);
        let widest = lines.iter().map(String::len).max().unwrap();
        assert!((60..80).contains(&widest) && lines.len() <= 21, "{methods}: {lines:#?}");
    }
}

#[test]
fn a_window_runs_on_past_a_wrapping_edge() {
    let marks = r#".mark(0, "@").mark(game.square(19, 29), "a").mark(game.square(1, 1), "b")"#;
    let window =
        |wrap: &str| drawn(&format!("20, 30, #{{ wrap: {wrap:?} }}"), &format!("{marks}.around(0, 3, 5).rulers()"));
    assert_eq!(window("both"), [".a... 19", "..@.. 00", "...b. 01", "  0"]);
    assert_eq!(window("east_west"), ["..@.. 00", "...b. 01", "..... 02", "  0"]);
    assert_eq!(window("none"), ["@.... 00", ".b... 01", "..... 02", "0"]);
}

#[test]
fn a_small_wrapping_map_is_rolled_round_and_not_repeated() {
    assert_eq!(drawn(r#"1, 5, #{ wrap: "east_west" }"#, r#".write(0, "abcde", "").around(0)"#), ["deabc"]);
}

#[test]
fn a_number_on_the_ruler_does_not_run_into_the_zero() {
    let lines = drawn(r#"1, 101, #{ wrap: "east_west" }"#, ".around(0, 1, 24).rulers()");
    assert_eq!(lines[1], " 90         0         10");
}

#[test]
fn json_and_svg_are_staggered_too() {
    let folder = toy("2, 2, #{ neighbours: 6 }", &format!(r#"show({DOTS}.mark(0, "a").mark(1, "b").mark(2, "c"))"#));
    assert_eq!(folder.replies("./toy", "try\n")[1]["output"], json!([{ "grid": ["a b ", " c ."] }]));
    folder.edit("toy/game.rhai", ".runs(attempt)", r#".class("look").runs(attempt)"#);
    folder.run("./toy", "try > map.svg\n").ok();
    let svg = folder.read("map.svg");
    let x_of = |glyph: char| -> i64 {
        let span = svg.split("<tspan x=\"").find(|span| span.contains(&format!(">{glyph}<"))).unwrap();
        span.split('"').next().unwrap().parse().unwrap()
    };
    assert!(x_of('a') < x_of('b') && 2 * x_of('c') == x_of('a') + x_of('b'), "{svg}");
}
