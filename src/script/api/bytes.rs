//! The saves of other programs, which a game can read into a world of its own.

use std::rc::Rc;

use rhai::FnPtr;

use super::declarations::Declarations;
use super::grid::Sheet;
use crate::kernel::ensure;
use crate::kernel::grid::Grid;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

/// The contents of a file, which scripts can only read.
#[derive(Clone)]
pub struct Bytes(pub Rc<[u8]>);

/// How a whole number is laid out in a file.
#[derive(Clone, Copy)]
struct Format {
    width: usize,
    is_signed: bool,
    is_big_endian: bool,
}

impl Format {
    fn named(name: &str) -> Fallible<Self> {
        let (width, is_signed, is_big_endian) = match name {
            "u8" | "i8" => (1, name == "i8", false),
            "u16le" | "u16be" | "i16le" | "i16be" => (2, name.starts_with('i'), name.ends_with("be")),
            "u32le" | "u32be" | "i32le" | "i32be" => (4, name.starts_with('i'), name.ends_with("be")),
            "i64le" | "i64be" => (8, true, name.ends_with("be")),
            _ => return Err(format!("`{name}` is not a format of numbers, such as `u8`, `i16le` or `u32be`.").into()),
        };
        Ok(Self { width, is_signed, is_big_endian })
    }

    fn read(self, file: &[u8], offset: usize) -> Fallible<i64> {
        let field = file.get(offset..).and_then(|rest| rest.get(..self.width));
        let field = field.ok_or_else(|| format!("a file of {} bytes has no such number at {offset}.", file.len()))?;
        let push = |number: i64, &byte: &u8| number << u8::BITS | i64::from(byte);
        let number = if self.is_big_endian { field.iter().fold(0, push) } else { field.iter().rev().fold(0, push) };
        let spare_bits = i64::BITS - u8::BITS * self.width as u32;
        Ok(if self.is_signed { number << spare_bits >> spare_bits } else { number })
    }
}

fn column(bytes: Bytes, format: &str, offset: i64, count: i64, stride: i64) -> Fallible<Sheet> {
    let (format, offset) = (Format::named(format)?, data::amount(offset)?);
    let (count, stride) = (data::amount(count)?, data::amount(stride)?);
    ensure!(count <= Grid::MAX_CELLS, "a column holds at most {} numbers, not {count}.", Grid::MAX_CELLS);
    meter::charge(count)?;
    let read = |index: usize| format.read(&bytes.0, offset.saturating_add(index.saturating_mul(stride)));
    Ok(Grid::row((0..count).map(read).collect::<Fallible<_>>()?)?.into())
}

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.name_type::<Bytes>("Bytes");
    api.section(
        "Other programs' saves",
        When::Loading,
        "`load` and `--load` can also read the saves of another program. The file itself is never changed.",
        r#"importer("TOWERS", |game, bytes| {
    if bytes.len != 48 { reject("a save of Towers has 48 bytes."); }
    game.set_round(bytes.number("u16le", 6));
    game.me.heights = bytes.column("u8", 8, 10, 4).to_array();
});"#,
    );
    api.add(
        "importer(signature: string, read: Fn)",
        "Declares that `read(game, bytes)` builds the world, in place of `setup`, from a file that starts with this text.",
        sharing!(to, move |signature: &str, read: FnPtr| -> Fallible<()> {
            ensure!(!signature.is_empty(), "a signature cannot be empty.");
            let handler = to.index.handler(&read, "game, bytes")?;
            to.manifest()?.importers.push((signature.to_owned(), handler));
            Ok(())
        }),
    );
    api.add("Bytes.len -> int", "The size of the file.", |bytes: &mut Bytes| bytes.0.len() as i64);
    api.add(
        "Bytes.number(format: string, offset: int) -> int",
        "The whole number that starts at an offset. A format is `u8` or `i8`; or `u16`, `i16`, `u32`, `i32` or `i64`, \
         followed by `le` if its lowest byte comes first and otherwise by `be`. Reading past the end is a fault.",
        |bytes: Bytes, format: &str, offset: i64| Format::named(format)?.read(&bytes.0, data::amount(offset)?),
    );
    api.add(
        "Bytes.column(format: string, offset: int, count: int, stride: int) -> Grid",
        "A column of that many numbers, each starting `stride` bytes after the last: one field of an array of records.",
        column,
    );
}

#[cfg(test)]
mod tests {
    use super::Format;

    fn read(format: &str, offset: usize) -> Option<i64> {
        Format::named(format).ok()?.read(&[0xfe, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01], offset).ok()
    }

    #[test]
    fn numbers_follow_their_sign_and_byte_order() {
        let formats = ["u8", "i8", "u16le", "u16be", "i16le", "i16be", "u32le", "i32le", "i64le"];
        let numbers = [0xfe, -2, 0xfffe, 0xfeff, -2, -0x101, 0xffff_fffe, -2, -2];
        assert_eq!(formats.map(|format| read(format, 0)), numbers.map(Some));
        assert_eq!(read("i64be", 1), Some(-0xff));
    }

    #[test]
    fn nothing_is_read_past_the_end_or_in_an_unknown_format() {
        assert_eq!([read("u8", 8), read("u16le", 8), read("u8", usize::MAX)], [Some(1), None, None]);
        assert_eq!([read("u64le", 0), read("i16", 0)], [None, None]);
    }
}
