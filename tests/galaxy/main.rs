//! Galaxy: the worlds that it builds, a run from flags to file, and the engine features that it brought.

#[path = "../common/mod.rs"]
mod common;
mod engine;
mod runs;
mod worlds;

use common::{BINARY, Folder, Ran, finish};

/// Runs the builder with settings in the environment, as ImpCre's shell scripts do.
fn build(folder: &Folder, variables: &str, flags: &str, input: &str) -> Ran {
    let variables = shlex::split(variables).unwrap();
    let pairs = variables.iter().map(|pair| pair.split_once('=').unwrap());
    finish(folder.command(BINARY, &format!("galaxy {flags}")).envs(pairs), input)
}
