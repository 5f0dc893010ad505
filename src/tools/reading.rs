//! A script as its author wrote it, for the tools that need its words and comments and not just its meaning.

use std::ops::{Deref, Range};

use rhai::Token;

use crate::script::Tokens;

pub struct Reading<'a> {
    pub text: &'a str,
    tokens: Tokens,
}

/// A public function.
pub struct Function<'a> {
    /// Its first token.
    pub start: usize,
    pub name: &'a str,
    pub parameters: Vec<&'a str>,
    /// The type that it is a method of, if it is declared for one.
    pub receiver: Option<&'a str>,
}

impl Deref for Reading<'_> {
    type Target = Tokens;

    fn deref(&self) -> &Tokens {
        &self.tokens
    }
}

impl<'a> Reading<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, tokens: Tokens::new(text) }
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        if let Token::Identifier(name) = self.token(index) { Some(name) } else { None }
    }

    pub fn string(&self, index: usize) -> Option<&str> {
        if let Token::StringConstant(text) = self.token(index) { Some(text) } else { None }
    }

    /// The token before this one; at the start, an end of file.
    pub fn before(&self, index: usize) -> &Token {
        self.token(index.wrapping_sub(1))
    }

    pub fn follows_dot(&self, index: usize) -> bool {
        matches!(self.before(index), Token::Period | Token::Elvis)
    }

    pub fn is_called(&self, index: usize) -> bool {
        matches!(self.token(index + 1), Token::LeftParen | Token::Unit)
    }

    pub fn line(&self, index: usize) -> usize {
        self.position(index).line().unwrap_or(1)
    }

    /// The token after this one, or after the bracket that closes it.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens from `start` on that are in no further brackets, up to the end of those that it is in.
    pub fn level(&self, start: usize) -> impl Iterator<Item = usize> {
        let all = std::iter::successors(Some(start), |&index| Some(self.skip(index)));
        all.take_while(|&index| index < self.len() && self.partner(index) >= index)
    }

    /// The first token of each argument, item or entry after an opening bracket.
    pub fn items(&self, bracket: usize) -> impl Iterator<Item = usize> {
        let inside = self.level(bracket + 1).take_while(move |&index| index < self.partner(bracket));
        inside.filter(move |&index| index == bracket + 1 || *self.before(index) == Token::Comma)
    }

    /// The first argument of the call of this token, if that is just a string.
    pub fn literal_argument(&self, callee: usize) -> Option<&str> {
        let is_alone = matches!(self.token(callee + 3), Token::Comma | Token::RightParen);
        self.string(callee + 2).filter(|_| is_alone && *self.token(callee + 1) == Token::LeftParen)
    }

    /// The keys of the map, if this argument of a call is one, each with its token.
    pub fn keys_of_argument(&self, callee: usize, argument: usize) -> impl Iterator<Item = (usize, &str)> {
        let map = self.items(callee + 1).nth(argument).filter(|&map| *self.token(map) == Token::MapStart);
        let keys = map.into_iter().flat_map(|map| self.items(map));
        keys.filter_map(|key| Some((key, self.name(key).or(self.string(key))?)))
    }

    /// The calls of a function that stand at the top level.
    pub fn declarations(&self, function: &str) -> impl Iterator<Item = usize> {
        self.level(0).filter(move |&index| {
            let is_plain = !self.follows_dot(index) && !matches!(self.before(index), Token::Fn | Token::DoubleColon);
            is_plain && self.is_name(index, function) && self.is_called(index)
        })
    }

    pub fn public_functions(&self) -> impl Iterator<Item = Function<'_>> {
        let is_public = |&index: &usize| *self.token(index) == Token::Fn && *self.before(index) != Token::Private;
        self.level(0).filter(is_public).filter_map(|start| {
            let is_typed = *self.token(start + 2) == Token::Period;
            let receiver = self.name(start + 1).or(self.string(start + 1)).filter(|_| is_typed);
            let name = if is_typed { start + 3 } else { start + 1 };
            let parameters = self.items(name + 1).filter_map(|parameter| self.name(parameter)).collect();
            Some(Function { start, name: self.name(name)?, parameters, receiver })
        })
    }

    /// The text from the first of some tokens to the last.
    pub fn source(&self, tokens: Range<usize>) -> &'a str {
        let ends = self.get(tokens.start).zip(self.get(tokens.end.wrapping_sub(1)));
        ends.and_then(|(first, last)| self.text.get(first.bytes.start..last.bytes.end)).unwrap_or_default()
    }

    /// The blanks and comments before a token.
    pub fn gap_before(&self, index: usize) -> &'a str {
        let start = self.get(index.wrapping_sub(1)).map_or(0, |before| before.bytes.end);
        let end = self.get(index).map_or(self.text.len(), |lexeme| lexeme.bytes.start);
        self.text.get(start..end).unwrap_or_default()
    }
}
