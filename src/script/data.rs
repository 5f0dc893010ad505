//! Data as it crosses between Rhai and Rust, and the frozen form that constants take.
//!
//! Rhai copies an array or a map whenever it is passed or read from a constant. A frozen one is
//! shared instead, which makes large tables free to use and impossible to change by accident.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Array, Dynamic, FnPtr, Map};
use serde::de::DeserializeOwned;

use super::{Fallible, meter};
use crate::kernel::ensure;
use crate::kernel::value::Value;

/// A frozen array.
#[derive(Clone)]
pub struct List(pub Rc<Array>);

/// A frozen map.
#[derive(Clone)]
pub struct Record(pub Rc<Map>);

impl IntoIterator for List {
    type Item = Dynamic;
    type IntoIter = std::vec::IntoIter<Dynamic>;

    fn into_iter(self) -> Self::IntoIter {
        Rc::unwrap_or_clone(self.0).into_iter()
    }
}

fn check_depth(depth: usize) -> Fallible<()> {
    ensure!(depth <= Value::MAX_DEPTH, "arrays and maps nest at most {} deep", Value::MAX_DEPTH);
    Ok(())
}

pub fn freeze(value: Dynamic) -> Fallible<Dynamic> {
    freeze_at(value, 0)
}

fn freeze_at(value: Dynamic, depth: usize) -> Fallible<Dynamic> {
    check_depth(depth)?;
    let value = value.flatten();
    if value.is_array() {
        let items = value.cast::<Array>().into_iter().map(|item| freeze_at(item, depth + 1));
        Ok(Dynamic::from(List(Rc::new(items.collect::<Fallible<_>>()?))))
    } else if value.is_map() {
        let entries = value.cast::<Map>().into_iter().map(|(key, item)| Ok((key, freeze_at(item, depth + 1)?)));
        Ok(Dynamic::from(Record(Rc::new(entries.collect::<Fallible<_>>()?))))
    } else {
        if let Some(function) = value.read_lock::<FnPtr>() {
            check_captures(&function)?;
        }
        Ok(value)
    }
}

/// A captured variable would be state that no transaction covers and no save holds.
pub fn check_captures(function: &FnPtr) -> Fallible<()> {
    ensure!(!function.is_curried(), "this closure captures a variable, so it cannot be kept. Use a `const` instead.");
    Ok(())
}

/// The items of an array, frozen or not.
pub fn items(value: Dynamic) -> Fallible<Rc<Array>> {
    match value.try_cast_result::<Array>().map_err(Dynamic::try_cast_result::<List>) {
        Ok(array) => Ok(Rc::new(array)),
        Err(Ok(list)) => Ok(list.0),
        Err(Err(other)) => Err(expected("an array", &other)),
    }
}

/// The entries of a map, frozen or not.
pub fn entries(value: Dynamic) -> Fallible<Rc<Map>> {
    match value.try_cast_result::<Map>().map_err(Dynamic::try_cast_result::<Record>) {
        Ok(map) => Ok(Rc::new(map)),
        Err(Ok(record)) => Ok(record.0),
        Err(Err(other)) => Err(expected("a map", &other)),
    }
}

/// Reads one entry of a map, frozen or not, without copying it.
pub fn with_entry<T>(map: &Dynamic, key: &str, read: impl FnOnce(&Dynamic) -> Fallible<T>) -> Fallible<T> {
    let find = |entries: &Map| read(entries.get(key).ok_or_else(|| format!("a map has no `{key}`."))?);
    match map.as_map_ref() {
        Ok(entries) => find(&entries),
        Err(_) => find(&map.read_lock::<Record>().ok_or_else(|| expected("a map", map))?.0),
    }
}

pub fn is_list(value: &Dynamic) -> bool {
    value.is_array() || value.is::<List>()
}

pub fn int(value: &Dynamic) -> Fallible<i64> {
    value.as_int().map_err(|_| expected("a whole number", value))
}

pub fn ints(value: Dynamic) -> Fallible<Vec<i64>> {
    items(value)?.iter().map(int).collect()
}

pub fn string(value: &Dynamic) -> Fallible<String> {
    value.as_immutable_string_ref().map(|text| text.to_string()).map_err(|_| expected("text", value))
}

pub fn strings(value: Dynamic) -> Fallible<Vec<String>> {
    items(value)?.iter().map(string).collect()
}

/// A count or a size, which cannot be negative.
pub fn amount(number: i64) -> Fallible<usize> {
    usize::try_from(number).map_err(|_| format!("expected 0 or more, but found {number}.").into())
}

pub fn index_or_unit(index: Option<usize>) -> Dynamic {
    index.map_or(Dynamic::UNIT, |index| Dynamic::from_int(index as i64))
}

pub fn index_array(indexes: impl IntoIterator<Item = usize>) -> Array {
    indexes.into_iter().map(|index| Dynamic::from_int(index as i64)).collect()
}

pub fn expected(wanted: &str, found: &Dynamic) -> Box<rhai::EvalAltResult> {
    format!("expected {wanted}, but found {}.", type_name(found)).into()
}

pub fn type_name(value: &Dynamic) -> &'static str {
    match value.type_name().rsplit("::").next().unwrap_or_default() {
        "i64" => "int",
        "f64" => "float",
        "Sheet" => "Grid",
        "Verdict" => "Reply",
        "Builder" => "Command",
        "PageBuilder" => "Page",
        other => other,
    }
}

