//! Scripts, maps and command files, as editors really save them.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest command line, in bytes.
pub const MAX_LINE: usize = 65_536;
/// How much may come before a line feed, which is the whole of a file whose lines end in carriage returns.
const MAX_STRETCH: u64 = 16 << 20;
const BUFFER: usize = 1 << 16;

/// What the first release read and no library works out: UTF-16 without a mark, which shows in the zero beside
/// each plain letter; Windows-1252; DOS's end-of-file mark; and line ends with carriage returns.
fn read_as_released(bytes: &[u8]) -> (String, &'static Encoding) {
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, encoding, _) = unmarked.decode(bytes);
    let text = text.trim_end_matches('\u{1a}');
    let has_returns = text.contains('\r');
    (
        if has_returns { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text.into() },
        encoding,
    )
}

/// A whole file's text, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> String {
    read_as_released(bytes).0
}

/// A line that is longer than [`MAX_LINE`].
#[derive(Debug, thiserror::Error)]
#[error("this line is longer than the limit of {MAX_LINE} bytes.")]
pub struct TooLong;

/// Reads lines one at a time and never waits for more than the next, so a program can converse.
pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    has_begun: bool,
    ready: VecDeque<String>,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { input: buffered(input), has_begun: false, ready: VecDeque::new() }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty() || self.input.buffer().contains(&b'\n')
    }

    /// The next line, or `None` at the end.
    pub fn next(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.transcode_if_wide()?;
        }
        if self.ready.is_empty() {
            let mut stretch = Vec::new();
            (&mut self.input).take(MAX_STRETCH).read_until(b'\n', &mut stretch)?;
            if stretch.len() as u64 == MAX_STRETCH {
                return Ok(Some(Err(TooLong)));
            }
            self.ready.extend(decode(&stretch).lines().map(str::to_owned));
        }
        Ok(self.ready.pop_front().map(|line| if line.len() > MAX_LINE { Err(TooLong) } else { Ok(line) }))
    }

    /// Takes in all that is left, and says whether that was within `limit` bytes.
    pub fn read_ahead(&mut self, limit: u64) -> io::Result<bool> {
        let mut rest = Vec::new();
        let is_within = ((&mut self.input).take(limit).read_to_end(&mut rest)? as u64) < limit;
        self.input = buffered(io::Cursor::new(rest));
        Ok(is_within)
    }

    /// In UTF-16 a byte that looks like a line feed may be half of a letter.
    fn transcode_if_wide(&mut self) -> io::Result<()> {
        let (_, encoding) = read_as_released(self.input.fill_buf()?);
        if !encoding.is_ascii_compatible() {
            let wide = std::mem::replace(&mut self.input, buffered(io::empty()));
            self.input = buffered(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(wide));
        }
        Ok(())
    }
}

fn buffered<'a>(input: impl Read + 'a) -> BufReader<Box<dyn Read + 'a>> {
    BufReader::with_capacity(BUFFER, Box::new(input))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next().unwrap().map(Result::unwrap)).collect()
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
        assert!(matches!(Lines::new(io::repeat(b'x')).next(), Ok(Some(Err(TooLong)))));
    }
}
