//! Icons, and the few that the server's own pages use.

use maud::{Markup, html};

use crate::script::page::{Icon, Paint};

pub const CROWN: &str = "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM4 21h16";
pub const PLAY: &str = "M7 4l12 8-12 8z";
pub const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6";
pub const PEOPLE: &str = "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M18 14c3 1 4 3 4 6";
pub const PERSON: &str = "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0";
pub const TALK: &str = "M4 4h16v12h-9l-5 4v-4H4z";
pub const PROMPT: &str = "M5 7l5 5-5 5M12 18h7";
pub const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M16 14v6";

pub fn path(icon: &Icon) -> Markup {
    html! { path.solid[icon.is_filled] d=(icon.path) {} }
}

pub fn draw(icon: &Icon, color: Option<&Paint>) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" color=[color.map(Paint::css)] { (path(icon)) } }
}

pub fn own(outline: &str) -> Markup {
    draw(&Icon::outline(outline), None)
}
