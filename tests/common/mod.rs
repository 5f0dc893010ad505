//! Running the binary in a scratch folder, as a user would.

#![allow(dead_code, reason = "each test file uses its own part of this")]

pub mod chaos;
pub mod terminal;

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_satrap");

/// A path inside the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output, once it is known that nothing went wrong.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A working folder that is deleted afterwards.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Keeps the folder, so that a failure can be looked into.
    pub fn keep(self) -> PathBuf {
        self.0.keep()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces text that must be there.
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        assert!(self.read(name).contains(old), "{name} lacks {old:?}");
        self.write(name, self.read(name).replace(old, new))
    }

    /// The program with `arguments`, which are split as a shell would, ready to run here.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        // Installed mods and autosaves must be neither read from the tester's data folder nor left in it.
        command.env("HOME", self.0.path()).env_remove("XDG_DATA_HOME");
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(BINARY, arguments), input)
    }

    /// The `--json` replies, the opening first, of a run that has no error.
    #[track_caller]
    pub fn replies(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let ran = self.run(&format!("{arguments} --json"), input);
        let replies = ran.json();
        ran.ok();
        replies
    }
}

/// Runs a command to its end with `input` as its standard input. It must not crash.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.code().is_some() && !err.contains("panicked"), "{command:?} crashed: {err}");
    Ran { status: output.status.code().unwrap(), out, err }
}

/// The rows of a reply's table.
#[track_caller]
pub fn table<'a>(reply: &'a Value, name: &str) -> &'a Vec<Value> {
    let found = reply["output"].as_array().unwrap().iter().find(|block| block["table"] == name);
    found.unwrap_or_else(|| panic!("no table `{name}` in {reply}"))["rows"].as_array().unwrap()
}

/// All the text of a reply.
pub fn text(reply: &Value) -> String {
    let lines = reply["output"].as_array().unwrap().iter().filter_map(|block| block["text"].as_str());
    lines.collect::<Vec<_>>().join("\n")
}
