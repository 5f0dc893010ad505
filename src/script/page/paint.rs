//! Colours and icons. Both are checked as they are made, so that they can stand in any style sheet or attribute.

use serde::{Deserialize, Serialize};

use crate::script::style::{Color, Style};

/// The terminal's sixteen colours, as they look good on a page.
const NAMED: [&str; 16] = [
    "#1b1f27", "#e5605a", "#58b368", "#d9ae45", "#5a8fe0", "#c274d6", "#45b8c4", "#c9ced8", "#8a93a3", "#ff8078",
    "#7fdc8e", "#ffd666", "#84b2ff", "#e59cf5", "#74e0ea", "#ffffff",
];
const FILLED: &str = "fill ";
const LONGEST_ICON: usize = 4_000;

/// A colour, as CSS spells it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Paint(String);

impl Paint {
    pub fn css(&self) -> &str {
        &self.0
    }
}

impl From<Style> for Paint {
    fn from(style: Style) -> Self {
        Self(match style.color {
            Some(Color::Named(index)) => NAMED[usize::from(index)].into(),
            Some(Color::Rgb(red, green, blue)) => format!("#{red:02x}{green:02x}{blue:02x}"),
            None => "currentColor".into(),
        })
    }
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(words: String) -> Result<Self, String> {
        let digits = words.strip_prefix('#').unwrap_or_default();
        let has_opacity = digits.len() == 8 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
        if has_opacity { Ok(Self(words)) } else { Style::parse(&words).map(Self::from) }
    }
}

/// An SVG path in a box of 24 by 24.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Icon {
    pub path: String,
    pub is_filled: bool,
}

impl Icon {
    /// One of the engine's own.
    pub fn outline(path: &str) -> Self {
        Self { path: path.to_owned(), is_filled: false }
    }
}

impl TryFrom<String> for Icon {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let path = text.strip_prefix(FILLED).unwrap_or(&text);
        let fits = |letter: char| {
            letter.is_ascii_digit()
                || letter.is_ascii_whitespace()
                || "MLHVCSQTAZ.,-".contains(letter.to_ascii_uppercase())
        };
        if !path.starts_with(['M', 'm']) || !path.chars().all(fits) || path.len() > LONGEST_ICON {
            return Err(format!("an icon is an SVG path of up to {LONGEST_ICON} characters, such as \"M4 12h16\""));
        }
        Ok(Self { path: path.to_owned(), is_filled: text.starts_with(FILLED) })
    }
}
