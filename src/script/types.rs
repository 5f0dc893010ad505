//! One vocabulary for what a command's argument, a game's option or a theme's entry may hold.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::handler::Handler;
use crate::kernel::value::Value;

#[derive(Debug, Clone)]
pub struct Type {
    pub form: Form,
    /// What stands in when it is left out. Without one it is required.
    pub default: Option<Value>,
    /// A word that an argument takes besides, and what it stands for.
    pub word: Option<Rc<(String, Value)>>,
    /// What help calls it, if the form's own words will not do.
    pub description: Option<Rc<str>>,
}

#[derive(Debug, Clone)]
pub enum Form {
    Int {
        low: i64,
        high: i64,
    },
    /// Read as a whole number of tenths, hundredths and so on.
    Decimal {
        places: u32,
        signed: bool,
    },
    Number,
    Flag,
    Word,
    Text,
    Color,
    Path,
    /// A path whose text the script gets in its place.
    File,
    Secret,
    Square,
    /// One of the player's own entities of this kind, by number.
    Entity(String),
    OneOf(Rc<Choices>),
    Custom {
        resolve: Handler,
        suggest: Handler,
    },
    Any,
    ListOf(Rc<Type>),
    MapOf(Rc<Type>),
    Record {
        fields: Rc<BTreeMap<String, Type>>,
        open: bool,
    },
}

#[derive(Debug, Clone)]
pub struct Choices {
    pub names: Names,
    /// Short forms, which beat prefixes and serve as keys in key mode.
    pub shorts: BTreeMap<String, String>,
}

#[derive(Debug, Clone)]
pub enum Names {
    Fixed(Rc<Vec<String>>),
    /// Asked of a script, which is given the player's view.
    Live(Handler),
}

impl Type {
    pub fn required(form: Form) -> Self {
        Self { form, default: None, word: None, description: None }
    }

    pub fn optional(form: Form) -> Self {
        Self::required(form).or_else(Value::Unit)
    }

    pub fn or_else(self, default: Value) -> Self {
        Self { default: Some(default), ..self }
    }

    /// What it accepts, as words that follow "expected".
    pub fn describe(&self) -> String {
        let own = self.description.as_deref().map_or_else(|| self.form.describe(), str::to_owned);
        self.word.iter().fold(own, |form, word| format!("{form}, or {}", word.0))
    }

    /// The default as it would be typed, which is empty if there is none.
    pub fn spelt_default(&self) -> String {
        match (&self.default, &self.form) {
            (Some(Value::Int(units)), Form::Decimal { places, .. }) => {
                format!("{:.*}", *places as usize, *units as f64 / 10_f64.powi(*places as i32))
            }
            (default, _) => default.clone().unwrap_or_default().to_string(),
        }
    }
}

impl Form {
    /// What it accepts, as words that follow "expected".
    pub fn describe(&self) -> String {
        match self {
            Self::Int { low: i64::MIN, high: i64::MAX } => "a whole number".into(),
            Self::Int { low, high: i64::MAX } => format!("a whole number, {low} or more"),
            Self::Int { low, high } => format!("a whole number from {low} to {high}"),
            Self::Decimal { signed: false, .. } => "a number, 0 or more".into(),
            Self::Decimal { .. } | Self::Number => "a number".into(),
            Self::Flag => "true or false".into(),
            Self::Word | Self::Secret => "a word".into(),
            Self::Custom { .. } => "a name".into(),
            Self::Text => "text".into(),
            Self::Color => "a colour".into(),
            Self::Path | Self::File => "a file name".into(),
            Self::Square => "a square, as its row and column".into(),
            Self::Entity(kind) => format!("the number of your {kind}"),
            Self::OneOf(choices) => match &choices.names {
                Names::Fixed(names) => super::suggest::alternatives(names.iter().map(String::as_str)),
                Names::Live(_) => "a name".into(),
            },
            Self::Any => "anything".into(),
            Self::ListOf(item) => format!("a list, each {}", item.form.describe()),
            Self::MapOf(_) | Self::Record { .. } => "a map".into(),
        }
    }

    /// Whether a value is one that typing something of this form could have given.
    pub fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Int { low, high }, Value::Int(number)) => (*low..=*high).contains(number),
            (Self::Decimal { .. }, Value::Int(_)) | (Self::Flag, Value::Bool(_)) | (_, Value::Unit) => true,
            (Self::Number, value) => value.is_number(),
            (Self::Int { .. } | Self::Decimal { .. } | Self::Flag, _) => false,
            (Self::OneOf(choices), Value::Text(name)) if let Names::Fixed(names) = &choices.names => {
                names.contains(name)
            }
            (_, value) => value.as_text().is_some(),
        }
    }

    /// How many lists and maps it nests.
    pub fn depth(&self) -> usize {
        match self {
            Self::ListOf(item) | Self::MapOf(item) => 1 + item.form.depth(),
            Self::Record { fields, .. } => 1 + fields.values().map(|field| field.form.depth()).max().unwrap_or(0),
            _ => 0,
        }
    }

    /// Whether a player can type it, as opposed to writing it in a theme.
    pub fn can_be_typed(&self) -> bool {
        match self {
            Self::ListOf(item) => !matches!(item.form, Self::ListOf(_)) && item.form.can_be_typed(),
            _ => !matches!(self, Self::Any | Self::MapOf(_) | Self::Record { .. }),
        }
    }
}
