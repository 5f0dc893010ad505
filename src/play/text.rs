//! Text as editors really save it: any common encoding, with or without a mark, and any line end.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The longest command line, in bytes.
pub const MAX_LINE: usize = 65_536;
/// Ends a text file in DOS.
const END_OF_FILE_MARK: char = '\u{1a}';
const CHUNK: usize = 1 << 16;

/// UTF-16 shows in its mark, or in the zero that goes with each plain letter.
fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn decode_as(wide: Option<&'static Encoding>, bytes: &[u8]) -> String {
    let text = match (wide, std::str::from_utf8(bytes)) {
        (None, Ok(text)) => text.into(),
        _ => wide.unwrap_or(WINDOWS_1252).decode_without_bom_handling(bytes).0,
    };
    text.trim_start_matches('\u{feff}').trim_end_matches(END_OF_FILE_MARK).to_owned()
}

/// A whole file's text, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = decode_as(wide_encoding(bytes), bytes);
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// A line that is longer than [`MAX_LINE`].
#[derive(Debug, thiserror::Error)]
#[error("this line is longer than the limit of {MAX_LINE} bytes.")]
pub struct TooLong;

/// Reads lines one at a time and never waits for more than the next, so a program can converse.
pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    /// `None` until the first bytes have shown the encoding.
    wide: Option<Option<&'static Encoding>>,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), start: 0, wide: None, after_return: false }
    }

    /// The next line, or `None` at the end. `before_waiting` is called whenever input has to be read.
    pub fn next(
        &mut self,
        before_waiting: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Result<String, TooLong>>> {
        let mut line = Vec::new();
        let ended = loop {
            let Some((unit, width)) = self.next_unit(before_waiting)? else { break false };
            let after_return = std::mem::replace(&mut self.after_return, unit == u16::from(b'\r'));
            match u8::try_from(unit) {
                Ok(b'\n') if after_return => {}
                Ok(b'\n' | b'\r') => break true,
                _ => line.extend_from_slice(&self.buffer[self.start - width..self.start]),
            }
            if line.len() > MAX_LINE {
                return Ok(Some(Err(TooLong)));
            }
        };
        Ok((ended || !line.is_empty()).then(|| Ok(decode_as(self.wide.flatten(), &line))))
    }

    /// The next byte or pair of bytes, and which of the two it is.
    fn next_unit(&mut self, before_waiting: &mut dyn FnMut() -> io::Result<()>) -> io::Result<Option<(u16, usize)>> {
        if self.wide.is_none() {
            while !matches!(self.buffer[..], [b'\n', ..] | [_, _, ..]) && self.fill(before_waiting)? {}
            self.wide = Some(wide_encoding(&self.buffer));
        }
        let wide = self.wide.flatten();
        let width = if wide.is_some() { 2 } else { 1 };
        while self.buffer.len() - self.start < width {
            if !self.fill(before_waiting)? {
                return Ok(None);
            }
        }
        self.start += width;
        let unit = match self.buffer[self.start - width..self.start] {
            [low, high] if wide == Some(UTF_16LE) => u16::from_le_bytes([low, high]),
            [high, low] => u16::from_be_bytes([high, low]),
            _ => self.buffer[self.start - 1].into(),
        };
        Ok(Some((unit, width)))
    }

    fn fill(&mut self, before_waiting: &mut dyn FnMut() -> io::Result<()>) -> io::Result<bool> {
        before_waiting()?;
        self.buffer.drain(..std::mem::take(&mut self.start));
        let kept = self.buffer.len();
        self.buffer.resize(kept + CHUNK, 0);
        let read = self.input.read(&mut self.buffer[kept..]);
        self.buffer.truncate(kept + read.as_ref().map_or(0, |&count| count));
        Ok(read? > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next(&mut || Ok(())).unwrap().map(Result::unwrap)).collect()
    }

    #[test]
    fn every_common_form_gives_the_same_lines() {
        let little: Vec<u8> = "\u{feff}café\r\n\r\ngo\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "café\n\ngo".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let forms: [&[u8]; 6] = [
            "café\n\ngo\n".as_bytes(),
            "\u{feff}café\r\n\r\ngo".as_bytes(),
            "café\r\rgo\r".as_bytes(),
            b"caf\xe9\n\ngo\x1a",
            &little,
            &big,
        ];
        for form in forms {
            assert_eq!(lines(form), ["café", "", "go"], "{form:?}");
            assert_eq!(decode(form).trim_end(), "café\n\ngo");
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_the_limit() {
        assert!(matches!(Lines::new(io::repeat(b'x')).next(&mut || Ok(())), Ok(Some(Err(TooLong)))));
    }
}
