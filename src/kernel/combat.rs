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

/// One side of a clash between massed forces.
#[derive(Debug, Clone)]
pub struct Force {
    /// How many there are of each sort, and the strength of one.
    pub troops: Vec<(i64, f64)>,
    /// Strength that takes no losses, such as the ground's.
    pub base: f64,
    /// Multiplies the whole strength.
    pub factor: f64,
    /// The share of each sort that is lost against an equal enemy.
    pub loss: f64,
    /// That share is multiplied by the enemy's strength over its own, kept within these bounds.
    pub odds: (f64, f64),
}

impl Force {
    pub fn strength(&self) -> f64 {
        (self.base + self.troops.iter().map(|&(count, each)| count as f64 * each).sum::<f64>()) * self.factor
    }

    fn is_sound(&self) -> bool {
        let troops = self.troops.iter().flat_map(|&(count, each)| [count as f64, each]);
        let mut numbers = troops.chain([self.base, self.factor, self.loss, self.odds.0, self.odds.1, self.strength()]);
        numbers.all(|number| number.is_finite() && number >= 0.0) && self.odds.0 <= self.odds.1
    }

    fn losses(&self, enemy: &Self) -> Vec<i64> {
        /// Keeps 7% of 100, which floating point puts just above 7, from being rounded up to 8.
        const SLACK: f64 = 1e-6;
        let odds = if enemy.strength() == 0.0 { 0.0 } else { enemy.strength() / self.strength() };
        let share = self.loss * odds.clamp(self.odds.0, self.odds.1);
        self.troops.iter().map(|&(count, _)| ((count as f64 * share - SLACK).ceil() as i64).min(count)).collect()
    }
}

/// What each side loses of each sort, rounded up.
pub fn clash(first: &Force, second: &Force) -> Result<[Vec<i64>; 2]> {
    ensure!(first.is_sound() && second.is_sound(), "a force's numbers must be 0 or more, and its odds lowest first");
    Ok([first.losses(second), second.losses(first)])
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

    fn force(troops: &[(i64, f64)], loss: f64) -> Force {
        Force { troops: troops.to_vec(), base: 0.0, factor: 1.0, loss, odds: (0.25, 1.5) }
    }

    #[test]
    fn massed_losses_follow_the_odds_within_their_bounds() {
        let army = force(&[(100, 2.0), (1_000, 1.0)], 0.07);
        let against = |strength: i64| clash(&army, &force(&[(strength, 1.0)], 1.0)).unwrap();
        assert_eq!(against(1_200), [vec![7, 70], vec![1_200]]);
        assert_eq!(against(600), [vec![4, 35], vec![600]]);
        assert_eq!(against(12_000), [vec![11, 105], vec![3_000]]);
        assert_eq!(against(0), [vec![2, 18], vec![0]]);
        assert!(clash(&army, &force(&[(-1, 1.0)], 0.1)).is_err());
    }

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
