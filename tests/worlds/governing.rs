//! Keeping people out, keeping order, and knowing who did what.

use crate::common::{finish, table, text};
use crate::{DAY, HOUR, MINUTE, World, assert_denied, assert_says};

#[test]
fn an_invitation_lets_one_person_in_for_a_fortnight() {
    let mut world = World::tally_with(r#"replace_hook("pace", |game| ());"#);
    let made = world.admin("world invite 3");
    let codes: Vec<&str> = table(&made, "invitations").iter().map(|row| row["code"].as_str().unwrap()).collect();
    assert_denied(&world.last("register bob bobs-secret"), "by invitation");
    assert_denied(&world.last("register bob bobs-secret guess"), "invitation is wrong");
    let welcomed = world.last(format!("register bob bobs-secret {}", codes[0].to_uppercase()));
    assert_says(&welcomed, "Welcome, bob");
    assert_eq!(welcomed["command"], "register bob ******** ********");
    assert_denied(&world.last(format!("register cat cats-secret {}", codes[0])), "used up");
    world.now += 15 * DAY;
    assert_denied(&world.last(format!("register cat cats-secret {}", codes[1])), "out of date");
}

#[test]
fn a_newcomer_can_be_made_to_wait_for_approval() {
    let world = World::tally();
    world.admin("world set admission approval");
    let replies = world.visit("register bob bobs-secret\nadd\nlogin bob bobs-secret");
    assert_says(&replies[0], "once an administrator has approved");
    assert_denied(&replies[1], "needs an account");
    assert_denied(&replies[2], "yet to approve");
    assert_eq!(table(&world.admin("world accounts"), "accounts")[1]["access"], "pending");
    assert_eq!(table(&world.admin("world"), "players").len(), 1);
    world.admin("world approve bob");
    assert_eq!(world.last("login bob bobs-secret\nadd")["status"]["mine"], 1);
}

#[test]
fn a_ban_puts_a_player_out_at_once_and_can_be_lifted() {
    let world = World::tally();
    let mut bob = world.enter("register bob bobs-secret");
    bob.ok("add");
    bob.ok("chat Something rude");
    assert_says(&world.admin("world ban Bob"), "is banned");
    assert_denied(&bob.say("add"), "banned");
    assert_denied(&world.last("login bob bobs-secret"), "banned");
    assert_denied(&world.last("register BOB another-secret"), "taken");
    assert_says(&world.admin("chat"), "Nothing has been said");
    assert_denied(&world.admin("world ban root"), "your own account");
    world.admin("world unban bob");
    assert_eq!(world.last("login bob bobs-secret\nsee")["status"]["mine"], 1);
}

#[test]
fn a_closed_accounts_seat_is_not_inherited_unless_someone_asks_for_it() {
    let folder = crate::common::Folder::new();
    let more = r#"on("departure", |game| game.common.total += 100); command("who", "Who").class("look").runs(|view| say(view.name_of(1)));"#;
    folder.write("tally/game.rhai", crate::TALLY.replace("[1, 20]", "[1, 3]") + more);
    let world = World::host(folder, "./tally");
    world.visit("register dan dans-secret\nadd");
    assert_eq!(world.admin("world close dan")["status"]["total"], 101);
    let newcomer = world.last("register dan another-secret\nwho");
    assert_eq!((text(&newcomer).as_str(), &newcomer["status"]["mine"]), ("dan (left)", &0.into()));
    assert_denied(&world.last("register eve eves-secret"), "a player has left. Take over that seat?");
    assert_eq!(world.last("register eve eves-secret yes")["status"]["mine"], 1);
}

#[test]
fn the_journal_says_who_did_what_but_keeps_no_secret_and_no_private_prose() {
    let world = World::tally_with(
        r#"command("mail", "Write").arg("to", int()).arg("text", text()).rate(9, 60).runs(|game, to, text| game.me.sent = text);
        command("fail", "Fail").runs(|game| refuse("No."));"#,
    );
    world.visit("register bob bobs-secret\nadd\nsee\nfail\nmail 1 Meet me at dawn\naccount set email bob@example.org");
    world.admin("world limit players 9");
    let lines = |command: &str| -> Vec<String> {
        let row = |row: &serde_json::Value| {
            format!("{}: {}", row["login"].as_str().unwrap(), row["command"].as_str().unwrap())
        };
        table(&world.admin(command), "journal").iter().map(row).collect()
    };
    assert_eq!(
        lines("world journal BOB"),
        ["bob: register bob ********", "bob: add", "bob: mail 1", "bob: account set email"]
    );
    assert_eq!(lines("world journal 2027-01-15 bob before:3"), ["bob: register bob ********", "bob: add"]);
    assert_eq!(lines("world log")[..2], ["root: world limit players 9", "root: world journal BOB"]);
    assert_says(&world.admin("world journal %"), "no such entries");
    assert_denied(&world.last("login bob bobs-secret\nworld journal"), "for administrators");
}

#[test]
fn an_announcement_reaches_those_who_were_away_once() {
    let mut world = World::tally();
    world.visit("register bob bobs-secret");
    world.now += MINUTE;
    world.admin("chat Idle talk\nworld announce The fair opens on Friday");
    world.now += MINUTE;
    let welcome = text(&world.last("login bob bobs-secret"));
    assert!(welcome.contains("Announcement: The fair opens on Friday") && !welcome.contains("Idle talk"), "{welcome}");
    assert!(!text(&world.last("login bob bobs-secret")).contains("fair"));
    assert_eq!(table(&world.last("login bob bobs-secret\nchat"), "chat").len(), 2);
}

#[test]
fn a_command_with_a_rate_and_chat_are_limited_by_the_clock() {
    let mut world = World::tally_with(r#"command("post", "Post").rate(3, 600).runs(|game| game.common.total += 1);"#);
    let replies = world.visit(format!("register bob bobs-secret\n{}{}", "post\n".repeat(4), "chat hi\n".repeat(21)));
    assert_eq!(replies[3]["result"], "ok");
    assert_denied(&replies[4], "`post` is limited to 3 times in 10 minutes. Try again in 10 minutes.");
    assert_eq!(replies[24]["result"], "ok");
    assert_denied(&replies[25], "limited to 20 times");
    world.now += 10 * MINUTE;
    assert_eq!(world.last("login bob bobs-secret\npost")["status"]["total"], 4);
}

#[test]
fn guesses_at_a_games_own_password_are_throttled() {
    let mut world = World::tally_with(
        r#"command("lock", "Lock").arg("word", secret()).runs(|game, word| game.hidden.word = word);
        command("open", "Open").arg("word", secret()).runs(|game, word| if word == game.hidden.word { game.me.mine = 9; } else { refuse("Wrong."); });"#,
    );
    world.admin("lock sesame");
    let replies = world.visit(format!("register bob bobs-secret\n{}open sesame\n", "open guess\n".repeat(5)));
    assert_denied(&replies[5], "Wrong.");
    assert_denied(&replies[6], "Too many wrong passwords");
    world.now += HOUR;
    assert_eq!(world.last("login bob bobs-secret\nopen sesame")["status"]["mine"], 9);
}

#[test]
fn people_who_come_in_through_ssh_are_throttled_apart() {
    let world = World::tally();
    let from = |address: &str, lines: &str| {
        finish(world.command("join world --json").env("SSH_CLIENT", format!("{address} 50000 22")), lines)
            .json()
            .pop()
            .unwrap()
    };
    assert_denied(&from("203.0.113.7", &"login root guess\n".repeat(4)), "Too many");
    assert_says(&from("203.0.113.8", crate::ADMIN), "Welcome");
}

#[test]
fn new_commands_of_the_world_take_nothing_from_a_game_or_from_older_ones() {
    let world = World::tally_with(r#"command("chat", "The game's own").class("look").runs(|view| say("Parrots!"));"#);
    assert_says(&world.admin("chat"), "Parrots!");
    assert_says(&world.admin("world chat Hello"), "<root> Hello");
    assert_eq!(table(&world.admin("world a"), "accounts").len(), 1);
    assert_denied(&world.admin("world s"), "You have a seat already");
}
