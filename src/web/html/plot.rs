//! Line charts. The lines are SVG that stretches to fit, and the labels are text beside it, so they read at any width.

use maud::{Markup, html};

use crate::script::output::{grouped, printable};
use crate::script::page::{Paint, Plot, Series};

const COLORS: [&str; 6] = ["#e3b04b", "#5fb3e8", "#7fdc8e", "#ff8078", "#c99cf5", "#9aa5b8"];
/// The width and height of the drawing's own units.
const SIDE: f64 = 1_000.0;
const STEPS: u32 = 4;

/// The round figure of which so many steps cover a range.
fn step_for(range: f64) -> f64 {
    let least = (range / f64::from(STEPS)).max(1.0);
    let unit = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 3.0, 5.0].into_iter().map(|times| times * unit).find(|&step| step >= least).unwrap_or(10.0 * unit)
}

fn bounds(plot: &Plot, axis: usize) -> Option<(f64, f64)> {
    let values = || plot.series.iter().flat_map(|series| &series.points).map(|point| point[axis]);
    values().reduce(f64::min).zip(values().reduce(f64::max))
}

pub fn draw(plot: &Plot) -> Markup {
    let Some(((first, last), (low, high))) =
        bounds(plot, 0).zip(bounds(plot, 1)).filter(|((first, last), _)| first < last)
    else {
        return html! { p.dim { "There is nothing to plot yet." } };
    };
    let (floor, step) = (low.min(0.0), step_for(high - low.min(0.0)));
    let place = |[x, y]: &[f64; 2]| {
        format!(
            "{:.1},{:.1} ",
            SIDE * (x - first) / (last - first),
            SIDE * (1.0 - (y - floor) / (step * f64::from(STEPS)))
        )
    };
    let color = |index: usize, series: &Series| {
        series.color.as_ref().map_or(COLORS[index % COLORS.len()], Paint::css).to_owned()
    };
    let names: Vec<&str> = plot.series.iter().map(|series| series.name.as_str()).collect();
    html! {
        figure.plot {
            ol.up { @for line in (0..=STEPS).rev() { li { (grouped((floor + step * f64::from(line)) as i64)) } } }
            svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" role="img" aria-label={ "A plot of " (names.join(", ")) } {
                @for line in 0..=STEPS { path.grid d={ "M0 " (SIDE * f64::from(line) / f64::from(STEPS)) "h" (SIDE) } {} }
                @for (index, series) in plot.series.iter().enumerate() {
                    polyline points=(series.points.iter().map(place).collect::<String>()) stroke=(color(index, series)) {}
                }
            }
            ol.along { li { (grouped(first as i64)) } li { (printable(&plot.across)) } li { (grouped(last as i64)) } }
            figcaption { @for (index, series) in plot.series.iter().enumerate() { span data-tint=(color(index, series)) { (printable(&series.name)) } } }
        }
    }
}
