//! What allies do together, what players are told, and what administrators may do.

use crate::common::table;
use crate::scenario::Game;

#[test]
fn a_clan_has_mail_and_a_board_and_fights_as_one() {
    // A theme from before there was aid has neither entry.
    let mut game = Game::arena("gifts: (), palette: ()");
    game.ok("clan create Salt SALT none word\nplayer 2\nclan join SALT word\nclan post Muster.\nclan mail Dawn.");
    game.refuses("clan aid 1 cash 6m", "only 5,000,000 more cash");
    game.refuses("clan war SALT", "Only the leader");
    game.ok("player 3\nclan create Kelp KELP none word");
    assert!(!game.says("clan board").contains("Muster.") && table(&game.ok("mail"), "mail").is_empty());
    game.ok("player 1\nmail reply 1 Agreed.");
    assert!(game.says("clan board").ends_with("Player 2 of Brinemark #2, day 1 00:00:\nMuster."));
    assert_eq!(game.says("mail sent"), "To Brinemark #2, day 1 00:00:\nAgreed.");
    game.ok("clan war kelp\nplayer 2");
    assert_eq!(game.column("mail", "mail", "text"), "Agreed.");

    // 1,000 land defends with 2,000. 300 jets attack with 1,800, or in a war with 2,160.
    assert!(game.set(2, "jets: 300").says("attack 3 invasion").contains("failed"));
    game.ok("wait 36");
    assert!(game.set(2, "jets: 300").says("attack 3 invasion").contains("captured 70 land"));
    game.set(2, "networth: 1").refuses("attack 3 invasion", "1/4 to 4 times");
    game.ok("player 3");
    let away = table(&game.ok("away"), "away")[0].clone();
    assert!(away["heartbeats"] == 36 && away["attacks_suffered"] == 2 && away["land_lost"] == 70, "{away}");
    game.ok("clan peace SALT");
    assert_eq!(game.says("away"), "You have missed nothing.");
    game.ok("player 1\nclan peace KELP");
    let news = game.says("news world 2");
    assert!(news.contains("Brinemark #2 took 70 land from Coralis #3") && news.ends_with("both sides want peace."));
    game.ok("clan war KELP\nwait 467");
    assert!(game.says("status").contains("at war with KELP"));
    assert!(game.says("wait 1").contains("its time is up"));

    // 84 hours have passed. Past 48, a history keeps only every second hour.
    let heartbeats: Vec<String> = (1..=42).map(|step| (step * 12).to_string()).collect();
    assert_eq!(game.column("growth", "growth", "heartbeat"), heartbeats.join(","));
}

#[test]
fn a_quadrant_has_a_channel_of_its_own() {
    let mut game = Game::arena_with("--rivals 0 --humans 3 --quadrants", "");
    game.set(1, "quadrant: 1").set(2, "quadrant: 1").set(3, "quadrant: 2").ok("channel post Hold fast.");
    assert!(game.says("player 2").contains("Hold fast.") && game.says("channel").ends_with("Hold fast."));
    assert!(!game.says("player 3").contains("Hold fast.") && !game.says("channel").contains("Hold fast."));
}

#[test]
fn administrators_rule_on_countries_and_forums_and_long_threads_have_pages() {
    let mut game = Game::arena("public_market: #{ delay_hours: 1 }");
    game.set(2, "jets: 900, spies: 9").ok("market sell food 100 20\nwait 6\nadmin freeze 1");
    for order in ["cash 1", "tax 9", "market withdraw 1", "country rename Free"] {
        game.refuses(order, "has frozen");
    }
    game.ok("player 2");
    for order in ["attack 1 bombing", "attack 1 war", "spy 1 survey"] {
        game.refuses(order, "has frozen");
    }
    game.refuses("market buy food 1 20", "Nobody else");
    game.ok("admin freeze 1\nmarket buy food 1 20\nadmin rename 3 Plain Isle\nadmin remove 1");
    game.ok("player 1\ncountry new Again\nadmin mute 4");
    game.refuses("forum post news Title Text", "muted");
    game.ok("admin mute Again\nadmin forum Old Tavern");
    assert_eq!(game.column("scores", "scores", "country"), "Brinemark #2,Plain Isle #3,Again #4");
    assert_eq!(game.column("scores", "scores", "player"), "Player 2,Player 3,Player 1");

    game.refuses("admin forum old tavern", "already");
    game.refuses("admin forum Rep", "read as a command");
    game.ok(&format!("forum post old Title First\n{}", "forum reply 1 More.\n".repeat(51)));
    game.refuses("admin unforum old", "still has threads");
    let pages = ["1", "30", "52"].map(|post| game.says(&format!("forum read {post}")));
    assert_eq!(pages.each_ref().map(|page| page.matches("More.").count()), [25, 25, 1]);
    assert!(pages[1].ends_with("previous: `forum read 2`, next: `forum read 52`, last: `forum read 52`."));
    game.ok(&"forum post old Title Text\n".repeat(25));
    assert_eq!(game.column("forum page old 2", "threads", "post"), "1");
}

#[test]
fn a_country_and_its_player_go_by_the_same_words_everywhere() {
    let mut game = Game::arena("");
    for word in ["2", "\"#2\"", "brinemark", "\"Brinemark #2\"", "\"player 2\""] {
        assert!(game.says(&format!("mail send {word} Ahoy.")).contains("Sent to Brinemark #2."), "{word}");
        assert_eq!(game.says(&format!("admin mute {word}")), "Player 2 is now muted.");
        game.ok("admin mute 2");
    }
    game.refuses("admin mute \"Brinemark #3\"", "no player or country");
}

#[test]
fn administrators_read_and_erase_what_allies_write() {
    let mut game = Game::arena("");
    // A board keeps 30 notes, so the first two of these are gone.
    game.ok(&format!(
        "clan create Salt SALT none word\n{}clan post Rude.\nclan post Polite.",
        "clan post Hi.\n".repeat(30)
    ));
    assert!(game.says("help clan post").contains("the administrators can read notes"));
    game.ok("player 2");
    let notes = game.says("admin notes salt");
    assert!(notes.starts_with("Note 3 by Player 1 of ") && notes.contains(":\nRude.\nNote 32 by"), "{notes}");
    for gone in [2, 33] {
        game.refuses(&format!("admin erase SALT {gone}"), "has no note");
    }
    game.refuses("admin notes North", "No clan or quadrant");
    game.ok("admin erase SALT 31\nplayer 1");
    let board = game.says("clan board");
    assert!(!board.contains("Rude.") && board.ends_with("Polite."), "{board}");
    assert_eq!((board.matches("Removed by an administrator").count(), board.matches("Hi.").count()), (1, 28));

    let mut game = Game::arena_with("--rivals 0 --humans 2 --quadrants", "");
    game.set(1, "quadrant: 2").ok("channel post Rude.\nadmin erase east 1");
    assert!(game.says("channel").ends_with("(Removed by an administrator.)"));
}
