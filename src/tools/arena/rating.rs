//! Elo ratings, their intervals, and when a difference counts as settled.

use itertools::Itertools;

use super::record::{Record, games_of};

const FITTING_PASSES: usize = 1_000;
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

/// Points that each entrant took from each other: a winner beats the rest of its table, and a draw is shared.
pub fn points(records: &[Record]) -> Vec<Vec<f64>> {
    let count = records[0].entrants().len();
    let mut points = vec![vec![0.0; count]; count];
    for game in records {
        let table = game.table();
        for (&one, &other) in table.iter().cartesian_product(&table).filter(|(one, other)| one != other) {
            points[one][other] += game.winning_entrant().map_or(0.5, |winner| f64::from(winner == one));
        }
    }
    points
}

/// One imagined draw between each pair that met keeps a clean sweep from being infinitely good.
fn tempered(records: &[Record]) -> Vec<Vec<f64>> {
    let mut points = points(records);
    for (one, other) in records.iter().flat_map(|game| game.table().into_iter().tuple_combinations()).unique() {
        points[one][other] += 0.5;
        points[other][one] += 0.5;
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
        let (won, expected): (f64, f64) = (rivals().map(|rival| points[player][rival]).sum(), rivals().map(met).sum());
        // In a tournament that was cut short, someone may have no game yet.
        strengths[player] = if expected > 0.0 { won / expected } else { 1.0 };
    }
    let elos: Vec<f64> = strengths.iter().map(|strength| 400.0 * strength.log10()).collect();
    let mean = elos.iter().sum::<f64>() / count as f64;
    elos.iter().map(|elo| elo - mean).collect()
}

/// Ratings with 95% intervals, from how sharply the fit worsens as one player's rating moves.
pub fn ratings(records: &[Record]) -> Vec<Rating> {
    let (players, points) = (records[0].entrants().len(), tempered(records));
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

pub fn wins(records: &[Record], entrant: usize) -> usize {
    records.iter().filter(|record| record.winning_entrant() == Some(entrant)).count()
}

/// Whether the leader's share of wins is above the runner-up's by too much for chance.
pub fn is_settled(records: &[Record]) -> bool {
    let share = |entrant: usize| {
        let (wins, games) = (wins(records, entrant) as f64, games_of(records, entrant).count().max(1) as f64);
        (wins / games, wins / games.powi(2))
    };
    let ranked = (0..records[0].entrants().len()).map(share).sorted_by(|one, other| other.0.total_cmp(&one.0));
    let Some(((first, variance), (second, other_variance))) = ranked.take(2).collect_tuple() else { return false };
    records.len() >= FEWEST_GAMES_TO_SETTLE && first - second > SETTLED_DEVIATIONS * (variance + other_variance).sqrt()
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
