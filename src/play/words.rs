//! Splitting a command line into words, however it was typed or pasted.

pub use crate::script::quotes::quoted;
use crate::script::quotes::{is_quote, unquote};

/// Marks that take no room and that nobody types on purpose.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// Full-width letters and digits, as East Asian keyboards type them, become plain ones.
fn plain(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or(letter),
        _ => letter,
    }
}

/// A word as it is read when it is typed without quotes.
pub fn as_read(word: &str) -> String {
    word.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}

/// Whether a line holds nothing but white space and a comment.
pub fn is_blank(line: &str) -> bool {
    Words::new(line).is_done()
}

/// The part of a line that has not been read yet.
#[derive(Debug, Clone, Copy)]
pub struct Words<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, rest: line.trim_start_matches(is_gap) }
    }

    /// Where the next word starts, in bytes.
    pub fn offset(&self) -> usize {
        self.line.len() - self.rest.len()
    }

    /// Whether only a comment is left, if anything.
    pub fn is_done(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with('#')
    }

    pub fn next(&mut self) -> Result<Option<String>, String> {
        if self.is_done() {
            return Ok(None);
        }
        let (word, rest) = match self.rest.starts_with(is_quote) {
            true => unquote(self.rest).ok_or("a quote is opened but not closed.")?,
            false => {
                let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
                (as_read(word), rest)
            }
        };
        self.rest = rest.trim_start_matches(is_gap);
        Ok(Some(word))
    }

    /// The next word as it was typed, for prose and passwords.
    pub fn next_as_typed(&mut self) -> Result<Option<String>, String> {
        let (text, is_quoted) = (self.rest, self.rest.starts_with(is_quote));
        let bare = || text.split(char::is_whitespace).next().unwrap_or_default().trim_end_matches(is_gap).to_owned();
        Ok(self.next()?.map(|word| if is_quoted { word } else { bare() }))
    }

    pub fn peek(mut self) -> Option<String> {
        self.next().ok().flatten()
    }

    /// All that is left, as typed; without its quotes if it is one quoted word.
    pub fn take_rest(&mut self) -> Option<String> {
        let mut ahead = *self;
        let is_quoted = self.rest.starts_with(is_quote);
        let single = ahead.next().ok().flatten().filter(|_| is_quoted && ahead.rest.is_empty());
        let rest = std::mem::take(&mut self.rest).trim_end_matches(is_gap);
        single.or_else(|| (!rest.is_empty()).then(|| rest.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(line: &str) -> Result<Vec<String>, String> {
        let mut words = Words::new(line);
        std::iter::from_fn(|| words.next().transpose()).collect()
    }

    #[test]
    fn odd_spacing_and_pasted_marks_give_the_plain_words() {
        for line in ["buy food 5", "\u{feff} buy\tfood\u{a0}5 ", "buy “food” ５ # lunch", "buy\u{200b} food\u{3000}5"]
        {
            assert_eq!(split(line).unwrap(), ["buy", "food", "5"], "{line:?}");
        }
    }

    #[test]
    fn quotes_group_and_must_close() {
        assert_eq!(split(r#"save "my game""#).unwrap(), ["save", "my game"]);
        assert!(split(r#"save "my game"#).is_err());
    }

    #[test]
    fn other_quotes_and_doubled_ones_are_part_of_a_quoted_word() {
        assert_eq!(split(r#""say «hi» or “ho”" x"#).unwrap(), ["say «hi» or “ho”", "x"]);
        assert_eq!(split(r#""a""b c" "" “open" "shut”"#).unwrap(), ["a\"b c", "", "open", "shut"]);
        for word in ["a\"b c", "\"", "«hi»", "#1", "", "你好，世界", "می\u{200c}خواهم", "ｐａｓｓ１", "plain"]
        {
            assert_eq!(split(&quoted(word)).unwrap(), [word]);
        }
    }

    #[test]
    fn the_rest_of_a_line_stays_as_typed() {
        assert_eq!(Words::new(r#" He said "no" #1 "#).take_rest().unwrap(), r#"He said "no" #1"#);
        assert_eq!(Words::new(r#""two words""#).take_rest().unwrap(), "two words");
    }
}
