use crate::scenario::Game;

#[test]
fn messages_are_announced_read_reported_and_deleted() {
    let mut game = Game::arena("");
    game.ok("account set name Skipper\naccount set email skipper@example.org\nmail send 2 Pay up, or else.");
    game.refuses("mail read 1", "no message 1");
    let arrival = game.ok("player 2");
    assert!(arrival.to_string().contains("New message from Anchorhold #1") && arrival["status"]["mail"] == 1);
    assert!(!game.ok("account").to_string().contains("example.org"));
    let read = game.ok("mail read 1");
    assert!(read.to_string().contains("Pay up, or else.") && read["status"]["mail"].is_null());
    game.ok("mail report 1\nmail delete 1");
    assert_eq!(game.column("mail", "mail", "message"), "");
    assert!(game.says("admin reports").ends_with("by Skipper:\nPay up, or else."));
    game.refuses(&format!("mail send 1 {}", "x".repeat(2_001)), "may have 2,000");
    game.ok(&"mail send 1 Again.\n".repeat(20));
    game.refuses("mail send 1 Again.", "still holds 20");
}

#[test]
fn forums_hold_threads_that_administrators_moderate() {
    let mut game = Game::arena("");
    game.ok("forum post general First One.\nforum post general Second Two.\nforum post general Third Three.");
    game.ok("player 2\nforum reply 1 Four.\nforum reply 4 Five.\nadmin pin 2");
    assert_eq!(game.column("forum general", "threads", "title"), "Second,First,Third");
    game.ok("admin delete 4\nadmin lock 1\nadmin move 3 bugs\nadmin mute 2");
    let thread = game.says("forum read 5");
    assert!(thread.contains("One.") && !thread.contains("Four.") && thread.contains("Five."));
    game.refuses("forum reply 1 Six.", "locked");
    game.refuses("forum reply 2 Six.", "muted");
    game.refuses("mail send 1 Six.", "muted");
    game.ok("admin mute 2\nadmin delete 1");
    game.refuses("forum read 5", "no post 5");
    assert_eq!(game.column("forum", "forums", "threads"), "0,1,0,0,1");
    assert_eq!(game.send("forum post gossip Title Text")["result"], "error");
}

#[test]
fn no_text_that_others_read_can_hold_an_escape_code() {
    let mut game = Game::arena("");
    let orders = [
        "mail send 2 @",
        "forum post news @ text",
        "forum post news title @",
        "country rename @",
        "account set name @",
        "clan create @ TAG none word",
        "clan create name TAG @ word",
    ];
    for order in orders {
        for code in ["a\u{1b}[2J", "a\u{9b}2J", "a\u{7}"] {
            game.refuses(&order.replace('@', code), "control character");
        }
    }
    game.refuses("clan create name a\u{1b}c none word", "letters");
}
