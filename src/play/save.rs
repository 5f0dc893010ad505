//! The save file. `docs/formats.md` describes it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;
use super::journal::Journal;
use crate::kernel::snapshot::Snapshot;
use crate::kernel::value::Value;
use crate::script::source::Sources;

const FORMAT: &str = "satrap-save";
const FORMAT_VERSION: u32 = 1;

/// The fields that every version of the format starts with.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    format: String,
    format_version: u32,
    game: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Save<'a> {
    format: String,
    format_version: u32,
    pub game: String,
    pub game_version: i64,
    /// The fingerprint of the rules that the journal was played under.
    pub rules: String,
    pub sources: Cow<'a, Sources>,
    pub options: BTreeMap<String, Value>,
    pub world: Snapshot,
    pub journal: Cow<'a, Journal>,
}

impl<'a> Save<'a> {
    pub fn new(rules: &'a crate::script::Rules, stage: &crate::script::stage::Stage, journal: &'a Journal) -> Self {
        Self {
            format: FORMAT.into(),
            format_version: FORMAT_VERSION,
            game: rules.manifest.about.name.clone(),
            game_version: rules.manifest.about.version,
            rules: rules.fingerprint.clone(),
            sources: Cow::Borrowed(&rules.sources),
            options: stage.options.borrow().clone(),
            world: stage.world.borrow().snapshot(),
            journal: Cow::Borrowed(journal),
        }
    }

    pub fn write(&self, path: &str) -> Result<(), String> {
        files::write_whole(path, |file| {
            serde_json::to_writer(&mut *file, self).map_err(Into::into).and_then(|()| writeln!(file))
        })
    }
}

impl Save<'static> {
    pub fn read(path: &str) -> Result<Self, String> {
        Self::parse(&files::read_text(path, files::MAX_SAVE)?).map_err(|cause| format!("cannot load {path}: {cause}."))
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let header = header(text)?;
        if header.format_version > FORMAT_VERSION {
            return Err(format!(
                "it has format {}, from a newer Satrap; this one reads up to {FORMAT_VERSION}",
                header.format_version
            ));
        }
        serde_json::from_str(text).map_err(|error| format!("it is damaged: {error}"))
    }
}

fn header(text: &str) -> Result<Header, String> {
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format == FORMAT => Ok(header),
        _ if text.trim().is_empty() => Err("it is empty".into()),
        Err(error) if error.is_eof() => Err("it is cut short".into()),
        Err(error) if text.contains(FORMAT) => Err(format!("it is damaged: {error}")),
        _ => Err("it is not a Satrap save".into()),
    }
}

/// Whether a save of this game could replace the file without destroying anything else.
pub fn may_replace(path: &str, game: &str, game_version: i64) -> bool {
    #[derive(Deserialize)]
    struct Version {
        game_version: i64,
    }
    let is_ours = |text: String| {
        header(&text).is_ok_and(|header| header.game == game && header.format_version <= FORMAT_VERSION)
            && serde_json::from_str::<Version>(&text).is_ok_and(|saved| saved.game_version <= game_version)
    };
    !Path::new(path).is_file() || files::read_text(path, files::MAX_SAVE).is_ok_and(is_ours)
}
