//! Speaking to the player, asking questions, and refusing.

use std::rc::Rc;

use rhai::Dynamic;

use super::Game;
use super::tables::{details, table, tabulate};
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::output::{Block, Said, Table, Writing, grouped};
use crate::script::registry::{Api, When};
use crate::script::stage::Stage;
use crate::script::style::Style;
use crate::script::types::{Form, Type};
use crate::script::{Fallible, data};

pub fn register(api: &mut Api) {
    api.section(
        "Output and questions",
        When::Playing,
        "Scripts return output as data. The shell draws it in colour, as plain text or as JSON. `print` and `debug` write \
         to standard error, and so never reach a transcript; they show what an entity, a selection, a store or a grid \
         holds. A colour is a name (`red`, `bright_cyan`, `grey`) or \
         `#rrggbb`, with any of `bold`, `dim` and `reverse`.",
        r#"say("The harvest is in.", "bold green");
table("barns", ["crop", "sacks"], [["wheat", 12], ["rye", 7]]);
if confirm("Hold a feast?") { game.tell(1, "Your neighbour is feasting."); }"#,
    );
    api.add(
        "say(text: string)",
        "Says a line to the seat that the script is running for; in `setup`, `round_end` and `game_over`, to every human.",
        |text: &str| Stage::current().emit(Block::text(text)),
    );
    api.also("say(text: string, color: string)", |text: &str, color: &str| -> Fallible<()> {
        Stage::current().emit(Block::Text(text.to_owned(), Style::parse(color)?));
        Ok(())
    });
    api.add(
        "Game.tell(seat: int, text: string)",
        "Says a line to any seat. A human reads it on their next turn, and a bot as an event. An AI is told nothing.",
        |game: Game, seat: i64, text: &str| tell(&game, seat, text, ""),
    );
    api.also("Game.tell(seat: int, text: string, color: string)", |game: Game, seat: i64, text: &str, color: &str| {
        tell(&game, seat, text, color)
    });
    api.add(
        "Game.tell_at(seat: int, square: int, text: string, color: string)",
        "The same, about a square, to which `log` can then jump.",
        |game: Game, seat: i64, square: i64, text: &str, color: &str| -> Fallible<()> {
            let world = game.access.world_mut()?;
            let notice = Block::Notice(text.to_owned(), Style::parse(color)?, world.board().square(square)?);
            game.access.stage.output.borrow_mut().push(Said::To(world.seat(seat)?, notice));
            Ok(())
        },
    );
    api.add("grouped(number: int) -> string", "A number with its thousands marked: `1,234,567`.", grouped);
    api.add(
        "table(name: string, columns: array, rows: array)",
        "Shows a table. Each row is an array with a value for each column. The names are also the keys of its JSON.",
        |name: &str, columns: Dynamic, rows: Dynamic| {
            table(name, columns, rows).map(|table| Stage::current().emit(Block::Table(table)))
        },
    );
    api.add(
        "tabulate(name: string, columns: array, maps: array)",
        "Shows a table with a row for each map. A column is `[name, key]`, where a key such as `\"good.unit\"` reaches \
         into an inner map, and a third item is a decimal number to divide by.",
        |name: &str, columns: Dynamic, maps: Dynamic| {
            tabulate(name, columns, maps).map(|table| Stage::current().emit(Block::Table(table)))
        },
    );
    api.add(
        "quiet_table(name: string, columns: array, rows: array)",
        "The same for programs alone: JSON has it, and people do not see it. Say the same to them in a way that suits them.",
        |name: &str, columns: Dynamic, rows: Dynamic| {
            table(name, columns, rows).map(|table| Stage::current().emit(Block::Table(Table { is_quiet: true, ..table })))
        },
    );
    api.add(
        "details(name: string, pairs: array)",
        "Shows `[name, value]` pairs, one to a line; a third item is a unit to follow the value. In JSON it is a table of \
         one row, without units.",
        |name: &str, pairs: Dynamic| details(name, pairs).map(|table| Stage::current().emit(Block::Table(table))),
    );
    api.add(
        "write_file(path: string, text: string)",
        "Has the shell write or add to a file once the command has succeeded. The path must be one that the user gave, \
         or one of the game's `files`.",
        |path: &str, text: &str| write(path, text, false),
    );
    api.also("append_file(path: string, text: string)", |path: &str, text: &str| write(path, text, true));
    api.add(
        "refuse(reason: string)",
        "Ends the command as refused, and takes back all that it did.",
        |reason: &str| -> Fallible<()> { Err(Halt::Refused(reason.to_owned()).throw()) },
    );
    api.add(
        "reject(reason: string)",
        "The same for input that was not understood, which counts as an error.",
        |reason: &str| -> Fallible<()> { Err(Halt::Rejected(reason.to_owned()).throw()) },
    );
    api.add(
        "ask(question: string, type: Type) -> any",
        "The player's answer. It is taken from the command line if the command `asks`, else asked on a terminal; piped \
         play and AIs get the type's default, which must therefore be the safe answer.",
        |text: &str, kind: Type| ask(&Stage::current(), text, kind),
    );
    api.add("confirm(question: string) -> bool", "Asks for yes or no; the default is no.", |text: &str| {
        ask(&Stage::current(), text, Type::required(Form::Flag).or_else(Value::Bool(false)))
    });
}

/// Reads an array of `[name, value]` pairs.
pub fn pairs(pairs: Dynamic) -> Fallible<Vec<(String, Value)>> {
    let read = |pair: Dynamic| match data::items(pair)?.as_slice() {
        [name, value] => Ok((data::string(name)?, data::to_value(value)?)),
        _ => Err("expected pairs, each as [name, value].".into()),
    };
    Rc::unwrap_or_clone(data::items(pairs)?).into_iter().map(read).collect()
}

fn tell(game: &Game, seat: i64, text: &str, color: &str) -> Fallible<()> {
    let seat = game.access.world_mut()?.seat(seat)?;
    game.access.stage.output.borrow_mut().push(Said::To(seat, Block::Text(text.to_owned(), Style::parse(color)?)));
    Ok(())
}

fn write(path: &str, text: &str, append: bool) {
    Stage::current().output.borrow_mut().push(Said::File(Writing { path: path.into(), content: text.into(), append }));
}

fn ask(stage: &Stage, text: &str, kind: Type) -> Fallible<Dynamic> {
    let default = kind.default.clone().ok_or("a question needs a safe default: add `.or_else(...)` to its type.")?;
    let question = Question { text: text.to_owned(), kind };
    let mut answers = stage.answers.borrow_mut();
    let Some(answer) = answers.given.pop_front() else {
        if answers.attended {
            return Err(Halt::from(question).throw());
        }
        let note = Block::text(format!("{text} [taken as: {default}]"));
        stage.emit(note.clone());
        answers.assumed.push(note);
        return Ok(data::from_value(&default));
    };
    answers.said_before = stage.output.borrow().len();
    drop(answers);
    if answer.is_empty() { Ok(data::from_value(&default)) } else { stage.referee()?.read_answer(&question, &answer) }
}
