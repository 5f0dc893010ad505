//! Who learns what of things that go wrong.

use std::cell::RefCell;
use std::io::Write;

use crate::play::View;
use crate::script::halt::Halt;
use crate::script::output::printable;

/// Writes a line for the host. Whoever has stopped reading these must not stop the server.
pub fn report(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(text));
}

/// What a player is told in place of a script's fault, which may quote what is hidden from them.
pub const FAULT: &str = "The game's rules have a fault here. Its host has been told.";

/// A halt as this viewer may read it.
pub fn discreetly(halt: &Halt, view: &View) -> String {
    if !matches!(halt, Halt::Fault(_)) {
        return halt.to_string();
    }
    thread_local!(static LAST: RefCell<String> = RefCell::default());
    // A page is drawn again and again, with the same fault each time.
    if LAST.replace(halt.to_string()) != halt.to_string() {
        report(&halt.to_string());
    }
    if view.is_administrator() { halt.to_string() } else { FAULT.into() }
}
