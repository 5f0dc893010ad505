//! The saves and movies of VMS Empire.

use serde_json::{Value, json};

use crate::common::{Folder, project, table, text};
use crate::empsave::{self, COMPUTER, HUMAN, Piece, Save, piece};

const LOAD: &str = "empire --load old.dat --seed 1";

fn holding(save: &Save) -> Folder {
    let folder = Folder::new();
    folder.write("old.dat", &save.bytes);
    folder
}

fn play(save: &Save, commands: &str) -> Vec<Value> {
    holding(save).replies(&format!("{LOAD} --seats human,idle"), commands)
}

/// What each expression comes to in the imported game.
fn values(save: &Save, expressions: &[&str]) -> Vec<String> {
    let commands: String = expressions.iter().map(|code| format!("eval {code}\n")).collect();
    play(save, &commands)[1..].iter().map(text).collect()
}

fn column(reply: &Value, name: &str, column: &str) -> Value {
    table(reply, name).iter().map(|row| row[column].clone()).collect()
}

#[test]
fn pieces_keep_their_damage_fuel_cargo_and_orders() {
    let replies = play(&Save::war(), "pieces\n");
    let pieces = &table(&replies[1], "pieces")[..6];
    let orders: Vec<_> = pieces.iter().map(|piece| piece["order"].as_str().unwrap()).collect();
    assert_eq!(orders, ["goto 1020", "sentry", "fill", "heading e", "awake", "land"]);
    assert_eq!([&pieces[1]["aboard"], &pieces[2]["cargo"], &pieces[4]["aboard"], &pieces[5]["fuel"]], [3, 1, 4, 7]);
    // A carrier with 3 of its 8 hits has one of its two steps.
    assert_eq!([&pieces[3]["hits"], &pieces[3]["moves"], &pieces[2]["moves"]], [3, 1, 2]);
    assert_eq!((&replies[0]["status"]["round"], &replies[0]["status"]["kills"]), (&json!(40), &json!("15:20")));
}

#[test]
fn cities_deliver_in_the_turn_that_begins_with_their_work_done() {
    let replies = play(&Save::war(), "cities\nend 2\nend\n");
    assert_eq!(column(&replies[1], "cities", "due"), json!([43, 76]));
    assert!(table(&replies[1], "cities")[0]["orders"].as_str().unwrap().contains("attack"));
    assert!(!text(&replies[2]).contains("is ready") && text(&replies[3]).contains("at 0504 is ready"));
    // The rival's army has had four of its five turns, so it comes in the rival's turn of the next round.
    let count_each_turn = "eval game.owned(\"piece\", 1).count()\nend\n".repeat(4);
    let replies = holding(&Save::war()).replies(&format!("{LOAD} --seats human,human"), count_each_turn);
    let counts: Vec<_> = replies.iter().skip(1).step_by(2).map(text).collect();
    assert_eq!(counts, ["3", "3", "3", "4"]);
}

#[test]
fn what_is_due_in_the_saved_round_comes_as_its_turn_ends() {
    let satellite = "eval game.all(\"satellite\").first().place";
    let replies = play(Save::war().city(0, HUMAN, 'A', 5), &format!("end\ncities\n{satellite}\n"));
    assert!(text(&replies[1]).contains("at 0504 is ready"));
    assert_eq!(table(&replies[2], "cities")[0]["due"], 45);
    // Ten steps north-west in each of rounds 40 and 41.
    assert_eq!(text(&replies[3]), "2060");
}

#[test]
fn each_side_remembers_what_it_saw_and_when() {
    let sightings = play(&Save::war(), "sightings\n").remove(1);
    assert_eq!(column(&sightings, "sightings", "square"), json!(["4570"]));
    let memories = [
        "game.view(0).seen[4570] - 1",
        "game.marks[4570]",
        "game.view(0).ground[5349] == game.ground[509]",
        "game.view(1).seen[504] - 1",
        "game.view(1).ground[504] == game.ground[504]",
        "game.view(1).seen.above(0).sum()",
    ];
    assert_eq!(values(&Save::war(), &memories), ["31", "0", "true", "9", "true", "1"]);
}

#[test]
fn a_war_that_was_over_stays_so() {
    let result = ["game.over", "game.winner ?? -1", "game.common.resigned"];
    assert_eq!(values(&Save::war(), &result), ["false", "-1", "false"]);
    let mut resigned = Save::war();
    resigned.put(empsave::OUTCOME, 4, 2).put(empsave::RESIGNED, 1, 1);
    assert_eq!(values(&resigned, &result), ["true", "0", "true"]);
    for (survivor, seat) in [(HUMAN, "0"), (COMPUTER, "1")] {
        let mut save = Save::empty();
        save.city(3, survivor, 'A', 0).put(empsave::OUTCOME, 4, 1);
        assert_eq!(values(&save, &result), ["true", seat, "false"]);
    }
}

