//! A game's palette as a style sheet, and its emblem.

use maud::{Markup, html};

use super::icons;
use crate::script::page::{Icon, Paint, Palette, Typeface};

const ACCENT: &str = "#e3b04b";
const PAGE: &str = "#12161d";

/// Each custom property that the palette sets. The style sheets have a value for any that it leaves out.
pub fn properties(palette: &Palette) -> Vec<(&'static str, &str)> {
    let colors = [
        ("--page", &palette.page),
        ("--panel", &palette.panel),
        ("--text", &palette.text),
        ("--accent", &palette.accent),
    ];
    let headings = match palette.headings {
        Typeface::Sans => "var(--sans)",
        Typeface::Serif => "var(--serif)",
        Typeface::Mono => "var(--mono)",
    };
    colors
        .into_iter()
        .filter_map(|(name, paint)| Some((name, paint.as_ref()?.css())))
        .chain([("--headings", headings)])
        .collect()
}

pub fn style_sheet(palette: &Palette) -> String {
    let lines: Vec<String> =
        properties(palette).into_iter().map(|(name, value)| format!("  {name}: {value};\n")).collect();
    format!(":root {{\n{}}}\n", lines.concat())
}

pub fn emblem(palette: &Palette) -> Icon {
    palette.emblem.clone().unwrap_or_else(|| Icon::outline(icons::CROWN))
}

pub fn favicon(palette: &Palette) -> Markup {
    let (emblem, accent) = (emblem(palette), palette.accent.as_ref().map_or(ACCENT, Paint::css));
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 32 32" {
            rect x="-4" y="-4" width="32" height="32" rx="7" fill=(palette.page.as_ref().map_or(PAGE, Paint::css)) {}
            path d=(emblem.path) fill=(if emblem.is_filled { accent } else { "none" }) stroke=(accent)
                stroke-width=(if emblem.is_filled { 0 } else { 2 }) stroke-linecap="round" stroke-linejoin="round" {}
        }
    }
}
