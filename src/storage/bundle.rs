//! The files of a game or a mod, wherever they lie: in a folder, in a zip file, or in the binary.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archive::{self, Files};
use super::cause::cannot;
use super::{read, text};
use crate::script::source::{Folder, PAGES_FILE, THEME_PATCH_FILE};

const THEMES: &str = "themes";

pub struct Bundle {
    /// As the user named it.
    label: String,
    /// What its folder is called.
    name: String,
    contents: Contents,
}

enum Contents {
    /// Read only when asked for, since a folder may hold anything else besides.
    OnDisk(PathBuf),
    AtHand(Files),
}

impl Bundle {
    pub fn folder(path: &str) -> Self {
        let real = std::fs::canonicalize(path).unwrap_or_default();
        let name = Path::new(path).file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into_owned();
        Self { label: path.trim_end_matches(['/', '\\']).to_owned(), name, contents: Contents::OnDisk(path.into()) }
    }

    /// A mod in a zip file.
    pub fn zip(path: impl AsRef<Path>, label: &str) -> Result<Self, String> {
        let (folder, files) = archive::read(path.as_ref())?;
        let stem = || path.as_ref().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { label: label.to_owned(), name: folder.unwrap_or_else(stem), contents: Contents::AtHand(files) })
    }

    pub fn built_in(name: &str, files: BTreeMap<String, String>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
        Self { label: name.to_owned(), name: name.to_owned(), contents: Contents::AtHand(files) }
    }

    pub fn has(&self, file: &str) -> bool {
        match &self.contents {
            Contents::OnDisk(folder) => folder.join(file).is_file(),
            Contents::AtHand(files) => files.contains_key(file),
        }
    }

    pub fn script(&self, file: &str) -> Result<Option<String>, String> {
        match &self.contents {
            Contents::OnDisk(folder) => {
                self.has(file).then(|| read::text(folder.join(file), read::MAX_SCRIPT)).transpose()
            }
            Contents::AtHand(files) => Ok(files.get(file).map(|bytes| text::decode(bytes))),
        }
    }

    /// The scripts that are needed though nothing imports them: the one that runs first, the pages and the themes.
    pub fn opening(&self, entry: &str) -> Result<Folder, String> {
        let mut folder = Folder { path: self.label.clone(), name: None, files: BTreeMap::new() };
        folder.name = Some(self.name.clone()).filter(|name| name != folder.name());
        for file in [entry, THEME_PATCH_FILE, PAGES_FILE].map(str::to_owned).into_iter().chain(self.themes()?) {
            folder.files.extend(self.script(&file)?.map(|text| (file, text)));
        }
        Ok(folder)
    }

    fn themes(&self) -> Result<Vec<String>, String> {
        match &self.contents {
            Contents::OnDisk(folder) if folder.join(THEMES).is_dir() => {
                Ok(read::files_below(&folder.join(THEMES), "rhai")?.iter().map(|file| within(folder, file)).collect())
            }
            Contents::OnDisk(_) => Ok(Vec::new()),
            Contents::AtHand(files) => {
                let is_theme = |file: &&String| Path::new(file).starts_with(THEMES) && file.ends_with(".rhai");
                Ok(files.keys().filter(is_theme).cloned().collect())
            }
        }
    }

    /// All that a package of it holds.
    pub fn to_pack(&self) -> Result<Files, String> {
        let folder = match &self.contents {
            Contents::OnDisk(folder) => folder,
            Contents::AtHand(files) => return Ok(files.clone()),
        };
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut files = archive::Tally::default();
        for entry in WalkDir::new(folder).max_depth(read::MAX_FOLDER_DEPTH).into_iter().filter_entry(is_shown) {
            let path = entry.map_err(|error| cannot("read", folder, &error.into()))?.into_path();
            let name = within(folder, &path);
            if archive::belongs(&name) && path.is_file() {
                let bytes = read::bytes(&path, read::MAX_SCRIPT)?;
                files.add(name, bytes).map_err(|cause| format!("cannot pack {}: {cause}.", self.label))?;
            }
        }
        Ok(files.into())
    }
}

fn within(folder: &Path, file: &Path) -> String {
    file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/")
}
