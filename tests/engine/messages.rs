//! The log, the panel beside the map, movies, pasted text and tutorials, on a small game of their own.

use portable_pty::PtySize;

use crate::common::terminal::{Terminal, length};
use crate::common::{Folder, table, text};
use crate::toy;

const FIELD: &str = r##"
game(#{ name: "field", jump: "go" });
layer("crop", "public");
mode("main", #{ keys: #{}, hint: "S sow" });
on("setup", |game| { game.set_size(6, 8); game.me.at = 0; });
on("screen", chart);
on("status", |view| [["at", view.me.at]]);
on("prompt", |view| say(`You stand at ${view.me.at}.`));
on("sidebar", |view| say(`Sown: ${view.crop.sum()}`));
on("guide", |view| say("Sow with S."));
command("go", "Go").arg("to", square()).runs(|game, to| game.me.at = to);
command("sow", "Sow").short("s").runs(|game| { game.crop[19] = 1; game.tell_at(0, 19, "A seed is sown.", ""); });
command("reap", "Reap").short("r").runs(|game| { game.crop[5] = 1; confirm("Sure?"); });
command("list", "List").short("l").class("look").runs(|view| table("crops", ["crop"], [["rye"]]));
command("film", "Film").short("f").class("look").runs(|view| movie([1, 2, 3].map(|day| [`Day ${day}`, chart(view)])));

fn chart(view) { picture(view.crop, [".", "#"]).cursor(view.me.at) }
"##;

fn field() -> Folder {
    let folder = Folder::new();
    folder.write("field/game.rhai", FIELD);
    folder
}

#[test]
fn the_log_lists_what_play_has_said_and_jumps_to_its_place() {
    let replies = field().run("field --json", "log\nsow\nlist\nlog\nlog 1\nlog 2\n").json();
    assert_eq!(text(&replies[1]), "There have been no messages.");
    assert_eq!(
        serde_json::json!(table(&replies[4], "log")),
        serde_json::json!([{ "number": 1, "round": 0, "place": "0203", "message": "A seed is sown." }])
    );
    assert_eq!(replies[5]["status"]["at"], 19);
    assert_eq!(replies[6]["result"], "refused");
}

#[test]
fn ctrl_p_chooses_a_message_and_a_wide_screen_has_a_panel() {
    let folder = field();
    let mut terminal = Terminal::open(&folder, "field");
    terminal.see("At 0").press("s").see("A seed is sown.").press("\x10").see("> round 0").press("\r").see("At 19");
    assert!(!terminal.contents().contains("Sown"));
    terminal.emulator.lock().unwrap().screen_mut().set_size(length(30), length(140));
    terminal.master.resize(PtySize { rows: 30, cols: 140, ..PtySize::default() }).unwrap();
    terminal.see("| Sown: 1").see("| A seed is sown.");
}

#[test]
fn the_map_is_current_at_a_question_and_the_prompt_comes_back_after_a_page() {
    let folder = field();
    let mut terminal = Terminal::open(&folder, "field");
    terminal.see("At 0").press("r").see("Sure?").see(".....#..").press("n").see("You stand at 0.");
    terminal.press("l").see("rye").press(" ").see("You stand at 0.");
}

#[test]
fn a_movie_pauses_and_rewinds() {
    let folder = field();
    let mut terminal = Terminal::open(&folder, "field");
    terminal
        .see("At 0")
        .press("f")
        .see("Frame 3 of 3")
        .press("\x1b[D")
        .see("Day 2")
        .press("\x1b[H")
        .see("Frame 1 of 3. Space plays");
    terminal.press(" ").see("Day 3").press("q").see("S sow");
}

#[test]
fn pasted_lines_are_commands_and_never_keys() {
    let (folder, paste) = (field(), "\x1b[200~go 0001\ngo 0002\n\x1b[201~");
    let mut terminal = Terminal::open(&folder, "field");
    terminal.see("At 0").press(paste).see("Run the 2 pasted lines as commands?").press("y").see("At 2");
    terminal.press("\x1b[200~sow\x1b[201~").see(":sow");
    assert!(!terminal.contents().contains('#'));
    Terminal::open(&folder, "field --new --line")
        .at_prompt("main>")
        .press(paste)
        .press("\r")
        .see("You stand at 1.")
        .see("You stand at 2.");
}

#[test]
fn a_games_guide_is_for_people_and_programs_still_get_the_list() {
    let folder = field();
    assert!(!table(&folder.replies("field", "help\n")[1], "commands").is_empty());
    Terminal::open(&folder, "field --line")
        .at_prompt("main>")
        .press("help\r")
        .see("Sow with S.")
        .press("help all\r")
        .see("quit");
}

#[test]
fn any_game_can_have_a_tutorial() {
    let folder = toy(r#"import "lib/tutorial";
        const LESSONS = [#{ text: "Dig.", is_done: |game, name| name == "dig" }, #{ text: "Get 3 gold.", is_done: |game, name| game.me.gold >= 3 }];
        on("lessons", || LESSONS);
        command("dig", "Dig").runs(|game| game.me.earn("gold", 1));"#);
    let said: Vec<String> =
        folder.replies("toy --tutorial", "dig\ndig\ntutorial\ndig\ndig\n").iter().map(text).collect();
    assert_eq!(said[..4], ["Lesson 1 of 2: Dig.", "Lesson 2 of 2: Get 3 gold.", "", "Lesson 2 of 2: Get 3 gold."]);
    assert!(said[4].starts_with("That is the whole tutorial.") && said[5].is_empty());
    assert_eq!(folder.run("toy", "dig\n").ok(), "");
}

#[test]
fn large_numbers_are_grouped_and_the_status_bar_still_fits() {
    let folder = Folder::new();
    let status = r#"[["country", "The Far Harbour Republic #12"], ["turns", 250], ["cash", 540239669], ["food", 2599999], ["land", 12345], ["networth", 9876543210], ["rank", 1]]"#;
    folder.write("big/game.rhai", format!(r#"game(#{{ name: "big", grouped_digits: true }}); on("status", |view| {status}); on("opening", |view| details("purse", [["cash", -1234567, "CR"]]));"#));
    assert_eq!(folder.run("big", "").ok(), "Cash  -1,234,567 CR\n");
    assert_eq!(table(&folder.replies("big", "")[0], "purse")[0]["cash"], -1234567);
    Terminal::open(&folder, "big")
        .see(" The Far Harb  Turns 250  Cash 540m  Food 2.5m  Land 12k  Networth 9.8b  Rank 1");
}
