//! Every command file in `tests/transcripts/GAME/` is a test, with its snapshot beside it.

mod common;

use std::path::PathBuf;

use common::{Folder, project};

fn entries(folder: impl Into<PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder.into()).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// All of them, or the one that `TRANSCRIPTS` names.
fn games() -> Vec<String> {
    if let Ok(wanted) = std::env::var("TRANSCRIPTS") {
        return vec![wanted];
    }
    let listed = Folder::new().replies("list", "");
    listed[0]["rows"].as_array().unwrap().iter().map(|row| row["game"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn transcripts_match_their_snapshots() {
    for game in games() {
        let folder = project(&format!("tests/transcripts/{game}"));
        let files: Vec<PathBuf> =
            entries(&folder).into_iter().filter(|path| path.extension() == Some("txt".as_ref())).collect();
        assert!(!files.is_empty(), "{game} has no transcripts");
        for file in files {
            let transcript = Folder::new().run(&format!("test --print {file:?}"), "").ok();
            let name = file.file_stem().unwrap().to_str().unwrap();
            insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(name, transcript);
            });
        }
    }
}

#[test]
fn every_game_passes_check() {
    for game in games() {
        assert!(Folder::new().run(&format!("check {game}"), "").ok().contains("no faults"));
    }
}
