//! Matches, tournaments and outside bots.

use crate::demo;

const ARENA: &str = "arena demo default random --rounds 30";

/// A report without its one line of timings.
fn untimed(report: String) -> String {
    report.lines().filter(|line| !line.starts_with("Milliseconds")).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_match_prints_each_round_and_then_the_result() {
    let lines = demo().replies("match demo idle default --seed 1 --rounds 20 --play-on", "");
    assert_eq!((lines.len(), lines[0].to_string().as_str()), (21, r#"{"round":1,"scores":[0,0]}"#));
    assert_eq!(lines[20].to_string(), r#"{"winner":1,"round":20,"scores":[0,10]}"#);
    assert_eq!(
        demo().replies("match demo idle idle", "").last().unwrap().to_string(),
        r#"{"winner":null,"round":1000,"scores":[0,0]}"#
    );
}

#[test]
fn results_are_the_same_on_any_thread_count_and_when_merged_from_parts() {
    let folder = demo();
    let whole = untimed(folder.run(&format!("{ARENA} --games 20 --threads 1"), "").ok());
    assert_eq!(untimed(folder.run(&format!("{ARENA} --games 20 --threads 5"), "").ok()), whole);
    for (file, seeds) in [("a", "1-3"), ("b", "3-10")] {
        folder.write(file, folder.run(&format!("{ARENA} --seeds {seeds} --json"), "").ok());
    }
    assert_eq!(untimed(folder.run("arena --merge b a --svg plot.svg", "").ok()), whole);
    assert_eq!(folder.read("plot.svg").matches("<polyline").count(), 2);
    folder.write("c", folder.run("arena demo default idle --seeds 11 --json", "").ok());
    assert!(folder.run("arena --merge a c", "").err.contains("c:1: this game had other players"));
}

#[test]
fn each_seed_is_played_from_each_seat_and_any_game_can_be_replayed() {
    let folder = demo();
    let games = folder.replies(&format!("{ARENA} --games 3 --seed 7 --save-to games"), "");
    assert_eq!(
        games.iter().map(|game| format!("{} {}", game["seed"], game["seating"])).collect::<Vec<_>>(),
        ["7 0", "7 1", "8 0", "8 1"]
    );
    assert!(folder.run("replay games/8-1.save", "").ok().contains("replay exactly"));
    let alone = folder.replies("match demo random default --seed 8 --rounds 30", "");
    assert_eq!(alone.last().unwrap()["round"], games[3]["rounds"]);
}

#[test]
fn a_settled_difference_stops_early_and_an_even_contest_does_not() {
    assert!(demo().run("arena demo default idle --games 200 --until-settled", "").ok().starts_with("20 games"));
    assert!(demo().run("arena demo default default --games 40 --until-settled", "").ok().starts_with("40 games"));
}

#[test]
fn a_bot_plays_by_the_same_rules_and_its_game_replays() {
    let folder = demo();
    let say = |message: &str| format!("echo '{{\"command\": \"{message}\"}}'; read reply;");
    folder.write(
        "bot.sh",
        format!(
            "while read view; do {} {} {} echo '{{\"end\": true}}'; done",
            say("eval game.finish(0)"),
            say("build"),
            say("quarry")
        ),
    );
    let lines = folder.replies("match demo 'cmd:sh bot.sh' idle --seed 1 --save s", "");
    assert_eq!(lines.last().unwrap()["scores"], serde_json::json!([10, 0]));
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
}

#[test]
fn a_bot_that_crashes_hangs_or_talks_nonsense_forfeits() {
    for (bot, reason) in [
        ("false", "it stopped running"),
        ("echo hello", "which is not a message"),
        ("sleep 60", "more than 10 seconds"),
    ] {
        let ran = demo().run(&format!("match demo 'cmd:{bot}' idle --json"), "");
        assert!(ran.status == 0 && ran.err.contains("forfeits") && ran.err.contains(reason), "{}", ran.err);
        assert_eq!(ran.json().last().unwrap()["winner"], 1);
    }
}

#[test]
fn alike_players_never_play_the_same_game_twice() {
    let games = crate::demo().run("arena demo mason idle mason idle --games 4 --rounds 2 --json", "").json();
    let seeds: Vec<i64> = games.iter().map(|game| game["seed"].as_i64().unwrap()).collect();
    assert_eq!(seeds, [1, 1, 1_000_000_001, 1_000_000_001]);
}
