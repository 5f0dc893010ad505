//! Checking a command's arguments against their types, whether typed as words or passed by an AI.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use rhai::{Array, Dynamic};
use sha2::{Digest, Sha256};

use super::number::{self, Unreadable};
use super::salt;
use super::umpire::{Arguments, Umpire};
use super::words::Words;
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::script::access::Access;
use crate::script::api::Entity;
use crate::script::data;
use crate::script::halt::{Halt, Question};
use crate::script::manifest::Rights;
use crate::script::manifest::{Class, Command};
use crate::script::style::Style;
use crate::script::suggest::{alternatives, did_you_mean, excerpt};
use crate::script::types::{Choices, Form, Names, Type};

/// Ends the arguments, so that answers can follow although optional ones were left out.
pub const ANSWERS_MARK: &str = "--";
const EXPORT_MARK: &str = ">";
/// A secret in this form is already a digest, which is how the journal holds it.
const DIGEST_PREFIX: &str = "sha256:";

#[derive(Default)]
pub struct Bound {
    pub arguments: Arguments,
    pub answers: Vec<String>,
    /// The files that the user named, and that the command may therefore write.
    pub paths: Vec<String>,
    /// Where each secret stands in the line, with its digest.
    pub secrets: Vec<(Range<usize>, String)>,
    /// The secrets as they were typed, which only the host of a shared world may read.
    pub passwords: Vec<String>,
    pub export: Option<String>,
    /// Files that the command takes as arguments, and whose text was not to hand.
    pub unread: Vec<String>,
}

impl Bound {
    /// The line with each secret replaced by what `show` makes of its digest.
    pub fn with_secrets(&self, line: &str, show: fn(&str) -> &str) -> String {
        let mut line = line.to_owned();
        for (place, digest) in self.secrets.iter().rev() {
            line.replace_range(place.clone(), &format!("{} ", show(digest)));
        }
        line.trim().to_owned()
    }
}

pub struct Binder<'a> {
    umpire: &'a Umpire,
    seat: Seat,
    /// What the command may do with the entities among its arguments.
    rights: Rights,
    /// Present if the words are the user's own, and so may name files: the text of those that have been read.
    files: Option<&'a BTreeMap<String, String>>,
    unread: RefCell<Vec<String>>,
}

impl<'a> Binder<'a> {
    /// For looking at words, and for the answers to questions.
    pub fn new(umpire: &'a Umpire, seat: Seat) -> Self {
        Self { umpire, seat, rights: Rights::View, files: None, unread: RefCell::default() }
    }

    pub fn for_command(umpire: &'a Umpire, seat: Seat, command: &Command) -> Self {
        Self { rights: command.rights(), ..Self::new(umpire, seat) }
    }

    pub fn with_files(self, files: Option<&'a BTreeMap<String, String>>) -> Self {
        Self { files, ..self }
    }

    pub fn words(&self, command: &Command, mut words: Words) -> Result<Bound, Halt> {
        let mut bound = Bound::default();
        let at_end = |words: &Words| {
            words.is_done()
                || words
                    .peek()
                    .is_some_and(|next| next == ANSWERS_MARK || (next == EXPORT_MARK && command.class == Class::Look))
        };
        for (position, (name, kind)) in command.arguments.iter().enumerate() {
            let takes_rest = matches!(kind.form, Form::Text) && position + 1 == command.arguments.len();
            let value = match &kind.form {
                _ if takes_rest && (words.is_done() || !at_end(&words)) => words.take_rest().map(Dynamic::from),
                _ if at_end(&words) => None,
                _ if let Some(value) = word_value(kind, || words.peek()) => words.next().ok().map(|_| value),
                Form::ListOf(item) => {
                    let mut items = Array::new();
                    while !at_end(&words) {
                        items.push(self.next_word(name, item, &mut words, &mut bound)?);
                    }
                    Some(items.into())
                }
                _ => Some(self.next_word(name, kind, &mut words, &mut bound)?),
            };
            let value = value.map_or_else(|| self.left_out(command, name, kind), Ok)?;
            bound.arguments.push(value);
        }
        while let Some(word) = words.next().map_err(Halt::Rejected)? {
            match word.as_str() {
                ANSWERS_MARK => {}
                EXPORT_MARK if command.class == Class::Look => {
                    bound.export = Some(
                        words.next().ok().flatten().ok_or_else(|| Halt::Rejected("name a file after `>`.".into()))?,
                    );
                }
                _ if command.asks => bound.answers.push(word),
                _ => return Err(surplus(command, &word)),
            }
        }
        Ok(Bound { unread: self.unread.take(), ..bound })
    }

