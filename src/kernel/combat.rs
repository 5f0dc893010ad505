//! Fights, with no opinion on who is fighting or what follows.

use super::rng::Stream;
use super::{Result, ensure};

/// One side of a duel.
#[derive(Debug, Clone, Copy)]
pub struct Duellist {
    hits: i64,
    damage: i64,
}

impl Duellist {
    /// Keeps a duel short, and the smallest term of its odds above zero in floating point.
    const MAX_HITS: i64 = 1_000;

    pub fn new(hits: i64, damage: i64) -> Result<Self> {
        let range = 1..=Self::MAX_HITS;
        ensure!(
            range.contains(&hits) && range.contains(&damage),
            "a duellist's hits and damage run from 1 to {}, not {hits} and {damage}",
            Self::MAX_HITS
        );
        Ok(Self { hits, damage })
    }

    fn blows_to_beat(self, other: Self) -> i64 {
        (other.hits + self.damage - 1) / self.damage
    }
}

/// A fair coin decides each blow until one side has no hits. Returns the hits left to each.
pub fn duel(dice: &mut Stream, mut first: Duellist, mut second: Duellist) -> (i64, i64) {
    while first.hits > 0 && second.hits > 0 {
        if dice.between(0, 1) == 0 {
            second.hits -= first.damage;
        } else {
            first.hits -= second.damage;
        }
    }
    (first.hits.max(0), second.hits.max(0))
}

/// The chance that `first` wins a [`duel`].
pub fn duel_odds(first: Duellist, second: Duellist) -> f64 {
    let needed = first.blows_to_beat(second);
    // Each term is the chance of landing the last blow after taking exactly `taken`.
    let mut term = (0..needed).fold(1.0, |chance, _| chance / 2.0);
    let mut odds = 0.0;
    for taken in 0..second.blows_to_beat(first) {
        odds += term;
        term = term * (needed + taken) as f64 / (2 * (taken + 1)) as f64;
    }
    odds
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hits and damage of both sides, and the exact odds from the binomial distribution.
    const CASES: [(i64, i64, i64, i64, f64); 5] = [
        (1, 1, 1, 1, 1.0 / 2.0),
        (2, 3, 3, 1, 3.0 / 4.0),
        (3, 1, 10, 2, 3.0 / 512.0),
        (8, 1, 10, 2, 189.0 / 4096.0),
        (2, 3, 8, 1, 5.0 / 16.0),
    ];

    #[test]
    fn odds_are_exact_and_simulated_fights_agree() {
        let mut dice = Stream::new(1, "duels");
        for (hits, damage, other_hits, other_damage, exact) in CASES {
            let first = Duellist::new(hits, damage).unwrap();
            let second = Duellist::new(other_hits, other_damage).unwrap();
            assert_eq!(duel_odds(first, second), exact);
            let fights = 100_000.0;
            let wins = (0..fights as usize).filter(|_| duel(&mut dice, first, second).0 > 0).count() as f64;
            let deviation = (exact * (1.0 - exact) / fights).sqrt();
            assert!((wins / fights - exact).abs() < 4.0 * deviation, "{wins} wins at odds of {exact}");
        }
    }
}
