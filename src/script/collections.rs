//! Frozen arrays and maps, sorting that reports its errors, and filling text from a map.

use std::cmp::Ordering;
use std::fmt::Write;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Dynamic, FnPtr, FuncRegistration, Map};

use super::data::{self, List, Record};
use super::registry::{Api, Call, When};
use super::suggest::{alternatives, did_you_mean};
use super::{Fallible, meter};
use crate::kernel::value::Value;

impl Record {
    pub fn field(&self, name: &str) -> Fallible<Dynamic> {
        self.0.get(name).cloned().ok_or_else(|| {
            let hint = did_you_mean(name, self.0.keys().map(|key| key.as_str()));
            format!("this map has no `{name}`.{hint} If it may be missing, write `.get(\"{name}\")`.").into()
        })
    }
}

impl List {
    fn item(&self, index: i64) -> Option<Dynamic> {
        self.0.get(if index < 0 { self.0.len() as i64 + index } else { index } as usize).cloned()
    }

    fn position(&self, wanted: &Dynamic) -> Fallible<Option<usize>> {
        if let Ok(text) = wanted.as_immutable_string_ref() {
            return Ok(self.0.iter().position(|item| item.as_immutable_string_ref().is_ok_and(|own| *own == *text)));
        }
        let wanted = data::to_value(wanted)?;
        Ok(self.0.iter().position(|item| data::to_value(item).is_ok_and(|own| own == wanted)))
    }

    fn thaw(&self) -> Array {
        (*self.0).clone()
    }
}

pub fn register(api: &mut Api) {
    api.name_type::<List>("List");
    api.name_type::<Record>("Record");
    api.module.set_iterable::<List>();
    api.section(
        "Constants and collections",
        When::Playing,
        "An array or map in a `const`, the theme or the options is *frozen*, as a `List` or a `Record`: it costs nothing \
         to pass around and cannot change. Any function here that takes an array or a map takes a frozen one too. Rhai's \
         own functions for numbers, text, arrays and maps are all there.",
        r#"let goods = theme().goods;
let dearest = goods.max_by(|good| good.price);
say(`${dearest.name} is the dearest of ${goods.map(|good| good.name).join(", ")}.`);"#,
    );
    register_list(api);
    register_record(api);
    register_sorting(api);
    FuncRegistration::new("index_of").set_into_module(&mut api.module, index_of_number);
    // Rhai's own versions count as changing the range, and so would refuse a constant one.
    api.module.set_native_fn("contains", |range: Range<i64>, number: i64| Ok(range.contains(&number)));
    api.module.set_native_fn("contains", |range: RangeInclusive<i64>, number: i64| Ok(range.contains(&number)));
    api.add(
        "did_you_mean(word: string, names: array) -> string",
        "A sentence that offers the name nearest to a mistyped word, led by a space; or nothing if none is near.",
        |word: &str, names: Dynamic| -> Fallible<String> {
            let names = data::strings(names)?;
            meter::reserve(
                names.iter().map(|name| name.len().saturating_mul(word.len())).fold(0, usize::saturating_add),
            )?;
            Ok(did_you_mean(word, names.iter().map(String::as_str)))
        },
    );
    api.add(
        "fill(template: string, values: map) -> string",
        "The text with each `{key}` replaced by its value, so that a theme can hold the wording. `{{` is a plain brace.",
        fill,
    );
}

/// Rhai's own version calls `==` through the interpreter for each item, which is many times slower.
fn index_of_number(items: &mut Array, wanted: i64) -> Fallible<i64> {
    meter::charge(items.len())?;
    let is_wanted = |item: &Dynamic| item.as_int() == Ok(wanted) || item.as_float() == Ok(wanted as f64);
    Ok(items.iter().position(is_wanted).map_or(-1, |at| at as i64))
}

fn register_list(api: &mut Api) {
    api.add(
        "List[index: int] -> any",
        "These read a list as they would an array.",
        |list: &mut List, index: i64| -> Fallible<Dynamic> {
            list.item(index).ok_or_else(|| format!("index {index} is outside an array of {}.", list.0.len()).into())
        },
    );
    api.also("List.get(index: int) -> any", |list: List, index: i64| list.item(index).unwrap_or_default());
    api.also("List.len() -> int", |list: List| list.0.len() as i64);
    api.also("List.is_empty() -> bool", |list: List| list.0.is_empty());
    api.also("List.contains(item: any) -> bool", |list: List, item: Dynamic| {
        list.position(&item).map(|at| at.is_some())
    });
    api.also("List.index_of(item: any) -> int", |list: List, item: Dynamic| {
        list.position(&item).map(|at| at.map_or(-1, |at| at as i64))
    });
    let thawed = |call: Call, list: List, function: FnPtr| {
        call.call_native_fn::<Dynamic>(call.fn_name(), (list.thaw(), function))
    };
    for signature in [
        "List.index_of(test: Fn) -> int",
        "List.map(change: Fn) -> array",
        "List.filter(test: Fn) -> array",
        "List.find(test: Fn) -> any",
        "List.some(test: Fn) -> bool",
        "List.all(test: Fn) -> bool",
    ] {
        api.also(signature, thawed);
    }
    let joined = |first: Dynamic, second: Dynamic| -> Fallible<Array> {
        Ok([&data::items(first)?[..], &data::items(second)?[..]].concat())
    };
    api.also("List + any -> array", move |list: List, other: Dynamic| joined(Dynamic::from(list), other));
    api.also("array + List -> array", move |array: Array, list: List| joined(array.into(), Dynamic::from(list)));
    api.add(
        "List.to_array() -> array",
        "A copy that can be changed. What is nested in it stays frozen.",
        |list: List| list.thaw(),
    );
    api.also("Record.to_map() -> map", |record: Record| -> Map { (*record.0).clone() });
    // A wrapper cannot know whether the one before it has thawed a value.
    api.also("array.to_array() -> array", |array: &mut Array| array.clone());
    api.also("map.to_map() -> map", |map: &mut Map| map.clone());
}