    pub fn values(&self, command: &Command, values: &mut [Dynamic]) -> Result<Bound, Halt> {
        let mut bound = Bound::default();
        let mut values = values.iter_mut().map(std::mem::take);
        for (name, kind) in &command.arguments {
            let value = match values.next().filter(|value| !value.is_unit()) {
                Some(value) if let Some(meant) = word_value(kind, || data::string(&value).ok()) => meant,
                Some(value) => self.value(name, &kind.form, value)?,
                None => self.left_out(command, name, kind)?,
            };
            bound.arguments.push(value);
        }
        bound.answers = values.map(|answer| data::describe(&answer)).collect();
        match bound.answers.first() {
            Some(extra) if !command.asks => Err(surplus(command, extra)),
            _ => Ok(bound),
        }
    }

    fn next_word(&self, name: &str, kind: &Type, words: &mut Words, bound: &mut Bound) -> Result<Dynamic, Halt> {
        let (form, start) = (&kind.form, words.offset());
        let mut again = *words;
        let word = if matches!(form, Form::Text) { words.next_as_typed() } else { words.next() };
        let word = word.map_err(Halt::Rejected)?.unwrap_or_default();
        let value = self.word(name, form, &word).map_err(|halt| offering_its_word(halt, kind))?;
        match form {
            Form::Path => bound.paths.push(word),
            Form::Secret => {
                bound.secrets.push((start..words.offset(), data::describe(&value)));
                bound.passwords.extend(again.next_as_typed().ok().flatten());
            }
            _ => {}
        }
        Ok(value)
    }

    fn left_out(&self, command: &Command, name: &str, kind: &Type) -> Result<Dynamic, Halt> {
        match (&kind.form, &kind.default) {
            (Form::File, Some(Value::Text(path))) if self.umpire.manifest().about.files.contains(path) => {
                self.word(name, &kind.form, path)
            }
            (_, Some(default)) => Ok(data::from_value(default)),
            (_, None) => Err(Halt::Rejected(format!(
                "{} is missing: expected {}. Usage: {}",
                name.to_uppercase(),
                kind.describe(),
                command.usage()
            ))),
        }
    }

    /// An AI's value. One that is already of the right type skips the trip through text.
    fn value(&self, name: &str, form: &Form, value: Dynamic) -> Result<Dynamic, Halt> {
        match (form, value.as_int()) {
            (Form::Int { low, high }, Ok(number)) if (*low..=*high).contains(&number) => return Ok(value),
            (Form::Square, Ok(square)) => {
                return self
                    .umpire
                    .world()
                    .board()
                    .square(square)
                    .map(|_| value)
                    .map_err(|cause| Halt::Rejected(cause.0));
            }
            (Form::Entity(kind), Ok(number)) => return self.entity(kind, number),
            (Form::Entity(kind), _) if value.is::<Entity>() => return self.own_entity(kind, value.cast()),
            (Form::OneOf(choices), _) if is_fixed_choice(choices, &value) => return Ok(value),
            (Form::ListOf(item), _) if data::is_list(&value) => {
                let items = data::items(value).map(Rc::unwrap_or_clone).unwrap_or_default();
                return items
                    .into_iter()
                    .map(|value| self.value(name, &item.form, value))
                    .collect::<Result<Array, _>>()
                    .map(Into::into);
            }
            _ => {}
        }
        self.word(name, form, &data::describe(&value))
    }

