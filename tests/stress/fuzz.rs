//! Fuzzing of the parsers that Satrap has of its own. Each test runs a few seeded rounds, or as many as fit
//! into `FUZZ_SECONDS`.

use std::time::Instant;

use rand::RngExt;
use rusqlite::Connection;
use serde_json::Value;

use crate::capped;
use crate::common::{Folder, project};
use crate::empsave::{self, Save};
use crate::mutate::Mutator;

const QUICK_ROUNDS: u64 = 5;
/// Each game, with commands that touch much of its world.
const GAMES: [(&str, &str); 5] = [
    ("empire", "map\npieces\ncities\nend 2\nmove\npass\n"),
    ("elite", "mkt\nlocal\nbuy food 1\nauto 1\n"),
    ("galaxy", "map\nhomes\nsector 1 1\n"),
    ("universe", "map\nfleets\nend\n"),
    ("ocean", "scores\ncash 1\nwait 1\n"),
];
/// Valid commands that would only waste the fuzzer's time, or write outside its folder.
const UNWANTED: [&str; 9] = ["end", "wait", "auto", "quit", "save", "export", "source", "eval", "reload"];

fn fuzz(round: impl Fn(&mut Mutator, &Folder, (&str, &str))) {
    let seconds: Option<u64> = std::env::var("FUZZ_SECONDS").ok().map(|text| text.parse().unwrap());
    let started = Instant::now();
    let has_time =
        |&seed: &u64| seed < QUICK_ROUNDS || seconds.is_some_and(|seconds| started.elapsed().as_secs() < seconds);
    for seed in (0..).take_while(has_time) {
        let folder = Folder::new();
        let attempt = || round(&mut Mutator::new(seed), &folder, GAMES[seed as usize % GAMES.len()]);
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(attempt)).is_err() {
            panic!("round {seed} failed; its files are in {}", folder.keep().display());
        }
    }
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/fixtures/{name}"))).unwrap()
}

fn transcript_lines(game: &str) -> Vec<String> {
    let mut paths: Vec<_> = std::fs::read_dir(project(&format!("tests/transcripts/{game}")))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let text: String = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let is_wanted = |line: &&str| !line.starts_with('#') && !UNWANTED.iter().any(|word| line.starts_with(word));
    text.lines().filter(is_wanted).filter(|line| !line.contains('/')).map(String::from).collect()
}

#[test]
fn command_lines() {
    fuzz(|mutator, folder, (game, _)| {
        let lines = transcript_lines(game);
        let input: Vec<Vec<u8>> = (0..400).map(|_| mutator.line(&lines)).filter(|line| !line.contains(&b'/')).collect();
        folder.write("save", fixture(&format!("{game}-1.save"))).write("input", input.join(&b'\n'));
        let ran = capped(folder, &format!("{game} --load save --echo < input"), "");
        assert!(!ran.err.contains(".rhai:"), "a script fault: {}", ran.err);
        assert!(!ran.out.contains('\x1b') && !ran.err.contains('\x1b'), "an escape code got through");
    });
}

#[test]
fn maps_and_movies() {
    let (map, movie) =
        (std::fs::read(project("tests/transcripts/empire/data/strait.txt")).unwrap(), fixture("empire-1.movie"));
    fuzz(|mutator, folder, _| {
        folder.write("map", mutator.bytes(&map)).write("movie", mutator.bytes(&movie));
        for (flags, input) in [
            ("--map map", "map\nend 2\n"),
            ("--rows 20 --columns 30 --seats human,human", "resign yes\nend\nwatch movie\n"),
        ] {
            let ran = capped(folder, &format!("empire --seed 1 {flags}"), input);
            assert!(!ran.err.contains(".rhai:"), "a script fault: {}", ran.err);
        }
    });
}

/// Changes a field that the reader looks at, since most of the file is unused.
fn change_a_field(mutator: &mut Mutator, save: &mut Save) {
    let square = mutator.0.random_range(0..empsave::SQUARES);
    let city = empsave::CITIES + mutator.pick(&[0, 1, 9, 69]) * empsave::RECORD;
    let slot = Save::slot(mutator.0.random_range(0..=save.pieces));
    let fields = [
        (empsave::MAP + square * 24, 1),
        (empsave::HUMAN_VIEW + square * 16, 1),
        (empsave::COMPUTER_VIEW + 504 * 16 + 8, 8),
        *mutator.pick(&[(city, 8), (city + 8, 1), (city + 88, 8), (city + 96, 1)]),
        (city + 16 + square % 9 * 8, 8),
        *mutator.pick(&[(slot + 48, 4), (slot + 52, 4), (slot + 56, 8)]),
        *mutator.pick(&[(slot + 64, 8), (slot + 72, 2), (slot + 96, 2), (slot + 98, 2)]),
        *mutator.pick(&[(empsave::ROUND, 8), (empsave::RESIGNED, 1), (empsave::OUTCOME, 4), (empsave::SCORES, 4)]),
    ];
    let numbers = [
        mutator.0.random_range(-21..11),
        mutator.0.random_range(0..3),
        square as i64,
        (*mutator.pick(b".+*OXaZtF")).into(),
        *mutator.pick(&[i64::MIN, i64::MAX, i32::MAX.into(), i16::MAX.into()]),
    ];
    let (offset, width) = *mutator.pick(&fields);
    save.put(offset, width, *mutator.pick(&numbers));
}

