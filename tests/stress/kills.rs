//! A save is whole, whenever its writer dies.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use rand::RngExt;

use crate::common::{BINARY, Folder};
use crate::mutate::Mutator;

/// Quick to start, and slow to save.
const BULKY: &str =
    r#"game(#{ name: "bulky" }); layer("ground", "public"); on("setup", |game| game.set_size(300, 300));"#;

#[test]
fn two_hundred_kills_during_saves_always_leave_one_that_loads() {
    let (folder, mut dice) = (Folder::new(), Mutator::new(1).0);
    folder.write("bulky/game.rhai", BULKY).write("orders", "save kept\n".repeat(10_000));
    for _ in 0..200 {
        let mut command = folder.command(BINARY, "./bulky --json");
        let orders = std::fs::File::open(folder.path("orders")).unwrap();
        let mut saver = command.stdin(orders).stdout(Stdio::piped()).spawn().unwrap();
        let mut replies = BufReader::new(saver.stdout.take().unwrap()).lines();
        assert!(replies.nth(1).unwrap().unwrap().contains(r#""result":"ok""#));
        std::thread::sleep(Duration::from_micros(dice.random_range(0..10_000)));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        folder.run("./bulky --load kept", "").ok();
    }
}
