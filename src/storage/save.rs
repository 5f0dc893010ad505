//! The format of saves, which `docs/formats.md` describes: a JSON object, and in an autosave lines of updates to it.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::content::SAVE_FORMAT;
use super::read;
use crate::play::Save;
use crate::play::journal::{BotTurn, Entry, Journal};
use crate::script::fingerprint;

const FORMAT_VERSION: u32 = 2;
const UPDATE_START: &[u8] = b"{\"update\"";

/// The fields that every version of the format has.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    format: String,
    format_version: u32,
}

#[derive(Serialize)]
struct Stamped<'a> {
    format: &'static str,
    format_version: u32,
    #[serde(flatten)]
    save: &'a Save<'a>,
}

/// A later state of the game: its whole world, and what the journal has gained.
#[derive(Serialize, Deserialize)]
struct Update<'a, World> {
    /// How much of the journal stays.
    update: Mark,
    entries: Cow<'a, [Entry]>,
    bot_turns: Cow<'a, [BotTurn]>,
    round_began: Option<u64>,
    world: World,
}

/// The part of a journal that can no longer change.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Mark {
    entries: usize,
    bot_turns: usize,
}

impl Mark {
    /// The last entry may yet be amended.
    pub fn of(journal: &Journal) -> Self {
        Self { entries: journal.entries.len().saturating_sub(1), bot_turns: journal.bot_turns.len() }
    }
}

pub fn write(save: &Save, file: &mut dyn Write) -> io::Result<()> {
    // A buffer of a known type spares each of a large world's numbers a call through the trait object.
    let mut file = io::BufWriter::with_capacity(1 << 16, file);
    serde_json::to_writer(&mut file, &Stamped { format: SAVE_FORMAT, format_version: FORMAT_VERSION, save })?;
    writeln!(file)?;
    file.flush()
}

/// The line that brings a file up to this save from the one that `mark` was taken of.
pub fn update(save: &Save, mark: Mark) -> io::Result<Vec<u8>> {
    let Journal { entries, bot_turns, round_began, .. } = &*save.journal;
    let (entries, bot_turns) = (entries[mark.entries..].into(), bot_turns[mark.bot_turns..].into());
    let update = Update { update: mark, entries, bot_turns, round_began: *round_began, world: &save.world };
    let mut line = serde_json::to_vec(&update)?;
    line.push(b'\n');
    Ok(line)
}

pub fn read(path: impl AsRef<Path>) -> Result<Save<'static>, String> {
    let bytes = read::bytes(&path, read::MAX_SAVE)?;
    parse(&bytes).map_err(|cause| format!("cannot load {}: {cause}.", path.as_ref().display()))
}

pub fn parse(bytes: &[u8]) -> Result<Save<'static>, String> {
    let bytes = without_mark(bytes)?;
    let version = format_version(&bytes)?;
    if version > FORMAT_VERSION {
        return Err(format!("it has format {version}, from a newer Satrap; this one reads up to {FORMAT_VERSION}"));
    }
    let mut values = serde_json::Deserializer::from_slice(&bytes).into_iter::<Save>();
    let mut save = values.next().ok_or("it is empty")?.map_err(damaged)?;
    apply_updates(&mut save, &bytes[values.byte_offset()..])?;
    if save.journal.id.is_empty() {
        let beginning = serde_json::to_vec(&(&save.rules, &save.options, &save.journal.checkpoint)).map_err(damaged)?;
        save.journal.to_mut().id = fingerprint([beginning]);
    }
    Ok(save)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is damaged: {cause}")
}

/// An editor may have added a byte-order mark, and with it UTF-16. Nothing else is guessed at, and no byte is replaced.
fn without_mark(bytes: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    if encoding == UTF_8 {
        return Ok(bytes[mark..].into());
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    text.map(|text| text.into_owned().into_bytes().into()).ok_or_else(|| damaged("it is not all UTF-16"))
}

fn format_version(bytes: &[u8]) -> Result<u32, String> {
    let names_the_format = || bytes.windows(SAVE_FORMAT.len()).any(|window| window == SAVE_FORMAT.as_bytes());
    match serde_json::Deserializer::from_slice(bytes).into_iter::<Header>().next() {
        None => Err("it is empty".into()),
        Some(Ok(header)) if header.format == SAVE_FORMAT => Ok(header.format_version),
        Some(Err(error)) if error.is_eof() => Err("it is cut short".into()),
        Some(Err(error)) if names_the_format() => Err(damaged(error)),
        _ => Err("it is not a Satrap save".into()),
    }
}

fn apply_updates(save: &mut Save, lines: &[u8]) -> Result<(), String> {
    let mut world = None;
    for (index, line) in lines.split_inclusive(|&byte| byte == b'\n').enumerate() {
        let damaged = |cause: &dyn std::fmt::Display| damaged(format!("in update {index}, {cause}"));
        if line.trim_ascii().is_empty() || is_torn(line) {
            continue;
        }
        let update: Update<&RawValue> = serde_json::from_slice(line).map_err(|error| damaged(&error))?;
        let (journal, kept) = (save.journal.to_mut(), update.update);
        if kept.entries > journal.entries.len() || kept.bot_turns > journal.bot_turns.len() {
            return Err(damaged(&"part of the journal is missing"));
        }
        journal.entries.splice(kept.entries.., update.entries.into_owned());
        journal.bot_turns.splice(kept.bot_turns.., update.bot_turns.into_owned());
        (journal.round_began, world) = (update.round_began, Some(update.world));
    }
    if let Some(world) = world {
        save.world = serde_json::from_str(world.get()).map_err(damaged)?;
    }
    Ok(())
}

/// Whether a last line is an update that a kill or a power cut stopped halfway. The state before it stands.
fn is_torn(line: &[u8]) -> bool {
    let mut written = line.iter().take_while(|&&byte| byte != 0).zip(UPDATE_START);
    !line.ends_with(b"\n") && written.all(|(found, expected)| found == expected)
}
