//! Making the types of arguments, options, answers and theme entries.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, FnPtr};

use super::Declarations;
use crate::kernel::ensure;
use crate::kernel::value::Value;
use crate::script::registry::{Api, When};
use crate::script::types::{Choices, Form, Names, Type};
use crate::script::{Fallible, data};

const MAX_PLACES: i64 = 6;

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.name_type::<Type>("Type");
    api.section(
        "Types",
        When::Loading,
        "What an argument, an option, an answer or a theme's entry may hold. Input that does not fit is an error, and \
         the script is not called.",
        r#"command("pour", "Pour a drink")
    .arg("drink", one_of(["tea", "water"]))
    .arg("litres", decimal(1).or_else(5));

fn pour(game, drink, tenths) {
    say(`${tenths / 10.0} litres of ${drink}.`);
}"#,
    );
    let of = Type::required;
    api.add("int() -> Type", "A whole number, within bounds if they are given.", move || {
        of(Form::Int { low: i64::MIN, high: i64::MAX })
    });
    api.also("int(low: int, high: int) -> Type", move |low: i64, high: i64| -> Fallible<Type> {
        ensure!(low <= high, "no number lies between {low} and {high}.");
        Ok(of(Form::Int { low, high }))
    });
    api.add("count() -> Type", "A whole number, 0 or more.", move || of(Form::Int { low: 0, high: i64::MAX }));
    api.add(
        "decimal(places: int) -> Type",
        "A number with decimals, as a whole number of its smallest unit: with one place, `2.57` is 25. Only the signed \
         form can be negative.",
        |places: i64| decimal(places, false),
    );
    api.also("signed_decimal(places: int) -> Type", |places: i64| decimal(places, true));
    api.add("number() -> Type", "A whole number or a float.", move || of(Form::Number));
    api.add("flag() -> Type", "True or false; typed as yes or no. As an option it takes no value.", move || {
        of(Form::Flag)
    });
    api.add("word() -> Type", "One word, in lower case.", move || of(Form::Word));
    api.add("text() -> Type", "Text in its own case. As the last argument it takes the rest of the line.", move || {
        of(Form::Text)
    });
    api.add("color() -> Type", "A colour, as `say` takes it.", move || of(Form::Color));
    api.add("path() -> Type", "A file name, which `write_file` may then write.", move || of(Form::Path));
    api.add(
        "file() -> Type",
        "A file name, for which the script gets the file's text. For options and look commands.",
        move || of(Form::File),
    );
    api.add(
        "secret() -> Type",
        "A password. Scripts and the journal get a digest; echoes and history get stars.",
        move || of(Form::Secret),
    );
    api.add("square() -> Type", "A square of the map, typed as `label` shows it or as `row,column`.", move || {
        of(Form::Square)
    });
    api.add(
        "entity(kind: string) -> Type",
        "One of the player's own entities, typed as its number.",
        move |kind: &str| of(Form::Entity(kind.to_owned())),
    );
    api.add(
        "one_of(names: array) -> Type",
        "One of these names, or of those that `names(view)` returns, typed in any case or as a unique prefix. `shorts` \
         maps short forms to names; in key mode they are single keys.",
        sharing!(to, move |names: Dynamic| one_of(&to, names, BTreeMap::new())),
    );
    api.also(
        "one_of(names: array, shorts: map) -> Type",
        sharing!(to, move |names: Dynamic, shorts: Dynamic| one_of(&to, names, data::settings(&shorts)?)),
    );
    api.add(
        "custom(resolve: Fn, suggest: Fn) -> Type",
        "Whatever `resolve(view, word)` returns; it calls `reject` for a word that it does not know. `suggest(view)` \
         returns words for completion and random play.",
        sharing!(to, move |resolve: FnPtr, suggest: FnPtr| -> Fallible<Type> {
            Ok(of(Form::Custom {
                resolve: to.index.handler(&resolve, "view, word")?,
                suggest: to.index.handler(&suggest, "view")?,
            }))
        }),
    );
    api.add(
        "list_of(item: any) -> Type",
        "An array. As the last argument it takes the remaining words.",
        move |item: Dynamic| shape(item, 0).map(|item| of(Form::ListOf(Rc::new(item)))),
    );
    api.add(
        "map_of(item: any) -> Type",
        "In a theme: a map with any keys, and values of one shape.",
        move |item: Dynamic| shape(item, 0).map(|item| of(Form::MapOf(Rc::new(item)))),
    );
    api.add("open(fields: map) -> Type", "In a theme: a map with these fields, and any others.", |fields: Dynamic| {
        record(fields, true, 0)
    });
    api.add("anything() -> Type", "In a theme: any plain data.", move || of(Form::Any));
    api.add(
        "Type.or_else(value: any) -> Type",
        "May be left out, and is then this value.",
        |kind: Type, value: Dynamic| data::to_value(&value).map(|value| kind.or_else(value)),
    );
    api.add("Type.optional() -> Type", "May be left out, and is then `()`.", |kind: Type| kind.or_else(Value::Unit));
    api.add(
        "Type.described(text: string) -> Type",
        "Says what it takes, for help and for errors; as `\"a number, or max\"`.",
        |kind: Type, text: &str| Type { description: Some(text.into()), ..kind },
    );
    api.add(
        "Type.or_word(word: string, value: any) -> Type",
        "As an argument it also takes this word, which stands for the value: `count().or_word(\"all\", -1)`.",
        |kind: Type, word: &str, value: Dynamic| -> Fallible<Type> {
            Ok(Type { word: Some(Rc::new((word.to_lowercase(), data::to_value(&value)?))), ..kind })
        },
    );
}

fn decimal(places: i64, signed: bool) -> Fallible<Type> {
    ensure!((1..=MAX_PLACES).contains(&places), "a decimal has 1 to {MAX_PLACES} places.");
    Ok(Type::required(Form::Decimal { places: places as u32, signed }))
}

fn one_of(to: &Declarations, names: Dynamic, shorts: BTreeMap<String, String>) -> Fallible<Type> {
    let names = match names.try_cast_result::<FnPtr>() {
        Ok(function) => Names::Live(to.index.handler(&function, "view")?),
        Err(names) => Names::Fixed(Rc::new(data::strings(names)?)),
    };
    let shorts = shorts.into_iter().map(|(short, name)| (short.to_lowercase(), name)).collect();
    Ok(Type::required(Form::OneOf(Rc::new(Choices { names, shorts }))))
}

/// A type, or a map of shapes.
pub fn shape(value: Dynamic, depth: usize) -> Fallible<Type> {
    let kind = value.try_cast_result::<Type>().or_else(|fields| record(fields, false, depth))?;
    ensure!(depth + kind.form.depth() < Value::MAX_DEPTH, "shapes nest at most {} deep.", Value::MAX_DEPTH);
    Ok(kind)
}

fn record(fields: Dynamic, open: bool, depth: usize) -> Fallible<Type> {
    ensure!(depth < Value::MAX_DEPTH, "shapes nest at most {} deep.", Value::MAX_DEPTH);
    let fields = data::entries(fields)?;
    let fields = fields.iter().map(|(name, field)| Ok((name.to_string(), shape(field.clone(), depth + 1)?)));
    Ok(Type::required(Form::Record { fields: Rc::new(fields.collect::<Fallible<_>>()?), open }))
}
