//! Scripts mean what they say, however their names are chosen and their text is laid out.

mod chains;
#[path = "../common/mod.rs"]
mod common;
mod differential;
mod files;
mod generator;
mod large;
mod methods;
mod scopes;
mod text;

use common::Folder;

/// A game whose command `run` says what the function `answer` returns. `code` starts on line 2.
fn game(code: &str) -> Folder {
    let folder = Folder::new();
    let header = r#"game(#{ name: "t" }); command("run", "").runs(|game| say(`${answer()}`));"#;
    folder.write("t/game.rhai", format!("{header}\n{code}"));
    folder
}

#[track_caller]
fn answer_of(folder: &Folder) -> String {
    folder.run("./t", "run\n").ok().trim_end().to_owned()
}

/// Each case is some code that defines `answer`, and what that must return.
#[track_caller]
fn assert_answers(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(code, expected)| {
        let ran = game(code).run("./t", "run\n");
        (ran.out.trim_end() != *expected || !ran.err.is_empty())
            .then(|| format!("{code}\n  should give {expected}\n  but gives {}{}", ran.out, ran.err))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn assert_fault(folder: &Folder, expected: &str) {
    let ran = folder.run("./t", "run\n");
    assert!(ran.status == 1 && ran.err.contains(expected), "{}{}", ran.out, ran.err);
}
