//! A game of one's own: a runner, the clock, autosave, and the commands that reach files.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use super::autosave::{Autosave, Places};
use super::command_line::{CommandLine, launch_hook};
use super::launch::Launch;
use super::outlook::Outlook;
use super::reload;
use super::runner::Runner;
use super::saves::{self, Stored};
use super::session::{self, Attendant, Session};
use crate::host::clock::now;
use crate::kernel::value::Value;
use crate::play::{Actor, Input, Manner, Outcome, Pause, Reloading, Reply, Request, Setup, Step, read_plain};
use crate::script::fault::Fault;
use crate::script::halt::{Halt, Question};
use crate::script::output::Block;
use crate::script::types::Form;
use crate::storage::read;

pub struct Solo {
    runner: Runner,
    launch: Launch,
    setup: Setup,
    places: Places,
    autosave: Autosave,
    /// Whether the game is a new one that has yet to be launched.
    is_new: bool,
    /// False once the player has said not to save.
    keeps: bool,
}

impl Solo {
    /// `origin` is the file that the game came from, unless it is new.
    pub fn new(
        mut runner: Runner,
        launch: Launch,
        setup: Setup,
        places: Places,
        origin: Option<&Path>,
        opening: &mut Reply,
    ) -> Self {
        start_the_clock(&mut runner, opening);
        let autosave = Autosave::begin(&places, runner.table(), origin, opening);
        Self { runner, launch, setup, places, autosave, is_new: origin.is_none(), keeps: true }
    }

    fn heed(&mut self, request: Request, input: &Input) -> Result<Step, Halt> {
        Ok(Step::Done(match request {
            Request::Read(paths) => {
                let mut input = input.clone();
                for path in paths {
                    input.files.insert(path.clone(), read::text(path, read::MAX_DATA).map_err(Halt::Rejected)?);
                }
                return Ok(self.submit(&input));
            }
            Request::Save(name) => self.save(name)?,
            Request::Load(name) => self.load(&self.file(name)?)?,
            Request::Reload(change) => self.reload(&change)?,
            Request::Quit(answer) => self.quit(answer.as_ref().or(input.answers.first()), input.attended)?,
            other => Reply { request: Some(other), ..Reply::default() },
        }))
    }

    fn file(&self, name: Option<String>) -> Result<String, Halt> {
        let manifest = &self.runner.table().rules().manifest;
        name.map_or_else(
            || Ok(saves::usual_file(manifest, &self.setup.options)),
            |name| saves::named_file(manifest, &name),
        )
    }

    fn save(&mut self, name: Option<String>) -> Result<Reply, Halt> {
        let path = self.file(name)?;
        let backup = self.autosave.save(self.runner.table(), &path).map_err(Halt::Rejected)?;
        Ok(Reply::saying(saves::confirmation("Saved to", path, backup)))
    }

    /// Replaces the game by a saved one, or changes nothing.
    fn load(&mut self, path: &str) -> Result<Reply, Halt> {
        let stored = Stored::read(path, &self.launch)?;
        // The command line's theme and players are for the game that it started, unless a bot needs naming.
        let setup = Setup {
            players: if stored.has_bots() { self.setup.players.clone() } else { Vec::new() },
            ..self.setup.clone()
        };
        let rules = stored.rules(&Launch { theme: None, players: Vec::new(), ..self.launch.clone() })?;
        let drops_scripts =
            self.runner.table().rules().sources.has_outside_files() && !rules.sources.has_outside_files();
        let (runner, mut reply) = stored.open(rules, &setup, path, &self.launch.mods)?;
        if runner.table().seating().humans() == 0 {
            return Err(Halt::Rejected(format!("no seat of {path} is `human`. To take one, use --load with --seats.")));
        }
        if drops_scripts {
            let note = "It goes on under the rules that it was saved with; `reload` switches to yours.";
            reply.output.insert(1, Block::text(note));
        }
        let is_going_back = self.autosave.is_named(path.as_ref());
        self.autosave.leave(self.runner.table(), !is_going_back, &mut reply);
        self.runner = runner;
        start_the_clock(&mut self.runner, &mut reply);
        let places = Places { is_insistent: self.places.shelf.is_none(), ..self.places.clone() };
        let has_failed = self.autosave.has_failed;
        self.autosave = Autosave::begin(&places, self.runner.table(), Some(path.as_ref()), &mut reply);
        self.autosave.has_failed |= has_failed;
        Ok(reply)
    }

    fn reload(&mut self, change: &Reloading) -> Result<Reply, Halt> {
        let (table, launch) = reload::under_new_rules(self.runner.table(), &self.launch, &self.setup, change)?;
        let reply = reload::confirmation(self.runner.table().rules(), table.rules(), &launch);
        self.runner.move_to(table);
        self.launch = launch;
        Ok(reply)
    }

