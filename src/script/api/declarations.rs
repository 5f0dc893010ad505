//! What has been declared so far, while scripts load.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use rhai::{Dynamic, Position};

use crate::kernel::ensure;
use crate::script::Fallible;
use crate::script::extension::Extension;
use crate::script::fault::{Fault, Place};
use crate::script::link::Symbols;
use crate::script::manifest::{Hook, Manifest};
use crate::script::mods::{Change, Mod, Verb};
use crate::script::package::Package;
use crate::script::program::Index;
use crate::script::rewiring::Rewiring;
use crate::script::source::{Root, Sources, THEME_PATCH_FILE};
use crate::script::theme::Theme;
use crate::script::types::Type;

/// The theme is read when it is first asked for, by which time the game has named its default and its shape.
#[derive(Default)]
pub struct ThemeState {
    pub shape: Option<Type>,
    pub loaded: Option<(Option<Rc<Theme>>, Dynamic)>,
    pub faults: Vec<Fault>,
}

/// The manifest while it is being written.
pub struct Declarations {
    pub(super) sources: Rc<Sources>,
    pub(super) index: Rc<Index>,
    pub(super) symbols: Rc<Symbols>,
    pub(super) extension: &'static Extension,
    /// The mods, in the order of loading.
    pub(super) packages: Vec<Package>,
    pub(super) rewiring: RefCell<Rewiring>,
    pub(super) theme: RefCell<ThemeState>,
    manifest: RefCell<Option<Manifest>>,
    layer: Cell<usize>,
    in_player: Cell<bool>,
    position: Cell<(usize, Position)>,
}

impl Declarations {
    pub fn new(
        sources: Rc<Sources>,
        index: Rc<Index>,
        symbols: Rc<Symbols>,
        extension: &'static Extension,
        packages: &[Package],
    ) -> Self {
        let mut manifest = Manifest { mods: packages.iter().cloned().map(Mod::from).collect(), ..Manifest::default() };
        for (position, package) in packages.iter().enumerate() {
            let Some(patch) = sources.script(&Root::Mod(position), THEME_PATCH_FILE) else { continue };
            let (author, place) = (package.name.clone(), Place::new(&patch, 1));
            manifest.changes.push(Change { author, verb: Verb::Adds, subject: "to the theme".into(), place });
        }
        for &(name, parameters) in extension.hooks {
            manifest.hooks.insert(name.into(), Hook { parameters: parameters.into(), single: true, ..Hook::default() });
        }
        Self {
            sources,
            index,
            symbols,
            extension,
            packages: packages.to_vec(),
            rewiring: RefCell::default(),
            theme: RefCell::default(),
            manifest: RefCell::new(Some(manifest)),
            layer: Cell::new(0),
            in_player: Cell::new(false),
            position: Cell::new((0, Position::START)),
        }
    }

    pub fn enter(&self, layer: usize, is_player: bool) {
        self.layer.set(layer);
        self.in_player.set(is_player);
    }

    pub fn set_place(&self, file: usize, position: Position) {
        self.position.set((file, position));
    }

    /// Changes the manifest on the loader's behalf.
    pub fn amend(&self, change: impl FnOnce(&mut Manifest)) {
        self.manifest.borrow_mut().as_mut().map(change);
    }

    pub fn take_rewiring(&self) -> Rewiring {
        self.rewiring.take()
    }

    /// Ends the declarations, and adds the theme's faults to the rest.
    pub fn close(&self, faults: &mut Vec<Fault>) -> Manifest {
        faults.append(&mut self.theme.borrow_mut().faults);
        self.manifest.take().unwrap_or_default()
    }

    pub(super) fn layer(&self) -> usize {
        self.layer.get()
    }

    /// The mod that is running, if one is.
    pub(super) fn package(&self) -> Option<&Package> {
        self.packages.get(self.mod_position()?)
    }

    /// Its entry in the manifest.
    pub(super) fn running_mod<'a>(&self, manifest: &'a mut Manifest) -> Option<&'a mut Mod> {
        manifest.mods.get_mut(self.mod_position()?)
    }

    /// Layer 0 is the game's.
    fn mod_position(&self) -> Option<usize> {
        self.layer().checked_sub(1)
    }

    /// Records a change, if it is a mod that makes it.
    pub(super) fn note(&self, manifest: &mut Manifest, verb: Verb, subject: String) {
        let change = |package: &Package| Change { author: package.name.clone(), verb, subject, place: self.place() };
        manifest.changes.extend(self.package().map(change));
    }

    pub(super) fn file(&self) -> usize {
        self.position.get().0
    }

    pub(super) fn place(&self) -> Place {
        self.index.place_at(self.file(), self.position.get().1)
    }

    /// The manifest, whoever is asking, for as long as loading lasts.
    pub fn peek<T>(&self, read: impl FnOnce(&Manifest) -> T) -> Option<T> {
        self.manifest.borrow().as_ref().map(read)
    }

    pub(super) fn manifest(&self) -> Fallible<RefMut<'_, Manifest>> {
        ensure!(!self.in_player.get(), "an AI's file cannot declare rules. Make a mod for that.");
        RefMut::filter_map(self.manifest.borrow_mut(), Option::as_mut)
            .map_err(|_| "declarations belong at the top level of a file, where they run once.".into())
    }
}
