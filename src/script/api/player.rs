//! What only an AI's view can do: give commands and remember.

use rhai::{Array, Dynamic, Map};

use super::Game;
use super::dice::Dice;
use super::store::Store;
use crate::kernel::ensure;
use crate::kernel::store::Scope;
use crate::script::output::Block;
use crate::script::registry::{Api, When};
use crate::script::stage::Verdict;
use crate::script::{Fallible, data};

fn act(view: &Game, command: &str, arguments: &mut [Dynamic]) -> Fallible<Verdict> {
    ensure!(view.ai.is_some(), "only an AI's own view can give commands.");
    view.access.stage.referee()?.act(view.access.seat, command, arguments)
}

pub fn register(api: &mut Api) {
    api.name_type::<Verdict>("Reply");
    api.section(
        "AIs",
        When::Loading,
        "An AI is a function of a view. It plays by giving the look and act commands that a human would, under the same \
         rules. If it has a fault or spends its budget, its whole turn is taken back and the game goes on.",
        r#"ai("eager", "Rests once, then flails", play);

fn play(view) {
    if view.memory.get("rested") == () {
        view.memory.rested = view.act("rest", 2).ok;
    } else {
        view.act_at_random();
    }
}"#,
    );
    api.add(
        "Game.act(command: string) -> Reply",
        "Gives a command by its full name, with its arguments and then any answers, as values or as words. For more than \
         four, pass one array to `act_with`. A command that is not understood is a fault in the AI.",
        |view: Game, command: &str| act(&view, command, &mut []),
    );
    type D = Dynamic;
    api.also("Game.act(command: string, a: any) -> Reply", |view: Game, command: &str, a: D| {
        act(&view, command, &mut [a])
    });
    api.also("Game.act(command: string, a: any, b: any) -> Reply", |view: Game, command: &str, a: D, b: D| {
        act(&view, command, &mut [a, b])
    });
    api.also(
        "Game.act(command: string, a: any, b: any, c: any) -> Reply",
        |view: Game, command: &str, a: D, b: D, c: D| act(&view, command, &mut [a, b, c]),
    );
    api.also(
        "Game.act(command: string, a: any, b: any, c: any, d: any) -> Reply",
        |view: Game, command: &str, a: D, b: D, c: D, d: D| act(&view, command, &mut [a, b, c, d]),
    );
    api.also(
        "Game.act_with(command: string, arguments: array) -> Reply",
        |view: Game, command: &str, mut all: Array| act(&view, command, &mut all),
    );
    api.add(
        "Game.act_at_random() -> Reply",
        "Gives a random act command with random arguments, but none that must be typed `in_full`.",
        |view: Game| {
            ensure!(view.ai.is_some(), "only an AI's own view can give commands.");
            let seed = Dice::of(&view, "main")?.roll(|dice| dice.between(0, i64::MAX));
            view.access.stage.referee()?.act_at_random(view.access.seat, seed)
        },
    );
    api.add("Game.memory -> Store", "The AI's own store, saved with the game.", |view: &mut Game| -> Fallible<Store> {
        let ai = view.ai.clone().ok_or("only an AI's own view has a memory.")?;
        Ok(Store::new(view, Scope::Memory(view.access.seat, ai)))
    });
    api.add("Reply.ok -> bool", "Whether the command was carried out, and if not, why.", |reply: &mut Verdict| {
        reply.ok
    });
    api.also("Reply.message -> string", |reply: &mut Verdict| reply.message.clone());
    api.add(
        "Reply.rows(table: string) -> array",
        "The rows of a table that the command showed, as maps.",
        |reply: Verdict, name: &str| reply.output.map(|output| rows(&output, name)).unwrap_or_default(),
    );
}

fn rows(output: &[Block], name: &str) -> Array {
    let tables = output.iter().filter_map(|block| match block {
        Block::Table(table) if table.name == name => Some(table),
        _ => None,
    });
    let rows = tables.flat_map(|table| table.rows.iter().map(|row| table.columns.iter().zip(row)));
    rows.map(|cells| {
        Dynamic::from_map(cells.map(|(column, cell)| (column.into(), data::from_value(cell))).collect::<Map>())
    })
    .collect()
}