#[test]
fn saves_of_the_original() {
    let war = Save::war();
    fuzz(|mutator, folder, _| {
        let mut input = String::new();
        for number in 0..4 {
            let mut save = war.clone();
            change_a_field(mutator, &mut save);
            folder.write(&format!("s{number}"), if number == 0 { mutator.bytes(&war.bytes) } else { save.bytes });
            input += &format!("load s{number}\nmap\npieces\ncities\nsightings\nend\nsave t{number}\nload t{number}\n");
        }
        let ran = capped(folder, "empire --seed 1", input);
        assert!(!ran.err.contains(".rhai:"), "a script fault: {}", ran.err);
        assert!(!ran.err.contains("does not fit the rules"), "an imported game did not load again: {}", ran.err);
    });
}

#[test]
fn movies_of_the_original() {
    let movie = empsave::movie(3);
    fuzz(|mutator, folder, _| {
        let mut input = String::from("resign yes\nend\n");
        for number in 0..12 {
            folder.write(&format!("m{number}"), mutator.bytes(&movie));
            input += &format!("watch m{number}\n");
        }
        let ran = capped(folder, "empire --seed 1 --rows 20 --columns 30 --seats human,human", input);
        assert!(!ran.err.contains(".rhai:"), "a script fault: {}", ran.err);
    });
}

#[test]
fn saves() {
    fuzz(|mutator, folder, (game, commands)| {
        let text = fixture(&format!("{game}-1.save"));
        let save: Value = serde_json::from_slice(&text).unwrap();
        let (mut input, suffix) = (String::new(), if game == "elite" { ".awlite" } else { "" });
        for number in 0..12 {
            let mut changed = save.clone();
            mutator.json(changed.pointer_mut(["", "/world", "/world/data"][number % 3]).unwrap());
            let changed = if number == 0 { mutator.bytes(&text) } else { changed.to_string().into_bytes() };
            folder.write(&format!("s{number}{suffix}"), changed);
            input += &format!("load s{number}\n{commands}undo\nsave again\n");
        }
        folder.write("good", &text).write("input", input);
        capped(folder, &format!("{game} --load good < input"), "");
        capped(folder, &format!("replay s3{suffix}"), "");
    });
}

/// Each table of a world, with its columns.
fn tables(world: &Connection) -> Vec<(String, String)> {
    let query =
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.name NOT LIKE 'sqlite%'";
    world.prepare(query).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

fn change_a_cell(mutator: &mut Mutator, world: &Connection) {
    let mut cells = tables(world);
    // Most of a world is in these two.
    cells.extend(
        [("snapshots", "world"), ("patches", "patch")]
            .repeat(15)
            .iter()
            .map(|&(table, column)| (table.into(), column.into())),
    );
    let (table, column) = mutator.pick(&cells).clone();
    let query = format!("SELECT rowid, coalesce(CAST({column} AS TEXT), 'null') FROM {table} ORDER BY rowid");
    let rows: Vec<(i64, String)> =
        world.prepare(&query).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    let (row, text) = mutator.pick(&rows);
    let changed = match serde_json::from_str::<Value>(text) {
        Ok(mut value) => {
            mutator.json(&mut value);
            value.to_string()
        }
        Err(_) => String::from_utf8_lossy(&mutator.bytes(text.as_bytes())).into_owned(),
    };
    // SQLite refuses a value of the wrong type, and the world then stays sound.
    let _ = world.execute(&format!("UPDATE {table} SET {column} = ?1 WHERE rowid = ?2"), (changed, row));
}

#[test]
fn worlds() {
    let world = fixture("ocean-1.world");
    fuzz(|mutator, folder, _| {
        if mutator.0.random_bool(0.15) {
            folder.write("world", mutator.bytes(&world));
        } else {
            change_a_cell(mutator, &Connection::open(folder.write("world", &world).path("world")).unwrap());
        }
        capped(
            folder,
            "join world",
            "login ann secret1\nworld\ncash 1\nworld force\nworld accounts\nregister cy secret3\n",
        );
    });
}
