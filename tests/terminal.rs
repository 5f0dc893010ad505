//! Play at a terminal.

mod common;

use common::Folder;
use common::terminal::{Terminal, length};
use portable_pty::PtySize;

const MAP: &str = "..........\n.++.....+.\n.+O.....X.\n.++.....+.\n.++.......\n.++.......\n.+*.......\n..........\n";
const EMPIRE: &str = "empire --map map.txt --difficulty 50 --seed 1 --seats human,idle -d0";
const CTRL_C: &str = "\x03";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("map.txt", MAP);
    folder
}

fn cursor_is_on(glyph: &'static str, row: u16, column: u16) -> impl Fn(&vt100::Screen) -> bool {
    // Three message lines lie above the map.
    move |screen| {
        screen.cursor_position() == (row + 3, column) && screen.cell(row + 3, column).unwrap().contents() == glyph
    }
}

#[test]
fn single_keys_arrows_and_the_keypad_move_the_piece_under_the_cursor() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, EMPIRE);
    terminal.see("A (automove)").press("bf").see("due in round 12").press("a").until(cursor_is_on("O", 2, 2));
    terminal.press("d").until(cursor_is_on("F", 2, 3)).press("\x1b[B").until(cursor_is_on("F", 3, 3));
    terminal.press("3").until(cursor_is_on("F", 4, 4)).press(" ").see("moves 4");
    terminal.press("\x0c").until(cursor_is_on("F", 4, 4));
    assert!(terminal.emulator.lock().unwrap().screen().alternate_screen());
}

#[test]
fn a_burst_of_typing_loses_no_key_even_across_prompts_and_questions() {
    let folder = folder();
    Terminal::open(&folder, EMPIRE).see("Round 0").press("bfavfrkddcc:info 0202\r").see("Orders: fighter random");
    let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} -f other"));
    terminal.see("Round 0").press("adndy:pieces\r").see("Number").see("2  army  0202");
}

#[test]
fn what_is_out_of_sight_is_dimmed_and_no_color_is_honoured() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, EMPIRE);
    terminal.see("Round 0").press("bfadddddaaa ").see("Round 13");
    terminal.until(|screen| screen.cell(5, 8).unwrap().dim() && !screen.cell(5, 3).unwrap().dim());
    assert_ne!(terminal.emulator.lock().unwrap().screen().cell(5, 3).unwrap().fgcolor(), vt100::Color::Default);
    let mut plain = Terminal::open_with(&folder, &format!("{EMPIRE} -f other"), &[("NO_COLOR", "1")]);
    plain.see("+O.").until(|screen| screen.cell(5, 3).unwrap().fgcolor() == vt100::Color::Default);
}

#[test]
fn the_screen_follows_a_resize() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, "empire --difficulty 50 --rows 60 --seats human,idle");
    terminal.see("Round 0").emulator.lock().unwrap().screen_mut().set_size(length(70), length(160));
    terminal.master.resize(PtySize { rows: 70, cols: 160, ..PtySize::default() }).unwrap();
    terminal.until(|screen| {
        screen.rows(0, 160).nth(68).unwrap().contains("Round 0") && screen.contents().contains("80        90")
    });
}

#[test]
fn tab_completes_commands_and_live_arguments_and_history_is_kept() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} --line"));
    terminal.at_prompt("command>").press("end 6\r").see("Round 6").at_prompt("command>");
    terminal
        .press("ord\t")
        .see("order PIECE ORDER [SQUARE]")
        .press("\tsen\t\r")
        .see("Army 1 at 0202: moves 1, hits 1/1, sentry");
    terminal.at_prompt("command>").press("quit no\r").ends_tidily();
    Terminal::open(&folder, &format!("{EMPIRE} --line"))
        .at_prompt("command>")
        .press("\x1b[A\x1b[A")
        .see("command> order 1 sentry");
}

#[test]
fn ctrl_c_stops_a_long_command_at_a_finished_turn_that_can_be_saved() {
    for (flags, opener) in [("--line", ""), ("", ":")] {
        let folder = folder();
        let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} {flags} -S 1000000"));
        terminal.see("Round 0").press(&format!("{opener}build nothing\r{opener}end 1000000\r")).see("Ctrl-C stops");
        terminal.press(CTRL_C).see("Stopped after").press(&format!("{opener}save stopped\r")).see("Saved to stopped");
        assert!(folder.run("replay stopped", "").ok().contains("replay exactly"));
    }
}

#[test]
fn a_fatal_move_is_asked_about_and_the_answer_is_journalled() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} --line"));
    terminal
        .at_prompt("command>")
        .press("end 6\rstep 1 e\r")
        .see("would be drowned. Go ahead? [no]")
        .press("maybe\r")
        .see("expected yes or no");
    terminal.press("y\rsave s\r").see("Saved to s");
    assert!(folder.run("replay s --print", "").ok().ends_with("step 1 e -- y\n"));
}

