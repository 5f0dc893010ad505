//! Elo ratings, their intervals, and when a difference counts as settled.

use super::Record;

pub const MAX_PLAYERS: usize = 64;
const FITTING_PASSES: usize = 100;
/// Looking after every seed makes a fluke likelier, so stopping needs three deviations and not two.
const SETTLED_DEVIATIONS: f64 = 3.0;
const FEWEST_GAMES_TO_SETTLE: usize = 20;
/// Deviations on either side of a 95% interval.
const Z_95: f64 = 1.96;

pub struct Rating {
    pub elo: f64,
    pub low: f64,
    pub high: f64,
}

/// Points that each player took from each other: a winner beats all the rest, and a draw is shared.
fn points<'a>(players: usize, games: impl Iterator<Item = &'a Record>) -> Vec<Vec<f64>> {
    // One imagined draw between each pair keeps a clean sweep from being infinitely good.
    let mut points = vec![vec![0.5; players]; players];
    for game in games {
        match game.winner {
            Some(winner) => points[winner].iter_mut().for_each(|taken| *taken += 1.0),
            None => points.iter_mut().flatten().for_each(|taken| *taken += 0.5),
        }
    }
    points
}

/// Fits a Bradley-Terry model by Zermelo's iteration, and gives it on the Elo scale with a mean of 0.
fn fit(points: &[Vec<f64>]) -> Vec<f64> {
    let count = points.len();
    let mut strengths = vec![1.0_f64; count];
    for player in (0..count).cycle().take(count * FITTING_PASSES) {
        let rivals = || (0..count).filter(|&rival| rival != player);
        let met =
            |rival: usize| (points[player][rival] + points[rival][player]) / (strengths[player] + strengths[rival]);
        strengths[player] = rivals().map(|rival| points[player][rival]).sum::<f64>() / rivals().map(met).sum::<f64>();
    }
    let elos: Vec<f64> = strengths.iter().map(|strength| 400.0 * strength.log10()).collect();
    let mean = elos.iter().sum::<f64>() / count as f64;
    elos.iter().map(|elo| elo - mean).collect()
}

/// Ratings with 95% intervals, from how sharply the fit worsens as one player's rating moves.
pub fn ratings(records: &[Record]) -> Vec<Rating> {
    let players = records[0].players.len();
    let points = points(players, records.iter());
    let elos = fit(&points);
    let rating = |player: usize| {
        let information = |rival: usize| {
            let chance = 1.0 / (1.0 + 10_f64.powf((elos[rival] - elos[player]) / 400.0));
            (points[player][rival] + points[rival][player]) * chance * (1.0 - chance)
        };
        let total: f64 = (0..players).filter(|&rival| rival != player).map(information).sum();
        // Against the rest; the mean that ratings are measured from moves with the player, by its share.
        let spread = Z_95 * 400.0 / std::f64::consts::LN_10 / total.sqrt() * (players - 1) as f64 / players as f64;
        Rating { elo: elos[player], low: elos[player] - spread, high: elos[player] + spread }
    };
    (0..players).map(rating).collect()
}

/// Wilson's 95% interval for a share, which stays honest at 0% and 100%.
pub fn share_interval(hits: usize, tries: usize) -> (f64, f64) {
    let (share, tries) = (hits as f64 / tries as f64, tries as f64);
    let spread = Z_95 * (share * (1.0 - share) / tries + (Z_95 / (2.0 * tries)).powi(2)).sqrt();
    let (middle, scale) = (share + Z_95 * Z_95 / (2.0 * tries), 1.0 + Z_95 * Z_95 / tries);
    (((middle - spread) / scale).max(0.0), (middle + spread) / scale)
}

pub fn wins(records: &[Record], player: usize) -> usize {
    records.iter().filter(|record| record.winner == Some(player)).count()
}

/// Whether the leader has won more than the runner-up by too much for chance.
pub fn is_settled(records: &[Record]) -> bool {
    let mut totals: Vec<usize> = (0..records[0].players.len()).map(|player| wins(records, player)).collect();
    totals.sort_unstable();
    let [.., second, first] = totals[..] else { return false };
    records.len() >= FEWEST_GAMES_TO_SETTLE
        && (first - second) as f64 > SETTLED_DEVIATIONS * ((first + second) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winning_ten_games_in_eleven_is_four_hundred_points() {
        let elos = fit(&[vec![0.0, 100.0], vec![10.0, 0.0]]);
        assert!((elos[0] - 200.0).abs() < 0.01 && (elos[1] + 200.0).abs() < 0.01, "{elos:?}");
    }

    #[test]
    fn wilson_intervals_match_the_textbook() {
        let (low, high) = share_interval(50, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert!((share_interval(10, 10).0 - 0.7225).abs() < 1e-4);
    }
}
