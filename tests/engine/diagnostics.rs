//! Each folder in `faults/` is a tiny game with one kind of mistake. Its snapshot is what `check` says.

use crate::common::{BINARY, finish, project};

#[test]
fn each_kind_of_mistake_gets_its_message() {
    let faults = project("tests/engine/faults");
    let mut games: Vec<_> =
        std::fs::read_dir(&faults).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    games.sort();
    assert!(games.len() > 20);
    for game in games {
        let name = game.file_name().unwrap().to_str().unwrap();
        let ran = finish(std::process::Command::new(BINARY).args(["check", name]).current_dir(&faults), "");
        assert_eq!(ran.status, 1, "{name}: {}", ran.out);
        insta::with_settings!({ snapshot_path => &game, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!("message", ran.err);
        });
    }
}
