//! Which game a terminal starts with.

use crate::common::Folder;
use crate::common::terminal::Terminal;
use crate::{all_trails, folder, sit, trail_in};

fn with_a_game_under_way() -> Folder {
    let folder = folder();
    sit(&folder, "--seed 1").press("add a\rend 3\rquit\r").ends_tidily();
    folder
}

#[test]
fn flags_that_fit_resume_and_others_ask() {
    let folder = with_a_game_under_way();
    sit(&folder, "--seed 1 --size 1 --seats human").see("Trail ^a");
    let mut terminal = Terminal::open(&folder, "./trail --size 2 --seed 9");
    terminal.see("at round 3, but it does not fit --size, --seed").press("no\r").see("Trail ^a").signal("HUP");
    Terminal::open(&folder, "./trail --size 2")
        .see("Start a new game?")
        .press("\r")
        .see("Trail ^ ")
        .press("add b\rend\rquit\r")
        .ends_tidily();
    assert_eq!(trail_in(&folder, "trail.dat").unwrap(), "^a");
    sit(&folder, "").see("Trail ^b");
}

#[test]
fn a_modder_who_has_changed_the_scripts_is_asked() {
    let folder = with_a_game_under_way();
    Terminal::open(folder.edit("trail/game.rhai", "\"^\"", "\"!\""), "./trail")
        .see("scripts as they are now")
        .press("\r")
        .see("Trail !");
}

#[test]
fn new_asks_nothing_and_keeps_the_other_game() {
    let folder = with_a_game_under_way();
    sit(&folder, "--new --size 2").press("add b\rend\rquit\r").ends_tidily();
    assert_eq!(all_trails(&folder), ["^a", "^b"]);
}

#[test]
fn a_finished_game_is_kept_but_not_resumed_from_the_shelf() {
    let folder = with_a_game_under_way();
    sit(&folder, "--new").press("add b\rwin\rquit\r").ends_tidily();
    sit(&folder, "").see("Trail ^ ").press("quit\r").ends_tidily();
    assert_eq!(all_trails(&folder), ["^a", "^b"]);
}

#[test]
fn a_game_that_is_open_in_one_terminal_is_not_silently_forked() {
    let folder = with_a_game_under_way();
    let mut first = sit(&folder, "");
    Terminal::open(&folder, "./trail").see("open in another terminal").press("no\r").ends_tidily();
    sit(&folder, "--load trail.dat").see("This is a copy").press("add x\rend\rsave\r").see("Cannot write trail.dat");
    for (flags, orders) in [("-f trail.dat", "end\n"), ("", "save trail.dat\n")] {
        let ran = folder.run(&format!("./trail {flags}"), orders);
        assert!(ran.status == 1 && ran.err.contains("open in another terminal"), "{}", ran.err);
    }
    first.press("add b\rquit\r").ends_tidily();
    assert_eq!(all_trails(&folder), ["^ab", "^ax"]);
}

#[test]
fn two_new_games_in_one_folder_are_both_kept() {
    let folder = folder();
    let mut terminals = [1, 2].map(|seed| sit(&folder, &format!("--new --seed {seed}")));
    for (terminal, word) in terminals.iter_mut().zip(["a", "b"]) {
        terminal.press(&format!("add {word}\rend\rquit\r")).ends_tidily();
    }
    assert_eq!(all_trails(&folder), ["^a", "^b"]);
}

#[test]
fn a_released_save_under_its_usual_name_is_resumed() {
    let folder = Folder::new();
    for (fixture, name) in [("ocean-1-journal.save", "ocean.save"), ("empire-1-journal.save", "empsave.dat")] {
        folder.write(name, std::fs::read(crate::common::project(&format!("tests/fixtures/{fixture}"))).unwrap());
    }
    Terminal::open(&folder, "ocean").see("Zoë");
    Terminal::open(&folder, "empire --line").at_prompt("command>").press("end\rquit\r").ends_tidily();
    assert!(folder.read("empsave.dat").contains("order 1 explore") && !folder.path("empsave.dat.bak").exists());
}

#[test]
fn the_menu_lists_games_under_way_beside_new_ones() {
    let folder = with_a_game_under_way();
    Terminal::open(&folder, "elite").at_prompt("elite>").press("j zaonce\r").see("System Zaonce").signal("HUP");
    let mut terminal = Terminal::open_with(&folder, "", &[("TZ", "UTC")]);
    terminal.see("6  elite     round ").see("Which game?");
    assert!(terminal.contents().contains(", 1 command, 20"), "{}", terminal.contents());
    terminal.press("6\r").see("System Zaonce").signal("HUP");
    Terminal::open(&folder, "")
        .see("Which game?")
        .press("elite\r")
        .see("Which theme")
        .press("\r")
        .see("Which way")
        .press("\r")
        .see("System Lave");
}
