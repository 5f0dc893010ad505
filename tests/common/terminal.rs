//! The binary on a real pseudo-terminal, read back through a terminal emulator.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use super::{BINARY, Folder};

/// Only there so that a failure ends. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    pub emulator: Arc<Mutex<vt100::Parser>>,
    pub child: Box<dyn Child + Send + Sync>,
}

pub fn length(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

impl Terminal {
    pub fn open(folder: &Folder, arguments: &str) -> Self {
        Self::open_with(folder, arguments, &[])
    }

    pub fn open_with(folder: &Folder, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let pair =
            portable_pty::native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(folder.path(""));
        command.env_clear();
        command.env("HOME", folder.path(""));
        [("TERM", "xterm-256color")].iter().chain(variables).for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let emulator = Arc::new(Mutex::new(vt100::Parser::new(length(24), length(80), 0)));
        let (mut output, fed) = (pair.master.try_clone_reader().unwrap(), emulator.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, emulator, child }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self.emulator.lock().unwrap().screen()) {
            assert!(started.elapsed() < PATIENCE, "the screen stays:\n{}", self.contents());
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Waits until the line editor is asking.
    #[track_caller]
    pub fn at_prompt(&mut self, prompt: &str) -> &mut Self {
        self.until(|screen| screen.bracketed_paste() && screen.contents().trim_end().ends_with(prompt))
    }

    pub fn contents(&self) -> String {
        self.emulator.lock().unwrap().screen().contents()
    }

    /// Sends the program a signal, and waits for it to end.
    pub fn signal(&mut self, name: &str) {
        if let (Ok(None), Some(process)) = (self.child.try_wait(), self.child.process_id()) {
            let _ = std::process::Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output();
            let _ = self.child.wait();
        }
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ends_tidily(&mut self) {
        self.child.wait().unwrap();
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON") && modes.contains("ECHO |"), "{modes}");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.signal("KILL");
    }
}
