//! What a mod says of itself, which is read without running it, and the order in which mods load.

use std::collections::BTreeMap;

use rhai::Dynamic;
use semver::{Version, VersionReq};
use serde::Deserialize;

use super::fault::{Fault, Faults, Place, explain};
use super::link::Reader;
use super::source::{Folder, MOD_FILE, Root, Script};
use super::{Fallible, data};
use crate::kernel::ensure;

/// The function whose call describes a mod.
pub const DECLARATION: &str = "mod";
const MAX_NAME: usize = 64;

#[derive(Debug, Clone)]
pub struct Package {
    pub name: String,
    pub version: Version,
    pub summary: String,
    /// The game that it is for, unless it suits any.
    pub game: Option<String>,
    pub requires: BTreeMap<String, VersionReq>,
    /// Where it was read from, as the user named it.
    pub path: String,
    /// Its `mod(...)` line, if it has one.
    pub place: Option<Place>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Declared {
    name: Option<String>,
    version: Option<String>,
    summary: String,
    game: Option<String>,
    requires: BTreeMap<String, String>,
}

impl Package {
    pub fn of(folder: &Folder) -> Result<Self, Fault> {
        let plain = Self {
            name: folder.name().to_owned(),
            version: Version::new(0, 0, 0),
            summary: String::new(),
            game: None,
            requires: BTreeMap::new(),
            path: folder.path.clone(),
            place: None,
        };
        let text = folder.files.get(MOD_FILE).cloned().unwrap_or_default();
        let script = Script { path: format!("{}/{MOD_FILE}", folder.path), text, root: Root::Game };
        let outline = Reader::new().read(&script, 0)?;
        let Some((position, settings)) = outline.declaration(DECLARATION) else { return Ok(plain) };
        let place = Place::at(&script, position);
        let declared = plain.with(settings).map_err(|error| Fault::new(place.clone(), explain(&error)))?;
        Ok(Self { place: Some(place), ..declared })
    }

    fn with(self, settings: Option<Dynamic>) -> Fallible<Self> {
        let settings = settings.ok_or("`mod(...)` is read before anything runs, so write its values out in full.")?;
        let Declared { name, version, summary, game, requires } = data::settings(&settings)?;
        name.iter().chain(requires.keys()).try_for_each(|name| check_name(name))?;
        let read = |(name, range): (String, String)| match range.parse() {
            Ok(range) => Ok((name, range)),
            Err(cause) => Err(format!("`{range}` is not a range of versions, such as \"^1.2\": {cause}.")),
        };
        Ok(Self {
            name: name.unwrap_or(self.name),
            version: version.as_deref().map_or(Ok(self.version), parse_version)?,
            requires: requires.into_iter().map(read).collect::<Result<_, _>>()?,
            summary,
            game,
            ..self
        })
    }

    /// Whether two are versions of one mod.
    pub fn is_same_mod(&self, other: &Self) -> bool {
        self.name == other.name || self.path == other.path
    }

    pub fn fault(&self, message: String) -> Fault {
        Fault { message, trail: self.place.iter().cloned().collect() }
    }

    fn unmet(&self, name: &str, range: &VersionReq, all: &[Self]) -> Option<Fault> {
        let lack = match all.iter().find(|other| other.name == name) {
            Some(found) if range.matches(&found.version) => return None,
            Some(found) => format!("but {} is version {}", found.path, found.version),
            None => format!("which is not loaded. Add it, as with `--mod {name}`"),
        };
        Some(self.fault(format!("{} requires the mod {name} {range}, {lack}.", self.name)))
    }
}

/// A mod's name is also that of a file, and the start of a path in `import`.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    ensure!(
        is_plain && name.starts_with(char::is_alphanumeric) && name.len() <= MAX_NAME,
        "`{name}` cannot name a mod: use up to {MAX_NAME} letters, digits, _ and -."
    );
    Ok(())
}

pub fn parse_version(text: &str) -> Result<Version, String> {
    text.parse().map_err(|cause| format!("`{text}` is not a version, such as \"1.0.0\": {cause}."))
}

/// Puts each mod after those that it requires, and otherwise keeps the order given. Returns what each says of itself.
pub fn arrange(folders: &mut Vec<Folder>) -> Result<Vec<Package>, Faults> {
    let packages = folders.iter().map(Package::of).collect::<Result<Vec<_>, _>>()?;
    let faults = conflicts(&packages);
    if !faults.is_empty() {
        return Err(Faults(faults));
    }
    let mut waiting: Vec<(Package, Folder)> = packages.into_iter().zip(folders.drain(..)).collect();
    let mut arranged = Vec::new();
    while !waiting.is_empty() {
        let is_waiting = |name: &String| waiting.iter().any(|(other, _)| other.name == *name);
        let Some(next) = waiting.iter().position(|(package, _)| !package.requires.keys().any(is_waiting)) else {
            let names: Vec<&str> = waiting.iter().map(|(package, _)| package.name.as_str()).collect();
            return Err(waiting[0].0.fault(format!("`requires` runs in a circle among {}.", names.join(", "))).into());
        };
        let (package, folder) = waiting.remove(next);
        arranged.push(package);
        folders.push(folder);
    }
    Ok(arranged)
}

fn conflicts(packages: &[Package]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (position, package) in packages.iter().enumerate() {
        // Mods that are only named after their folders may share a name.
        let is_twin = |other: &&Package| other.name == package.name && other.place.is_some() && package.place.is_some();
        if let Some(twin) = packages[..position].iter().find(is_twin) {
            faults.push(package.fault(format!("the mod {} is already loaded, from {}.", twin.name, twin.path)));
        }
        faults.extend(package.requires.iter().filter_map(|(name, range)| package.unmet(name, range, packages)));
    }
    faults
}
