//! Keeps "Did you mean ...?" from making a load with many faults slow.

/// Gives only the first few hints, since each compares a word with every name.
#[derive(Default)]
pub struct Hints {
    given: usize,
}

impl Hints {
    const MOST: usize = 30;

    pub fn give(&mut self, hint: impl FnOnce() -> String) -> String {
        self.given += 1;
        if self.given <= Self::MOST { hint() } else { String::new() }
    }
}
