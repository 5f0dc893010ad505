//! Amounts and names as people type them, and what teaches a newcomer.

use crate::common::text;
use crate::scenario::Game;

#[test]
fn amounts_and_names_are_read_as_people_type_them() {
    let mut game = Game::arena_with("--rivals 0 --humans 2 --countries-per-account 9", "");
    amounts_take_suffixes_marks_and_max(&mut game);
    a_name_may_have_several_words_but_not_pass_for_another(&mut game);
}

fn amounts_take_suffixes_marks_and_max(game: &mut Game) {
    game.set(1, "food: 100000000");
    let spellings = [
        ("1k", 1_000),
        ("2.5M", 2_500_000),
        ("2,5k", 2_500),
        ("1.234k", 1_234),
        ("1,000", 1_000),
        ("1'000", 1_000),
        ("1.000.000", 1_000_000),
        ("+5.0", 5),
        ("00000000000000007", 7),
    ];
    for (typed, meant) in spellings {
        let [before] = game.get(1, ["food"]);
        assert_eq!(game.ok(&format!("black sell food {typed}"))["status"]["food"], before - meant, "{typed}");
    }
    for typed in ["0", "-1", "k", "\"\"", "2.5", "1.000", "1,500k", "1.2345k", "1,0,0", "2t", "99999999999999999999"] {
        assert_eq!(game.send(&format!("black sell food {typed}"))["result"], "error", "{typed}");
    }
    assert_eq!(game.ok("black sell food all")["status"]["food"], 0);

    // A building costs 3,500 + 0.1 × 1,000, and a quarter of a good may be listed.
    game.reset().set(1, "cash: 36000, jets: 1000").ok("build farms max\nmarket sell jets max max");
    assert_eq!(game.get(1, ["farms", "jets"]), [10, 750]);
    assert_eq!(game.column("market mine", "listings", "price"), "3000");
    game.ok("demolish farms all\ndrop max");
    assert_eq!(game.get(1, ["farms", "land"]), [0, 250]);
    assert_eq!(game.set(1, "cash: 95").says("black buy food max"), "Bought 3 food for 90.");
    game.set(1, "cash: 1000000").ok("attack 2 planned jets all");
    assert_eq!(game.get(1, ["jets"]), [0]);
    assert_eq!(game.set(1, "turns: 3").ok("cash max")["status"]["turns"], 0);
    game.refuses("explore max", "you have 0");
}

fn a_name_may_have_several_words_but_not_pass_for_another(game: &mut Game) {
    game.ok("country new Far Harbour\ncountry new Near Harbour republic # at last\ncountry new Reef dem");
    game.ok("country new \"Banana Republic\" tyranny\ncountry new Isle of Dem\ncountry new coco");
    let names = "Anchorhold,Far Harbour,Near Harbour,Reef,Banana Republic,Isle of Dem,coco";
    assert_eq!(game.column("country", "countries", "name"), names);
    let governments = "monarchy,monarchy,republic,democracy,tyranny,monarchy,monarchy";
    assert_eq!(game.column("country", "countries", "government"), governments);
    assert!(text(&game.send("country new Atoll repulbic")).contains("republic"));
    game.refuses("country new \u{441}\u{43e}\u{441}\u{43e}", "called coco already");
    game.refuses("country rename R\u{435}ef", "called Reef already");
    game.ok("country rename Coco");
}

#[test]
fn the_tutorial_is_finished_by_doing_what_it_says() {
    let mut game = Game::new("--rivals 0 --tutorial");
    assert!(game.says("help turns").contains("You can hold 250"));
    assert!(game.says("help networth").contains("1 for each 2,500 cash"));
    assert!(game.says("help spy").contains("unrest, ease 1: destroys 3% of its peasants"));
    assert!(!game.says("farm 1").contains("Lesson 2"));
    let mut said = game.says("country rename Far Harbour");
    let orders = "build homes 14|tax 50|explore 10|build exchanges max|government tyranny|cash 5|\
        black buy agriculture 100|black buy turrets 20|wait 10";
    for order in orders.split('|') {
        assert!(game.says("tutorial").contains(&format!("`{order}`")), "{order} after {said}");
        said = game.says(order);
    }
    assert!(said.contains("That is the whole tutorial"), "{said}");
}
