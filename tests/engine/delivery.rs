//! What other programs build on: the library, completions and man pages.

use satrap::Game;

use crate::common::{Folder, finish};

#[test]
fn an_embedded_game_answers_as_the_json_pipe_does() {
    let lines = ["end 7", "step 99 n", "frobnicate", "pieces"];
    let piped = Folder::new().run("empire --seed 3 --json", lines.join("\n")).json();
    let (mut game, opening) = Game::start("empire", &["--seed", "3"]).unwrap();
    let embedded: Vec<_> = [opening].into_iter().chain(lines.map(|line| game.run(line).unwrap())).collect();
    assert_eq!(embedded, piped);
    assert_eq!(game.run(&"x".repeat(70_000)).unwrap()["result"], "error");
    assert_eq!(game.run("source orders").unwrap()["result"], "error");
    assert_eq!(game.run("quit").unwrap()["result"], "ok");
    assert_eq!(game.run("date").unwrap_err().to_string(), "the game has been quit.");
}

#[test]
fn a_game_that_cannot_start_says_why() {
    assert!(Game::start("empire", &["--rows", "1"]).unwrap_err().to_string().contains("--rows"));
    assert!(Game::start("chess", &[]).unwrap_err().to_string().contains("chess"));
}

#[test]
fn bash_completes_games_tools_and_their_flags() {
    let folder = Folder::new();
    folder.write("completions", folder.run("completions bash", "").ok());
    for (typed, expected) in [("em", "empire"), ("empire --diff", "--difficulty"), ("arena --the", "--theme")] {
        let script = format!(
            "source completions; COMP_WORDS=(satrap {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _satrap satrap ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[@]}}"
        );
        assert_eq!(finish(&mut folder.command("bash", "-s"), script).ok().trim(), expected);
    }
}

#[test]
fn man_pages_cover_games_and_tools() {
    let folder = Folder::new();
    let page = folder.run("man", "").ok();
    assert!(page.contains(".TH satrap 1") && page.contains(r"satrap\-ocean(1)") && page.contains(r"satrap\-host(1)"));
    assert!(folder.run("man empire", "").ok().contains("difficulty"));
    assert_eq!(folder.run("man chess", "").status, 2);
}

#[test]
fn a_soak_finds_a_rare_fault_and_shows_memory() {
    let folder = crate::toy(
        r#"command("tick", "").runs(|game| { game.me.n = (game.me.get("n") ?? 0) + 1; if game.me.n == 900 { throw "Worn out."; } });"#,
    );
    assert!(folder.run("check toy --commands 10 --soak 500", "").ok().contains("Kilobytes"));
    let ran = folder.run("check toy --commands 10 --soak 5000", "");
    assert!(
        ran.status == 1 && ran.err.contains("Worn out.") && ran.err.matches("\ntick").count() == 900,
        "{}",
        ran.err
    );
}
