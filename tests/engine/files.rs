//! Command files, pipes, and the files that scripts may write.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{BINARY, finish};
use crate::{demo, toy};

const PLAY: &str = "./demo --seed 1";
const CLEAN: &str = "quarry\nquarry\nbuild 2\ntowers\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    let folder = demo();
    let clean = folder.run(PLAY, CLEAN).ok();
    let forms = [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", CLEAN.trim_end()).into_bytes(),
        utf16(&CLEAN.replace('\n', "\r\n")),
        CLEAN.replace(' ', "\u{a0}").to_uppercase().into_bytes(),
        CLEAN.replace('2', "2,0").replace('\n', " \t# a remark\n\n").into_bytes(),
        [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
    ];
    for form in forms {
        assert_eq!(folder.run(PLAY, &form).ok(), clean, "{form:?}");
        assert_eq!(folder.write("orders", &form).run(PLAY, "source orders\n").ok(), clean, "{form:?}");
    }
}

#[test]
fn a_script_saved_as_utf16_with_windows_line_ends_loads() {
    let folder = demo();
    let clean = folder.run(PLAY, CLEAN).ok();
    folder.write("demo/game.rhai", utf16(&folder.read("demo/game.rhai").replace('\n', "\r\n")));
    assert_eq!(folder.run(PLAY, CLEAN).ok(), clean);
}

#[test]
fn an_error_in_a_sourced_file_names_that_file_and_line() {
    let ran = demo().write("orders", "quarry\nfly\n").run(PLAY, "source orders\nsource missing\n");
    assert!(
        ran.err.starts_with("orders:2: there is no command") && ran.err.contains("stdin:2: cannot read missing"),
        "{}",
        ran.err
    );
}

#[test]
fn a_source_loop_and_an_endless_line_are_refused_at_their_limits() {
    let ran = demo().write("a", "source a\nsource a\n").run(PLAY, "source a\ntowers\n");
    assert!(
        ran.status == 1 && ran.err.matches("nests at most 16 deep").count() == 1 && ran.out.contains("Floors"),
        "{}",
        ran.err
    );
    assert!(
        demo().run(PLAY, "x".repeat(70_000)).err.contains("stdin:1: this line is longer than the limit of 65536 bytes")
    );
}

#[test]
fn piped_output_ignores_the_terminal_and_the_locale() {
    let folder = demo();
    let under = |settings: &[(&str, &str)]| {
        finish(folder.command(BINARY, PLAY).envs(settings.iter().copied()), "help\ntowers\n").ok()
    };
    let plain = under(&[("TERM", "dumb"), ("LC_ALL", "C"), ("COLUMNS", "20")]);
    assert_eq!(under(&[("TERM", "xterm-256color"), ("LC_ALL", "de_DE.UTF-8"), ("COLUMNS", "200")]), plain);
    assert!(!plain.contains('\x1b'));
    assert!(folder.run("./demo --color always", "towers\n").ok().contains("\x1b[1m"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = demo();
    let mut command = folder.command(BINARY, PLAY);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all("help\n".repeat(1000).as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_program_can_converse_in_json() {
    let folder = demo();
    let mut child =
        folder.command(BINARY, "./demo --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut to, mut from) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut reply = || serde_json::from_str::<serde_json::Value>(&from.next().unwrap().unwrap()).unwrap();
    assert_eq!(reply()["line"], 0);
    for round in 1..4 {
        writeln!(to, "q").unwrap();
        assert_eq!(reply()["status"]["round"], round);
    }
    drop(to);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_script_writes_only_where_the_user_said() {
    let folder = toy(r#"command("put", "").arg("path", path()).runs(|game, path| write_file(path, "x"));
                        command("sneak", "").runs(|game| write_file("elsewhere", "x"));"#);
    let ran = folder.run("./toy", "put Mine.txt\nsneak\n");
    assert_eq!((folder.read("Mine.txt").as_str(), folder.path("elsewhere").exists()), ("x", false));
    assert!(ran.err.contains("may not write `elsewhere`"));
}

#[test]
fn any_grid_can_be_written_as_an_svg_in_which_text_stays_text() {
    let folder = toy(
        r#"command("draw", "").class("look").runs(|view| show(picture(grid([0, 1]), ["<", #{ glyph: "&", color: "red" }])));"#,
    );
    folder.run("./toy", "draw > out.svg\ndraw > out.txt\n").ok();
    assert!(
        folder.read("out.svg").contains(">&lt;</tspan>") && folder.read("out.svg").contains("fill=\"#e0605a\">&amp;<")
    );
    assert_eq!(folder.read("out.txt"), "<&\n");
}
