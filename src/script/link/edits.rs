//! Changes to a script's text, a token at a time. No line moves, so errors still point at the source.

use std::ops::Range;

use rhai::{ImmutableString, Position, Token};

use super::tokens::Tokens;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Before,
    Instead,
    After,
}

struct Edit {
    token: usize,
    side: Side,
    text: ImmutableString,
}

pub struct Edits<'a> {
    tokens: &'a Tokens,
    all: Vec<Edit>,
    /// Where the text is not what the syntax tree says.
    misfits: Vec<Position>,
}

impl<'a> Edits<'a> {
    pub fn new(tokens: &'a Tokens) -> Self {
        let mut edits = Self { tokens, all: Vec::new(), misfits: Vec::new() };
        for &index in &tokens.continued_strings {
            edits.join_string(index);
        }
        edits
    }

    /// Spells a string on one line, so that moving it sideways cannot change it.
    fn join_string(&mut self, index: usize) {
        let Token::StringConstant(value) = self.tokens.token(index) else { return };
        let escaped: String = value.chars().map(|character| format!("\\U{:08x}", u32::from(character))).collect();
        self.add(index, Side::Instead, format!("\"{escaped}\""));
    }

    /// The token of a name in the tree.
    pub fn name_at(&mut self, position: Position, name: &str) -> Option<usize> {
        let found = self.tokens.at(position).filter(|&index| self.tokens.is_name(index, name));
        self.expect(found, position)
    }

    /// The token that opens a block in the tree.
    pub fn brace_at(&mut self, position: Position) -> Option<usize> {
        let found = self.tokens.at(position).filter(|&index| *self.tokens.token(index) == Token::LeftBrace);
        self.expect(found, position)
    }

    pub fn expect(&mut self, found: Option<usize>, position: Position) -> Option<usize> {
        if found.is_none() {
            self.misfits.push(position);
        }
        found
    }

    pub fn add(&mut self, token: usize, side: Side, text: impl Into<ImmutableString>) {
        self.all.push(Edit { token, side, text: text.into() });
    }

    pub fn rename(&mut self, position: Position, name: &str, linked: &ImmutableString) {
        if name != linked.as_str()
            && let Some(index) = self.name_at(position, name)
        {
            self.add(index, Side::Instead, linked);
        }
    }

    /// The edited text of each part, or the place of an edit that does not apply.
    pub fn apply(mut self, text: &str, parts: &[Range<usize>]) -> Result<Vec<String>, Position> {
        if let Some(&misfit) = self.misfits.first() {
            return Err(misfit);
        }
        self.all.sort_by_key(|edit| (edit.token, edit.side));
        let mut waiting = self.all.as_slice();
        let edit_part = |part: &Range<usize>| {
            let edits;
            (edits, waiting) = waiting.split_at(waiting.partition_point(|edit| edit.token < part.end));
            self.edit_part(text, part, edits)
        };
        let edited = parts.iter().map(edit_part).collect::<Result<_, _>>()?;
        waiting.first().map_or(Ok(edited), |edit| Err(self.tokens.position(edit.token)))
    }

    fn edit_part(&self, text: &str, part: &Range<usize>, edits: &[Edit]) -> Result<String, Position> {
        let (bytes, mut edited) = self.tokens.layout(part, text);
        edited.reserve(2 * bytes.len());
        let mut done = bytes.start;
        for edit in edits {
            let lexeme = self.tokens.get(edit.token).ok_or(Position::START)?;
            let replaced = match edit.side {
                Side::Before => lexeme.bytes.start..lexeme.bytes.start,
                Side::Instead => lexeme.bytes.clone(),
                Side::After => lexeme.bytes.end..lexeme.bytes.end,
            };
            // The range runs backwards if two edits overlap.
            edited += text.get(done..replaced.start).ok_or(lexeme.position)?;
            edited += &edit.text;
            done = replaced.end;
            edited.extend(text[replaced].chars().filter(|&character| character == '\n'));
        }
        Ok(edited + text.get(done..bytes.end).ok_or(Position::START)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edit: impl FnOnce(&mut Edits)) -> Result<Vec<String>, Position> {
        let tokens = Tokens::new(text);
        let mut edits = Edits::new(&tokens);
        edit(&mut edits);
        edits.apply(text, &tokens.parts())
    }

    #[test]
    fn a_name_is_found_by_characters_and_replaced_by_bytes() {
        let renamed = edited("\"é\" + old", |edits| edits.rename(Position::new(1, 7), "old", &"newer".into()));
        assert_eq!(renamed, Ok(vec!["\"é\" + newer".to_owned()]));
    }

    #[test]
    fn an_edit_where_the_name_is_not_is_an_error() {
        for position in [Position::new(1, 1), Position::new(1, 6), Position::new(9, 9)] {
            assert_eq!(edited("let old;", |edits| edits.rename(position, "old", &"newer".into())), Err(position));
        }
    }

    #[test]
    fn two_replacements_of_one_token_are_an_error() {
        let position = Position::new(1, 5);
        let twice = edited("let old;", |edits| {
            edits.rename(position, "old", &"one".into());
            edits.rename(position, "old", &"two".into());
        });
        assert_eq!(twice, Err(position));
    }
}
