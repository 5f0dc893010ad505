//! Where sides start, more than two of them, and what a side learns of the war.

use serde_json::json;

use crate::common::{Folder, table, text};
use crate::scene::{self, MAP, play};

/// For each seat, the number of its land and the cities on that.
const HOMES: &str = "eval let lands = game.ground.lookup([0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1]).regions(); \
    let cities = game.all(\"city\").places().sum_by(lands); let homes = []; \
    for seat in 0..game.seats { let land = lands[game.owned(\"city\", seat).first().place]; \
    homes.push([land, cities[land]]); } homes\n";

fn homes(flags: &str) -> Vec<[i64; 2]> {
    serde_json::from_str(&text(&Folder::new().replies(&format!("empire {flags}"), HOMES)[1])).unwrap()
}

#[test]
fn sides_start_apart_on_lands_of_like_worth_or_together_on_one() {
    let apart = homes("--start apart --rivals 2 --seed 1");
    assert_eq!(apart.iter().map(|home| home[0]).collect::<std::collections::BTreeSet<_>>().len(), 3);
    assert!(apart.iter().all(|home| home[1] >= 2 && (home[1] - apart[0][1]).abs() <= 1), "{apart:?}");
    let together = homes("--start together --rivals 3 --size small --seed 1");
    assert_eq!(together, [together[0]; 4]);
}

const SIX: &str = "\
..........
.++++++++.
.O+X+3+4+.
.++++++++.
.+5++++6+.
..........
";

#[test]
fn six_sides_have_their_own_marks_and_the_war_outlasts_one_of_them() {
    let flags = format!("{} --seats human,human,idle,idle,idle,idle", scene::START);
    let input = "put army 5 0101\nchart\ninfo 0101\nmap\nend\nresign yes\nchart\nmap\nend\ndate\nresign yes\nmovie\n";
    let replies = scene::folder(SIX).replies(&flags, input);
    assert_eq!(text(&replies[3]), "0101: an enemy army (Player 6).");
    assert_eq!(
        (&replies[4]["output"][0]["grid"][2], &replies[8]["output"][0]["grid"][2]),
        (&json!(".O+2+3+4+."), &json!(".O+*+3+4+."))
    );
    assert_eq!(text(&replies[10]), "It is round 2.");
    assert_eq!(table(&replies[11], "record").len(), 6);
    assert!(text(&replies[12]).contains("Round 0. You: 1 city, cost 0. Player 2: 1."));
}

#[test]
fn every_ai_can_play_from_any_of_six_seats() {
    let flags = "match empire idle random cadet captain classic marshal --map map.txt --seed 1 --rounds 30 --play-on";
    let scores = scene::folder(SIX).replies(flags, "").pop().unwrap()["scores"].clone();
    assert!(scores[4].as_u64() > Some(1) || scores[5].as_u64() > Some(1), "{scores}");
}

#[test]
fn a_turn_opens_with_the_enemys_moves_and_the_losses() {
    let folder = scene::folder(MAP);
    let input = "put patrol 0 0405\nput patrol 0 0705\nput patrol 1 0406\nput battleship 1 0706\nend\n\
        step 1 nw\nstep 2 w\nend\nsummary\nlog\n";
    let replies = folder.replies(&format!("{} --seats human,human --seed 1", scene::START), input);
    assert!(text(&replies[8]).contains("Lost: patrol boat. Enemy moves: patrol boat."), "{}", text(&replies[8]));
    let events = [("0705", "patrol boat lost"), ("0305", "enemy patrol boat came from 0406")];
    assert_eq!(
        table(&replies[9], "summary")[..2],
        events.map(|(square, event)| json!({ "square": square, "event": event }))
    );
    assert!(replies[9]["output"][1]["grid"][4].as_str().unwrap().contains("P\\"));
    assert!(table(&replies[10], "log").iter().any(|message| message["place"] == "0705"));
}

#[test]
fn the_record_hides_the_rival_until_the_end_and_a_loser_has_the_movie() {
    let scene = play("build army; end 6; record; movie; resign yes; movie");
    assert_eq!((table(&scene.replies[2], "record").len(), &scene.replies[3]["result"]), (1, &json!("refused")));
    let record = table(&scene.replies[4], "record");
    assert_eq!((record.len(), &record[0]["built"], &record[1]["built"]), (2, &json!(1), &json!(0)));
    assert_eq!(text(scene.last()).matches("You: 1 city").count(), 7);
}

#[test]
fn a_ship_with_no_sea_is_warned_of() {
    let inland = ".......\n.+++++.\n.+O++X.\n.+++++.\n.......\n";
    assert!(scene::play_with(inland, "", "build transport").said("no sea beside it"));
}

#[test]
fn the_tutorial_leads_from_the_first_army_to_the_first_landing() {
    let keys = "a; x; y; produce -- t; t; t; t; t; t; t; t; t; f; t; d; d; d; d; unload".replace("; ", "\n");
    let told: String = Folder::new().replies("empire --tutorial --seed 1", keys).iter().map(text).collect();
    assert!((1..=7).all(|lesson| told.contains(&format!("Lesson {lesson} of 7"))), "{told}");
    assert!(told.contains("That is the whole tutorial."), "{told}");
}
