use crate::common::Folder;
use crate::scenario::Game;

#[test]
fn clans_are_joined_left_and_led() {
    let mut game = Game::arena("");
    game.set(2, "jets: 10").ok("attack 2 war\nclan create \"Salt Union\" salt salt.example first\nplayer 2");
    game.refuses("clan create Other SALT none word", "taken");
    game.refuses("clan create Other X none word", "2 to 8");
    game.refuses("clan join SALT wrong", "No clan has");
    game.ok("clan join Salt first");
    assert!(game.all("war").is_empty());
    game.refuses("attack 1 bombing", "your ally");
    game.refuses("clan remove 1", "Only the leader");
    game.ok("player 1\nclan password second\nclan remove 2\nplayer 3\nclan join SALT second\nplayer 2");
    game.refuses("clan join SALT second", "must wait");
    game.ok("wait 144");
    game.refuses("clan join SALT first", "No clan has");
    game.refuses("clan join SALT second", "pardon");
    game.ok("player 1\nclan pardon 2\nplayer 2\nclan join SALT second\nplayer 1\nclan leave\nplayer 2");
    assert_eq!(game.column("clan", "clan", "leader"), "Coralis #3");
    game.ok("clan leave\nplayer 3\nclan leave");
    assert!(game.all("clan").is_empty());
}

#[test]
fn clan_tables_rank_greatest_first_and_refresh_on_time() {
    let mut game = Game::arena("clans: #{ members_for_average: 2 }");
    game.ok(
        "clan create Pair PAIR none word\nplayer 2\nclan join PAIR word\nplayer 3\nclan create Lone LONE none word",
    );
    game.set(3, "commerce: 10000000").set(2, "commerce: 10").ok("wait 23");
    assert_eq!(game.column("clans members", "clans", "tag"), "PAIR,LONE");
    assert_eq!(game.column("clans total", "clans", "total"), "6534200,1068406");
    assert_eq!(game.column("clans average", "clans", "average"), "534203");
    assert_eq!(game.column("clan top", "top", "tag"), "");
    game.ok("wait 1");
    game.set(1, "commerce: 99000000").ok("wait 23");
    assert_eq!(game.column("clan top", "top", "country"), "Coralis #3,Brinemark #2,Anchorhold #1");
    game.ok("wait 1");
    assert_eq!(game.column("clan top pair", "top", "country"), "Anchorhold #1,Brinemark #2");
}

#[test]
fn a_clan_password_is_never_shown_or_stored() {
    let folder = Folder::new();
    let orders = "clan create Salt SALT none hunter-one\nclan password hunter-two\nplayer 2\nclan join hunter-two\n\
        clan join SALT hunter-two extra\nclan jion SALT hunter-two\nclan join SALT hunter-two\n\
        undo\nclan join SALT hunter-two\nsave game.json\n";
    for style in ["--echo", "--json"] {
        let ran = folder.run(&format!("ocean --rivals 0 --humans 2 {style}"), orders);
        let journal = folder.run("replay game.json --print", "").ok();
        assert!(ran.out.contains("You have joined Salt"));
        for text in [ran.out, ran.err, journal, folder.read("game.json")] {
            assert!(!text.contains("hunter"), "{text}");
        }
    }
    folder.run("replay game.json", "").ok();
}

#[test]
fn a_clanless_game_has_no_clan_commands() {
    let mut game = Game::new("--rivals 5 --clans off");
    assert!(
        ["clans", "clan create A AA none word", "quadrants"].iter().all(|line| game.send(line)["result"] == "error")
    );
    game.ok("wait 40");
    assert!(game.all("clan").is_empty());
}

fn parts(game: &mut Game) -> Vec<i64> {
    game.countries().iter().map(|country| country["quadrant"].as_i64().unwrap()).collect()
}

#[test]
fn quadrants_fill_evenly_and_rotate_clockwise() {
    let seats = format!("--quadrants --countries-per-account 2 --seats human{}", ",idle".repeat(98));
    let mut game = Game::with_theme(&seats, "quadrants: #{ rotation_days: 1 }, clock: #{ heartbeat_minutes: 720 }");
    let before = parts(&mut game);
    game.ok("country new Latecomer");
    let joined = parts(&mut game);
    let moved: Vec<usize> = (0..99).filter(|&index| before[index] != joined[index]).collect();
    assert!(moved.len() == 1 && joined[99] == before[moved[0]]);
    assert_eq!(game.column("quadrants", "quadrants", "countries"), "25,25,25,25");
    game.ok("wait 2");
    let steps: Vec<i64> = parts(&mut game).iter().zip(&joined).map(|(now, then)| (now - then).rem_euclid(4)).collect();
    assert_eq!((steps.iter().sum::<i64>(), steps.iter().max()), (8, Some(&1)));
    assert_eq!(game.column("quadrants", "quadrants", "countries"), "25,25,25,25");
}

#[test]
fn the_last_quadrant_left_wins_but_not_in_the_first_days() {
    let mut game = Game::with_theme("--quadrants --seats human,idle", "turns: #{ sheltered: 0 }");
    game.set(1, "tanks: 1000").set(2, "peasants: 1").ok("attack 2 raid\nwait 431\ncash 1");
    let said = game.says("wait 1");
    assert!(said.contains("is out of the game") && said.contains("has won. Anchorhold #1"), "{said}");
}
