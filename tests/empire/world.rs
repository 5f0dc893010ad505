//! Generated worlds, map files and flags.

use crate::common::{Folder, text};
use crate::scene::{self, MAP};

/// The whole map of a new game.
fn world(flags: &str) -> Vec<String> {
    let replies = Folder::new().replies(&format!("empire {flags}"), "eval game.reveal(0, 0, 1000)\nmap\n");
    serde_json::from_value(replies[2]["output"][0]["grid"].clone()).unwrap()
}

fn squares(map: &[String], glyphs: &str) -> Vec<(usize, usize)> {
    let cells = map
        .iter()
        .enumerate()
        .flat_map(|(row, line)| line.chars().enumerate().map(move |(column, glyph)| (row, column, glyph)));
    cells.filter(|&(.., glyph)| glyphs.contains(glyph)).map(|(row, column, _)| (row, column)).collect()
}

#[test]
fn the_sea_has_exactly_its_share_and_there_are_seventy_cities() {
    for (flags, sea) in [("", 4200), ("-w10", 600), ("-w50 -s0", 3000), ("-w90 -s2", 5400), ("-s 60", 4200)] {
        let map = world(&format!("--seed 3 {flags}"));
        assert_eq!([".", "*", "O", "X"].map(|glyph| squares(&map, glyph).len()), [sea, 68, 1, 1], "{flags}");
    }
}

#[test]
fn cities_keep_five_squares_apart_and_off_the_outer_ring() {
    let cities = squares(&world("--seed 4"), "*OX");
    for (index, (row, column)) in cities.iter().enumerate() {
        assert!((1..59).contains(row) && (1..99).contains(column));
        assert!(cities[..index].iter().all(|other| other.0.abs_diff(*row).max(other.1.abs_diff(*column)) >= 5));
    }
}

#[test]
fn a_larger_map_has_cities_in_proportion() {
    let map = world("--seed 1 --rows 90 --columns 200");
    assert_eq!((map.len(), map[0].len(), squares(&map, "*OX").len()), (90, 200, 210));
}

#[test]
fn difficulty_decides_who_gets_the_continent_with_more_cities() {
    let neighbours = |difficulty: u8| {
        let code = "let land = (game.ground.equals(2) | game.ground.above(4)).regions(); let cities = game.ground.above(4).sum_by(land); \
                    cities[land[game.store_of(0).cursor]] - cities[land[game.store_of(1).cursor]]";
        let replies =
            Folder::new().replies(&format!("empire --seed 5 --difficulty {difficulty}"), format!("eval {code}\n"));
        text(&replies[1]).parse::<i64>().unwrap()
    };
    assert!(neighbours(0) > 0);
    assert_eq!((neighbours(50), neighbours(99)), (0, -neighbours(0)));
}

#[test]
fn a_shared_continent_is_the_richest() {
    let code = "let land = (game.ground.equals(2) | game.ground.above(4)).regions(); \
                let cities = game.ground.above(4).sum_by(land); \
                [0, 1].map(|seat| land[game.store_of(seat).cursor] - cities.peak())";
    for seed in 1..=3 {
        let replies = Folder::new().replies(&format!("empire --seed {seed}"), format!("eval {code}\n"));
        assert_eq!(text(&replies[1]), "[0, 0]", "seed {seed}");
    }
}

#[test]
fn bad_flags_are_usage_errors_that_give_the_range() {
    for (flag, range) in [
        ("-w95", "10 to 90"),
        ("-S0", "1 to"),
        ("-d30001", "0 to 30000"),
        ("--difficulty 100", "0 to 99"),
        ("-s -1", "0 to"),
    ] {
        let ran = Folder::new().run(&format!("empire {flag}"), "");
        assert!(ran.status == 2 && ran.err.contains(range), "{flag}: {}", ran.err);
    }
}

#[test]
fn a_faulty_map_is_refused_with_the_cause() {
    for (map, cause) in [
        (MAP.replace('*', "?"), "line 7, column 3"),
        (MAP.replace(".+*", "+*"), "line 7 of the map has 9 squares"),
        (MAP.replace('X', "*"), "an O and an X"),
        (MAP.replacen('.', "*", 1), "outer ring"),
        (String::new(), "at least 4 rows"),
    ] {
        let ran = scene::folder(&map).run(scene::START, "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_map_saved_on_windows_is_the_same_map() {
    let shown = |map: &str| scene::folder(map).run(scene::START, "chart\nmap\n").ok();
    assert_eq!(shown(&format!("\u{feff}{}\r\n", MAP.replace('\n', " \r\n"))), shown(MAP));
}
