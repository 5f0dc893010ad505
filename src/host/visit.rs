//! One person's visit to a world. It is driven like a game, and decides which steps need the world's lock.

use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::clock::now;
use super::commands;
use super::news::Herald;
use super::settings::Origin;
use super::stay::{self, Stay};
use crate::play::{Actor, Game, Guest, Input, Outcome, Reply, Request, Setup, Step, Table};
use crate::script::Rules;
use crate::script::fault::Faults;
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Class};
use crate::script::meter::Meter;
use crate::script::output::Block;
use crate::script::source::Sources;
use crate::storage::world_file::WorldFile;

pub struct Visit {
    game: Game,
    actor: Actor,
    /// Shared with whoever may have to close it from another thread. Empty once they have.
    stay: Arc<Mutex<Option<Stay>>>,
    herald: Herald,
    /// Whether the command that is under way is one that plays.
    has_acted: bool,
}

impl Visit {
    /// Opens a world for someone who has yet to log in. The reply is the opening.
    pub fn begin(
        path: &str,
        meter: Meter,
        compile: impl FnOnce(Sources) -> Result<Rc<Rules>, Faults>,
    ) -> Result<(Self, Reply), Halt> {
        let (file, warnings) = WorldFile::open(Path::new(path))?;
        let Origin { sources, options } = Origin::read(&file.database)?;
        let setup = Setup { options, is_shared: true, meter, ..Setup::default() };
        let table = Table::empty(compile(sources).map_err(Halt::Fault)?, &setup);
        let (mut game, mut stay) = (Game::hosted(table, &commands::declarations()), Stay::new(file));
        stay.refresh(&mut game)?;
        let (name, round) = (&game.table().rules().manifest.about.name, game.table().world().clock().round);
        let welcome = format!("This is a shared world of {name}, at round {round}.");
        let advice = "Type `login NAME`, or `register NAME` if you are new. In a file, the password follows the name.";
        let opening = Reply { output: vec![Block::text(welcome), Block::text(advice)], warnings, ..Reply::default() };
        let (actor, stay) = (Actor::Guest(Guest::STRANGER), Arc::new(Mutex::new(Some(stay))));
        Ok((Self { game, actor, stay, herald: Herald::default(), has_acted: false }, opening))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn actor(&self) -> Actor {
        self.actor
    }

    /// A function that leaves the world cleanly, from any thread, as soon as the step that is under way is over.
    pub fn closer(&self) -> impl Fn() + Send + 'static {
        let stay = self.stay.clone();
        move || *stay.lock().unwrap_or_else(PoisonError::into_inner) = None
    }

    /// Catches up with the others, and plays the rounds that are due. Each moves the clock on in the transaction
    /// that plays it, so it is played once whoever sees it first.
    pub fn catch_up(&mut self, input: &Input) -> Step {
        // Leaving must work even when the file does not.
        let view = self.game.view(self.actor);
        if view.command(&input.line).is_some_and(|command| matches!(command.action, Action::BuiltIn(BuiltIn::Quit))) {
            return Step::Done(Reply::default());
        }
        self.step(|stay, game| {
            stay.refresh(game)?;
            stay.enforce_connect_time(game)?;
            let now = now()?;
            Ok(match game.table().rounds_due(now)? {
                Some(_) => stay.play(game, |locked| locked.game.tick(locked.standing.actor(), now)),
                None => Step::Done(Reply::default()),
            })
        })
    }

    pub fn submit(&mut self, input: &Input) -> Step {
        let (actor, view) = (self.actor, self.game.view(self.actor));
        let command = view.command(&input.line);
        self.has_acted =
            command.is_some_and(|found| matches!(found.action, Action::Script(_)) && found.class != Class::Look);
        if self.has_acted {
            return self
                .step(|stay, game| Ok(stay.play(game, |locked| locked.game.submit(locked.standing.actor(), input))));
        }
        let step = self.game.submit(actor, input);
        match stay::drive(&mut self.game, step, Duration::MAX) {
            Step::Done(Reply { request: Some(Request::Hosted(order)), .. }) => {
                self.step(|stay, game| commands::run(stay, game, *order, input))
            }
            step => step,
        }
    }

    pub fn resume(&mut self) -> Step {
        self.step(|stay, game| Ok(stay.play(game, |locked| locked.game.resume())))
    }

    pub fn stop(&mut self) -> Step {
        self.step(|stay, game| Ok(stay.play(game, |locked| locked.game.stop(&Halt::Interrupted))))
    }

    /// Adds what has come in for the guest to the reply to their command.
    pub fn bring_news(&mut self, reply: &mut Reply) {
        let has_acted = std::mem::take(&mut self.has_acted) && reply.outcome == Outcome::Ok;
        let mut stay = self.stay.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stay) = stay.as_mut().filter(|_| reply.request.is_none()) {
            self.herald.report(stay, &mut self.game, has_acted, reply);
            self.actor = stay.standing.actor();
        }
    }

    fn step(&mut self, work: impl FnOnce(&mut Stay, &mut Game) -> Result<Step, Halt>) -> Step {
        let mut stay = self.stay.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(stay) = stay.as_mut() else { return Halt::Interrupted.into() };
        let step = work(stay, &mut self.game).unwrap_or_else(Step::from);
        self.actor = stay.standing.actor();
        step
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.closer()();
    }
}
