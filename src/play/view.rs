//! What one actor may see of a game, and what they may type. Nothing here changes anything.

use std::collections::BTreeMap;

use rhai::Dynamic;
use serde::Serialize;

use super::actor::{Actor, NOBODY};
use super::arguments::Binder;
use super::field::Field;
use super::logbook::Message;
use super::menu::Menu;
use super::pages::Pages;
use super::resolve::resolve;
use super::step::Glimpse;
use super::words::Words;
use super::{complete, letters, random, secrets};
use crate::kernel::Seat;
use crate::kernel::board::Square;
use crate::kernel::rng::Stream;
use crate::kernel::value::Value;
use crate::script::halt::{Halt, Question};
use crate::script::manifest::{Class, Command, Mode, Rights};
use crate::script::output::Block;
use crate::script::picture::Picture;
use crate::script::types::Type;
use crate::script::{Fallible, Rules, api, data};

/// It borrows nothing, so a line editor can hold one.
#[derive(Clone)]
pub struct View(pub(super) Menu);

/// A command that can be given now, as a front end would list it or make a form for it.
#[derive(Debug, Serialize)]
pub struct Offer {
    pub name: String,
    pub summary: String,
    pub class: Class,
    pub shorts: Vec<String>,
    pub arguments: Vec<Field>,
}

impl View {
    pub fn seat(&self) -> Seat {
        self.0.seat
    }

    pub fn mode(&self) -> &Mode {
        self.0.mode()
    }

    pub fn prompt(&self) -> &str {
        self.mode().prompt.as_ref().unwrap_or(&self.mode().name)
    }

    /// Whether this is a guest whose turn has yet to come.
    pub fn is_waiting(&self) -> bool {
        self.0.is_waiting()
    }

    /// Whether anyone else may be sitting at this keyboard.
    pub fn is_hot_seat(&self) -> bool {
        self.0.actor == Actor::Keyboard && self.0.umpire.world().human_seats().nth(1).is_some()
    }

    /// Whether this is a guest who has nothing to do until others have played.
    pub fn has_ended_turn(&self) -> bool {
        self.is_waiting() || (self.0.umpire.is_simultaneous() && self.0.umpire.world().ending(self.seat()) > 0)
    }

    pub fn has_letters(&self) -> bool {
        letters::are_waiting(&self.0.umpire, self.seat())
    }

    pub fn status(&self) -> Result<Vec<(String, Value)>, Halt> {
        let (umpire, mut fields) = (&self.0.umpire, Vec::new());
        for handler in umpire.manifest().handlers("status").iter().filter(|_| self.seat() != NOBODY) {
            fields.extend(umpire.consult(handler, &mut [umpire.handle(self.seat(), Rights::View)], api::pairs)?);
        }
        Ok(fields)
    }

    /// What key mode draws.
    pub fn screen(&self) -> Result<Option<Picture>, Halt> {
        self.consult("screen", |value| value.try_cast_result().map_err(|other| data::expected("a picture", &other)))
    }

    /// What key mode puts beside the map.
    pub fn sidebar(&self) -> Result<Vec<Block>, Halt> {
        let (umpire, seat) = (&self.0.umpire, self.seat());
        if seat == NOBODY {
            Ok(Vec::new())
        } else {
            umpire.overhear(seat, || umpire.run_late_hook("sidebar", seat, Rights::View, &[]))
        }
    }

    /// The seat's latest messages, oldest first.
    pub fn messages(&self, most: usize) -> Vec<Message> {
        let mut latest: Vec<Message> =
            self.0.umpire.logbook.borrow().of(self.seat()).rev().take(most).cloned().collect();
        latest.reverse();
        latest
    }

    /// The line that shows a square, if the game has a command for that.
    pub fn jump_to(&self, square: Square) -> Option<String> {
        let (command, board) = (self.rules().manifest.about.jump.as_ref()?, self.0.umpire.world().board());
        (square < board.area()).then(|| format!("{command} {}", board.label(square)))
    }

    pub fn is_administrator(&self) -> bool {
        matches!(self.0.actor, Actor::Guest(guest) if guest.is_admin)
    }

    pub fn rules(&self) -> &Rules {
        &self.0.umpire.rules
    }

