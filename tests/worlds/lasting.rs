//! Seasons, pauses, backups and upgrades.

use crate::common::{Folder, Ran, finish, project, table, text};
use crate::server::Server;
use crate::{ADMIN, DAY, HOUR, MINUTE, START, World, assert_denied, assert_says};

const SEASONAL: &str = r#"
option("bonus", "What a season starts with", count().or_else(0));
option("step", "What `leap` adds", count().or_else(1), #{ live: true });
on("setup", |game| game.common.total = game.options.bonus);
on("score", |game, seat| game.store_of(seat).get("mine") ?? 0);
on("keepsakes", |game| game.common.get("motto"));
on("new_season", |game, motto| game.common.motto = motto);
command("motto", "Show or set").arg("text", text().optional()).runs(|game, text| { game.common.motto = text ?? game.common.motto; say(game.common.motto); });
command("leap", "Add a step").runs(|game| game.common.total += game.options.step);
command("win", "Win").runs(|game| game.finish(game.seat));
"#;

fn files(world: &World, part: &str) -> Vec<String> {
    let names = std::fs::read_dir(world.folder.path(""))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.contains(part)).collect();
    names.sort();
    names
}

#[test]
fn a_season_keeps_accounts_and_keepsakes_and_fills_the_hall_of_fame() {
    let world = World::tally_with(SEASONAL);
    let mut bob = world.enter("register bob bobs-secret");
    ["add", "add", "motto Onward"].into_iter().for_each(|line| drop(bob.ok(line)));
    assert_says(&world.admin("world option bonus 50"), "from the next season");
    assert_denied(&world.admin("world season"), "To do so: world season yes");
    assert_says(&world.admin("world season yes"), "kept as it ended in world.backup1");

    let first = bob.ok("add");
    assert_says(&first, "Season 2 begins.");
    assert_eq!([&first["status"]["mine"], &first["status"]["total"]], [1, 51]);
    assert_says(&bob.ok("motto"), "Onward");
    let fame = bob.ok("world fame 1");
    let places: Vec<_> = table(&fame, "fame")
        .iter()
        .map(|row| (row["player"].as_str().unwrap(), row["score"].as_i64().unwrap()))
        .collect();
    assert_eq!(places, [("bob", 2), ("root", 0)]);
    let old = finish(&mut world.command("join world.backup1 --json"), "login bob bobs-secret\n").json();
    assert_eq!(old[1]["status"]["mine"], 2);
}

