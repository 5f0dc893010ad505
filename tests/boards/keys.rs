//! A wrapping map of hexagons in key mode, through a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize};

use crate::common::{BINARY, Folder};

/// Only there so that a failure ends. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(60);

const WALK: &str = r#"
game(#{ name: "walk", seats: [1, 1], players: ["human"] });
layer("ground", "public");
mode("main", #{ keys: #{ a: "step w" } });
on("setup", |game| { game.set_size(4, 100, #{ neighbours: 6, wrap: "east_west" }); game.me.at = 100; });
on("status", |view| [["at", view.label(view.me.at)]]);
on("screen", |view| picture(view.ground, ["."]).mark(view.me.at, "@").cursor(view.me.at).rulers());
command("step", "Walk").arg("way", word()).runs(|game, way| game.me.at = game.neighbour(game.me.at, way));
"#;

/// The column of the cursor, once the status bar shows this square and the cursor is on the walker.
fn walker_column(emulator: &mut vt100::Parser, output: &Receiver<Vec<u8>>, square: &str) -> u16 {
    loop {
        let screen = emulator.screen();
        let (row, column) = screen.cursor_position();
        let is_on_walker = screen.cell(row, column).is_some_and(|cell| cell.contents() == "@");
        if is_on_walker && screen.contents().contains(&format!("At {square}")) {
            return column;
        }
        let bytes = output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("it stays:\n{}", screen.contents()));
        emulator.process(&bytes);
    }
}

#[test]
fn the_cursor_crosses_a_wrapping_edge_and_the_map_stays_put_until_it_must_scroll() {
    let folder = Folder::new();
    folder.write("walk/game.rhai", WALK);
    let pair = portable_pty::native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.arg("./walk");
    command.cwd(folder.path(""));
    command.env_clear();
    command.env("HOME", folder.path(""));
    command.env("TERM", "xterm-256color");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut keys) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let (sender, output) = channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut bytes) {
            let _ = sender.send(bytes[..count].to_vec());
        }
    });
    let mut emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);

    let mut columns = vec![walker_column(&mut emulator, &output, "0100")];
    for column in (84..100).rev() {
        keys.write_all(b"a").unwrap();
        columns.push(walker_column(&mut emulator, &output, &format!("01{column}")));
    }
    child.kill().unwrap();
    let expected: Vec<u16> = (7..=37).rev().step_by(2).chain([37]).collect();
    assert_eq!(columns, expected);
}
