//! Matches and tournaments.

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
fn alike_players_never_play_the_same_game_twice() {
    let games = crate::demo().run("arena demo mason idle mason idle --games 4 --rounds 2 --json", "").json();
    let seeds: Vec<i64> = games.iter().map(|game| game["seed"].as_i64().unwrap()).collect();
    assert_eq!(seeds, [1, 1, 1_000_000_001, 1_000_000_001]);
}

/// Each game as its players in seat order, and its seed.
fn meetings(arguments: &str) -> Vec<String> {
    let describe = |game: &serde_json::Value| {
        let mut players: Vec<&str> =
            game["players"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
        players.rotate_left(game["seating"].as_u64().unwrap() as usize);
        format!("{} {}", players.join("-"), game["seed"])
    };
    demo().replies(&format!("arena demo {arguments} --seeds 5 --rounds 1"), "").iter().map(describe).collect()
}

#[test]
fn a_round_robin_has_every_table_and_a_gauntlet_only_the_first_players() {
    let of_first = ["mason-idle 5", "idle-mason 5", "mason-random 5", "random-mason 5"];
    assert_eq!(meetings("mason idle random --gauntlet"), of_first);
    assert_eq!(
        meetings("mason idle random --seats-per-game 2"),
        [&of_first[..], &["idle-random 5", "random-idle 5"]].concat()
    );
    assert_eq!(meetings("mason idle random idle mason --seats-per-game 3").len(), 10 * 3);
    assert_eq!(meetings("mason idle idle --gauntlet")[2..], ["mason-idle 1000000005", "idle-mason 1000000005"]);
}

#[test]
fn a_league_is_ranked_in_one_table_and_can_be_merged_from_parts() {
    let (folder, league) = (demo(), "arena demo idle mason idle --seats-per-game 2 --rounds 30");
    let whole = untimed(folder.run(&format!("{league} --seeds 1-2 --save-to games"), "").ok());
    let row = |start: &str| {
        whole.lines().find(|line| line.starts_with(start)).unwrap().split_whitespace().collect::<Vec<_>>()
    };
    // Each of three players meets two others from both seats on two seeds, and an idle player never wins.
    assert_eq!(row("mason")[1..4], ["8", "8", "100%"]);
    assert_eq!(row("1. mason")[2..], ["-", "4", "of", "4", "4", "of", "4"]);
    assert!(row("2. idle").join(" ").contains("2 of 4"), "{whole}");
    assert_eq!(std::fs::read_dir(folder.path("games")).unwrap().count(), 12);
    for seed in ["1", "2"] {
        folder.write(seed, folder.run(&format!("{league} --seeds {seed} --json"), "").ok());
    }
    assert_eq!(
        untimed(folder.run("arena --merge 2 1", "").ok()).lines().skip(1).collect::<Vec<_>>(),
        whole.lines().skip(1).collect::<Vec<_>>()
    );
    folder.edit("1", r#""table":[0,1]"#, r#""table":[0,7]"#);
    assert!(folder.run("arena --merge 1", "").err.contains("1:1: this is not a result"));
}

#[test]
fn a_schedule_that_cannot_be_played_is_refused_at_once() {
    let crowd = ["idle"; 200].join(" ");
    for (arguments, cause) in [
        ("empire idle idle --seats-per-game 3".to_owned(), "2 players cannot fill 3 seats"),
        (format!("empire {crowd}"), "For a round robin, add --seats-per-game 6"),
        (format!("empire {crowd} --seats-per-game 6"), "more than 1000000 games"),
    ] {
        let ran = demo().run(&format!("arena {arguments}"), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
