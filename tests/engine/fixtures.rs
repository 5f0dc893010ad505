//! What earlier releases stored still opens, and plays on. A file in `tests/fixtures/` is never rewritten.

use serde_json::Value;

use crate::common::{BINARY, Folder, finish, project, table, text};

/// The moment at which the worlds' facts were taken.
const THEN: &str = "1800021600";

/// A folder with a copy of the fixture, as `old`.
fn copy(fixture: &str) -> Folder {
    let folder = Folder::new();
    folder.write("old", std::fs::read(project(&format!("tests/fixtures/{fixture}"))).unwrap());
    folder
}

fn play_on(game: &str, input: &str) -> Vec<Value> {
    let replies = copy(&format!("{game}-1.save")).replies(&format!("{game} --load old"), input);
    assert!(replies.iter().all(|reply| reply["result"] == "ok"), "{replies:?}");
    replies
}

#[test]
fn an_empire_save() {
    let replies = play_on("empire", "pieces\nend\n");
    assert_eq!([&replies[0]["status"]["round"], &replies[2]["status"]["round"]], [40, 41]);
    assert_eq!(replies[0]["status"]["pieces"], table(&replies[1], "pieces").len());
}

#[test]
fn an_empire_movie() {
    let replies = copy("empire-1.movie").replies("empire --seats human,human", "resign yes\nend\nwatch old\n");
    assert!(text(&replies[3]).contains("Round 9."));
}

#[test]
fn an_elite_save() {
    let replies = play_on("elite", "sell food 1\njump lave\n");
    assert_eq!([&replies[0]["status"]["system"], &replies[2]["status"]["system"]], ["Diso", "Lave"]);
}

#[test]
fn a_galaxy_opens_for_the_deity_and_as_a_universe() {
    assert_eq!(table(&play_on("galaxy", "homes\n")[1], "homes").len(), 7);
    let replies = copy("galaxy-1.save").replies("universe --world old", "end\n");
    assert_eq!(replies[1]["status"]["turn"], 2);
}

#[test]
fn a_universe_save() {
    let replies = play_on("universe", "end\n");
    assert_eq!([&replies[0]["status"]["turn"], &replies[1]["status"]["turn"]], [21, 22]);
}

#[test]
fn an_ocean_save() {
    let replies = play_on("ocean", "cash 1\nwait 1\n");
    assert!(replies[1]["status"]["cash"].as_i64() > replies[0]["status"]["cash"].as_i64());
}

#[test]
fn a_shared_world() {
    let replies = copy("ocean-1.world").run("join old --json", "login ann secret1\ncash 1\nworld\n").json();
    assert!(replies[2]["status"]["cash"].as_i64() > replies[1]["status"]["cash"].as_i64());
    assert_eq!(table(&replies[3], "players").len(), 2);
}

#[test]
fn an_older_world_is_not_converted_by_a_trial_and_is_copied_before_it_is() {
    let folder = copy("ocean-1.world");
    let format = |name: &str| -> i64 {
        let database = rusqlite::Connection::open(folder.path(name)).unwrap();
        database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
    };
    assert!(folder.run("upgrade old --check", "").ok().contains("Nothing has been changed"));
    assert_eq!((format("old"), folder.path("old.backup1").exists()), (1, false));
    assert!(folder.run("upgrade old", "").ok().contains("It is kept as it was in old.backup1"));
    assert_eq!((format("old"), format("old.backup1")), (2, 1));
}

#[test]
fn a_movie_of_three_sides_plays_in_a_game_of_two() {
    let folder = copy("empire-1-three-seats.movie");
    let replies = folder.replies("empire --seats human,human", "resign yes\nend\nwatch old\n");
    assert!(text(&replies[3]).contains("Player 1: 1. Player 3: 1."), "{}", text(&replies[3]));
}

#[test]
fn the_results_of_an_arena_and_of_a_league() {
    for (fixture, leader) in [("arena-1.jsonl", "default 4 100%"), ("arena-league.jsonl", "classic 4 3 75%")] {
        let report = copy(fixture).run("arena --merge old", "").ok();
        assert!(report.split_whitespace().collect::<Vec<_>>().join(" ").contains(leader), "{report}");
    }
}

/// Whether `now` has all that `then` had. A later release may add fields.
fn upholds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| upholds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| upholds(now, then))
        }
        _ => now == then,
    }
}

