//! Whole games, and worlds from files.

use crate::common::{Folder, table, text};

#[test]
fn the_default_ai_settles_researches_designs_and_conquers() {
    for scheme in ["001", "003"] {
        let folder = Folder::new();
        let result = folder.replies(&format!("match universe default idle --scheme {scheme} --seed 2 --save end"), "");
        assert_eq!(result.last().unwrap()["winner"], 0);
        let replies = folder.replies("universe --load end --seats human,idle", "scores\nstations\ndesigns");
        assert!(text(&replies[1]).contains("won by conquest"));
        assert!(table(&replies[2], "stations").len() > 2);
        assert!(table(&replies[3], "designs").iter().any(|design| design["attack"].as_i64() > Some(6)));
    }
}

#[test]
fn a_world_file_gives_the_names_the_money_and_the_map() {
    let folder = Folder::new();
    let mut builder = folder.command(crate::common::BINARY, "galaxy");
    builder.envs([("DoNotAsk", "1"), ("HorizSize", "14"), ("StartingCash", "777"), ("Race1Name", "Tinker")]);
    crate::common::finish(builder.env("RandomSeed", "3"), "").ok();
    let seats = ["human", "idle", "idle", "idle", "idle", "idle", "idle"].join(",");
    let replies = folder.replies(&format!("universe --world imp.world --seats {seats}"), "scores\nmove 1 0 140");
    assert_eq!(replies[0]["status"]["money"], 777);
    assert!(table(&replies[1], "scores").iter().any(|row| row["empire"] == "Tinker"));
    assert!(replies[2].to_string().contains("row 99, column 139"));
}

#[test]
fn joining_another_race_moves_the_empire_and_its_chart() {
    let known = "eval game.view.chart.above(0).sum() <= 41 * 41";
    let input =
        format!("eval let us = game.numbered(\"empire\", 1, 1); us.name = \"Rival\";\njoin human\nstations\n{known}");
    let replies = Folder::new().replies("universe --seats human,idle --seed 1", input);
    assert_eq!(table(&replies[3], "stations")[0]["name"], "Terra");
    assert_eq!(text(&replies[4]), "true");
}
