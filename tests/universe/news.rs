//! What a player is told: turn numbers, danger, battles, the chart and the tutorial.

use crate::Scenario;
use crate::common::{Folder, table, text};

#[test]
fn a_long_end_stops_for_danger_and_battles_are_reported() {
    let raid = "let raider = game.numbered(\"fleet\", 1, 3); raider.place = 5074; raider.goal = 5050; \
                raider.path = []; for step in 1..=24 { raider.path += [5074 - step]; }";
    let replies = Scenario::new("001")
        .then("alerts on")
        .eval(raid)
        // At 4 parsecs a turn, it comes within 15 in the third turn, and arrives in the sixth.
        .then("end 50")
        .saying("Stopped with 47")
        .saying("Turn 3: Ego warships of strength 14 are at 50 62")
        .then("end 50")
        .saying("Voltar is under attack")
        .saying("Turn 6: Battle 1 at 50 50, with the Ego: lost 0, destroyed 1")
        .then("alerts off; end 2; battle 1")
        .play();
    let report = replies.last().unwrap();
    assert_eq!(report["status"]["turn"], 9);
    let sum = |name: &str, empire: &str, column: &str| -> i64 {
        table(report, name).iter().filter(|row| row["empire"] == empire).filter_map(|row| row[column].as_i64()).sum()
    };
    // A frigate has 25 hull, 15 of it plating, and the last blow may do more than was left.
    assert!(sum("weapons", "Voltar", "damage") >= 25 && sum("weapons", "Voltar", "kills") == 1);
    assert!(table(report, "weapons").iter().any(|row| row["weapon"] == "battery"));
    let blows = sum("weapons", "Voltar", "hits");
    assert_eq!(sum("defences", "Ego", "stopped"), 15 + 2 * blows);
    assert_eq!((sum("forces", "Voltar", "count"), sum("forces", "Ego", "lost")), (4, 1));
}

#[test]
fn the_tutorial_can_be_played_by_doing_what_it_says() {
    let orders = "explore 1\nsettle 2\nresearch fusion\nbuild 1 lab\nend 3\ngovern all\ndraft warship\nalerts on";
    let replies = Folder::new().replies("universe --tutorial --seed 1 --seats human,idle", orders);
    for (lesson, reply) in replies.iter().enumerate().take(8) {
        assert!(text(reply).contains(&format!("Lesson {} of 8", lesson + 1)), "{reply}");
    }
    assert!(text(&replies[8]).contains("the whole tutorial"));
}

#[test]
fn a_shared_world_waits_for_the_living_only() {
    let folder = Folder::new();
    // The first seat has nothing, and so is out after a turn.
    let doom = "on(\"setup\", |game| for kind in [\"station\", \"fleet\"] { for it in game.owned(kind, 0) { it.destroy(); } });";
    folder.write("doom/mod.rhai", doom);
    folder
        .run("host universe w.world --admin root --seed 1 --mod ./doom --seats human,human,idle", "a-long-password\n")
        .ok();
    let visit = "register ann password-1\nlogout\nregister bob password-2\npeace Voltar\nend\nlogout\n\
                 login ann password-1\nend\nlogout\nlogin bob password-2\nend\nend\nstatus";
    let replies = folder.replies("join w.world", visit);
    assert_eq!(replies.last().unwrap()["status"]["turn"], 4);
    assert!(
        replies.iter().any(|reply| text(reply).contains("Turn 1: The ") && text(reply).contains("offer you peace"))
    );
}
