//! The three modes, files, movies and undo.

use crate::common::text;
use crate::scene::{self, MAP, play};

#[test]
fn pieces_are_asked_about_by_type_and_newest_first() {
    let scene = play("put army 0 0302; put army 0 0401; put fighter 0 0505; put transport 0 0405; m; s; s; s");
    let asked: Vec<String> =
        scene.replies[4..].iter().map(|reply| text(reply).split(" at ").next().unwrap().to_owned()).collect();
    assert_eq!(asked, ["Transport 4", "Army 2", "Army 1", "Fighter 3"]);
}

#[test]
fn the_keys_round_s_are_directions_and_pass_gives_up_one_step() {
    let scene = play("put fighter 0 0405; m; q; w; e; d; x; z; pass");
    assert_eq!((scene.state(1).as_str(), &scene.piece(1)["moves"]), ("0305 awake", &1.into()));
}

#[test]
fn automove_runs_until_a_piece_needs_orders_and_out_ends_it() {
    let scene = play("build army; a; o; x; d");
    assert_eq!((&scene.replies[1]["status"]["round"], text(scene.last()).as_str()), (&6.into(), "It is round 7."));
    assert!(play("a").said("No piece has needed you for 200 rounds"));
}

#[test]
fn edit_mode_marks_and_sends_pieces_and_sets_cities_orders() {
    // Sector 1's middle is 0302.
    let scene = play("put army 0 0302; j; p 1; m; x; x; n; w; w; w; v a m; x; n; w; v f i c; b t; o");
    assert_eq!(scene.state(1), "0302 goto 0502");
    assert_eq!(
        (&scene.cities[0]["orders"], &scene.cities[0]["builds"]),
        (&"army goto 0302, fighter heading se".into(), &"transport".into())
    );
}

#[test]
fn edit_mode_chooses_among_a_citys_pieces_and_kill_wakes_them_all() {
    let set = "put army 0 0202; put patrol 0 0202; j; p 1; w; v a y; s 1; g 2";
    assert_eq!((play(set).state(1), play(set).state(2)), ("0202 sentry".into(), "0202 grope".into()));
    let woken = play(&format!("{set}; k"));
    assert_eq!(
        (woken.state(1), woken.state(2), &woken.cities[0]["orders"]),
        ("0202 awake".into(), "0202 awake".into(), &"".into())
    );
}

#[test]
fn cargo_can_be_inspected() {
    assert!(
        play("put transport 0 0303; put army 0 0302; step 2 e; info 0303")
            .said("Army 2 at 0303: moves 0, hits 1/1, aboard transport 1")
    );
}

#[test]
fn the_map_file_is_turned_a_quarter_clockwise() {
    let folder = scene::folder(MAP);
    folder.run(scene::START, "chart\nfile chart.txt\n").ok();
    assert_eq!(folder.read("chart.txt").lines().nth(2), Some(".++*+++O+."));
}

#[test]
fn a_movie_has_a_frame_for_each_turn_and_plays_after_a_resignation() {
    let folder = scene::folder(MAP);
    let replies = folder.replies(
        &format!("{} --seats human,human", scene::START),
        "trace\nend\nend\nwatch\nend\nresign yes\nend\nwatch\n",
    );
    assert_eq!(replies[4]["result"], "refused");
    assert_eq!(text(&replies[8]).matches("You: 1 city, cost 0.").count(), 4);
    assert!(folder.read("empmovie.dat").starts_with(&format!("#satrap-movie 1 round 0\n{MAP}")));

    folder.write("padded", folder.read("empmovie.dat").replace('\n', "  \n"));
    let replies = folder.replies(scene::START, "resign yes\nwatch padded\nwatch\n");
    assert!(text(&replies[2]).contains("Round 0. You"), "{}", replies[2]);
    assert_eq!(replies[2]["output"], replies[3]["output"]);
}

#[test]
fn undo_takes_back_a_quiet_step_but_not_a_discovery_or_a_fight() {
    let quiet = play("chart; put patrol 0 0405; step 1 e; step 1 e; undo; undo");
    assert_eq!(quiet.pieces, play("put patrol 0 0405").pieces);
    assert!(play("put patrol 0 0405; step 1 e; undo").said("because something was discovered"));
    assert!(play("chart; put patrol 0 0405; put patrol 1 0406; step 1 e; undo").said("because the dice were rolled"));
    assert!(play("end; undo").said("because the turn has ended"));
}
