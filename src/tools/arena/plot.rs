//! Mean score by round, drawn in text and as SVG.

use std::fmt::Write;

use super::record::{Record, games_of};
use super::report::labels;
use crate::kernel::board::Board;
use crate::script::output::Block;
use crate::script::picture::{Cell, Ink, Picture};
use crate::script::style::{Color, Style};
use crate::shell::svg;

const TEXT_SIZE: Board = Board::plain(12, 64);
const GLYPHS: [char; 8] = ['*', 'o', '+', 'x', '#', '@', '%', '&'];
/// Indexes into the terminal's colours.
const COLORS: [u8; 8] = [14, 9, 10, 11, 13, 12, 15, 8];
const SVG_WIDTH: usize = 800;
const SVG_HEIGHT: usize = 420;
const SVG_MARGIN: f64 = 90.0;

pub struct Plot {
    labels: Vec<String>,
    /// For each player, the mean score after each round. A finished game keeps its last scores.
    means: Vec<Vec<f64>>,
    rounds: usize,
    low: f64,
    high: f64,
}

fn ink(player: usize) -> Ink {
    let color = Some(Color::Named(COLORS[player % COLORS.len()]));
    Ink { glyph: GLYPHS[player % GLYPHS.len()], style: Style { color, ..Style::default() } }
}

impl Plot {
    pub fn of(records: &[Record]) -> Self {
        let rounds = records.iter().flat_map(|record| &record.scores).map(Vec::len).max().unwrap_or(0).max(1);
        let means_of = |entrant: usize| {
            let games: Vec<&Vec<i64>> =
                games_of(records, entrant).map(|(record, player)| &record.scores[player]).collect();
            let mean = |round: usize| {
                let scores = games.iter().filter_map(|scores| scores.get(round).or(scores.last()));
                scores.map(|&score| score as f64).sum::<f64>() / games.len().max(1) as f64
            };
            (0..rounds).map(mean).collect()
        };
        let labels = labels(records[0].entrants());
        let means: Vec<Vec<f64>> = (0..labels.len()).map(means_of).collect();
        let low = means.iter().flatten().copied().fold(0.0, f64::min);
        let high = means.iter().flatten().copied().fold(low + 1.0, f64::max);
        Self { labels, means, rounds, low, high }
    }

    /// Where a score lies between the bottom (0) and the top (1).
    fn height(&self, score: f64) -> f64 {
        (score - self.low) / (self.high - self.low)
    }

    pub fn blocks(&self) -> Vec<Block> {
        let Board { rows, columns, .. } = TEXT_SIZE;
        let plain = |glyph: char| Ink { glyph, style: Style::default() };
        let inks: Vec<Ink> = [plain(' '), plain('|')].into_iter().chain((0..self.labels.len()).map(ink)).collect();
        let mut cells: Vec<Cell> =
            (0..rows * columns).map(|square| Cell { ink: (square % columns == 0).into(), fresh: true }).collect();
        for (player, means) in self.means.iter().enumerate().rev() {
            for column in 1..columns {
                let height = self.height(means[(column * self.rounds).div_ceil(columns - 1) - 1]);
                let row = rows - 1 - ((height * (rows - 1) as f64).round() as usize).min(rows - 1);
                cells[row * columns + column].ink = player as u16 + 2;
            }
        }
        let picture = Picture::new(TEXT_SIZE, cells, inks.into());
        let legend: Vec<String> =
            self.labels.iter().enumerate().map(|(player, label)| format!("{} {label}", ink(player).glyph)).collect();
        let axis = format!("{:-<1$} round {2}", format!("{:.0} ", self.low), columns - 10, self.rounds);
        vec![
            Block::text(format!("{:.0}", self.high)),
            Block::Picture(picture.into()),
            Block::text(axis),
            Block::text(legend.join("   ")),
        ]
    }

    pub fn svg(&self) -> String {
        let (left, right) = (SVG_MARGIN, SVG_WIDTH as f64 - SVG_MARGIN / 2.0);
        let (top, bottom) = (SVG_MARGIN / 2.0, SVG_HEIGHT as f64 - SVG_MARGIN / 2.0);
        let text = |x: f64, y: f64, anchor: &str, fill: &str, words: &str| {
            format!(
                "<text x=\"{x:.0}\" y=\"{y:.0}\" text-anchor=\"{anchor}\" fill=\"{fill}\">{}</text>\n",
                svg::escape(words)
            )
        };
        let mut body =
            format!("<path d=\"M{left} {top}V{bottom}H{right}\" fill=\"none\" stroke=\"{}\"/>\n", svg::FOREGROUND);
        body += &text(left, top - 20.0, "start", svg::FOREGROUND, "Mean score by round");
        for part in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let score = format!("{:.0}", self.low + part * (self.high - self.low));
            body += &text(left - 8.0, bottom - part * (bottom - top) + 5.0, "end", svg::FOREGROUND, &score);
            body += &text(
                left + part * (right - left),
                bottom + 22.0,
                "middle",
                svg::FOREGROUND,
                &format!("{:.0}", part * self.rounds as f64),
            );
        }
        for (player, means) in self.means.iter().enumerate() {
            let color = svg::fill(ink(player).style.color);
            let point = |(round, &score): (usize, &f64)| {
                let x = left + (round + 1) as f64 / self.rounds as f64 * (right - left);
                format!("{x:.1},{:.1}", bottom - self.height(score) * (bottom - top))
            };
            let points: Vec<String> = means.iter().enumerate().map(point).collect();
            let _ = writeln!(
                body,
                "<polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"2\"/>",
                points.join(" ")
            );
            body += &text(left + 14.0, top + 18.0 * (player + 1) as f64, "start", &color, &self.labels[player]);
        }
        svg::document(SVG_WIDTH, SVG_HEIGHT, &body)
    }
}
