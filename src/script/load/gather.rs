//! Finds every file of a program, by following imports from the files that are run for their own sake.

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashMap;

use crate::script::fault::Fault;
use crate::script::link::skim::{Skimmed, skim};
use crate::script::link::{Outline, Reader};
use crate::script::package::Package;
use crate::script::source::{GAME_FILE, MOD_FILE, PAGES_FILE, Root, Script, Sources};
use crate::script::{imports, profile};

const MAX_FILES: usize = 1_000;

/// A file that is run for its own sake, and not because another imports it.
pub struct Entry {
    pub file: usize,
    pub layer: usize,
    pub is_player: bool,
}

/// An import that leads to no file.
pub struct BrokenImport {
    pub file: usize,
    pub position: Position,
    pub reason: String,
}

/// Every file of a program, numbered in the order found.
#[derive(Default)]
pub struct Gathered {
    pub entries: Vec<Entry>,
    pub files: Vec<Script>,
    /// `None` where a file has a fault.
    pub outlines: Vec<Option<Outline>>,
    /// Present where the outline is of the skeleton alone.
    pub skimmed: Vec<Option<Skimmed>>,
    pub faults: Vec<Fault>,
    pub broken_imports: Vec<BrokenImport>,
}

pub fn gather(sources: &Sources, packages: &[Package]) -> Result<Gathered, Fault> {
    let game =
        sources.script(&Root::Game, GAME_FILE).ok_or_else(|| Fault::nowhere(format!("there is no {GAME_FILE}.")))?;
    let mods = (0..sources.mods.len())
        .filter_map(|index| Some((sources.script(&Root::Mod(index), MOD_FILE)?, index + 1, false)));
    let players = sources.files.keys().filter(|&path| sources.theme.as_ref() != Some(path));
    let players = players.filter_map(|path| Some((sources.single_file(path)?, sources.mods.len() + 1, true)));
    let mut gatherer = Gatherer::new(sources, packages);
    for (script, layer, is_player) in [(game, 0, false)].into_iter().chain(mods).chain(players) {
        let root = if layer == 0 { Root::Game } else { script.root.clone() };
        let file = gatherer.read(script);
        gatherer.found.entries.push(Entry { file, layer, is_player });
        let pages = (sources.with_pages && !is_player).then(|| sources.script(&root, PAGES_FILE)).flatten();
        if let Some(pages) = pages.filter(|pages| !gatherer.by_path.contains_key(&pages.path)) {
            let file = gatherer.read(pages);
            gatherer.found.entries.push(Entry { file, layer, is_player });
        }
    }
    Ok(gatherer.found)
}

/// Only this release's own scripts are known to have no mistakes, which a modder must hear of at once. A mod's wrappers
/// need whole functions, and a server or a profile would rather not pause for them later.
fn may_defer(sources: &Sources) -> bool {
    !sources.has_outside_files() && sources.pinned.is_empty() && !sources.with_pages && !profile::is_recording()
}

struct Gatherer<'a> {
    sources: &'a Sources,
    packages: &'a [Package],
    reader: Reader,
    found: Gathered,
    by_path: FxHashMap<String, usize>,
    /// What each import has meant so far, since asking the sources copies the file.
    by_import: FxHashMap<ImmutableString, Vec<(Root, usize)>>,
    /// The files that are being read, each imported by the one before.
    importers: Vec<usize>,
}

impl<'a> Gatherer<'a> {
    fn new(sources: &'a Sources, packages: &'a [Package]) -> Self {
        Self {
            sources,
            packages,
            reader: Reader::new(),
            found: Gathered::default(),
            by_path: FxHashMap::default(),
            by_import: FxHashMap::default(),
            importers: Vec::new(),
        }
    }

    /// Reads a script and all that it imports, and returns its number.
    fn read(&mut self, script: Script) -> usize {
        let (file, root) = (self.found.files.len(), script.root.clone());
        let skimmed = may_defer(self.sources).then(|| skim(&script));
        let text = skimmed.as_ref().map_or(&script, |skimmed| &skimmed.skeleton);
        let mut outline = self.reader.read(text, file).map_err(|fault| self.found.faults.push(fault)).ok();
        if let Some((outline, skimmed)) = outline.as_mut().zip(skimmed.as_ref()) {
            skimmed.bodies.iter().for_each(|body| outline.add_head(&body.head, file));
        }
        self.found.skimmed.push(skimmed);
        self.by_path.entry(script.path.clone()).or_insert(file);
        self.found.files.push(script);
        self.found.outlines.push(None);
        self.importers.push(file);
        for import in outline.iter_mut().flat_map(|outline| &mut outline.imports) {
            match self.find(&root, &import.path).and_then(|imported| self.check_circle(imported)) {
                Ok(imported) => import.file = Some(imported),
                Err(reason) => self.found.broken_imports.push(BrokenImport { file, position: import.position, reason }),
            }
        }
        self.importers.pop();
        self.found.outlines[file] = outline;
        file
    }

    fn find(&mut self, from: &Root, path: &ImmutableString) -> Result<usize, String> {
        if let Some((_, file)) = self.by_import.get(path).into_iter().flatten().find(|(root, _)| root == from) {
            return Ok(*file);
        }
        let script = imports::find(self.sources, self.packages, from, path)?;
        let file = match self.by_path.get(&script.path) {
            Some(&file) => file,
            None if self.found.files.len() >= MAX_FILES => {
                return Err(format!("a game has at most {MAX_FILES} scripts."));
            }
            None => self.read(script),
        };
        self.by_import.entry(path.clone()).or_default().push((from.clone(), file));
        Ok(file)
    }

    fn check_circle(&self, file: usize) -> Result<usize, String> {
        // Files are numbered as they are found, so the importers are in order.
        let Ok(start) = self.importers.binary_search(&file) else { return Ok(file) };
        let circle = self.importers[start..].iter().chain([&file]);
        let paths: Vec<&str> = circle.map(|&file| self.found.files[file].path.as_str()).collect();
        Err(format!("imports run in a circle: {}. Move what they share to a third file.", paths.join(" -> ")))
    }
}
