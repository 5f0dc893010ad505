//! Dice. Only the generator comes from `rand`: its range and shuffle algorithms may change between
//! releases, and a saved game must roll the same in all of them.

mod distribution;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub use self::distribution::Distribution;
use super::digest::Digest;

/// One stream of random numbers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream called `name` in a game with this seed. Streams do not affect one another.
    pub fn new(seed: i64, name: &str) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(Digest::default().number(seed as u64).bytes(name).sum))
    }

    /// Whether the state is all zeros, which only an edited save can be and which never moves on.
    pub fn is_stuck(&self) -> bool {
        let mut copy = self.0.clone();
        (0..4).all(|_| copy.next_u64() == 0)
    }

    /// The next draw, without making it, which tells streams and their positions apart.
    pub(super) fn peek(&self) -> u64 {
        self.0.clone().next_u64()
    }

    /// A number from `low` to `high`, both included, each equally likely.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let Some(span) = high.abs_diff(low).checked_add(1) else {
            return self.0.next_u64() as i64;
        };
        loop {
            let draw = self.0.next_u64();
            let offset = draw % span;
            // Draws from the last, incomplete run of `span` values would favour the low numbers.
            if (draw - offset).checked_add(span).is_some() {
                return low.wrapping_add_unsigned(offset);
            }
        }
    }

    /// An index into something that has `length` items, at least one.
    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    /// A number from 0 up to, but never reaching, 1.
    fn fraction(&mut self) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        (self.0.next_u64() >> (u64::BITS - BITS)) as f64 / (1_u64 << BITS) as f64
    }

    /// `count` different items of the deck, which is left in another order. It must hold that many.
    pub fn deal<'a, T>(&mut self, deck: &'a mut [T], count: usize) -> &'a [T] {
        for next in 0..count {
            deck.swap(next, next + self.index(deck.len() - next));
        }
        &deck[..count]
    }

    pub fn chance(&mut self, percent: i64) -> bool {
        self.between(0, 99) < percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_and_are_even() {
        let mut stream = Stream::new(1, "main");
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[(stream.between(-2, 3) + 2) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn streams_differ_by_name_and_by_seed() {
        let first = |seed, name| Stream::new(seed, name).between(i64::MIN, i64::MAX);
        assert_ne!(first(1, "main"), first(1, "map"));
        assert_ne!(first(1, "main"), first(2, "main"));
    }
}