#[test]
fn an_imported_game_saves_and_replays_under_every_theme_and_leaves_the_file_alone() {
    let folder = holding(&Save::war());
    let artillery = format!("--mod {}", project("mods/artillery"));
    for (flags, name) in [("", "a"), ("--theme blitz", "b"), (&artillery, "c")] {
        folder.replies(&format!("{LOAD} {flags}"), format!("end 4\nsave {name}\n"));
        assert_eq!(folder.replies(&format!("empire --load {name}"), "end\n")[1]["status"]["round"], 45);
        folder.run(&format!("replay {name}"), "").ok();
    }
    assert!(std::fs::read(folder.path("old.dat")).unwrap() == Save::war().bytes);
}

#[test]
fn every_ai_plays_on_from_either_side() {
    let folder = holding(&Save::war());
    for players in ["marshal classic", "classic marshal", "captain cadet", "random idle"] {
        let rounds = folder.replies(&format!("match empire {players} --load old.dat --rounds 15 --seed 1"), "");
        assert!(rounds.last().unwrap()["round"].as_i64().unwrap() >= 55, "{players}");
    }
}

#[track_caller]
fn assert_refused(folder: &Folder, flags: &str, cause: &str) {
    let ran = folder.run(&format!("{LOAD} {flags}"), "");
    assert!(ran.status != 0 && ran.err.contains(cause) && !ran.err.contains(".rhai"), "{cause}: {}", ran.err);
}

#[test]
fn other_sizes_and_versions_are_refused() {
    for length in [7, 11, empsave::SIZE - 1, empsave::SIZE + 1] {
        let mut save = Save::war();
        save.bytes.resize(length, 0);
        assert_refused(&holding(&save), "", &format!("its size is {length} bytes"));
    }
    assert_refused(&holding(Save::war().put(8, 1, b'2'.into())), "", "another version");
}

#[test]
fn impossible_contents_are_refused_with_their_cause() {
    for (offset, width, number, cause) in [
        (empsave::ROUND, 8, -1, "the round is -1"),
        (empsave::MAP + 24 * 707, 1, 200, "nor a city at 0707"),
        (empsave::MAP + 24 * 707, 1, b'*'.into(), "lacks the one at 0707"),
        (empsave::MAP + 1, 1, 1, "outer ring"),
        (empsave::HUMAN_VIEW + 16 * 4_570 + 8, 8, 41, "never played at 4570"),
        (empsave::HUMAN_VIEW + 16 * 4_570, 1, b'X'.into(), "cannot have been at 4570"),
        (empsave::CITIES, 8, 509, "two cities are at 0509"),
        (empsave::CITIES + 8, 1, 3, "owner is 3"),
        (empsave::CITIES + 88, 8, i64::MIN, "work"),
        (Save::slot(0) + 52, 4, 9, "type is 9"),
        (Save::slot(0) + 56, 8, 1_070, "no army can be"),
        (Save::slot(0) + 56, 8, 606, "share the square 0606"),
        (Save::slot(0) + 64, 8, -20, "order is -20"),
        (Save::slot(0) + 72, 2, 2, "strength of the army at 1010"),
        (Save::slot(2) + 96, 2, 2, "aboard the transport at 2060"),
        (empsave::OUTCOME, 4, 3, "outcome is 3"),
    ] {
        assert_refused(&holding(Save::war().put(offset, width, number)), "", cause);
    }
}

#[test]
fn a_theme_without_room_for_the_save_says_so() {
    let mut save = Save::war();
    save.add(Piece { hits: 2, ..piece(HUMAN, 'S', 1_080) });
    for (change, cause) in [("submarine: ()", "it has no submarine"), ("transport: #{ holds: 0 }", "has no room")] {
        let theme = format!("extends(\"classic\");\n#{{ pieces: #{{ {change} }} }}");
        assert_refused(holding(&save).write("odd.rhai", theme), "--theme odd.rhai", cause);
    }
}

fn watch(movie: &[u8]) -> String {
    let input = "resign yes\nend\nwatch\n";
    Folder::new().write("empmovie.dat", movie).run("empire --seed 1 --seats human,human", input).ok()
}

fn captioned_rounds(shown: &str) -> Vec<&str> {
    shown.lines().filter_map(|line| Some(line.strip_prefix("Round ")?.split_once(". You:")?.0)).collect()
}

#[test]
fn a_movie_has_two_frames_to_a_round_and_no_short_one() {
    let shown = watch(&empsave::movie(6)[..5 * empsave::SQUARES + 99]);
    assert_eq!(captioned_rounds(&shown), ["1", "1", "2", "2", "3"]);
    assert!(shown.contains("Rival: 1 city 1A, cost 5."), "{shown}");
}

#[test]
fn a_long_movie_is_shown_in_strides_to_its_end() {
    let shown = watch(&empsave::movie(2_000));
    let rounds = captioned_rounds(&shown);
    assert_eq!((rounds.len(), rounds[0], rounds[999]), (1_000, "1", "1000"));
}

#[test]
fn trace_leaves_a_movie_of_the_original_alone() {
    let folder = Folder::new();
    let ran = folder.write("empmovie.dat", empsave::movie(2)).run("empire --seed 1 --json", "trace\nend 2\n");
    let replies = ran.json();
    assert!(replies[1]["result"] != "ok" && replies[2]["result"] == "ok", "{}", ran.out);
    assert_eq!(folder.read("empmovie.dat").into_bytes(), empsave::movie(2));
}