    pub fn word(&self, name: &str, form: &Form, word: &str) -> Result<Dynamic, Halt> {
        let misfit = |reason: String| Halt::Rejected(format!("{name}: {reason}"));
        match form {
            Form::Path | Form::File if self.files.is_none() => Err(misfit("only the user can name a file.".into())),
            Form::Square => {
                let board = self.umpire.world().board();
                let last = || if board.area() == 0 { String::new() } else { board.label(board.area() - 1) };
                let off_map = || {
                    misfit(format!("`{}` is not a square. Give its row and column, up to {}.", excerpt(word), last()))
                };
                board.parse_label(word).map(|square| Dynamic::from_int(square as i64)).ok_or_else(off_map)
            }
            Form::Entity(kind) => self.entity(kind, read_number(form, word, 0).map_err(misfit)?),
            Form::Secret => Ok(self.digest(word).into()),
            Form::OneOf(choices) => {
                pick(&self.names(choices)?, &choices.shorts, word).map(Dynamic::from).map_err(misfit)
            }
            Form::Custom { resolve, .. } => self.umpire.consult(resolve, &mut [self.view(), word.into()], Ok),
            Form::File => Ok(self.text_of(word)),
            _ => read_plain(form, word).map(|value| data::from_value(&value)).map_err(misfit),
        }
    }

    pub fn answer(&self, question: &Question, answer: &str) -> Result<Dynamic, Halt> {
        self.word("the answer", &question.kind.form, answer)
    }

