//! Ctrl-C, and the signals that end the program.

use std::io;
use std::sync::{Mutex, PoisonError};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::script::meter::Cancel;

type Duty = Box<dyn Fn() + Send>;

static DUTIES: Mutex<Vec<Duty>> = Mutex::new(Vec::new());

/// Makes Ctrl-C stop a game's running script and not the program.
pub fn catch_interrupts(cancel: &Cancel) -> io::Result<()> {
    signal_hook::flag::register(SIGINT, cancel.0.clone()).map(drop)
}

/// Has something done, on another thread, if the terminal hangs up or the program is told to end.
pub fn before_dying(duty: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut duties = DUTIES.lock().unwrap_or_else(PoisonError::into_inner);
    if duties.is_empty() {
        let mut signals = Signals::new([SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal)))?;
        std::thread::spawn(move || {
            for signal in signals.forever() {
                DUTIES.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(|duty| duty());
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    duties.push(Box::new(duty));
    Ok(())
}

/// Under `nohup`, a hang-up must go on meaning nothing.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills that one in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
