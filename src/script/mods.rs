//! The mods of a loaded game, and what they have changed.

use std::fmt;

use semver::Version;

use super::fault::Place;
use super::handler::Handler;
use super::package::Package;

#[derive(Debug, Clone)]
pub struct Mod {
    pub package: Package,
    /// Its own share of the `setup` hook.
    pub setup: Vec<Handler>,
    /// Each with the version that it leads to, the oldest first.
    pub migrations: Vec<(Version, Handler)>,
    /// What clears its traces from a world's data.
    pub removal: Option<Handler>,
}

impl From<Package> for Mod {
    fn from(package: Package) -> Self {
        Self { package, setup: Vec::new(), migrations: Vec::new(), removal: None }
    }
}

impl Mod {
    /// The migrations that a world has yet to go through, if it was last played under `version`.
    pub fn migrations_after<'a>(&'a self, version: &'a Version) -> impl Iterator<Item = &'a Handler> {
        self.migrations.iter().filter(move |(target, _)| target > version).map(|(_, handler)| handler)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Verb {
    Adds,
    Joins,
    Wraps,
    Replaces,
}

impl fmt::Display for Verb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Adds => "adds",
            Self::Joins => "joins",
            Self::Wraps => "wraps",
            Self::Replaces => "replaces",
        })
    }
}

#[derive(Debug, Clone)]
pub struct Change {
    /// The mod's name.
    pub author: String,
    pub verb: Verb,
    pub subject: String,
    pub place: Place,
}
