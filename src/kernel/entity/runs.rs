//! A sorted map of numbers that takes almost no room where keys and values count up together, as those of entities
//! that were made in bulk do.

use std::collections::BTreeMap;
use std::ops::Range;

/// The values of each run of consecutive keys, by its first key.
#[derive(Debug, Default)]
pub struct Runs(BTreeMap<usize, Range<usize>>);

impl Runs {
    pub fn get(&self, key: usize) -> Option<usize> {
        let (first, values) = self.0.range(..=key).next_back()?;
        values.clone().nth(key - first)
    }

    /// In order of key.
    pub fn values(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.values().flat_map(Range::clone)
    }

    /// Gives these values, of which there must be some, to new keys that count up from `key`.
    pub fn insert(&mut self, key: usize, values: Range<usize>) {
        match self.0.last_entry() {
            Some(mut last) if (last.key() + last.get().len(), last.get().end) == (key, values.start) => {
                last.get_mut().end = values.end;
            }
            _ => drop(self.0.insert(key, values)),
        }
    }

    pub fn remove(&mut self, key: usize) {
        let Some((&first, values)) = self.0.range_mut(..=key).next_back() else { return };
        let Some(value) = values.clone().nth(key - first) else { return };
        let rest = value + 1..std::mem::replace(&mut values.end, value);
        if first == key {
            self.0.remove(&key);
        }
        if !rest.is_empty() {
            self.0.insert(key + 1, rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::rng::Stream;

    #[test]
    fn it_agrees_with_a_plain_map() {
        let (mut runs, mut plain, mut dice) = (Runs::default(), BTreeMap::new(), Stream::new(1, "runs"));
        for step in 0..2_000 {
            let key = if step < 60 { step } else { dice.index(80) };
            if plain.remove(&key).is_some() {
                runs.remove(key);
            } else {
                let value = key + 100 + 7 * (key / 25);
                plain.insert(key, value);
                runs.insert(key, value..value + 1);
            }
            assert!(runs.values().eq(plain.values().copied()));
            assert!((0..90).all(|key| runs.get(key) == plain.get(&key).copied()));
        }
    }
}
