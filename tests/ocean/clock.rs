use crate::common::{BINARY, Folder, finish};
use crate::scenario::Game;

const START: u64 = 1_800_000_000;

#[test]
fn turns_are_capped_stored_and_released() {
    let mut game = Game::new("--rivals 0");
    let mut after = |orders: &str| {
        game.ok(orders);
        game.get(1, ["turns", "stored_turns"])
    };
    assert_eq!(after("wait 160"), [250, 10]);
    assert_eq!(after("wait 200"), [250, 100]);
    assert_eq!(after("farm 21\nwait 10"), [249, 90]);
    assert_eq!(after("wait 1"), [250, 90]);
}

#[test]
fn whoever_waits_at_a_shared_keyboard_runs_whole_heartbeats() {
    let mut game = Game::new("--seats human,idle,human");
    game.refuses("player 2", "program");
    assert_eq!(game.ok("cash 5\nplayer 3")["status"]["turns"], 100);
    let status = &game.ok("wait 7")["status"];
    assert_eq!((&status["country"], &status["turns"]), (&"Coralis #3".into(), &107.into()));
    assert_eq!(game.ok("player 1\nsave game.json")["status"]["turns"], 102);
}

/// Gives orders at a number of seconds after the start, saves, and returns the turns that the country has.
fn visit(folder: &Folder, flags: &str, seconds: i64, orders: &str) -> i64 {
    let mut command = folder.command(BINARY, &format!("ocean --json {flags}"));
    command.env("SATRAP_TIME", START.saturating_add_signed(seconds).to_string());
    let ran = finish(&mut command, format!("{orders}\nsave game.json\n"));
    let replies = ran.json();
    ran.ok();
    replies.last().unwrap()["status"]["turns"].as_i64().unwrap()
}

#[test]
fn real_time_runs_each_heartbeat_once_and_replays_without_a_clock() {
    let folder = Folder::new();
    let resume = |seconds: i64, orders: &str| visit(&folder, "--load game.json", seconds, orders);
    assert_eq!(visit(&folder, "--clock real --rivals 2 --seed 1", 0, "wait 5"), 100);
    assert_eq!(resume(599, "status"), 100);
    assert_eq!(resume(1_500, "cash 102\nundo\nundo"), 102);
    assert_eq!(resume(-86_400, "cash 2"), 100, "a clock that is set back undoes nothing");
    assert_eq!(resume(1_799, "status"), 100, "and repeats nothing");
    assert_eq!(resume(1_800, "status"), 101, "the part of a heartbeat that had passed is kept");
    assert_eq!(resume(60_000, "status"), 198);
    assert!(folder.run("replay game.json", "").ok().contains("all 4 journal entries replay exactly"));
    assert_eq!(resume(60_000, "eval 1"), 198);
    assert_eq!(resume(60_600, "status"), 199, "a new checkpoint keeps the time");
}

#[test]
fn a_leap_of_years_stops_at_the_last_heartbeat() {
    let folder = Folder::new();
    visit(&folder, "--clock real --heartbeat 1 --rivals 0 --theme evening", 0, "status");
    assert_eq!(visit(&folder, "--load game.json", 60, "status"), 105);
    visit(&folder, "--load game.json", 1_000_000_000, "status");
    assert!(folder.run("replay game.json --print", "").ok().ends_with("real time: 119\n"));
}