/// A `.facts` file has the status, tables and grids with which the release that wrote a fixture answered some
/// commands. They look around, and then play on.
fn assert_facts(fixture: &str, call: &str, login: &str) -> Folder {
    let (name, _) = fixture.rsplit_once('.').unwrap();
    let facts = std::fs::read_to_string(project(&format!("tests/fixtures/{name}.facts"))).unwrap();
    let facts: Vec<Value> = facts.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let commands: String = facts.iter().map(|fact| format!("{}\n", fact["command"].as_str().unwrap())).collect();
    let folder = copy(fixture);
    let mut command = folder.command(BINARY, &format!("{call} old --json"));
    let mut replies = finish(command.env("SATRAP_TIME", THEN), format!("{login}\n{commands}")).json();
    for (mut reply, fact) in replies.split_off(replies.len() - facts.len()).into_iter().zip(facts) {
        assert_eq!(reply["result"], "ok", "{fixture}: {reply}");
        reply["output"].as_array_mut().unwrap().retain(|block| block.get("text").is_none());
        assert!(upholds(&reply, &fact), "{fixture}:\n{reply}\nshould be\n{fact}");
    }
    folder
}

#[test]
fn saves_from_the_middle_of_a_game_keep_their_facts_and_their_journals_verify() {
    let saves = [("empire", 9), ("elite", 10), ("galaxy", 4), ("universe", 9), ("ocean", 8)];
    for (game, entries) in saves {
        let folder = assert_facts(&format!("{game}-1-journal.save"), &format!("{game} --load"), "");
        let verdict = folder.run("replay old", "").ok();
        assert!(verdict.contains(&format!("all {entries} journal entries replay exactly")), "{verdict}");
    }
}

#[test]
fn worlds_in_play_keep_their_facts() {
    assert_facts("empire-1-played.world", "join", "login ann secret-one");
    assert_facts("universe-1-played.world", "join", "login ann secret-one");
    assert_facts("ocean-1-played.world", "join", "login ann secret-one");
}

#[test]
fn a_mod_works_from_its_save_and_from_its_folder() {
    let folder = assert_facts("tithe-1-journal.save", "empire --load", "");
    assert!(folder.run("replay old", "").ok().contains("all 4 journal entries replay exactly"));
    let call = format!("empire --seed 1 --mod {}", project("tests/fixtures/tithe"));
    let replies = folder.replies(&call, "end 7\nlevy 1\ntreasury\n");
    assert_eq!(table(&replies[3], "treasury")[0]["tithes"], 7 * 2 - 10);
}

#[test]
fn a_save_of_format_2_keeps_its_mod_and_its_past() {
    let folder = copy("elite-2.save");
    // Two gifts of 5 credits were collected, one of them before a reload.
    assert_eq!(folder.replies("elite --load old", "bonus")[1]["status"]["cash"], 115.0);
    assert!(folder.run("replay old", "").ok().contains("Another 2 come before its checkpoint"));
}

#[test]
fn an_autosave_opens_at_its_last_update() {
    let folder = copy("elite-2-updates.save");
    // 10t of food were bought at 3.6 credits, and 4t sold at 6.8.
    assert_eq!(folder.replies("elite --load old", "")[0]["status"]["cash"], 91.2);
    assert!(folder.run("replay old", "").ok().contains("all 3 journal entries replay exactly"));
}

#[test]
fn a_world_of_format_2_keeps_its_seasons_bans_chat_and_journal() {
    let folder = copy("ocean-2.world");
    let visit = |input: &str| finish(folder.command(BINARY, "join old --json").env("SATRAP_TIME", THEN), input).out;
    let seen = visit("login ann secret-one\nworld fame 1\nchat\nworld journal explore\ncash 1\n");
    for fact in ["Far Harbour", "Good game, all", "explore 3"] {
        assert!(seen.contains(fact), "{fact}: {seen}");
    }
    assert!(!seen.contains("rejected") && !seen.contains("refused"), "{seen}");
    assert!(visit("login eve secret-three\n").contains("banned"));
}

#[test]
fn a_packed_mod() {
    assert_eq!(copy("bonus-1.2.0.zip").replies("elite --mod old", "bonus")[1]["status"]["cash"], 105.0);
}
