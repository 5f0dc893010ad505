//! Bounds on what a script may use. Work is counted in operations, so running out is reproducible;
//! memory and time are backstops. Each game has a [`Meter`]. The counts are kept by the thread, but only for
//! the length of one call, so nothing carries over from one game to another.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use mimalloc::MiMalloc;

use super::Fallible;

/// For any thread that runs scripts. Dropping a value takes stack in proportion to its nesting, and this
/// is enough for the deepest that the memory budget allows. Only what is used is ever mapped.
pub const STACK_SIZE: usize = 256 << 20;

const MEBIBYTE: isize = 1 << 20;
const DEADLINE: Duration = Duration::from_secs(60);
/// A longer gap between two looks at the clock counts as only this, since the process was most likely suspended.
const LONGEST_GAP: Duration = Duration::from_secs(10);
/// Operations between two looks at the clock and at the switch. A power of two.
const POLL_INTERVAL: i64 = 256;
/// How many cells or entities a bulk function may touch for the price of one operation.
const ITEMS_PER_OPERATION: usize = 16;

/// Stops a game's running script. Clones are one switch, which another thread or a signal may throw.
#[derive(Debug, Clone, Default)]
pub struct Cancel(pub Arc<AtomicBool>);

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn withdraw(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

/// Which of a game's allowances a call gets.
#[derive(Debug, Clone, Copy)]
pub enum Budget {
    /// For a command, a hook, an AI's turn, or a statement at the top of a file.
    Ordinary,
    /// For building or migrating a whole world.
    World,
}

#[derive(Debug, Clone, Copy)]
pub struct Allowance {
    pub operations: i64,
    pub heap: isize,
}

impl Allowance {
    const ORDINARY: Self = Self { operations: 20_000_000, heap: 64 * MEBIBYTE };
    const WORLD: Self = Self { operations: 200_000_000, heap: 512 * MEBIBYTE };
}

/// What one game's scripts may use, and the switch that stops them.
#[derive(Debug, Clone)]
pub struct Meter {
    pub ordinary: Allowance,
    pub world: Allowance,
    pub cancel: Cancel,
}

impl Default for Meter {
    fn default() -> Self {
        Self { ordinary: Allowance::ORDINARY, world: Allowance::WORLD, cancel: Cancel::default() }
    }
}

impl Meter {
    /// Puts whatever `scripts` runs under this meter.
    pub fn govern<T>(self: &Rc<Self>, scripts: impl FnOnce() -> T) -> T {
        let outer = METER.replace(self.clone());
        let result = scripts();
        METER.set(outer);
        result
    }

    fn allowance(&self, budget: Budget) -> Allowance {
        match budget {
            Budget::Ordinary => self.ordinary,
            Budget::World => self.world,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Overrun {
    #[error("stopped after {0} operations: is this loop endless?")]
    Operations(i64),
    #[error("stopped after taking {} MiB of memory", .0 / MEBIBYTE)]
    Memory(isize),
    #[error("stopped after {} seconds", DEADLINE.as_secs())]
    Time,
    #[error("interrupted")]
    Interrupted,
}

#[derive(Clone, Copy)]
struct Limits {
    budget: Allowance,
    stopwatch: Option<Stopwatch>,
    overrun: Option<Overrun>,
}

#[derive(Clone, Copy)]
struct Stopwatch {
    used: Duration,
    last_read: Instant,
}

impl Stopwatch {
    fn read(&mut self, now: Instant) -> Duration {
        self.used += now.duration_since(std::mem::replace(&mut self.last_read, now)).min(LONGEST_GAP);
        self.used
    }
}

thread_local! {
    static METER: RefCell<Rc<Meter>> = RefCell::default();
    static HEAP: Cell<isize> = const { Cell::new(0) };
    static HEAP_CEILING: Cell<isize> = const { Cell::new(isize::MAX) };
    static FUEL: Cell<i64> = const { Cell::new(i64::MAX) };
    /// The fuel that has been given out and not taken back, from which the operations so far follow.
    static ISSUED: Cell<i64> = const { Cell::new(i64::MAX) };
    static LAST_LAP: Cell<Option<usize>> = const { Cell::new(None) };
    static LIMITS: Cell<Limits> = const { Cell::new(Limits { budget: Allowance::ORDINARY, stopwatch: None, overrun: None }) };
}

/// Runs `work` on a budget of its own, and says whether it overran. A script can catch the error
/// that stops it, so this answer is the one to trust.
pub fn metered<T>(budget: Budget, work: impl FnOnce() -> T) -> (T, Option<Overrun>) {
    let budget = METER.with_borrow(|meter| meter.allowance(budget));
    let stopwatch =
        LIMITS.get().stopwatch.unwrap_or_else(|| Stopwatch { used: Duration::ZERO, last_read: Instant::now() });
    let limits = LIMITS.replace(Limits { budget, stopwatch: Some(stopwatch), overrun: None });
    let fuel = refuel(budget.operations);
    let ceiling = HEAP_CEILING.replace(HEAP.get() + budget.heap);
    LAST_LAP.set(None);
    let result = work();
    refuel(fuel);
    HEAP_CEILING.set(ceiling);
    let Limits { stopwatch, overrun, .. } = LIMITS.get();
    LIMITS.set(Limits { stopwatch: limits.stopwatch.and(stopwatch), ..limits });
    (result, overrun)
}

/// Replaces the fuel that is left, without that counting as work, and returns it.
fn refuel(fuel: i64) -> i64 {
    let left = FUEL.replace(fuel);
    ISSUED.set(ISSUED.get().wrapping_add(fuel).wrapping_sub(left));
    left
}

/// A running count of operations, on whatever budgets. Only a difference between two readings has meaning.
pub fn operations() -> i64 {
    ISSUED.get().wrapping_sub(FUEL.get())
}

/// Takes back the count of operations that were not the script's own.
pub fn refund(operations: i64) {
    FUEL.set(FUEL.get().saturating_add(operations));
}

/// The bytes that this thread has taken and not given back.
pub fn heap() -> isize {
    HEAP.get()
}

pub fn is_running() -> bool {
    LIMITS.get().stopwatch.is_some()
}

/// Why the running script must stop, once it must.
pub fn overrun() -> Option<Overrun> {
    LIMITS.get().overrun
}

/// Counts one operation, and says whether the script may go on.
#[inline]
pub fn tick() -> bool {
    let fuel = FUEL.get() - 1;
    FUEL.set(fuel);
    (fuel > 0 && fuel % POLL_INTERVAL != 0 && HEAP.get() <= HEAP_CEILING.get()) || poll().is_none()
}

/// Pays for a bulk function that touches this many cells, entities or bytes.
pub fn charge(items: usize) -> Fallible<()> {
    FUEL.set(FUEL.get().saturating_sub((items / ITEMS_PER_OPERATION) as i64));
    let within = FUEL.get() > 0 && HEAP.get() <= HEAP_CEILING.get();
    if within { Ok(()) } else { poll().map_or(Ok(()), |overrun| Err(overrun.to_string().into())) }
}

/// Refuses one allocation that would pass the budget, which no later check could do in time.
pub fn reserve(bytes: usize) -> Fallible<()> {
    let budget = LIMITS.get().budget.heap;
    if bytes > budget as usize {
        return Err(format!("that would take more than {} MiB of memory", budget / MEBIBYTE).into());
    }
    charge(bytes)
}

/// Stops the running script because work that it started on another budget overran.
pub fn pass_on(overrun: Overrun) -> Box<rhai::EvalAltResult> {
    LIMITS.set(Limits { overrun: Some(overrun), ..LIMITS.get() });
    refuel(0);
    overrun.to_string().into()
}

#[cold]
fn poll() -> Option<Overrun> {
    let mut limits = LIMITS.get();
    let used = limits.stopwatch.as_mut().map(|stopwatch| stopwatch.read(Instant::now()));
    limits.overrun = limits.overrun.or_else(|| {
        if METER.with_borrow(|meter| meter.cancel.is_requested()) {
            Some(Overrun::Interrupted)
        } else if FUEL.get() <= 0 {
            Some(Overrun::Operations(limits.budget.operations))
        } else if HEAP.get() > HEAP_CEILING.get() {
            Some(Overrun::Memory(limits.budget.heap))
        } else {
            (used > Some(DEADLINE)).then_some(Overrun::Time)
        }
    });
    if limits.overrun.is_some() {
        refuel(0);
    }
    LIMITS.set(limits);
    limits.overrun
}

/// Notes the loop that is running. Rhai drops the position of a stopped script, so this is what
/// lets a message point at it.
pub fn lap(site: usize) {
    LAST_LAP.set(Some(site));
}

pub fn last_lap() -> Option<usize> {
    LAST_LAP.get()
}

/// The allocator that enforces the scripts' memory budget. Without it as the program's
/// `#[global_allocator]`, scripts are bounded in work and time only.
pub struct Allocator;

// SAFETY: every request goes unchanged to mimalloc; the counter is a plain thread-local cell that
// neither allocates nor has a destructor.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.set(HEAP.get().wrapping_add_unsigned(layout.size()));
        unsafe { MiMalloc.alloc(layout) }
    }

    #[inline]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP.set(HEAP.get().wrapping_sub_unsigned(layout.size()));
        unsafe { MiMalloc.dealloc(pointer, layout) }
    }

    #[inline]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        HEAP.set(HEAP.get().wrapping_sub_unsigned(layout.size()).wrapping_add_unsigned(size));
        unsafe { MiMalloc.realloc(pointer, layout, size) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_suspension_does_not_use_up_the_time() {
        let start = Instant::now();
        let mut stopwatch = Stopwatch { used: Duration::ZERO, last_read: start };
        assert_eq!(stopwatch.read(start + Duration::from_secs(2)), Duration::from_secs(2));
        assert_eq!(stopwatch.read(start + Duration::from_secs(3_600)), Duration::from_secs(12));
    }
}
