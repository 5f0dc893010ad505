//! The things that a page is made of.

use std::collections::BTreeMap;

use rhai::Dynamic;
use serde::Deserialize;

use super::diagram::{Diagram, Plot};
use super::paint::{Icon, Paint};
use super::tiles::TileMap;
use crate::kernel::ensure;
use crate::kernel::value::Value;
use crate::script::picture::Picture;
use crate::script::style::Style;
use crate::script::{Fallible, data, meter};

const MAX_DEPTH: usize = 32;

#[derive(Debug, Clone)]
pub enum Part {
    Text(Value, Style),
    Heading(String),
    Icon(Icon, Option<Paint>),
    Group(Layout, Vec<Part>),
    /// Names with their values.
    Facts(Vec<(String, Part)>),
    /// Headings, and rows with a cell for each.
    Listing(Vec<String>, Vec<Vec<Part>>),
    /// A value and the most that it can be.
    Gauge(f64, f64),
    Control(Box<Control>),
    /// What a look command shows.
    Output(String),
    Plot(Box<Plot>),
    Map(Box<TileMap>),
    Diagram(Box<Diagram>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Layout {
    /// One below the other.
    Stack,
    /// A box with a title.
    Panel(String),
    /// Columns, or rows on a narrow screen.
    Beside,
    /// A line that wraps.
    Toolbar,
    /// A first part that takes all the room that it can, and a column for the rest.
    Spread,
}

#[derive(Debug, Clone)]
pub struct Control {
    pub text: String,
    pub action: Action,
    pub look: Look,
}

#[derive(Debug, Clone)]
pub enum Action {
    Visit(String),
    Run(String),
    /// The start of a command, whose other arguments are to be filled in.
    FillIn(String),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub icon: Option<Icon>,
    pub primary: bool,
    pub danger: bool,
    /// Whether it stands for what is chosen now.
    pub chosen: bool,
    /// For a link: whether it looks like a button.
    pub as_button: bool,
    /// For a link: the milliseconds after which it is followed by itself.
    pub after: Option<u32>,
    pub hint: Option<String>,
    /// Why it cannot be used now.
    pub disabled: Option<String>,
    pub confirm: Option<String>,
    /// The page to go to once the command has succeeded.
    pub then: Option<String>,
    /// For a form: whether it takes one line, with no labels.
    pub inline: bool,
    pub fields: BTreeMap<String, Entry>,
}

/// How a form shows one of its command's arguments.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub label: Option<String>,
    pub value: Value,
    pub choices: Option<Vec<Choice>>,
    pub hint: Option<String>,
    pub long: bool,
    /// Whether it keeps its `value`, and is not shown.
    pub hidden: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Choice {
    Labelled(Value, Value),
    Word(Value),
}

impl Part {
    pub fn text(text: impl Into<Value>) -> Self {
        Self::Text(text.into(), Style::default())
    }

    pub fn control(text: &str, action: Action, look: Look) -> Self {
        Self::Control(Box::new(Control { text: text.to_owned(), action, look }))
    }

    /// What a script gave for a list of parts: a part, a value, or arrays of them, with `()` left out.
    pub fn list(value: Dynamic) -> Fallible<Vec<Self>> {
        let mut parts = Vec::new();
        gather(value, 0, &mut parts)?;
        let is_shallow = parts.iter().all(|part| part.is_within(MAX_DEPTH));
        ensure!(is_shallow, "the parts of a page nest at most {MAX_DEPTH} deep.");
        Ok(parts)
    }

    /// The same, as one part.
    pub fn one(value: Dynamic) -> Fallible<Self> {
        Ok(match <[Self; 1]>::try_from(Self::list(value)?) {
            Ok([only]) => only,
            Err(parts) => Self::Group(Layout::Toolbar, parts),
        })
    }

    /// The parts directly inside it.
    pub fn inner(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        match self {
            Self::Group(_, parts) => Box::new(parts.iter()),
            Self::Facts(facts) => Box::new(facts.iter().map(|(_, part)| part)),
            Self::Listing(_, rows) => Box::new(rows.iter().flatten()),
            _ => Box::new(std::iter::empty()),
        }
    }

    fn is_within(&self, depth: usize) -> bool {
        depth > 0 && self.inner().all(|part| part.is_within(depth - 1))
    }
}

fn gather(value: Dynamic, depth: usize, parts: &mut Vec<Part>) -> Fallible<()> {
    let value = value.flatten();
    if data::is_list(&value) {
        ensure!(depth < MAX_DEPTH, "arrays of parts nest at most {MAX_DEPTH} deep.");
        let items = std::rc::Rc::unwrap_or_clone(data::items(value)?);
        meter::charge(items.len())?;
        return items.into_iter().try_for_each(|item| gather(item, depth + 1, parts));
    }
    if value.is::<Part>() {
        parts.push(value.cast());
    } else if value.is::<TileMap>() {
        parts.push(Part::Map(Box::new(value.cast())));
    } else if value.is::<Picture>() {
        parts.push(Part::Map(Box::new(TileMap::from(&value.cast::<Picture>()))));
    } else if !value.is_unit() {
        parts.push(Part::text(data::to_value(&value).map_err(|_| data::expected("a part of a page", &value))?));
    }
    Ok(())
}
