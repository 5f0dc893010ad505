//! Turns that are taken at once, and turns that run out.

use crate::common::{Folder, table, text};
use crate::{HOUR, MINUTE, World, assert_denied, assert_says};

/// Each seat's bids add up, and the AI bids 10 a turn.
const AUCTION: &str = r#"
game(#{ name: "auction", seats: [2, 4], players: ["human", "bidder", "human"], simultaneous: SIMULTANEOUS });
on("status", |view| [["round", view.round], ["bids", view.me.get("bids") ?? 0]]);
on("round_end", |game| say(`Round ${game.round} is over.`));
command("bid", "Bid").arg("amount", count()).runs(|game, amount| game.me.earn("bids", amount));
command("end", "End turns").arg("turns", count().or_else(1)).runs(|game, turns| game.end_turn(turns));
command("retire", "Leave the game").runs(|game| game.end_turns_of(game.seat, 1000000));
ai("bidder", "Bids 10", |view| view.act("bid", 10));
"#;

fn auction(is_simultaneous: bool) -> World {
    let folder = Folder::new();
    folder.write("auction/game.rhai", AUCTION.replace("SIMULTANEOUS", &is_simultaneous.to_string()));
    World::host(folder, "./auction --seats human,bidder,human")
}

#[test]
fn everyone_acts_at_once_and_the_round_ends_with_the_last() {
    let world = auction(true);
    let (mut ann, mut bob) = (world.enter("register ann anns-secret"), world.enter("register bob bobs-secret"));
    bob.ok("bid 1");
    assert_says(&bob.ok("end"), "The game waits for ann.");
    assert_eq!(bob.ok("bid 1")["status"]["round"], 0);
    let last = ann.ok("end 3");
    assert_says(&last, "Round 1 is over.\nThe game waits for bob.");
    assert_says(&bob.ok("bid 1"), "Round 1 is over.\nIt is your turn.");
    assert_eq!(bob.ok("end 9")["status"]["round"], 3);
    ann.ok("retire");
    assert_eq!(bob.ok("end")["status"]["round"], 11);
}

#[test]
fn at_one_keyboard_the_same_game_goes_by_turns() {
    let replies = auction(true).folder.replies("./auction --seats human,human", "bid 1\nend\nbid 5\nend\n");
    assert_eq!([&replies[3]["status"]["bids"], &replies[4]["status"]["bids"]], [5, 1]);
}

#[test]
fn a_deadline_ends_the_turn_once_and_an_ai_can_stand_in() {
    for is_simultaneous in [true, false] {
        let mut world = auction(is_simultaneous);
        world.admin("world set turn_minutes 30\nworld set stand_in bidder");
        world.visit("register ann anns-secret");
        world.now += HOUR;
        assert_eq!(world.last("login ann anns-secret\nbid 1")["status"]["round"], 0, "a seat is still free");
        world.visit("register bob bobs-secret");
        world.now += 10 * MINUTE;
        assert_says(&world.last("login ann anns-secret"), "It is your turn. You have 20 minutes.");
        world.visit("login ann anns-secret\nend");
        world.now += 5 * HOUR;
        let back = world.last("login bob bobs-secret");
        assert_says(&back, "Time ran out for bob, so an AI played the turn.");
        assert_eq!([&back["status"]["round"], &back["status"]["bids"]], [1, 10]);
        assert_eq!(table(&world.admin("world"), "world")[0]["seconds_to_deadline"], 1800);
    }
}

#[test]
fn settings_that_make_no_sense_are_refused() {
    let world = auction(false);
    assert_denied(&world.admin("world set stand_in cmd:true"), "expected bidder or off");
    assert_denied(&world.admin("world set turn_minutes soon"), "a whole number");
    assert_denied(&world.admin("world set webhook file:///etc/hostname"), "starts with https://");
    assert!(text(&World::tally().admin("world set turn_minutes 5")).contains("no turns to wait for"));
}
