//! A script as tokens, each with its exact bytes. Rhai's own positions miscount after some strings, so they serve only
//! to find the token that a node of the syntax tree stands for.

use std::ops::Range;

use rhai::{InputStream, Position, Token, TokenizeState};

/// For each variable that it meets, Rhai's parser searches all functions and variables so far. A file of more tokens
/// than this is therefore parsed in parts.
const LONGEST_WHOLE: usize = 16_384;
/// Shorter parts would gain less than it costs to skip to their first lines.
const PART_LENGTH: usize = 2_048;

pub struct Lexeme {
    pub token: Token,
    pub position: Position,
    pub bytes: Range<usize>,
    /// The token that closes or opens this bracket. Any other token is its own partner.
    pub partner: usize,
}

pub struct Tokens {
    all: Vec<Lexeme>,
    /// Strings in quotes that go on after a backslash. What they hold depends on the column that they start in.
    pub continued_strings: Vec<usize>,
    pub has_this: bool,
}

impl Tokens {
    pub fn new(text: &str) -> Self {
        let mut tokens =
            Self { all: Vec::with_capacity(text.len() / 4), continued_strings: Vec::new(), has_this: false };
        let mut lexer = Lexer::new(text);
        let mut open = Vec::new();
        while let Some((token, position, bytes)) = lexer.next_token() {
            let index = tokens.all.len();
            // Text that follows an interpolation may have no position.
            let position = tokens.all.last().map_or(position, |last| position.max(last.position));
            let mut partner = index;
            match token {
                Token::LeftParen | Token::LeftBrace | Token::MapStart => open.push(index),
                Token::LeftBracket | Token::QuestionBracket => open.push(index),
                Token::RightParen | Token::RightBrace | Token::RightBracket => partner = open.pop().unwrap_or(index),
                Token::Reserved(ref word) => tokens.has_this |= word.as_str() == "this",
                Token::StringConstant(_) if !tokens.ends_in_interpolation() && is_continued(&text[bytes.clone()]) => {
                    tokens.continued_strings.push(index);
                }
                _ => {}
            }
            tokens.all.push(Lexeme { token, position, bytes, partner });
            tokens.all[partner].partner = index;
            if tokens.ends_in_interpolation() {
                lexer.resume_text();
            }
        }
        tokens
    }

    fn ends_in_interpolation(&self) -> bool {
        self.all.last().is_some_and(|last| {
            last.token == Token::RightBrace
                && matches!(self.token(last.partner.wrapping_sub(1)), Token::InterpolatedString(_))
        })
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, index: usize) -> Option<&Lexeme> {
        self.all.get(index)
    }

    pub fn token(&self, index: usize) -> &Token {
        self.get(index).map_or(&Token::EOF, |lexeme| &lexeme.token)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.get(index).map_or(index, |lexeme| lexeme.partner)
    }

    pub fn position(&self, index: usize) -> Position {
        self.get(index).map_or(Position::START, |lexeme| lexeme.position)
    }

    /// The token that starts at a position.
    pub fn at(&self, position: Position) -> Option<usize> {
        let index = self.all.partition_point(|lexeme| lexeme.position < position);
        (self.get(index)?.position == position).then_some(index)
    }

    pub fn is_name(&self, index: usize, name: &str) -> bool {
        matches!(self.token(index), Token::Identifier(word) | Token::Reserved(word) if word.as_str() == name)
    }

    /// Runs of whole statements and functions, which together are the file.
    pub fn parts(&self) -> Vec<Range<usize>> {
        let (mut parts, mut start) = (Vec::new(), 0);
        let (mut index, mut item) = (0, 0);
        while index < self.len() {
            let next = self.partner(index).max(index) + 1;
            if ends_item(self.token(item), self.token(index), self.token(next)) {
                item = next;
            }
            if item - start >= PART_LENGTH && self.len() > LONGEST_WHOLE {
                parts.push(start..item);
                start = item;
            }
            index = next;
        }
        parts.push(start..self.len());
        parts
    }

