//! Smart orders, the orders that came with them, groups, and the marshal as a deputy.

use crate::common::text;
use crate::scene::{MAP, Scene, play, play_until, play_with};

fn smart(commands: &str) -> Scene {
    play_with(MAP, "--seed 1 --orders smart", commands)
}

/// Twelve columns. The rival is out of reach, and the neutral city at 0208 is across a strait.
const STRAIT: &str = "\
............
.+++....+++.
.++O....*++.
.+++....+++.
............
............
..........X.
............
";

#[test]
fn a_piece_goes_round_a_sentry_and_waits_for_a_friend_until_its_patience_ends() {
    let walled = "chart; put patrol 0 0404; put patrol 0 0305; put patrol 0 0405; put patrol 0 0505; \
        area 0305 0505 patrol sentry; order 1 goto 0407; end 2";
    assert_eq!(smart(walled).state(1), "0407 awake");
    assert_eq!(play(walled).state(1), "0404 goto 0407");
    let scene = smart("put patrol 0 0404; put patrol 0 0405; order 2 sentry; order 1 e; automove");
    assert_eq!(scene.last()["status"]["round"], 4);
    assert!(text(scene.last()).contains("heading e. It asks because friends are in its way."));
}

#[test]
fn a_citys_order_leaves_one_given_by_hand_and_may_be_to_board_or_to_land() {
    let both = "rally 0202 patrol s; put patrol 0 0202; order 1 sentry; end 3";
    assert_eq!((smart(both).state(1), play(both).state(1)), ("0202 sentry".into(), "0202 heading s".into()));
    let scene = play(
        "rally 0202 army transport; rally 0202 fighter land; put transport 0 0303; put army 0 0202; \
        put fighter 0 0202; end 2",
    );
    assert_eq!((&scene.piece(2)["aboard"], scene.state(3)), (&1.into(), "0202 land".into()));
}

#[test]
fn an_attacking_army_takes_a_city_which_starts_with_the_defaults() {
    let commands = "smart yes; chart; default product fighter; default order fighter explore; put army 0 0402; \
        order 1 attack; end 2";
    let scene = play_until(commands, |scene| scene.cities.len() == 2);
    assert_eq!((&scene.cities[1]["builds"], &scene.cities[1]["orders"]), (&"fighter".into(), &"fighter grope".into()));
}

#[test]
fn a_patrol_turns_at_each_end_refuels_and_an_escort_keeps_up() {
    let scene = play("chart; put fighter 0 0204; order 1 patrol 0806; end 20");
    assert!(scene.piece(1)["order"].as_str().unwrap().starts_with("patrol"), "it has outlasted its tank");
    let scene = play("chart; put destroyer 0 0405; order 1 patrol 0805; end 3");
    assert_eq!(scene.state(1), "0605 patrol 0805 to 0405");
    let scene = play("chart; put destroyer 0 0204; put patrol 0 0104; order 2 escort 0204; order 1 s; end 3");
    assert_eq!((scene.state(1), &scene.state(2)[..2]), ("0804 heading s".into(), "07"));
}

#[test]
fn a_ferry_collects_armies_lands_them_and_says_when_the_shore_is_won() {
    let armies: String =
        ["0101", "0102", "0201", "0301", "0302", "0303"].map(|at| format!("put army 0 {at}; ")).concat();
    let commands = format!(
        "chart; default product nothing; put transport 0 0405; {armies}every army attack; \
        ferry 1 0303 0208; automove"
    );
    let scene = play_with(STRAIT, "--seed 1 --orders smart", &commands);
    assert_eq!(scene.cities.len(), 2);
    assert!(scene.said("It asks because the far shore has nothing left to take."), "{}", text(scene.last()));
    assert!(play("chart; put transport 0 0505; order 1 ferry 0208").was_refused());
}

#[test]
fn unloading_puts_every_army_ashore() {
    let scene = smart("put transport 0 0403; put army 0 0302; put army 0 0402; step 2 se; step 3 e; end; unload 1");
    assert_eq!(
        (&scene.piece(1)["cargo"], &scene.state(2)[2..], &scene.state(3)[2..]),
        (&0.into(), "02 awake", "02 awake")
    );
}

#[test]
fn groups_are_by_type_area_land_and_likeness() {
    let set = "chart; put army 0 0101; put army 0 0302; put army 0 0401; put army 0 0108; put fighter 0 0301";
    let sentries = |commands: &str| -> Vec<i64> {
        let pieces = play(&format!("{set}; {commands}")).pieces;
        pieces
            .iter()
            .filter(|piece| piece["order"] == "sentry")
            .map(|piece| piece["number"].as_i64().unwrap())
            .collect()
    };
    assert_eq!(sentries("area 0402 0301 piece sentry"), [2, 3, 5]);
    assert_eq!(sentries("continent 0801 army sentry"), [1, 2, 3]);
    // Army 4 is beside a city, and so wakes again.
    assert_eq!(sentries("order 1 s; move; group sentry"), [2, 3]);
    assert_eq!(sentries("inspect 0101; corner; x; x; d; group army sentry"), [1, 2]);
}

#[test]
fn a_piece_can_be_put_off_or_picked_and_the_turn_ended() {
    let scene = play("put army 0 0302; put army 0 0401; automove; later; later; select 0302; done");
    let asked: Vec<String> = scene.replies[2..].iter().map(|reply| text(reply)[..6].to_owned()).collect();
    assert_eq!(asked, ["Army 2", "Army 1", "Army 2", "Army 1", "Army 2"]);
    assert_eq!(scene.last()["status"]["round"], 1);
}

#[test]
fn the_marshal_plays_only_its_share_until_that_is_taken_back() {
    let scene = play("chart; put army 0 0302; put army 0 0301; delegate piece 1; end 2; recall all; end 2");
    assert_eq!((&scene.state(1)[..2], &scene.state(1)[4..], scene.state(2)), ("05", " awake", "0301 awake".into()));
    assert_eq!((&scene.cities[0]["builds"], &scene.last()["status"]["round"]), (&"nothing".into(), &4.into()));
    let scene = play_until("chart; delegate continent 0202; end 20", |scene| scene.cities.len() == 2);
    assert!(scene.pieces.iter().all(|piece| piece["order"] == "marshal") && scene.cities[0]["builds"] != "nothing");
}

#[test]
fn an_ai_can_take_over_in_any_mode() {
    let folder = crate::scene::folder(MAP);
    folder.write("pilot/mod.rhai", r#"command("pilot", "").runs(|game| game.autopilot("marshal", 2));"#);
    let places = ["date", "move", "edit"].map(|mode| {
        let input = format!("chart\nput army 0 0302\nput army 0 0301\n{mode}\npilot\npieces\n");
        let replies =
            folder.replies(&format!("{} --mod pilot --seats human,idle --seed 1", crate::scene::START), input);
        crate::common::table(replies.last().unwrap(), "pieces").clone()
    });
    assert!(places[0] == places[1] && places[0] == places[2] && places[0][0]["square"] != "0302", "{places:?}");
}