/// Checks that a script's value can be saved, and copies it.
pub fn to_value(value: &Dynamic) -> Fallible<Value> {
    value.as_int().map(Value::Int).or_else(|_| to_value_at(value, 0))
}

fn to_value_at(value: &Dynamic, depth: usize) -> Fallible<Value> {
    check_depth(depth)?;
    let list = |items: &Array| -> Fallible<Value> {
        meter::charge(items.len())?;
        Ok(items.iter().map(|item| to_value_at(item, depth + 1)).collect::<Fallible<Vec<_>>>()?.into())
    };
    let map = |entries: &Map| -> Fallible<Value> {
        meter::charge(entries.len())?;
        let entries = entries.iter().map(|(key, item)| Ok((key.to_string(), to_value_at(item, depth + 1)?)));
        Ok(entries.collect::<Fallible<BTreeMap<_, _>>>()?.into())
    };
    if let Ok(number) = value.as_int() {
        Ok(Value::Int(number))
    } else if let Ok(text) = value.as_immutable_string_ref() {
        meter::charge(text.len())?;
        Ok(text.as_str().into())
    } else if value.is_unit() {
        Ok(Value::Unit)
    } else if let Ok(flag) = value.as_bool() {
        Ok(Value::Bool(flag))
    } else if let Ok(number) = value.as_float() {
        ensure!(number.is_finite(), "{number} is not a number that can be kept");
        Ok(Value::Float(number))
    } else if let Ok(letter) = value.as_char() {
        Ok(letter.to_string().into())
    } else if let Some(items) = value.read_lock::<Array>() {
        list(&items)
    } else if let Some(entries) = value.read_lock::<Map>() {
        map(&entries)
    } else if let Some(frozen) = value.read_lock::<List>() {
        list(&frozen.0)
    } else if let Some(frozen) = value.read_lock::<Record>() {
        map(&frozen.0)
    } else {
        let cure = if type_name(value) == "Entity" { " Keep its `id` or `number` instead." } else { "" };
        let found = type_name(value);
        Err(format!("expected plain data (numbers, text, true, false, (), arrays, maps), but found {found}.{cure}")
            .into())
    }
}

pub fn from_value(value: &Value) -> Dynamic {
    match value {
        Value::Unit => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => Dynamic::from_array(items.iter().map(from_value).collect()),
        Value::Map(entries) => {
            Dynamic::from_map(entries.iter().map(|(key, item)| (key.into(), from_value(item))).collect())
        }
    }
}

/// Reads a map of settings into the struct that describes them.
pub fn settings<T: DeserializeOwned>(value: &Dynamic) -> Fallible<T> {
    let json = serde_json::to_value(to_value(value)?).map_err(|cause| format!("{cause}."))?;
    serde_path_to_error::deserialize(json).map_err(|cause| {
        let reason = cause.inner().to_string().replace("a tuple of size", "an array of");
        if cause.path().iter().next().is_none() || reason.contains(&format!("`{}`", cause.path())) {
            format!("{reason}.")
        } else {
            format!("`{}`: {reason}.", cause.path())
        }
        .into()
    })
}

/// Any value as text. Unlike Rhai's own, it survives any depth of nesting.
pub fn describe(value: &Dynamic) -> String {
    match value.as_immutable_string_ref() {
        Ok(text) => text.to_string(),
        Err(_) => literal(value),
    }
}

/// Any value as a script would write it, as far as it can be written.
pub fn literal(value: &Dynamic) -> String {
    literal_with(value, &|handle| type_name(handle).to_owned())
}

/// The same, where `show_handle` gives the text for whatever is not plain data.
pub fn literal_with(value: &Dynamic, show_handle: &dyn Fn(&Dynamic) -> String) -> String {
    let mut text = String::new();
    write_literal(&mut text, value, 0, show_handle);
    text
}

fn write_literal(text: &mut String, value: &Dynamic, depth: usize, show_handle: &dyn Fn(&Dynamic) -> String) {
    const LONGEST: usize = 1 << 20;
    let mut write_all = |open: &str, parts: &mut dyn Iterator<Item = (Option<&str>, &Dynamic)>, close: &str| {
        text.push_str(open);
        for (index, (key, item)) in parts.enumerate() {
            text.push_str(if index == 0 { "" } else { ", " });
            if depth == Value::MAX_DEPTH || text.len() > LONGEST {
                text.push_str("...");
                break;
            }
            text.extend(key.map(|key| format!("{key}: ")));
            write_literal(text, item, depth + 1, show_handle);
        }
        text.push_str(close);
    };
    let (frozen_list, frozen_map) = (value.read_lock::<List>(), value.read_lock::<Record>());
    let (array, map) = (value.read_lock::<Array>(), value.read_lock::<Map>());
    if let Some(items) = array.as_deref().or(frozen_list.as_ref().map(|list| &*list.0)) {
        write_all("[", &mut items.iter().map(|item| (None, item)), "]");
    } else if let Some(entries) = map.as_deref().or(frozen_map.as_ref().map(|record| &*record.0)) {
        write_all("#{", &mut entries.iter().map(|(key, item)| (Some(key.as_str()), item)), "}");
    } else if value.is_variant() || value.is_fnptr() {
        text.push_str(&show_handle(value));
    } else {
        text.push_str(&format!("{:?}", value.flatten_clone()));
    }
}
