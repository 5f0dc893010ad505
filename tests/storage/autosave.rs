//! Saving as play goes on.

use std::fs;

use crate::common::Folder;
use crate::common::terminal::Terminal;
use crate::{all_trails, folder, shelved, sit, trail_in};

#[test]
fn every_game_survives_a_hang_up_and_a_kill() {
    let games = [
        ("elite", "elite>", "j zaonce", "System Zaonce"),
        ("ocean --rivals 1 --level mate", "ocean>", "explore 3", "Turns 97"),
        ("universe --theme 001_001 --seats human,idle", "universe>", "end 3", "Turn 4"),
        ("empire --line --size small --seats human,idle", "command>", "end 4", "Round 4"),
    ];
    for ((call, prompt, line, status), signal) in games.into_iter().zip(["HUP", "KILL"].into_iter().cycle()) {
        let folder = Folder::new();
        let mut terminal = Terminal::open(&folder, call);
        terminal.at_prompt(prompt).press(&format!("{line}\r")).see(status).signal(signal);
        Terminal::open(&folder, call).see(status).at_prompt(prompt);
    }
}

#[test]
fn a_deitys_changes_are_offered_back_and_reach_the_world_only_by_save() {
    let folder = Folder::new();
    folder.run("galaxy --seed 1 --yes --world-file stars", "").ok();
    let world = folder.read("stars");
    Terminal::open(&folder, "galaxy --load stars")
        .at_prompt("deity>")
        .press("winner Zebedee\rhelp quit\r")
        .see("Leave the game");
    assert_eq!(folder.read("stars"), world);
    let mut terminal = Terminal::open(&folder, "galaxy");
    terminal
        .see("never saved")
        .press("no\r")
        .at_prompt("deity>")
        .press("quit\r")
        .see("Save to stars first?")
        .press("\r")
        .ends_tidily();
    assert!(folder.read("stars").contains("Zebedee") && shelved(&folder).is_empty());
}

#[test]
fn leaving_tidily_leaves_one_plain_file_and_an_untouched_game_none() {
    let folder = folder();
    sit(&folder, "").press("quit\r").ends_tidily();
    assert!(all_trails(&folder).is_empty());
    sit(&folder, "").press("add a\rend\rend\radd b\rquit\r").see("The game is saved").ends_tidily();
    assert_eq!(all_trails(&folder), ["^ab"]);
    assert_eq!(folder.read("trail.dat").lines().count(), 1);
}

#[test]
fn going_back_to_the_named_file_keeps_the_branch_that_was_left() {
    let folder = folder();
    sit(&folder, "").press("add a\rsave\radd b\rload\rsee it\r").see("it=^a$").press("add c\rquit\r").ends_tidily();
    assert_eq!(all_trails(&folder), ["^ab", "^ac"]);
    sit(&folder, "").see("Trail ^ac");
}

#[test]
fn loading_another_game_leaves_the_named_file_to_its_own() {
    let folder = folder();
    folder.run("./trail --seed 2", "add other\nsave other\n").ok();
    sit(&folder, "--seed 1").press("add a\rload other\radd b\rend\rquit\r").ends_tidily();
    assert_eq!(trail_in(&folder, "trail.dat").unwrap(), "^a");
    assert_eq!(all_trails(&folder), ["^a", "^other", "^otherb"]);
}

#[test]
fn an_autosave_adds_only_what_is_new_and_a_torn_end_is_dropped() {
    let folder = folder();
    let mut terminal = sit(&folder, "");
    terminal.press("add a\radd b\radd c\rsee it\r").see("it=^abc$").signal("KILL");
    let file = &shelved(&folder)[0];
    let text = fs::read_to_string(file).unwrap();
    assert!(text.lines().count() == 4 && !text.lines().last().unwrap().contains("add a"), "{text}");
    assert!(folder.run(&format!("replay {file:?}"), "").ok().contains("all 3 journal entries replay exactly"));
    for torn in [text[..text.len() - 9].to_owned(), format!("{}\0\0\0", &text[..text.len() - 9])] {
        assert_eq!(trail_in(folder.write("torn", torn), "torn").unwrap(), "^ab");
    }
    let ran = folder.write("damaged", text.replacen("\"update\"", "\"upd@te\"", 1)).run("./trail --load damaged", "");
    assert!(ran.err.contains("it is damaged: in update 1"), "{}", ran.err);
}

#[test]
fn a_command_file_with_a_named_file_saves_to_its_end_and_keeps_what_it_displaces() {
    let folder = folder();
    folder.run("./trail -f war --seed 1", "add a\nend\nadd b\n").ok();
    folder.run("./trail -f war", "add c\nquit no\n").ok();
    assert!(folder.run("./trail -f war --size 9", "").err.contains("war does not fit --size"));
    assert!(folder.run("./trail -f war --new --seed 2", "add z\n").ok().contains("is now war.bak"));
    assert_eq!(all_trails(&folder), ["^ab", "^z"]);
}

#[test]
fn without_a_data_folder_the_player_is_warned_and_asked() {
    let folder = Folder::new();
    let mut terminal = Terminal::open_with(
        folder.write("blocked", ""),
        "elite",
        &[("HOME", folder.path("blocked").to_str().unwrap())],
    );
    terminal
        .see("Autosave is now off")
        .press("buy food\rquit\r")
        .see("first? [yes]")
        .press("\r")
        .see("Saved to .awlite");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 1);
}