    /// The bytes of a part, and the blank text that puts them at their own line and column.
    pub fn layout(&self, part: &Range<usize>, text: &str) -> (Range<usize>, String) {
        let end = self.get(part.end).and(self.get(part.end.wrapping_sub(1))).map_or(text.len(), |last| last.bytes.end);
        let Some(before) = self.get(part.start.wrapping_sub(1)) else { return (0..end, String::new()) };
        let (line, column) = (before.position.line().unwrap_or(1), before.position.position().unwrap_or(0));
        (before.bytes.end..end, "\n".repeat(line - 1) + " ".repeat(column).as_str())
    }
}

/// Whether the statement or function that starts with `first` surely ends at `last`, or at the brace that closes it.
fn ends_item(first: &Token, last: &Token, next: &Token) -> bool {
    use Token::{Const, Fn, For, Identifier, If, LeftBrace, Let, Loop, Private, SemiColon, Switch, Try, While};
    match (first, last) {
        (_, SemiColon) | (Fn | Private | LeftBrace, LeftBrace) => true,
        // A `while` may be the end of a `do`.
        (If | For | While | Loop | Switch | Try, LeftBrace) => {
            matches!(next, If | For | Loop | Switch | Try | Let | Const | Fn | Private | Identifier(_))
        }
        _ => false,
    }
}

fn is_continued(literal: &str) -> bool {
    literal.starts_with('"') && literal.contains('\n')
}

struct Lexer<'a> {
    stream: Stream<'a>,
    state: TokenizeState,
    position: Position,
}

impl<'a> Lexer<'a> {
    fn new(text: &'a str) -> Self {
        // With comments as tokens, only white space lies between one token and the next.
        let state = TokenizeState { include_comments: true, ..TokenizeState::default() };
        Self { stream: Stream { text, offset: 0 }, state, position: Position::START }
    }

    /// Ends at a mistake, which the parser reports.
    fn next_token(&mut self) -> Option<(Token, Position, Range<usize>)> {
        if let Some(name) = self.next_name() {
            return Some(name);
        }
        while !self.stream.rest().is_empty() {
            let start = self.stream.text.len() - self.stream.rest().trim_ascii_start().len();
            match rhai::get_next_token(&mut self.stream, &mut self.state, &mut self.position) {
                (Token::Comment(_), _) => {}
                (Token::EOF | Token::LexError(_), _) => break,
                (token, position) => return Some((token, position, start..self.stream.offset)),
            }
        }
        None
    }

    /// Rhai reads a name a character at a time, which is several times slower.
    fn next_name(&mut self) -> Option<(Token, Position, Range<usize>)> {
        let rest = self.stream.rest();
        let blanks = rest.bytes().take_while(|&byte| byte == b' ').count();
        let length = rest[blanks..].bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        let name = &rest[blanks..blanks + length];
        if self.state.is_within_text_terminated_by.is_some() || !rhai::is_valid_function_name(name) {
            return None;
        }
        let (line, column) = (u16::try_from(self.position.line()?).ok()?, self.position.position().unwrap_or(0));
        let [first, last] = [1, length].map(|nth| u16::try_from(column + blanks + nth).unwrap_or(u16::MAX));
        let (token, start) = (Token::Identifier(Box::new(name.into())), self.stream.offset + blanks);
        (self.stream.offset, self.position) = (start + length, Position::new(line, last));
        self.state.next_token_cannot_be_unary = true;
        Some((token, Position::new(line, first), start..start + length))
    }

    fn resume_text(&mut self) {
        self.state.is_within_text_terminated_by = Some("`".into());
    }
}

struct Stream<'a> {
    text: &'a str,
    offset: usize,
}

impl Stream<'_> {
    fn rest(&self) -> &str {
        self.text.get(self.offset..).unwrap_or_default()
    }
}

impl InputStream for Stream<'_> {
    fn unget(&mut self, character: char) {
        self.offset = self.offset.saturating_sub(character.len_utf8());
    }

    fn get_next(&mut self) -> Option<char> {
        self.peek_next().inspect(|character| self.offset += character.len_utf8())
    }

    #[inline]
    fn peek_next(&mut self) -> Option<char> {
        match self.text.as_bytes().get(self.offset)? {
            byte if byte.is_ascii() => Some(char::from(*byte)),
            _ => self.rest().chars().next(),
        }
    }
}