#[test]
fn quitting_saves_and_the_save_is_resumed() {
    let folder = folder();
    Terminal::open(&folder, "empire --map map.txt")
        .see("How strong")
        .press("\r")
        .see("Round 0")
        .press("bdqy")
        .see("The game is saved")
        .ends_tidily();
    Terminal::open(&folder, "empire").see("Loaded empsave.dat").press("?").see("next destroyer");
}

#[test]
fn a_damaged_save_is_left_alone_by_autosave() {
    let folder = folder();
    folder.write("empsave.dat", "precious");
    Terminal::open(&folder, EMPIRE).see("not a Satrap save").press(":end 20\r").see("Round 20");
    assert_eq!(folder.read("empsave.dat"), "precious");
}

#[test]
fn the_terminal_is_restored_when_the_program_is_killed() {
    for flags in ["", "--line"] {
        let folder = folder();
        let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} {flags}"));
        terminal.see("Round 0").signal("TERM");
        terminal.ends_tidily();
    }
}

#[test]
fn the_screen_is_cleared_between_two_humans() {
    for (flags, end) in [("", "m"), ("--line", "end\r\r")] {
        let folder = folder();
        let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} {flags} --seats human,human"));
        terminal.see("begins at 0202").press(end).see("It is player 2's turn.");
        assert!(!terminal.contents().contains("0202") && !terminal.contents().contains("Round"));
        terminal.press("\r").see("Round 0");
    }
}

#[test]
fn a_won_game_shows_its_record_and_a_movie_that_rewinds() {
    let folder = folder();
    folder.run(&format!("{EMPIRE} --seats human,human"), "trace\nend\nend\nend\nresign yes\nend\nsave won\n").ok();
    let mut terminal = Terminal::open(&folder, "empire --load won -d 0");
    terminal.see("You have won. Cities by round").press("w").see("Frame 2 of 2").see("Round 1. You");
    terminal.press("\x1b[D").see("Round 0. You");
}

#[test]
fn bare_satrap_offers_games_and_a_theme_of_ones_own() {
    let folder = folder();
    folder.write("mine.rhai", "extends(\"classic\"); #{ glyphs: #{ own_city: \"@\" } }");
    let mut terminal = Terminal::open(&folder, "");
    terminal
        .see("Which game?")
        .press("emp\r")
        .see("blitz")
        .press("mine.rhai\r")
        .see("Which way to play?")
        .press("\r")
        .see("How large")
        .press("sm\r")
        .see("How many rivals")
        .press("\r")
        .see("[cadet]")
        .press("\r")
        .see("Round 0")
        .see("@");
}

#[test]
fn a_password_is_typed_unseen_and_kept_out_of_the_history() {
    let folder = folder();
    folder.run("host ocean world --admin root --rivals 0", "swordfish\n").ok();
    let mut terminal = Terminal::open(&folder, "join world");
    terminal.at_prompt(">").press("login root\r").see("Password:").press("swordfish\r").see("Welcome, root.");
    terminal.at_prompt(">").press("password swordfish marlin12").see("password *").press("\r");
    terminal.at_prompt(">").press("quit\r").ends_tidily();
    assert!(!terminal.contents().contains("swordfish") && !terminal.contents().contains("marlin"));
    assert!(!folder.path(".local/state/satrap/ocean.history").exists());
}

#[test]
fn a_wide_status_bar_is_rounded_or_else_breaks_between_its_entries() {
    let folder = folder();
    Terminal::open(&folder, "ocean --seed 1 --rivals 0 --level mate")
        .see("Cash 100k  Food 10k  Land 250  Networth 131k  Rank 1");
    folder.write("wide/mod.rhai", r#"on("status", |view| [["ambition", "boundless"]]);"#);
    Terminal::open(&folder, "ocean --seed 1 --rivals 0 --level mate --mod wide --new")
        .see("\n Networth 131,780 | Rank 1 | Ambition");
}

#[test]
fn a_rival_at_the_same_keyboard_cannot_recall_ones_commands() {
    let folder = folder();
    let mut terminal = Terminal::open(&folder, &format!("{EMPIRE} --line --seats human,human"));
    terminal.at_prompt("command>").press("build submarine\r").see("next submarine").at_prompt("command>");
    terminal.press("end\r").see("clear the screen").press("\r").see("to begin").press("\r").at_prompt("command>");
    terminal.press("\x1b[A\x1b[Adate\r").see("It is round 0.");
    assert!(!terminal.contents().contains("submarine"));
}

#[test]
fn empires_help_fits_one_screen_and_b_names_the_city_that_it_means() {
    let folder = Folder::new();
    folder.write("map.txt", MAP.replace('*', "O"));
    let mut terminal = Terminal::open(&folder, EMPIRE);
    terminal.see("Round 0").press("b").see("Enter for 0202").press("0602\r").see("What shall 0602 build? Rounds: A6");
    terminal.press("f").see("City 0602 is building its next fighter");
    terminal.press("ah").see("Take every city").see("Move mode").see("help all").see("Space or Esc returns");
}
