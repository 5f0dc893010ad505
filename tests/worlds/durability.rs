//! Many players, sudden deaths, and files that fail.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::common::{BINARY, finish};
use crate::{ADMIN, Player, START, World, assert_denied, assert_says};

fn count(reply: &serde_json::Value, name: &str) -> u64 {
    reply["status"][name].as_u64().unwrap()
}

#[test]
fn sixteen_players_at_once_lose_nothing() {
    let world = World::tally();
    std::thread::scope(|scope| {
        for number in 0..16 {
            let world = &world;
            scope.spawn(move || {
                let replies = world.visit(format!("register p{number} secret1\n{}", "add\n".repeat(40)));
                assert!(replies.iter().all(|reply| reply["result"] == "ok"), "{replies:?}");
                assert_eq!(count(&replies[40], "mine"), 40);
            });
        }
    });
    assert_eq!(count(&world.last(ADMIN), "total"), 16 * 40);
}

#[test]
fn two_hundred_kills_lose_no_acknowledged_command_and_leave_no_half() {
    let world = World::tally();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut acknowledged = 0;
    for _ in 0..200 {
        let mut player = world.enter(ADMIN);
        let found = player.ok("see");
        assert_eq!(count(&found, "mine"), count(&found, "total"));
        // One command may have been kept without its reply getting out.
        assert!((acknowledged..=acknowledged + 1).contains(&count(&found, "mine")), "{acknowledged}: {found}");
        acknowledged = count(&found, "mine");
        player.send(&"add\nadd\nhoard a\n".repeat(50));
        std::thread::sleep(Duration::from_micros(dice.random_range(0..15_000)));
        player.child.kill().unwrap();
        while let Some(reply) = player.hear() {
            acknowledged = count(&reply, "mine");
        }
    }
    assert!(acknowledged > 0);
}

#[test]
fn a_full_disk_refuses_the_command_and_harms_nothing() {
    let world = World::tally();
    let mut limited =
        world.folder.command("sh", &format!("-c 'ulimit -f 600; exec \"$0\" join world --json' {BINARY}"));
    limited.env("SATRAP_TIME", START.to_string());
    let mut player = Player::start(limited);
    player.ok(ADMIN.trim());
    player.ok("add");
    let failed = (0..100).map(|key| player.say(&format!("hoard k{key}"))).find(|reply| reply["result"] != "ok");
    assert_denied(&failed.unwrap(), "disk is full or failing");
    assert_eq!(count(&player.ok("see"), "total"), 1);
    assert_eq!(count(&world.last(format!("{ADMIN}add\n")), "total"), 2);
}

#[test]
fn a_busy_world_can_be_read_and_says_why_it_cannot_be_changed() {
    let world = World::tally();
    let mut player = world.enter(ADMIN);
    let hog = Connection::open(world.folder.path("world")).unwrap();
    hog.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.ok("see");
    assert_denied(&player.say("add"), "busy for 10 seconds");
    drop(hog);
    assert_eq!(count(&player.ok("add"), "total"), 1);
}

#[test]
fn a_player_who_has_missed_many_snapshots_catches_up() {
    let world = World::tally();
    let mut sleeper = world.enter("register ann secret1");
    world.visit(format!("{ADMIN}{}", (0..30).map(|key| format!("hoard k{key}\nadd\n")).collect::<String>()));
    let file = Connection::open(world.folder.path("world")).unwrap();
    let oldest: u32 = file.query_row("SELECT min(serial) FROM patches", [], |row| row.get(0)).unwrap();
    assert!(oldest > 10, "patch {oldest} is still kept");
    assert_eq!(count(&sleeper.ok("add"), "total"), 31);
}

#[test]
fn a_backup_taken_during_play_is_a_world() {
    let world = World::tally();
    let mut ann = world.enter("register ann secret1");
    ann.ok("add");
    assert_says(&world.last(format!("{ADMIN}world backup\n")), "world.backup1");
    ann.ok("add");
    let copy = finish(&mut world.command("join world.backup1 --json"), "login ann secret1\n").json();
    assert_eq!(count(&copy[1], "mine"), 1);
}

#[test]
fn a_newer_or_damaged_world_is_refused_by_name() {
    let harms = [
        ("PRAGMA user_version = 99", "from a newer Satrap"),
        ("UPDATE snapshots SET world = '{}'", "damaged"),
        ("INSERT INTO patches VALUES (7, '[]')", "damaged"),
        ("DROP TABLE origin", "damaged"),
    ];
    for (harm, message) in harms {
        let world = World::tally();
        Connection::open(world.folder.path("world")).unwrap().execute_batch(harm).unwrap();
        let ran = world.folder.run("join world", "");
        assert!(ran.status == 1 && ran.err.contains("cannot join world") && ran.err.contains(message), "{}", ran.err);
    }
}