    /// The words that an argument could be now, where there is a list of them.
    pub fn candidates(&self, form: &Form) -> Result<Vec<String>, Halt> {
        match form {
            Form::Flag => Ok(vec!["yes".into(), "no".into()]),
            Form::OneOf(choices) => self.names(choices).map(Rc::unwrap_or_clone),
            Form::Custom { suggest, .. } => self.umpire.consult(suggest, &mut [self.view()], data::strings),
            Form::ListOf(item) => self.candidates(&item.form),
            Form::Entity(kind) => {
                let world = self.umpire.world();
                let own = world
                    .schema()
                    .kind(kind)
                    .into_iter()
                    .flat_map(|kind| world.entities().in_series((kind, Some(self.seat))));
                let seen =
                    own.filter_map(|id| world.entities().get(id)).filter(|entity| world.is_visible(entity, self.seat));
                Ok(seen.map(|entity| entity.links().number.to_string()).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    fn text_of(&self, path: &str) -> Dynamic {
        let text = self.files.and_then(|files| files.get(path));
        self.unread.borrow_mut().extend(text.is_none().then(|| path.to_owned()));
        text.map_or(Dynamic::UNIT, |text| text.as_str().into())
    }

    fn view(&self) -> Dynamic {
        self.umpire.handle(self.seat, Rights::View)
    }

    fn names(&self, choices: &Choices) -> Result<Rc<Vec<String>>, Halt> {
        match &choices.names {
            Names::Fixed(names) => Ok(names.clone()),
            Names::Live(handler) => self.umpire.consult(handler, &mut [self.view()], data::strings).map(Rc::new),
        }
    }

    fn entity(&self, kind: &str, number: i64) -> Result<Dynamic, Halt> {
        let world = self.umpire.world();
        let id = world
            .schema()
            .kind(kind)
            .and_then(|kind| world.entities().numbered((kind, Some(self.seat)), number as usize));
        let id = id.ok_or_else(|| Halt::Refused(format!("You have no {kind} {number}.")))?;
        Ok(Dynamic::from(Entity { access: self.umpire.access(self.seat, self.rights), id }))
    }

    fn own_entity(&self, kind: &str, entity: Entity) -> Result<Dynamic, Halt> {
        let world = self.umpire.world();
        let is_own = |found: &&crate::kernel::entity::Entity| {
            found.links().owner == Some(self.seat) && world.schema().kinds[found.kind].name == kind
        };
        world
            .entities()
            .get(entity.id)
            .filter(is_own)
            .ok_or_else(|| Halt::Refused(format!("That is not your {kind}.")))?;
        Ok(Dynamic::from(Entity { access: Access { rights: self.rights, ..entity.access }, id: entity.id }))
    }

    fn digest(&self, secret: &str) -> String {
        if secret.starts_with(DIGEST_PREFIX) {
            return secret.to_owned();
        }
        let hash = Sha256::digest(format!("{} {secret}", salt::of(&self.umpire.world())));
        hash.iter().fold(DIGEST_PREFIX.to_owned(), |digest, byte| format!("{digest}{byte:02x}"))
    }
}

/// What a type's own word stands for, if that is what was given.
fn word_value(kind: &Type, given: impl FnOnce() -> Option<String>) -> Option<Dynamic> {
    let (word, value) = kind.word.as_deref()?;
    (given()?.to_lowercase() == *word).then(|| data::from_value(value))
}

/// Adds a type's own word to what a message says was expected.
fn offering_its_word(halt: Halt, kind: &Type) -> Halt {
    match halt {
        Halt::Rejected(message) if kind.word.is_some() => {
            Halt::Rejected(message.replacen(&kind.form.describe(), &kind.describe(), 1))
        }
        other => other,
    }
}

fn surplus(command: &Command, word: &str) -> Halt {
    if command.first_secret().is_some() {
        let cure = "Put a password with spaces in double quotes";
        return Halt::Rejected(format!("there is a word too many. {cure}. Usage: {}", command.usage()));
    }
    Halt::Rejected(format!("`{}` is one word too many. Usage: {}", excerpt(word), command.usage()))
}

fn is_fixed_choice(choices: &Choices, value: &Dynamic) -> bool {
    let (Names::Fixed(names), Ok(text)) = (&choices.names, value.as_immutable_string_ref()) else { return false };
    names.iter().any(|name| name == text.as_str())
}

/// Reads a word of a type that needs no game to make sense of it.
pub fn read_plain(form: &Form, word: &str) -> Result<Value, String> {
    let unfit = || format!("expected {}, but found `{}`.", form.describe(), excerpt(word));
    match form {
        Form::Int { low, high } => {
            Some(read_number(form, word, 0)?).filter(|n| (low..=high).contains(&n)).map(Value::Int).ok_or_else(unfit)
        }
        Form::Decimal { places, signed } => {
            // Judged by the sign as typed, since -0.01 may be cut to 0.
            let number = read_number(form, word, *places)?;
            if *signed || (number >= 0 && !word.starts_with('-')) { Ok(Value::Int(number)) } else { Err(unfit()) }
        }
        Form::Number => number::read(word, 0)
            .map(Value::Int)
            .or_else(|_| Ok(Value::Float(read_number(form, word, 6)? as f64 / 1e6))),
        Form::Flag => match word.to_lowercase().as_str() {
            "y" | "yes" | "true" | "on" | "1" => Ok(Value::Bool(true)),
            "n" | "no" | "false" | "off" | "0" => Ok(Value::Bool(false)),
            _ => Err(format!("expected yes or no, but found `{}`.", excerpt(word))),
        },
        Form::Word => Ok(word.to_lowercase().into()),
        Form::Color => Style::parse(word).map(|_| word.into()),
        Form::Text | Form::Path | Form::Secret => Ok(word.into()),
        Form::OneOf(choices) => match &choices.names {
            Names::Fixed(names) => pick(names, &choices.shorts, word).map(Value::from),
            Names::Live(_) => Err(unfit()),
        },
        _ => Err(unfit()),
    }
}

fn read_number(form: &Form, word: &str, places: u32) -> Result<i64, String> {
    number::read(word, places).map_err(|why| {
        let word = excerpt(word);
        match why {
            Unreadable::TooLarge => format!("`{word}` is too large."),
            Unreadable::Ambiguous => {
                format!("`{word}` could be thousands or decimals. Write it without the separator, or as in 2.5.")
            }
            Unreadable::NotANumber | Unreadable::HasFraction => {
                format!("expected {}, but found `{word}`.", form.describe())
            }
        }
    })
}

/// A full name, then a short form, then a unique prefix, in any case.
fn pick(names: &[String], shorts: &BTreeMap<String, String>, word: &str) -> Result<String, String> {
    let typed = word.to_lowercase();
    let exact = names.iter().find(|name| name.to_lowercase() == typed);
    if let Some(name) = exact.or_else(|| shorts.get(&typed).filter(|&name| names.contains(name))) {
        return Ok(name.clone());
    }
    let all = || names.iter().map(String::as_str);
    let begun: Vec<&str> = all().filter(|name| !typed.is_empty() && name.to_lowercase().starts_with(&typed)).collect();
    match begun.as_slice() {
        [only] => Ok((*only).to_owned()),
        [] => Err(format!("`{}` is not {}.{}", excerpt(word), alternatives(all()), did_you_mean(word, all()))),
        _ => Err(format!("`{word}` could be {}.", alternatives(begun))),
    }
}