fn register_record(api: &mut Api) {
    api.describe(&["Record.KEY -> any"], "These read a record as they would a map.");
    api.also("Record[key: string] -> any", |record: &mut Record, key: &str| record.field(key));
    api.also("Record.get(key: string) -> any", |record: Record, key: &str| {
        record.0.get(key).cloned().unwrap_or_default()
    });
    api.also("Record.contains(key: string) -> bool", |record: Record, key: &str| record.0.contains_key(key));
    api.also("Record.len() -> int", |record: Record| record.0.len() as i64);
    api.also("Record.keys() -> array", |record: Record| {
        record.0.keys().map(|key| key.as_str().into()).collect::<Array>()
    });
    api.also("Record.values() -> array", |record: Record| record.0.values().cloned().collect::<Array>());
}

fn register_sorting(api: &mut Api) {
    api.add(
        "array.sorted_by(key: Fn) -> array",
        "A copy in rising order of `key(item)`: a number, text, or an array of them. Ties keep their order.",
        |call: Call, items: Dynamic, key: FnPtr| keyed(&call, items, &key).map(in_order),
    );
    api.add(
        "array.min_by(key: Fn) -> any",
        "The first item with the lowest or highest key, or `()`.",
        |call: Call, items: Dynamic, key: FnPtr| keyed(&call, items, &key).map(|keyed| extreme(keyed, Ordering::Less)),
    );
    api.also("array.max_by(key: Fn) -> any", |call: Call, items: Dynamic, key: FnPtr| {
        keyed(&call, items, &key).map(|keyed| extreme(keyed, Ordering::Greater))
    });
    api.add("array.sum() -> any", "The sum of its numbers.", |call: Call, items: Dynamic| {
        data::items(items)?
            .iter()
            .try_fold(Dynamic::from_int(0), |sum, item| call.call_native_fn("+", (sum, item.clone())))
    });
    api.add(
        "array.join(separator: string) -> string",
        "Its items as one text.",
        |items: Dynamic, separator: &str| -> Fallible<String> {
            let parts: Vec<String> = data::items(items)?.iter().map(data::describe).collect();
            meter::reserve(separator.len().saturating_mul(parts.len()))?;
            Ok(parts.join(separator))
        },
    );
    api.add("array.sort()", "Sorts plain values in place.", |items: &mut Array| -> Fallible<()> {
        let keyed = items.iter().map(|item| Ok((data::to_value(item)?, item.clone()))).collect::<Fallible<_>>()?;
        *items = in_order(keyed);
        Ok(())
    });
    // Rhai's own versions ignore a fault in the function that they are given.
    for name in ["sort", "sort_by", "order", "order_by", "dedup"] {
        api.module.set_native_fn(name, move |_: Array, _: FnPtr| -> Fallible<()> {
            Err(format!(
                "`{name}` with a function would hide that function's faults. Use `items.sorted_by(|item| key)`."
            )
            .into())
        });
    }
}

fn fill(template: &str, values: Dynamic) -> Fallible<String> {
    let values = data::entries(values)?;
    let (mut filled, mut rest) = (String::with_capacity(2 * template.len()), template);
    while let Some((before, after)) = rest.split_once('{') {
        filled.push_str(before);
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (key, after) = after.split_once('}').ok_or_else(|| format!("a brace is not closed in {template:?}."))?;
        let value = values.get(key).ok_or_else(|| {
            let known = alternatives(values.keys().map(|key| key.as_str()));
            format!("{template:?} asks for `{key}`, but can have {known}.")
        })?;
        if let Ok(text) = value.as_immutable_string_ref() {
            meter::reserve(filled.len() + text.len())?;
            filled.push_str(&text);
        } else {
            let _ = write!(filled, "{}", data::to_value(value)?);
            meter::reserve(filled.len())?;
        }
        rest = after;
    }
    Ok(filled + rest)
}

fn keyed(call: &Call, items: Dynamic, key: &FnPtr) -> Fallible<Vec<(Value, Dynamic)>> {
    let with_key = |item: Dynamic| Ok((data::to_value(&key.call_raw(call, None, [item.clone()])?)?, item));
    Rc::unwrap_or_clone(data::items(items)?).into_iter().map(with_key).collect()
}

fn in_order(mut keyed: Vec<(Value, Dynamic)>) -> Array {
    keyed.sort_by(|(first, _), (second, _)| first.compare(second));
    keyed.into_iter().map(|(_, item)| item).collect()
}

fn extreme(keyed: Vec<(Value, Dynamic)>, side: Ordering) -> Dynamic {
    let best = keyed.into_iter().reduce(|best, next| if next.0.compare(&best.0) == side { next } else { best });
    best.map(|(_, item)| item).unwrap_or_default()
}
