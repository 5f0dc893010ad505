//! `satrap new game DIR --from hex`.

use crate::common::Folder;

fn made() -> Folder {
    let folder = Folder::new();
    folder.run("new game race --from hex", "").ok();
    folder
}

#[test]
fn the_template_is_renamed_and_passes_its_check_and_its_transcript() {
    let folder = made();
    assert!(folder.read("race/game.rhai").contains(r#"name: "race""#));
    folder.run("check race", "").ok();
    assert!(folder.run("test race", "").ok().contains("1 passed"));
}

#[test]
fn its_ai_beats_random_play_from_either_seat() {
    let folder = made();
    for (players, winner) in [("default random", 0), ("random default", 1)] {
        for seed in 1..=3 {
            let replies = folder.replies(&format!("match ./race {players} --seed {seed}"), "");
            assert_eq!(replies.last().unwrap()["winner"], winner, "{players}, seed {seed}");
        }
    }
}

#[test]
fn a_game_of_your_own_called_hex_is_copied_instead() {
    let folder = Folder::new();
    folder.run("new game hex", "").ok();
    folder.run("new game copy --from hex", "").ok();
    assert_eq!(folder.read("copy/game.rhai"), folder.read("hex/game.rhai"));
}
