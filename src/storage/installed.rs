//! The mods that a user has installed: a zip file for each, in their data folder.

use std::path::PathBuf;

use super::archive::{self, Files};
use super::cause::cannot;
use super::export::make_folder;
use super::read::files_below;
use super::spot::Spot;
use crate::script::package::check_name;

pub struct Installed(PathBuf);

impl Installed {
    pub fn find() -> Result<Self, String> {
        let data = dirs::data_dir().ok_or("there is no data folder to keep mods in. Set HOME.")?;
        Ok(Self(data.join("satrap/mods")))
    }

    /// The file of a mod, if it is installed.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.path(name).ok().filter(|path| path.is_file())
    }

    pub fn names(&self) -> Vec<String> {
        let files = files_below(&self.0, "zip").unwrap_or_default();
        files.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
    }

    /// Games under way carry their own copy of a mod, so an earlier version need not be kept.
    pub fn add(&self, name: &str, files: &Files) -> Result<(), String> {
        let path = self.path(name)?;
        make_folder(&self.0)?;
        archive::write(&path, name, files, true).map(drop)
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        let path = self.path(name)?;
        Spot::take(&path).and_then(Spot::remove).map_err(|error| cannot("remove", &path, &error))
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        check_name(name).map(|()| self.0.join(format!("{name}.zip")))
    }
}
