//! Making the parts of a page.

use std::rc::Rc;

use rhai::Dynamic;

use crate::kernel::ensure;
use crate::script::page::{Action, Icon, Layout, Look, Paint, Part};
use crate::script::registry::{Api, When};
use crate::script::style::Style;
use crate::script::{Fallible, data};

pub fn register(api: &mut Api) {
    api.name_type::<Part>("Part");
    api.section(
        "The parts of a page",
        When::Playing,
        "Wherever `parts` are taken, give a part, text, a number, a picture, or arrays of these; `()` is left out, so an \
         `if` needs no `else`. Whatever a page does is a command, which is checked as a typed one is.",
        r#"let stores = listing(["Crop", "Sacks", ""], [["Wheat", 12, button("Help", "help")]]);
panel("The barn", [stores, if game.round > 3 { link("The fields", "fields") }]);"#,
    );
    register_text(api);
    register_layouts(api);
    register_controls(api);
}

fn register_text(api: &mut Api) {
    api.add("heading(text: string) -> Part", "A heading.", |text: &str| Part::Heading(text.to_owned()));
    api.add(
        "styled(text: any, color: string) -> Part",
        "Text in a colour, or `bold` or `dim`.",
        |text: Dynamic, color: &str| -> Fallible<Part> { Ok(Part::Text(data::to_value(&text)?, Style::parse(color)?)) },
    );
    api.add("icon(icon: string) -> Part", "An icon the size of a letter.", |icon: &str| -> Fallible<Part> {
        Ok(Part::Icon(Icon::try_from(icon.to_owned())?, None))
    });
    api.also("icon(icon: string, color: string) -> Part", |icon: &str, color: &str| -> Fallible<Part> {
        Ok(Part::Icon(Icon::try_from(icon.to_owned())?, Some(Paint::try_from(color.to_owned())?)))
    });
    api.add(
        "gauge(value: any, most: any) -> Part",
        "A bar that is filled so far.",
        |value: Dynamic, most: Dynamic| -> Fallible<Part> {
            Ok(Part::Gauge(data::settings(&value)?, data::settings(&most)?))
        },
    );
    api.add("facts(pairs: array) -> Part", "Figures at a glance, from `[name, parts]` pairs.", facts);
    api.add("listing(headings: array, rows: array) -> Part", "A table, each cell of which holds parts.", listing);
    api.add("output_of(line: string) -> Part", "What a look command shows.", |line: &str| {
        Part::Output(line.to_owned())
    });
}

fn register_layouts(api: &mut Api) {
    api.add(
        "panel(title: string, parts: any) -> Part",
        "A box, with a title unless that is empty.",
        |title: &str, parts: Dynamic| group(Layout::Panel(title.to_owned()), parts),
    );
    api.add("stack(parts: any) -> Part", "Parts one below the other, as one part.", |parts: Dynamic| {
        group(Layout::Stack, parts)
    });
    api.add(
        "beside(parts: any) -> Part",
        "A column for each part, as far as the screen has room.",
        |parts: Dynamic| group(Layout::Beside, parts),
    );
    api.add("toolbar(parts: any) -> Part", "Parts in a line that wraps.", |parts: Dynamic| {
        group(Layout::Toolbar, parts)
    });
    api.add(
        "spread(map: any, parts: any) -> Part",
        "A map that fills the screen, with a column of parts beside it, or on a phone below it.",
        |map: Dynamic, parts: Dynamic| group(Layout::Spread, vec![Dynamic::from(Part::one(map)?), parts].into()),
    );
}

fn register_controls(api: &mut Api) {
    api.add(
        "button(text: string, line: string) -> Part",
        "Runs a command. Settings: `icon`, `hint`, `primary`, `danger`, `chosen` (it shows as pressed), `disabled` (the \
         reason why), `confirm` (a question to ask first), and `then` (the page to go to if it succeeds).",
        |text: &str, line: &str| Part::control(text, Action::Run(line.to_owned()), Look::default()),
    );
    api.also(
        "button(text: string, line: string, settings: map) -> Part",
        |text: &str, line: &str, settings: Dynamic| control(text, Action::Run(line.to_owned()), &settings),
    );
    api.add(
        "link(text: string, address: string) -> Part",
        "Goes to a page, as `clans` or `clan/12`. Settings: `icon`, `hint`, `as_button`, `primary`, `chosen`, and \
         `after`: the milliseconds after which it follows itself, for a page that moves.",
        |text: &str, address: &str| Part::control(text, Action::Visit(address.to_owned()), Look::default()),
    );
    api.also(
        "link(text: string, address: string, settings: map) -> Part",
        |text: &str, address: &str, settings: Dynamic| control(text, Action::Visit(address.to_owned()), &settings),
    );
    api.add(
        "form(text: string, line: string) -> Part",
        "A button, with a field for each argument that the line lacks. Settings: those of a button, `inline` (one line, \
         without labels), and `fields`, a map by argument of any of `label`, `value`, `hint`, `long` (room for prose), \
         `hidden`, and `choices` (words, or `[word, label]` pairs).",
        |text: &str, line: &str| Part::control(text, Action::FillIn(line.to_owned()), Look::default()),
    );
    api.also("form(text: string, line: string, settings: map) -> Part", |text: &str, line: &str, settings: Dynamic| {
        control(text, Action::FillIn(line.to_owned()), &settings)
    });
    api.add("quoted(word: string) -> string", "A word or a name as a command line must spell it.", |word: &str| {
        crate::script::quotes::quoted(word)
    });
}

fn control(text: &str, action: Action, settings: &Dynamic) -> Fallible<Part> {
    Ok(Part::control(text, action, data::settings(settings)?))
}

fn group(layout: Layout, parts: Dynamic) -> Fallible<Part> {
    Ok(Part::Group(layout, Part::list(parts)?))
}

fn owned_items(array: Dynamic) -> Fallible<impl Iterator<Item = Dynamic>> {
    Ok(Rc::unwrap_or_clone(data::items(array)?).into_iter())
}

fn facts(pairs: Dynamic) -> Fallible<Part> {
    let read = |pair: Dynamic| match data::items(pair)?.as_slice() {
        [name, value] => Ok((data::string(name)?, Part::one(value.clone())?)),
        _ => Err("expected pairs, each as [name, parts].".into()),
    };
    owned_items(pairs)?.filter(|pair| !pair.is_unit()).map(read).collect::<Fallible<_>>().map(Part::Facts)
}

fn listing(headings: Dynamic, rows: Dynamic) -> Fallible<Part> {
    let headings = data::strings(headings)?;
    let read = |row: Dynamic| -> Fallible<Vec<Part>> {
        let cells: Vec<Part> = owned_items(row)?.map(Part::one).collect::<Fallible<_>>()?;
        ensure!(cells.len() == headings.len(), "a row has {} cells for {} headings.", cells.len(), headings.len());
        Ok(cells)
    };
    let rows = owned_items(rows)?.filter(|row| !row.is_unit()).map(read).collect::<Fallible<_>>()?;
    Ok(Part::Listing(headings, rows))
}
