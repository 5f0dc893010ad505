//! What earlier releases stored still opens, and plays on. A file in `tests/fixtures/` is never rewritten.

use serde_json::Value;

use crate::common::{Folder, project, table, text};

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
    let replies = copy("ocean-1.world").replies("join old", "login ann secret1\ncash 1\nworld\n");
    assert!(replies[2]["status"]["cash"].as_i64() > replies[1]["status"]["cash"].as_i64());
    assert_eq!(table(&replies[3], "players").len(), 2);
}