    fn quit(&mut self, answer: Option<&String>, can_ask: bool) -> Result<Reply, Halt> {
        let wants_save = match answer {
            Some(answer) if answer.is_empty() => Some(true),
            Some(answer) => Some(read_plain(&Form::Flag, answer).map_err(Halt::Rejected)? == Value::Bool(true)),
            None if can_ask && self.autosave.is_at_risk(self.runner.table()) => {
                return Err(Question::yes_or_no(format!("Save to {} first?", self.file(None)?), true).into());
            }
            None => None,
        };
        let reply = if wants_save == Some(true) { self.save(None)? } else { Reply::default() };
        self.keeps = wants_save != Some(false);
        Ok(Reply { request: Some(Request::Quit(None)), ..reply })
    }

    /// All that the `launch` hook learns of the disk.
    fn files_in_sight(&self) -> Value {
        let manifest = &self.runner.table().rules().manifest;
        let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| CommandLine::of(manifest).watched_prefixes.iter().any(|prefix| name.starts_with(prefix)));
        names.sort();
        let save = saves::usual_file(manifest, &self.setup.options);
        let fields = [
            ("save_exists", Value::Bool(Path::new(&save).is_file())),
            ("save", save.into()),
            ("watched", names.into_iter().map(Value::from).collect::<Vec<_>>().into()),
        ];
        BTreeMap::from(fields.map(|(name, value)| (name.to_owned(), value))).into()
    }

    fn autosaving(&mut self, mut step: Step) -> Step {
        if let Step::More(Pause::BetweenTurns(progress)) = &mut step {
            self.autosave.consider(self.runner.game(), &mut progress.news);
        }
        step
    }
}

/// A round that passes in real time begins with the game, and not with its first command.
fn start_the_clock(runner: &mut Runner, opening: &mut Reply) {
    if runner.table().journal().round_began.is_none() {
        opening.append(tick(runner).into_reply());
    }
}

fn tick(runner: &mut Runner) -> Step {
    if runner.table().rules().manifest.handlers("pace").is_empty() {
        return Step::Done(Reply::default());
    }
    now().map_or_else(Step::from, |now| runner.drive(|game| game.tick(Actor::Keyboard, now)))
}

impl Session for Solo {
    fn view(&self) -> Rc<dyn Outlook> {
        Session::view(&self.runner)
    }

    fn manner(&self) -> Manner {
        self.runner.manner()
    }

    fn catch_up(&mut self, _: &Input) -> Step {
        let step = tick(&mut self.runner);
        self.autosaving(step)
    }

    fn submit(&mut self, input: &Input) -> Step {
        match self.runner.submit(input) {
            Step::Done(Reply { request: Some(request), .. }) if !matches!(request, Request::Export(_)) => {
                self.heed(request, input).unwrap_or_else(Step::from)
            }
            step => self.autosaving(step),
        }
    }

    fn resume(&mut self) -> Step {
        let step = self.runner.resume();
        self.autosaving(step)
    }

    fn stop(&mut self) -> Step {
        self.runner.stop()
    }

    fn conclude(&mut self, reply: &mut Reply) {
        self.autosave.consider(self.runner.game(), reply);
    }

    fn launch(&mut self, attendant: &mut dyn Attendant, opening: Reply) -> Reply {
        let hook = launch_hook(&self.runner.table().rules().manifest).cloned();
        let Some(hook) = hook.filter(|_| std::mem::take(&mut self.is_new)) else { return opening };
        let (files, mut input) = (self.files_in_sight(), Input { attended: true, ..Input::default() });
        let interview = |runner: &mut Runner, input: &Input| runner.drive(|game| game.interview(&hook, &files, input));
        let mut opening = session::conduct(&mut self.runner, attendant, &mut input, opening, interview);
        let ending = match opening.request.take() {
            Some(Request::Heed(next)) if next == "play" => return opening,
            Some(Request::Heed(next)) if next == "save" => self.save(None).map(|saved| opening.add_news(saved)),
            Some(Request::Heed(next)) if next != "quit" => {
                let message = format!("`launch` returns \"play\", \"quit\" or \"save\", not {next}.");
                Err(Fault::new((*hook.place).clone(), message).into())
            }
            _ => Ok(()),
        };
        ending.unwrap_or_else(|halt| opening.fail(&halt));
        let outcome = if opening.outcome == Outcome::Ok { Outcome::Ok } else { Outcome::Error };
        Reply { outcome, request: Some(Request::Quit(None)), ..opening }
    }

    fn close(&mut self) -> Reply {
        let mut reply = Reply::default();
        if self.autosave.leave(self.runner.table(), self.keeps, &mut reply) && self.places.shelf.is_some() {
            reply.output.push(Block::text("The game is saved, and will be resumed when you start it here again."));
        }
        Reply { outcome: if self.autosave.has_failed { Outcome::Error } else { Outcome::Ok }, ..reply }
    }
}
