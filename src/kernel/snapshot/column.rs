//! One field of every entity of a kind, in the shortest form that fits.
//!
//! It is saved as an array, or as `{"all": value}`, or as `{"from": n}` for consecutive numbers.

use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::kernel::value::Value;
use crate::kernel::{Result, ensure};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub struct Column {
    form: Form,
    /// The values that have been pushed.
    filled: usize,
}

#[derive(Debug, Clone, PartialEq)]
enum Form {
    All(Value),
    From(i64),
    /// In a quarter of the room that values take.
    Small(Vec<i32>),
    Each(Vec<Value>),
    /// What a damaged save has in a column's place.
    Unfit(Value),
}

impl Default for Form {
    fn default() -> Self {
        Self::Small(Vec::new())
    }
}

impl Column {
    /// Adds the next of `count` values.
    pub fn push(&mut self, value: &Value, count: usize) {
        let follows =
            |first: i64| value.as_int().is_some_and(|next| first.checked_add(self.filled as i64) == Some(next));
        match (&mut self.form, small(value)) {
            _ if self.filled == 0 && count > 1 => self.form = Form::All(value.clone()),
            (Form::All(only), _) if only == value => {}
            (&mut Form::All(Value::Int(first)), _) if self.filled == 1 && follows(first) => {
                self.form = Form::From(first)
            }
            (Form::From(first), _) if follows(*first) => {}
            (Form::Small(numbers), Some(number)) => numbers.push(number),
            (Form::Each(values), _) => values.push(value.clone()),
            _ => self.form = listed((0..self.filled).map(|row| self.get(row)).chain([value.clone()]), count),
        }
        self.filled += 1;
    }

    pub fn check(&self, name: &str, count: usize) -> Result<()> {
        let fits = match &self.form {
            Form::All(_) | Form::From(_) => true,
            Form::Small(numbers) => numbers.len() == count,
            Form::Each(values) => values.len() == count,
            Form::Unfit(_) => false,
        };
        ensure!(fits, "column `{name}` does not hold {count} values");
        Ok(())
    }

    /// The row must be one that [`check`](Self::check) has vouched for.
    pub fn get(&self, row: usize) -> Value {
        match &self.form {
            Form::All(value) | Form::Unfit(value) => value.clone(),
            Form::From(first) => Value::Int(first.saturating_add(row as i64)),
            Form::Small(numbers) => Value::Int(numbers[row].into()),
            Form::Each(values) => values[row].clone(),
        }
    }

    /// The same values as an array.
    pub fn spelt_out(&self, count: usize) -> Self {
        Self { form: listed((0..count).map(|row| self.get(row)), count), filled: count }
    }
}

fn small(value: &Value) -> Option<i32> {
    value.as_int()?.try_into().ok()
}

fn listed(values: impl Iterator<Item = Value> + Clone, room: usize) -> Form {
    if values.clone().all(|value| small(&value).is_some()) {
        let mut numbers = Vec::with_capacity(room);
        numbers.extend(values.filter_map(|value| small(&value)));
        return Form::Small(numbers);
    }
    let mut each = Vec::with_capacity(room);
    each.extend(values);
    Form::Each(each)
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form
    }
}

impl From<Value> for Column {
    fn from(saved: Value) -> Self {
        let form = match (saved.get("all").cloned(), saved.get("from").and_then(Value::as_int), saved) {
            (Some(value), ..) => Form::All(value),
            (_, Some(first), _) => Form::From(first),
            (.., Value::List(values)) => match values.iter().map(small).collect() {
                Some(numbers) => Form::Small(numbers),
                None => Form::Each(Arc::unwrap_or_clone(values)),
            },
            (.., other) => Form::Unfit(other),
        };
        Self { form, filled: 0 }
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let (key, value) = match &self.form {
            Form::Small(numbers) => return numbers.serialize(out),
            Form::Each(values) => return values.serialize(out),
            Form::Unfit(value) => return value.serialize(out),
            Form::All(value) => ("all", value.clone()),
            Form::From(first) => ("from", Value::Int(*first)),
        };
        let mut short = out.serialize_map(Some(1))?;
        short.serialize_entry(key, &value)?;
        short.end()
    }
}
