//! Colours and effects, as scripts and themes spell them.

use serde::{Deserialize, Serialize};

/// The terminal's sixteen colours, in the order of their codes.
const COLOR_NAMES: [&str; 16] = [
    "black",
    "red",
    "green",
    "yellow",
    "blue",
    "magenta",
    "cyan",
    "white",
    "grey",
    "bright_red",
    "bright_green",
    "bright_yellow",
    "bright_blue",
    "bright_magenta",
    "bright_cyan",
    "bright_white",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Color {
    /// An index into the terminal's own sixteen.
    Named(u8),
    Rgb(u8, u8, u8),
}

/// Serialised as the words that [`Style::parse`] reads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Style {
    pub color: Option<Color>,
    pub bold: bool,
    pub dim: bool,
    pub reverse: bool,
}

impl Style {
    /// Reads words such as `bold red` or `#80c0ff`.
    pub fn parse(words: &str) -> Result<Self, String> {
        let mut style = Self::default();
        for word in words.split_whitespace() {
            match word {
                "bold" => style.bold = true,
                "dim" => style.dim = true,
                "reverse" => style.reverse = true,
                _ => style.color = Some(parse_color(word)?),
            }
        }
        Ok(style)
    }
}

impl From<Style> for String {
    fn from(style: Style) -> Self {
        style.to_string()
    }
}

impl TryFrom<String> for Style {
    type Error = String;

    fn try_from(words: String) -> Result<Self, String> {
        Self::parse(&words)
    }
}

/// The words that [`Style::parse`] reads back.
impl std::fmt::Display for Style {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let color = self.color.map(|color| match color {
            Color::Named(index) => COLOR_NAMES[usize::from(index)].to_owned(),
            Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        });
        let effects = [(self.bold, "bold"), (self.dim, "dim"), (self.reverse, "reverse")];
        let effects = effects.into_iter().filter(|&(on, _)| on).map(|(_, word)| word.to_owned());
        out.write_str(&effects.chain(color).collect::<Vec<_>>().join(" "))
    }
}

fn parse_color(word: &str) -> Result<Color, String> {
    let hex = word.strip_prefix('#').filter(|digits| digits.len() == 6);
    if let Some([_, red, green, blue]) =
        hex.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes)
    {
        return Ok(Color::Rgb(red, green, blue));
    }
    let index = COLOR_NAMES.iter().position(|&name| name == word);
    index.map(|index| Color::Named(index as u8)).ok_or_else(|| {
        format!("`{word}` is no colour. Use #rrggbb or one of {}, with bold, dim or reverse.", COLOR_NAMES.join(", "))
    })
}
