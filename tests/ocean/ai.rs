//! The AI countries: their levels, their tempers, and the sparring plans.

use serde_json::Value;

use crate::common::Folder;
use crate::scenario::Game;

/// A person with jets enough for any invasion, against AIs that can strike back.
fn skirmish(players: &str) -> Game {
    let mut game = Game::arena_with(&format!("--seats {players}"), "ai: #{ turns_to_play: 4 }");
    game.ok("eval game.all(\"country\").set(\"jets\", 20000); game.all(\"country\").set(\"cash\", 900000000)");
    game
}

fn invasions(game: &mut Game, serial: i64) -> i64 {
    game.get(serial, ["invasions_suffered"])[0]
}

/// The last scores of an evening's match, in which no AI may have a fault.
fn evening(players: &str) -> Vec<i64> {
    let ran = Folder::new().run(&format!("match ocean {players} --theme evening --seed 1 --json"), "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    let last: Value = ran.json().pop().unwrap();
    serde_json::from_value(last["scores"].clone()).unwrap()
}

#[test]
fn every_level_hits_back_but_leaves_the_peaceful_alone() {
    for level in ["deckhand", "mate", "captain", "admiral"] {
        let mut game = skirmish(&format!("human,{level},idle"));
        game.ok("attack 2 invasion\nwait 4");
        assert_eq!((invasions(&mut game, 1), invasions(&mut game, 3)), (1, 0), "{level}");
    }
}

#[test]
fn a_bully_is_repaid_with_interest() {
    let mut game = skirmish("human,admiral");
    game.ok("attack 2 invasion\nattack 2 invasion\nattack 2 invasion\nwait 4");
    assert_eq!(invasions(&mut game, 1), 4);
}

#[test]
fn it_knows_who_struck_whatever_the_news_says() {
    let mut game = skirmish("human,mate,idle");
    game.ok("attack 2 bombing");
    game.set(2, "news: []").ok("wait 4");
    assert_eq!((invasions(&mut game, 1), invasions(&mut game, 3)), (1, 0));
}

#[test]
fn with_no_record_of_blows_as_in_an_old_save_it_blames_the_last_invader() {
    let mut game = skirmish("human,mate,idle");
    game.ok("attack 2 invasion\neval game.notebook(1).remove(\"blows 2\")\nwait 4");
    assert_eq!((invasions(&mut game, 1), invasions(&mut game, 3)), (1, 0));
}

#[test]
fn an_admiral_plunders_every_large_rival_at_its_last_sailing() {
    // The game has four heartbeats and a voyage takes two, so the last sailing is at heartbeat 1.
    let rules = "clock: #{ days: 1, heartbeat_minutes: 360 }, ai: #{ turns_to_play: 1 }";
    let mut game = Game::arena_with("--seats human,admiral,idle,idle --clans off", rules);
    game.set(2, "turns: 0").ok("eval game.all(\"country\").set(\"commerce\", 9000000)\nwait 1");
    assert_eq!([1, 3, 4].map(|serial| invasions(&mut game, serial)), [0, 0, 0]);
    game.set(2, "jets: 1000000, turns: 20, cash: 900000000").ok("wait 1");
    assert_eq!([1, 3, 4].map(|serial| invasions(&mut game, serial)), [1, 1, 1]);
}

#[test]
fn the_better_levels_turn_on_a_leader() {
    for (level, is_watchful) in [("mate", false), ("captain", true), ("admiral", true)] {
        let mut game = skirmish(&format!("human,banker,banker --clans off --level {level}"));
        game.set(1, "commerce: 2000000").ok("wait 4");
        assert_eq!(invasions(&mut game, 1) >= 2, is_watchful, "{level}");
    }
}

#[test]
fn a_clan_puts_out_a_member_who_is_far_ahead() {
    let rules = "clock: #{ days: 1 }, ai: #{ turns_to_play: 4 }, turns: #{ sheltered: 0 }";
    let mut game = Game::with_theme("--seats human,idle,captain", rules);
    game.ok("wait 30\nclan join TIDE landfall\nwait 14");
    assert_ne!(game.get(1, ["clan"]), [0]);
    game.set(1, "commerce: 9000000").ok("wait 14");
    assert_eq!(game.get(1, ["clan"]), [0]);
}

#[test]
fn a_newcomer_who_falls_behind_is_spared() {
    let mut game = Game::new("--seats human,raider,admiral");
    // It comes out of protection with no defence to speak of, and then stops playing.
    game.ok("explore 20\ncash 80\nwait 100\ncash 100\nwait 150");
    let early = invasions(&mut game, 1);
    game.ok("wait 400");
    assert!(early <= 2 && invasions(&mut game, 1) == early, "{early}");
    assert!(invasions(&mut game, 2) + invasions(&mut game, 3) > 0);
}

#[test]
fn the_levels_finish_in_order() {
    let scores = evening("farmer --level deckhand")[0];
    let better = ["mate", "captain"].map(|level| evening(&format!("farmer --level {level}"))[0]);
    assert!(scores < better[0] && better[0] < better[1], "{scores} {better:?}");
}

#[test]
fn the_sparring_plans_play_their_ideas() {
    let folder = Folder::new();
    let players = "human,invader,turtle,tycoon,armada,sleeper";
    let report = "wait 120\neval for c in game.all(\"country\") { say(`${c.government} ${c.turrets > 20 * c.land}`) }\n\
        news world 100\n";
    let ran = folder.run(&format!("ocean --theme evening --seed 1 --seats {players}"), report);
    assert_eq!(ran.err, "");
    assert!(ran.out.contains("republic") && ran.out.contains("theocracy true"), "{}", ran.out);
    let invaders: Vec<bool> = (2..=6).map(|serial| ran.out.contains(&format!("#{serial} took"))).collect();
    assert_eq!(invaders, [true, false, false, true, true], "{}", ran.out);
}
