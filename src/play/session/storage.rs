//! Saving, loading, migrating, reloading, and starting a replay.

use std::path::Path;

use super::{Session, Setup, real_name, set_options};
use crate::kernel::snapshot::{Contents, Snapshot};
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::play::journal::{Checkpoint, Journal};
use crate::play::save::{self, Save};
use crate::play::umpire::Umpire;
use crate::play::{Failure, Reply, files};
use crate::script::fault::explain;
use crate::script::halt::Halt;
use crate::script::manifest::Control;
use crate::script::meter::Budget;
use crate::script::output::Block;
use crate::script::source::{GameSource, Sources};
use crate::script::{Rules, data};

impl Session {
    /// The file that `save` and `load` mean by this name, or by none.
    pub fn save_path(&self, name: Option<&str>) -> Result<String, Halt> {
        let about = &self.manifest().about;
        match (name, &about.saves.suffix) {
            (Some(name), Some(_)) if name.contains(['/', '\\']) => {
                Err(Halt::Rejected(format!("`{name}` has a folder in it, but this game saves under plain names.")))
            }
            (Some(name), Some(suffix)) => Ok(format!("{}{suffix}", name.strip_suffix(suffix).unwrap_or(name))),
            (Some(path), None) => Ok(path.to_owned()),
            (None, suffix) => {
                let chosen = self.chosen_save_file().or(about.saves.file.clone()).or(suffix.clone());
                Ok(chosen.unwrap_or_else(|| format!("{}.save", about.name)))
            }
        }
    }

    /// The save file that was named on the command line, if one was.
    pub fn chosen_save_file(&self) -> Option<String> {
        self.setup.options.get(&self.manifest().control(Control::SaveFile)?.name)?.as_text().map(str::to_owned)
    }

