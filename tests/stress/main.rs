//! Mangled input, sudden deaths and things too big, none of which may crash the program.

#[path = "../common/mod.rs"]
mod common;
#[path = "../empire/empsave.rs"]
mod empsave;
mod fuzz;
mod kills;
mod limits;
mod mutate;

use common::{BINARY, Folder, Ran, finish};

/// Runs the program with 2 GB of memory and two minutes of processor time. Reaching either is a crash.
fn capped(folder: &Folder, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let script = format!("ulimit -d 2000000; ulimit -t 120; exec \"$0\" {arguments}");
    finish(folder.command("sh", "-c").args([&script, BINARY]), input)
}
