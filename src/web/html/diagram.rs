//! Diagrams as SVG. The page's script moves and zooms them, and keeps each spot the same size.

use maud::{Markup, html};

use super::icons;
use crate::script::output::printable;
use crate::script::page::{Diagram, Paint, Spot, SpotShape, Stroke};

const USUAL_SIZE: f64 = 4.0;
const BOX_HEIGHT: f64 = 44.0;
const BOX_PADDING: f64 = 10.0;
/// Even the smallest spot can be hit with a finger.
const LEAST_TARGET: f64 = 11.0;
const ICON_BOX: f64 = 24.0;

pub fn draw(diagram: &Diagram) -> Markup {
    let [left, top, width, height] = diagram.area;
    let settings = serde_json::json!({ "area": diagram.area, "focus": diagram.focus, "click": diagram.on_click });
    let content = html! {
        @if let Some(step) = diagram.grid { path.grid d=(grid(diagram.area, step)) {} }
        @for ring in &diagram.rings { circle.range cx=(ring.at[0]) cy=(ring.at[1]) r=(ring.radius.abs()) color=(ring.color.css()) {} }
        @for line in &diagram.lines { path.stroke.dashed[line.dashed] d=(course(line)) color=(line.color.css()) {} }
        @for spot in &diagram.spots { g transform={ "translate(" (spot.at[0]) " " (spot.at[1]) ")" } { (self::spot(spot)) } }
    };
    html! {
        @if diagram.fixed {
            div.scrolls.tree { svg.diagram viewBox={ (left) " " (top) " " (width) " " (height) } width=(width) height=(height) { (content) } }
        } @else {
            satrap-diagram data-settings=(settings.to_string()) { svg.diagram role="group" aria-label="Map" { g.world { (content) } } }
        }
    }
}

fn grid([left, top, width, height]: [f64; 4], step: f64) -> String {
    let places = |start: f64, length: f64| (0..=(length / step) as usize).map(move |index| start + index as f64 * step);
    let down = places(left, width).map(|x| format!("M{x} {top}v{height}"));
    down.chain(places(top, height).map(|y| format!("M{left} {y}h{width}"))).collect()
}

fn course(Stroke { from: [x0, y0], to: [x1, y1], curved, .. }: &Stroke) -> String {
    let middle = (x0 + x1) / 2.0;
    if *curved { format!("M{x0} {y0}C{middle} {y0} {middle} {y1} {x1} {y1}") } else { format!("M{x0} {y0}L{x1} {y1}") }
}

fn spot(spot: &Spot) -> Markup {
    let (color, name) = (spot.color.as_ref().map(Paint::css), spot.hint.as_ref().or(spot.label.as_ref()));
    let is_active = spot.link.is_some() || spot.command.is_some();
    html! {
        g.spot.minor[spot.minor].chosen[spot.chosen] color=[color] role=[is_active.then_some("button")] tabindex=[is_active.then_some(0)]
            data-link=[&spot.link] data-command=[&spot.command] data-then=[&spot.then] {
            @if let Some(name) = name { title { (printable(name)) } }
            g transform=[(spot.offset != [0.0; 2]).then(|| format!("translate({} {})", spot.offset[0], spot.offset[1]))] {
                @if spot.shape == SpotShape::Box { (card(spot)) } @else { (point(spot, is_active)) }
            }
        }
    }
}

fn point(spot: &Spot, is_active: bool) -> Markup {
    let size = spot.size.unwrap_or(USUAL_SIZE).abs();
    html! {
        @if is_active || spot.chosen { circle.target r=(LEAST_TARGET.max(size + 4.0)) {} }
        @match (&spot.icon, spot.shape) {
            (Some(icon), _) => g.icon transform={ "translate(" (-size) " " (-size) ") scale(" (2.0 * size / ICON_BOX) ")" } { (icons::path(icon)) },
            (_, SpotShape::Ring) => circle.ring r=(size) {},
            (_, SpotShape::Glow) => { circle.halo r=(size * 2.6) {} circle.halo r=(size * 1.7) {} circle.dot r=(size) {} },
            _ => circle.dot r=(size) {},
        }
        @for (line, text) in [&spot.label, &spot.note].into_iter().flatten().enumerate() {
            text.label.note[line > 0] y=(size + 14.0 + 13.0 * line as f64) { (printable(text)) }
        }
    }
}

fn card(spot: &Spot) -> Markup {
    let width = spot.size.unwrap_or(140.0).abs();
    let left = -width / 2.0;
    html! {
        rect.card x=(left) y=(-BOX_HEIGHT / 2.0) width=(width) height=(BOX_HEIGHT) rx="7" {}
        @if let Some(label) = &spot.label { text.name x=(left + BOX_PADDING) y=(if spot.note.is_some() { -3 } else { 5 }) { (printable(label)) } }
        @if let Some(note) = &spot.note { text.note x=(left + BOX_PADDING) y="13" { (printable(note)) } }
    }
}
