//! Buttons and forms, which are made from commands, and the line that a filled form stands for.

use maud::{Markup, html};

use super::icons;
use crate::play::{View, quoted};
use crate::script::halt::Halt;
use crate::script::output::{printable, title};
use crate::script::page::{Choice, Entry, Look};
use crate::script::types::{Form, Type};

/// With more than this, a field is typed in, and its list only suggests.
const MOST_CHOICES: usize = 200;

pub fn caption(text: &str, look: &Look) -> Markup {
    html! {
        @if let Some(icon) = &look.icon { (icons::draw(icon, None)) }
        @if !text.is_empty() { span { (printable(text)) } }
    }
}

/// Runs a line, or without one submits its form. One that cannot be used can still be reached, to learn why.
pub fn button(text: &str, line: Option<&str>, look: &Look) -> Markup {
    let hint = look.disabled.as_deref().or(look.hint.as_deref()).or(line);
    html! {
        button.primary[look.primary].danger[look.danger].chosen[look.chosen]
            type=(if line.is_some() { "button" } else { "submit" })
            data-command=[line] data-confirm=[&look.confirm] data-then=[&look.then] data-disabled=[&look.disabled]
            aria-disabled=[look.disabled.as_ref().map(|_| "true")] aria-label=[hint.filter(|_| text.is_empty())] title=[hint] {
            (caption(text, look))
        }
    }
}

/// `number` is unique within the page.
pub fn draw(view: &View, text: &str, line: &str, look: &Look, number: usize) -> Result<Markup, Halt> {
    let (blanks, plain) = (view.blanks(line)?, Entry::default());
    Ok(html! {
        form.inline[look.inline] data-command=(line) {
            @for (name, kind) in blanks {
                @let blank = Blank { name, kind, entry: look.fields.get(name).unwrap_or(&plain), id: format!("{name}-{number}") };
                @if blank.entry.hidden { input type="hidden" name=(name) value=(blank.entry.value.to_string()); }
                @else {
                    label.long[blank.entry.long] {
                        span.unseen[look.inline] { (blank.label()) }
                        (blank.input(view, look.inline))
                        @if let Some(hint) = blank.entry.hint.as_ref().filter(|_| !look.inline) { small { (printable(hint)) } }
                    }
                }
            }
            (button(text, None, look))
        }
    })
}

/// One argument that is to be filled in.
struct Blank<'a> {
    name: &'a str,
    kind: &'a Type,
    entry: &'a Entry,
    id: String,
}

impl Blank<'_> {
    fn label(&self) -> String {
        self.entry.label.clone().unwrap_or_else(|| title(self.name))
    }

    /// Each as its word and its label, and whether no other word will do.
    fn choices(&self, view: &View) -> (Vec<(String, String)>, bool) {
        let spelt = |choice: &Choice| match choice {
            Choice::Labelled(word, label) => (word.to_string(), label.to_string()),
            Choice::Word(word) => (word.to_string(), word.to_string().replace('_', " ")),
        };
        if let Some(choices) = &self.entry.choices {
            return (choices.iter().map(spelt).collect(), true);
        }
        let words = view.field(String::new(), self.kind).choices;
        let is_closed =
            matches!(self.kind.form, Form::Flag | Form::OneOf(_) | Form::Entity(_)) && words.len() <= MOST_CHOICES;
        (words.into_iter().take(MOST_CHOICES).map(|word| spelt(&Choice::Word(word.into()))).collect(), is_closed)
    }

    fn input(&self, view: &View, is_inline: bool) -> Markup {
        let (Self { name, kind, entry, id }, (choices, is_closed)) = (self, self.choices(view));
        let (value, default, is_required) = (entry.value.to_string(), kind.spelt_default(), kind.default.is_none());
        let inside = entry.hint.clone().filter(|_| is_inline).or((!default.is_empty()).then(|| default.clone()));
        let placeholder = inside.or_else(|| is_inline.then(|| self.label()));
        let is_count = matches!(kind.form, Form::Int { low: 0.., .. }) && kind.word.is_none();
        let chosen = if value.is_empty() { &default } else { &value };
        html! {
            @if is_closed {
                select name=(name) required[is_required] {
                    @if !is_required && default.is_empty() { option value="" { "(none)" } }
                    @for (word, label) in &choices { option value=(word) selected[word == chosen] { (printable(label)) } }
                }
            } @else if entry.long {
                textarea name=(name) rows="4" required[is_required] placeholder=[placeholder] { (value) }
            } @else if let Form::Secret = kind.form {
                input type="password" name=(name) value=(value) required[is_required] placeholder=[placeholder];
            } @else {
                input.prose[matches!(kind.form, Form::Text | Form::ListOf(_))] name=(name) value=(value) required[is_required] placeholder=[placeholder] title=(kind.describe())
                    inputmode=[is_count.then_some("numeric")] autocomplete=(if *name == "login" { "username" } else { "off" })
                    list=[(!choices.is_empty()).then_some(id)];
                @if !choices.is_empty() { datalist id=(id) { @for (word, _) in &choices { option value=(word) {} } } }
            }
        }
    }
}

/// The line that a form stands for. Whatever was typed in a field stays that one argument.
pub fn compose(view: &View, start: &str, values: &[String]) -> Result<String, Halt> {
    let blanks = view.blanks(start)?;
    let given = values.iter().rposition(|value| !value.trim().is_empty()).map_or(0, |last| last + 1);
    let mut words = vec![start.to_owned()];
    for (position, ((name, kind), value)) in blanks.iter().zip(&values[..given]).enumerate() {
        let value =
            Some(value.trim().to_owned()).filter(|value| !value.is_empty()).unwrap_or_else(|| kind.spelt_default());
        let takes_rest = position + 1 == blanks.len() && value.starts_with(char::is_alphanumeric);
        words.push(match kind.form {
            _ if value.is_empty() => return Err(Halt::Refused(format!("Fill in the {} too.", name.replace('_', " ")))),
            Form::ListOf(_) => value,
            Form::Text if takes_rest => value,
            _ => quoted(&value),
        });
    }
    Ok(words.join(" "))
}