    pub fn to_save(&self) -> Save<'_> {
        Save::new(self.rules(), self.umpire.stage(), &self.journal)
    }

    /// Saves, and keeps a copy of the replaced file if the game asks or if it was something else.
    pub fn save(&mut self, path: &str) -> Result<Vec<Block>, Halt> {
        let about = &self.manifest().about;
        let is_foreign = !save::may_replace(path, &about.name, about.version);
        let mut message = format!("Saved to {path}.");
        if Path::new(path).is_file() && (is_foreign || about.saves.backup) {
            let mut names =
                (0..).map(|number| if number == 0 { format!("{path}.bak") } else { format!("{path}.bak{number}") });
            let backup = names.find(|name| !is_foreign || !Path::new(name).exists()).unwrap_or_default();
            files::write_whole(&backup, |copy| std::io::copy(&mut std::fs::File::open(path)?, copy).map(drop))
                .map_err(Halt::Rejected)?;
            message = format!("Saved to {path}; the file that was there is now {backup}.");
        }
        self.to_save().write(path).map_err(Halt::Rejected)?;
        self.unsaved = false;
        Ok(vec![Block::text(message)])
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = false;
    }

    /// Replaces the game by a saved one, or changes nothing.
    pub fn load(&mut self, path: &str) -> Result<Reply, Failure> {
        let save = Save::read(path).map_err(Failure::Broken)?;
        let game = &self.manifest().about.name;
        if save.game != *game {
            return Err(Failure::Broken(format!("cannot load {path}: it is a game of {}, not of {game}.", save.game)));
        }
        let mut setup = self.setup.clone();
        // The command line's players are for the game that it started, unless they are needed for a bot.
        if !save.world.seats.iter().any(|seat| seat.player.starts_with(crate::play::bot::PREFIX)) {
            setup.launch.players.clear();
        }
        let rules = Rules::load(save.sources.clone().into_owned())
            .map_err(|faults| Failure::Broken(format!("cannot load {path}: {faults}")))?;
        let (mut loaded, mut reply) = Self::open(rules, setup, save, path)?;
        if self.rules().sources.has_outside_files() && !loaded.rules().sources.has_outside_files() {
            reply.output.insert(
                1,
                Block::text("It goes on under the rules that it was saved with; `reload` switches to yours."),
            );
        }
        std::mem::swap(&mut loaded.setup.launch, &mut self.setup.launch);
        *self = loaded;
        Ok(reply)
    }

    /// Goes on with a saved game, under rules that were loaded from the sources that it carries.
    pub fn open(rules: std::rc::Rc<Rules>, setup: Setup, save: Save, path: &str) -> Result<(Self, Reply), Failure> {
        let cannot = |cause: String| Failure::Broken(format!("cannot load {path}: {}.", cause.trim_end_matches('.')));
        let mut session = Self::empty(Umpire::new(rules), setup);
        let options_changed = session.adopt_options(&save);
        let mut world = save.world;
        let mut reseated = false;
        if !session.setup.launch.players.is_empty() {
            if session.setup.launch.players.len() != world.seats.len() {
                return Err(Failure::Usage(format!(
                    "{path} has {} seats, so name as many players.",
                    world.seats.len()
                )));
            }
            for (seat, player) in world.seats.iter_mut().zip(session.choose_players()?) {
                reseated |= *std::mem::replace(&mut seat.player, player.as_str().into()) != player;
            }
        }
        session.restore(world, save.game_version).map_err(cannot)?;
        session.start_bots(&session.players())?;
        session.journal = save.journal.into_owned();
        let mut reply = Reply { output: vec![Block::text(format!("Loaded {path}."))], ..Reply::default() };
        reply.output.extend(carried_rules(&session.rules().sources));
        let is_carried = |path: &String| session.rules().sources.mods.iter().any(|folder| folder.path == *path);
        if let Some(path) = session.setup.launch.mods.iter().find(|path| !is_carried(path)) {
            reply.output.push(Block::text(format!("It was saved without the mod {path}; `reload` adds it.")));
        }
        session.settle(&mut reply)?;
        if reseated || options_changed || save.rules != session.rules().fingerprint {
            session.start_checkpoint("the game was loaded");
        }
        session.greet(&mut reply)?;
        Ok((session, reply))
    }

    /// Takes the saved options, but this run's for those marked so. True if that could change play.
    fn adopt_options(&self, save: &Save) -> bool {
        let mut options = save.options.clone();
        let mut changed = false;
        for option in self
            .manifest()
            .options
            .iter()
            .filter(|option| option.settings.per_run || option.settings.controls.is_some())
        {
            let value =
                self.setup.options.get(&option.name).or(option.kind.default.as_ref()).cloned().unwrap_or_default();
            changed |=
                options.insert(option.name.clone(), value.clone()) != Some(value) && option.settings.controls.is_none();
        }
        set_options(&self.umpire, &options);
        changed
    }

    /// Brings a loaded game to a human's prompt: it may have been saved during a long command, or in a
    /// seat that is now a program's.
    fn settle(&mut self, reply: &mut Reply) -> Result<(), Halt> {
        if self.turns_left() > 0 {
            reply.output.extend(self.stop_turns(self.seat())?);
            let digest = self.digest();
            self.amend_entry(|entry| entry.digest = Some(digest));
        }
        if self.has_human() {
            self.umpire.play_programs(&mut self.programs, false)?;
            reply.output.extend(self.deliver(self.first_reader(), &[])?);
        }
        Ok(())
    }

    /// Puts a snapshot in place, after migrating it from the game's older version.
    pub fn restore(&self, mut snapshot: Snapshot, version: i64) -> Result<(), String> {
        let manifest = self.manifest();
        if version > manifest.about.version || version < 1 {
            return Err(format!(
                "it is from version {version} of {}, and this is version {}",
                manifest.about.name, manifest.about.version
            ));
        }
        for version in version..manifest.about.version {
            snapshot.contents = self.migrate(snapshot.contents, version)?;
        }
        for seat in &mut snapshot.seats {
            seat.player = real_name(manifest, &seat.player).map_err(|failure| failure.to_string())?.into();
        }
        *self.umpire.world_mut() = World::restore(manifest.schema.clone(), snapshot)
            .map_err(|cause| format!("it does not fit the rules: {cause}"))?;
        Ok(())
    }

    fn migrate(&self, mut contents: Contents, version: i64) -> Result<Contents, String> {
        let Some(hook) = self.manifest().handlers("migrate").first() else { return Ok(contents) };
        contents.expand().map_err(|cause| cause.0)?;
        let old: Value =
            serde_json::to_value(contents).and_then(serde_json::from_value).map_err(|cause| cause.to_string())?;
        let new = self.umpire.call(Budget::World, hook, &mut [data::from_value(&old), version.into()]);
        data::settings(&new.map_err(|halt| halt.to_string())?)
            .map_err(|error| format!("{}: `migrate` returned unfit data: {}", hook.place, explain(&error)))
    }

    /// Reads the scripts again and moves the game under them, or changes nothing.
    pub(super) fn reload(&mut self) -> Result<Vec<Block>, Halt> {
        let keep = |cause: String| Halt::Rejected(format!("{cause}\nThe old rules stay in force."));
        let sources = self
            .setup
            .launch
            .read_over((*self.rules().sources).clone())
            .map_err(|failure| keep(failure.to_string()))?;
        let rules = Rules::load(sources).map_err(|faults| keep(faults.to_string()))?;
        let fresh = Self::empty(Umpire::new(rules), self.setup.clone());
        set_options(&fresh.umpire, &self.umpire.stage().options.borrow());
        let snapshot = self.umpire.world().snapshot();
        fresh
            .restore(snapshot, self.manifest().about.version)
            .map_err(|cause| keep(format!("cannot keep this game: {}.", cause.trim_end_matches('.'))))?;
        self.umpire = fresh.umpire;
        self.start_checkpoint("the rules were reloaded");
        self.unsaved = true;
        Ok(vec![Block::text("Reloaded.")])
    }

    /// Begins the journal anew, from the world as it is.
    pub fn start_checkpoint(&mut self, reason: &str) {
        let checkpoint = Checkpoint::World(Box::new(self.umpire.world().snapshot()));
        self.journal = Journal { round_began: self.journal.round_began, ..Journal::from(checkpoint) };
        self.undo.clear();
        self.undo_barrier = Some(reason.to_owned());
    }

    /// The saved game as it was at its journal's checkpoint, ready for [`rerun`](Self::rerun). It writes
    /// no files and starts no programs.
    pub fn at_checkpoint(rules: std::rc::Rc<Rules>, save: &Save) -> Result<Self, Failure> {
        let mut session = Self::empty(Umpire::new(rules), Setup { dry_run: true, ..Setup::default() });
        set_options(&session.umpire, &save.options);
        session.programs.script = save.journal.bot_turns.iter().cloned().collect();
        match &save.journal.checkpoint {
            Checkpoint::World(world) => {
                session.restore((**world).clone(), save.game_version).map_err(Failure::Broken)?;
                session.journal = Journal::from(save.journal.checkpoint.clone());
            }
            Checkpoint::Setup { seed, players } => {
                session.setup.launch.players = players.clone();
                let players = session.choose_players()?;
                session.set_up(*seed, players)?;
            }
        }
        Ok(session)
    }
}

/// Says which outside scripts a save brought with it, since they may differ from those on disk.
fn carried_rules(sources: &Sources) -> Option<Block> {
    let game = match &sources.game {
        GameSource::Folder(folder) => Some(folder),
        GameSource::BuiltIn(_) => None,
    };
    let paths: Vec<&str> = game
        .into_iter()
        .chain(&sources.mods)
        .map(|folder| &folder.path)
        .chain(sources.files.keys())
        .map(String::as_str)
        .collect();
    (!paths.is_empty()).then(|| Block::text(format!("It goes on under its saved copy of {}.", paths.join(", "))))
}
