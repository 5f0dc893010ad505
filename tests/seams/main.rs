//! Each folder here is a mod that wraps every seam of one game and joins its events. The transcripts show
//! that rules, reports and AIs then agree.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, project};

fn assert_transcripts_pass(game: &str) {
    let path = project(&format!("tests/seams/{game}"));
    assert!(Folder::new().run(&format!("test {path:?}"), "").ok().contains(" passed, 0 failed"));
}

#[test]
fn elite_follows_its_seams() {
    assert_transcripts_pass("elite");
}

#[test]
fn galaxy_follows_its_seams() {
    assert_transcripts_pass("galaxy");
}

#[test]
fn universe_follows_its_seams() {
    assert_transcripts_pass("universe");
}

#[test]
fn ocean_follows_its_seams() {
    assert_transcripts_pass("ocean");
}