#[test]
fn a_season_whose_rules_fail_changes_nothing() {
    let world = World::tally_with(r#"on("new_season", |game, kept| throw "no");"#);
    assert_eq!(world.admin("add\nworld season yes")["result"], "error");
    let after = world.admin("world fame");
    assert_says(&after, "No season has ended yet.");
    assert_eq!(after["status"]["mine"], 1);
}

#[test]
fn seasons_follow_a_schedule_or_the_end_of_the_game() {
    let mut world = World::tally_with(&format!(r#"{SEASONAL} replace_hook("pace", |game| ());"#));
    world.admin("world set season_days 7\nworld set break_hours 2");
    let season = |world: &World| table(&world.admin("world"), "world")[0]["season"].as_i64().unwrap_or(1);
    world.now += 7 * DAY - 1;
    assert_eq!(season(&world), 1);
    world.now += 30 * DAY;
    assert_eq!(season(&world), 2);
    world.admin("win");
    world.now += HOUR;
    assert_eq!(season(&world), 2);
    world.now += HOUR;
    assert_eq!(season(&world), 3);
}

#[test]
fn a_pause_or_a_start_date_stops_play_and_the_clock() {
    let mut world = World::tally();
    world.now += 90;
    world.admin("world pause");
    world.now += DAY;
    let replies = world.visit("register bob bobs-secret\nadd\nsee");
    assert_denied(&replies[1], "The world is paused.");
    assert_eq!(replies[2]["status"]["beats"], 1);
    world.admin("world resume");
    assert_eq!(table(&world.admin("world"), "world")[0]["seconds_to_next_round"], 30);

    assert_denied(&world.admin("world pause 2020-01-01"), "has passed");
    assert_denied(&world.admin("world pause 17/01/2027"), "write a time as");
    assert_says(&world.admin("world pause 2027-01-17 14:00+02:00"), "Play starts at 2027-01-17 12:00 UTC.");
    world.now = START + 2 * DAY + 3 * MINUTE;
    assert_eq!(world.last("login bob bobs-secret\nadd")["status"]["beats"], 4);
}

#[test]
fn a_live_option_changes_for_those_who_are_playing() {
    let world = World::tally_with(SEASONAL);
    let mut bob = world.enter("register bob bobs-secret");
    bob.ok("leap");
    assert_denied(&world.admin("world option step many"), "expected a whole number");
    world.admin("world option step 10");
    assert_eq!(bob.ok("leap")["status"]["total"], 11);
}

#[test]
fn scheduled_backups_are_worlds_and_only_the_latest_stay() {
    let mut world = World::tally();
    world.admin("world backup\nworld set backup_hours 1\nworld set backups_kept 2");
    for _ in 0..3 {
        world.now += HOUR;
        world.admin("add");
    }
    assert_eq!(files(&world, "world."), ["world.auto-20270115-140000", "world.auto-20270115-150000", "world.backup1"]);
    assert_eq!(
        finish(&mut world.command("join world.auto-20270115-150000 --json"), ADMIN).json()[1]["status"]["mine"],
        2
    );
}

fn upgrade(world: &World, flags: &str) -> Ran {
    finish(&mut world.command(&format!("upgrade world {flags}")), "")
}

#[test]
fn an_upgrade_migrates_the_world_under_those_who_are_playing() {
    let world = World::tally();
    let mut bob = world.enter("register bob bobs-secret");
    bob.ok("add");
    assert!(upgrade(&world, "--game tally").ok().contains("is up to date"));
    world.folder.edit("tally/game.rhai", "drop_in: true", "drop_in: true, version: 2").edit(
        "tally/game.rhai",
        "total += 1",
        "total += 10",
    );
    let migration = r#"on("migrate", |data, version| { data.stores[0].values.total *= 100; data });"#;
    world.folder.write("tally/game.rhai", world.folder.read("tally/game.rhai") + migration);
    assert!(upgrade(&world, "").ok().contains("`--game DIR` reads them"));
    assert!(upgrade(&world, "--game tally --check").ok().contains("can be upgraded"));
    assert_eq!(files(&world, "backup"), [""; 0]);
    assert!(upgrade(&world, "--game tally").ok().contains("kept as it was in world.backup1"));
    let after = bob.ok("add");
    assert_says(&after, "The rules have been upgraded.");
    assert_eq!([&after["status"]["mine"], &after["status"]["total"]], [2, 110]);
}

#[test]
fn mods_come_and_go_and_a_failure_changes_nothing() {
    let world = World::tally();
    world.folder.write("gift/mod.rhai", r#"command("gift", "Gift").runs(|game| game.common.total += 5);"#);
    world.folder.write("bad/mod.rhai", r#"on("setup", |game| { game.common.total = 999; throw "no"; });"#);
    assert!(upgrade(&world, "--mod gift").ok().contains("The mod gift is added."));
    assert_eq!(world.admin("gift")["status"]["total"], 5);
    let failed = upgrade(&world, "--mod bad");
    assert!(failed.status == 1 && failed.err.contains("It is as it was."), "{}", failed.err);
    assert_eq!(upgrade(&world, "--game elite").status, 1);
    assert_eq!(files(&world, "backup"), ["world.backup1"]);
    world.folder.edit("gift/mod.rhai", "+= 5", "+= 7");
    assert!(upgrade(&world, "").ok().contains("`--mod gift` reads it"));
    upgrade(&world, "--mod gift").ok();
    assert_eq!(world.admin("gift")["status"]["total"], 12);
    assert!(upgrade(&world, "--without gift").ok().contains("The mod gift is removed."));
    assert_denied(&world.admin("gift"), "there is no command");
}

#[test]
fn released_worlds_tell_their_host_of_an_upgrade_and_come_through_it_whole() {
    for game in ["empire", "ocean", "universe"] {
        let world = World { folder: Folder::new(), now: START };
        world.folder.write("world", std::fs::read(project(&format!("tests/fixtures/{game}-1-played.world"))).unwrap());
        let look = |world: &World| world.last("login ann secret-one\nworld");
        let before = look(&world);
        drop(Server::start(&world, "world"));
        assert!(world.folder.read("server.log").contains("satrap upgrade world"));
        assert!(upgrade(&world, "").ok().contains("Upgraded world."));
        let after = look(&world);
        assert_eq!(table(&before, "players"), table(&after, "players"));
        for (name, value) in before["status"].as_object().unwrap() {
            assert_eq!(&after["status"][name], value, "{game}: {name}");
        }
        assert!(!text(&after).contains("satrap upgrade") && upgrade(&world, "").ok().contains("is up to date"));
        let server = Server::start(&world, "world");
        let mut tab = server.tab(&[]);
        tab.run("login ann secret-one");
        assert!(
            !tab.see("navigation", "Players").contains("#~play\"") && !tab.heard.contains("refusal"),
            "{}",
            tab.heard
        );
    }
}
