//! The names that a program's scripts use as properties and as keys of maps.

use rhai::Token;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::Tokens;

#[derive(Default)]
pub struct Members {
    pub properties: FxHashSet<String>,
    /// Each key that is given a value, and whether that could be a function, to be called like a method.
    keys: FxHashMap<String, bool>,
}

impl Members {
    pub fn add(&mut self, tokens: &Tokens) {
        for index in 1..tokens.len() {
            let (Token::Identifier(name) | Token::StringConstant(name)) = tokens.token(index) else { continue };
            let follows_dot = matches!(tokens.token(index - 1), Token::Period | Token::Elvis);
            match (tokens.token(index + 1), tokens.token(index + 2)) {
                (Token::LeftParen | Token::Unit, _) => continue,
                (Token::Colon, value) => self.add_key(name, value),
                (Token::Equals, value) if follows_dot => self.add_key(name, value),
                (Token::RightBracket, Token::Equals) if matches!(tokens.token(index), Token::StringConstant(_)) => {
                    self.add_key(name, tokens.token(index + 3));
                }
                _ => {}
            }
            if follows_dot {
                self.add_property(name);
            }
        }
    }

    /// The same for code that has not been read as tokens. It may find too many, which does no harm.
    pub fn add_roughly(&mut self, code: &str) {
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        for (at, mark) in code.match_indices(['.', ':']) {
            let (before, after) = (&code[..at], &code[at + 1..]);
            let (key, value) = if mark == "." {
                let rest = after.trim_start_matches(is_in_name);
                let name = &after[..after.len() - rest.len()];
                if !rest.starts_with('(') && !before.ends_with('.') {
                    self.add_property(name);
                }
                (name, rest.strip_prefix(" = "))
            } else {
                (&before[before.trim_end_matches(is_in_name).len()..], after.strip_prefix(' '))
            };
            if let Some(value) = value {
                self.note_key(key, value.starts_with(|first: char| first.is_ascii_digit() || "\"`".contains(first)));
            }
        }
    }

    fn add_property(&mut self, name: &str) {
        if !self.properties.contains(name) && rhai::is_valid_identifier(name) {
            self.properties.insert(name.to_owned());
        }
    }

    fn note_key(&mut self, name: &str, is_data: bool) {
        match self.keys.get_mut(name) {
            Some(may_be_function) => *may_be_function |= !is_data,
            None => drop(self.keys.insert(name.to_owned(), !is_data)),
        }
    }

    fn add_key(&mut self, name: &str, value_start: &Token) {
        let is_data = matches!(
            value_start,
            Token::IntegerConstant(_)
                | Token::FloatConstant(_)
                | Token::StringConstant(_)
                | Token::InterpolatedString(_)
                | Token::True
                | Token::False
        );
        self.note_key(name, is_data);
    }

    pub fn is_key(&self, name: &str) -> bool {
        self.keys.contains_key(name)
    }

    pub fn may_hold_function(&self, name: &str) -> bool {
        self.keys.get(name) == Some(&true)
    }
}
