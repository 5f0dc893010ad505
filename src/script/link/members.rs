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
            if follows_dot && rhai::is_valid_identifier(name) && !self.properties.contains(name.as_str()) {
                self.properties.insert(name.to_string());
            }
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
        *self.keys.entry(name.to_owned()).or_default() |= !is_data;
    }

    pub fn is_key(&self, name: &str) -> bool {
        self.keys.contains_key(name)
    }

    pub fn may_hold_function(&self, name: &str) -> bool {
        self.keys.get(name) == Some(&true)
    }
}