    pub fn pages(&self) -> Pages<'_> {
        Pages(&self.0)
    }

    /// What there is to see just now, on this page or else in key mode.
    pub(super) fn glimpse(&self, page: Option<&str>) -> Glimpse {
        let takes_keys = page.is_none() && self.mode().keys.is_some();
        Glimpse {
            screen: takes_keys.then(|| self.screen().ok().flatten()).flatten(),
            page: page.and_then(|address| self.pages().draw(address).ok().flatten()),
        }
    }

    /// The arguments that a line lacks, by name. It is an error if the line starts with no command.
    pub fn blanks(&self, line: &str) -> Result<Vec<(&str, &Type)>, Halt> {
        complete::blanks(&self.0, line).map(|(_, open)| open.iter().map(|(name, kind)| (name.as_str(), kind)).collect())
    }

    pub fn field(&self, label: String, kind: &Type) -> Field {
        Field::offered(&self.0, label, kind)
    }

    /// The commands that can be given now.
    pub fn offered(&self) -> impl Iterator<Item = &Command> {
        self.0.offered()
    }

    fn consult<T>(&self, hook: &str, read: fn(Dynamic) -> Fallible<T>) -> Result<Option<T>, Halt> {
        if self.seat() == NOBODY { Ok(None) } else { self.0.umpire.consult_hook(hook, self.seat(), Rights::View, read) }
    }

    /// Those of the commands on offer that are wanted, with the choices for their arguments.
    pub fn commands(&self, wanted: impl Fn(&Command) -> bool) -> impl Iterator<Item = Offer> {
        self.0.offered_that(wanted).map(|command| Offer {
            name: command.name.clone(),
            summary: command.summary.clone(),
            class: command.class,
            shorts: command.shorts_in(&self.mode().name).map(str::to_owned).collect(),
            arguments: command
                .arguments
                .iter()
                .map(|(name, kind)| Field::offered(&self.0, name.clone(), kind))
                .collect(),
        })
    }

    /// The command that a line starts with.
    pub fn command(&self, line: &str) -> Option<&Command> {
        resolve(&self.0, &mut Words::new(line)).ok()
    }

    /// Every key of this mode, with the line that it stands for.
    pub fn keys(&self) -> BTreeMap<String, String> {
        let Some(named) = &self.mode().keys else { return BTreeMap::new() };
        let commands: Vec<&Command> = self.0.offered_that(|command| !command.shorts.is_empty()).collect();
        let shorts = commands.into_iter().rev().flat_map(|command| {
            command.shorts_in(&self.mode().name).map(|short| (short.to_owned(), command.name.clone()))
        });
        shorts.chain(named.clone()).collect()
    }

    /// The command line that a key stands for in this mode.
    pub fn key(&self, key: &str) -> Option<String> {
        let mode = self.mode();
        let short = || self.commands(|command| command.shorts_in(&mode.name).any(|short| short == key)).next();
        mode.keys.as_ref()?.get(key).cloned().or_else(|| short().map(|offer| offer.name))
    }

    /// Where the last word starts, and what it could become; `None` for a file name.
    pub fn complete(&self, line: &str) -> Option<(usize, Vec<String>)> {
        complete::complete(&self.0, line)
    }

    pub fn hint(&self, line: &str) -> Option<String> {
        complete::hint(&self.0, line)
    }

    pub fn wanted(&self, line: &str) -> Option<Field> {
        complete::wanted(&self.0, line)
    }

    /// Where the first secret starts, from which on the line should not be shown.
    pub fn secret_start(&self, line: &str) -> Option<usize> {
        secrets::secret_start(&self.0, line)
    }

    /// The line without its prose.
    pub fn without_prose<'a>(&self, line: &'a str) -> &'a str {
        secrets::without_prose(&self.0, line)
    }

    /// The line as it may be echoed and remembered.
    pub fn masked(&self, line: &str) -> String {
        secrets::masked(&self.0, line)
    }

    /// Says why an answer makes no sense, if it makes none.
    pub fn judge(&self, question: &Question, answer: &str) -> Result<(), Halt> {
        if answer.is_empty() {
            Ok(())
        } else {
            Binder::new(&self.0.umpire, self.seat()).answer(question, answer).map(drop)
        }
    }

    pub fn random_line(&self, dice: &mut Stream, wanted: impl Fn(&Command) -> bool) -> Result<String, Halt> {
        random::random_line(&self.0, dice, wanted)
    }
}
