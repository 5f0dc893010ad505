//! Where scripts spend their operations and time.
//!
//! Only a program that is linked inside [`record`] reports its calls, so any other pays nothing. Like the meter's
//! counts, a recording is kept by the thread for the length of one call, which lets it go on through `reload`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::meter;

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// What one function has used.
#[derive(Default)]
pub struct Usage {
    pub function: String,
    /// Its file and line.
    pub place: String,
    pub calls: u64,
    /// These two leave out the functions that it called.
    pub operations: i64,
    pub time: Duration,
    pub time_with_calls: Duration,
    /// How many of its calls are under way.
    open: usize,
}

struct Recorder {
    usages: Vec<Usage>,
    sites: FxHashMap<(String, String), usize>,
    /// The site of each call that is under way, and when it began.
    stack: Vec<(usize, Instant)>,
    /// The meter and the clock when a call last began or ended.
    last_reading: (i64, Instant),
}

impl Recorder {
    /// Puts all since the last reading down to the function that is running.
    fn settle(&mut self) -> Instant {
        let (operations, now) = (meter::operations(), Instant::now());
        let (earlier_operations, earlier) = std::mem::replace(&mut self.last_reading, (operations, now));
        if let Some(&(site, _)) = self.stack.last() {
            self.usages[site].operations += operations.wrapping_sub(earlier_operations);
            self.usages[site].time += now - earlier;
        }
        now
    }

    fn enter(&mut self, site: usize) -> Option<usize> {
        let now = self.settle();
        let usage = self.usages.get_mut(site)?;
        (usage.calls, usage.open) = (usage.calls + 1, usage.open + 1);
        self.stack.push((site, now));
        Some(self.stack.len() - 1)
    }

    fn leave(&mut self, depth: usize) {
        let now = self.settle();
        for (site, began) in self.stack.drain(depth.min(self.stack.len())..).rev() {
            let usage = &mut self.usages[site];
            usage.open -= 1;
            // The outermost call of a recursion already covers the rest.
            if usage.open == 0 {
                usage.time_with_calls += now - began;
            }
        }
    }
}

/// A call that is under way. It ends when this is dropped, and so whether the function returns or fails.
pub struct Frame(usize);

impl Drop for Frame {
    fn drop(&mut self) {
        with_recorder(|recorder| recorder.leave(self.0));
    }
}

fn with_recorder<T>(work: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    RECORDER.with_borrow_mut(|recorder| recorder.as_mut().map(work))
}

/// Runs `work`, and says what each function that was called has used, the most operations first.
pub fn record<T>(work: impl FnOnce() -> T) -> (T, Vec<Usage>) {
    let (usages, sites, stack) = Default::default();
    let outer = RECORDER.replace(Some(Recorder { usages, sites, stack, last_reading: (0, Instant::now()) }));
    let result = work();
    let mut usages = RECORDER.replace(outer).map(|recorder| recorder.usages).unwrap_or_default();
    usages.retain(|usage| usage.calls > 0);
    usages.sort_by_key(|usage| std::cmp::Reverse(usage.operations));
    (result, usages)
}

pub fn is_recording() -> bool {
    RECORDER.with_borrow(Option::is_some)
}

/// The number by which a function reports its calls.
pub(super) fn site(function: &str, place: String) -> Option<usize> {
    with_recorder(|Recorder { usages, sites, .. }| {
        *sites.entry((function.to_owned(), place.clone())).or_insert_with(|| {
            usages.push(Usage { function: function.to_owned(), place, ..Usage::default() });
            usages.len() - 1
        })
    })
}

pub(super) fn enter(site: usize) -> Option<Rc<Frame>> {
    with_recorder(|recorder| recorder.enter(site))?.map(|depth| Rc::new(Frame(depth)))
}
