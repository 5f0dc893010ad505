//! Random numbers.

use std::rc::Rc;
use std::sync::Arc;

use rhai::{Array, Dynamic};

use super::grid::Sheet;
use super::{Api, Game, When};
use crate::kernel::board::Board;
use crate::kernel::ensure;
use crate::kernel::grid::Grid;
use crate::kernel::rng::Stream;
use crate::script::stage::Stage;
use crate::script::{Fallible, data, meter};

#[derive(Clone)]
pub struct Dice {
    stage: Rc<Stage>,
    name: Arc<str>,
}

impl Dice {
    /// The rules' stream of this name; an AI's streams are its own, so it cannot foresee or shift theirs.
    pub fn of(game: &Game, name: &str) -> Fallible<Self> {
        let name = match &game.ai {
            Some(ai) => format!("ai {} {ai} {name}", game.access.seat),
            None => game.access.world_mut().map(|_| format!("rules {name}"))?,
        };
        Ok(Self { stage: game.access.stage.clone(), name: name.into() })
    }

    pub fn roll<T>(&self, roll: impl FnOnce(&mut Stream) -> T) -> T {
        roll(self.stage.world.borrow_mut().dice(&self.name))
    }
}

fn check_range(low: i64, high: i64) -> Fallible<()> {
    ensure!(low <= high, "no number lies between {low} and {high}.");
    Ok(())
}

pub fn register(api: &mut Api) {
    api.name_type::<Dice>("Dice");
    api.section(
        "Dice",
        When::Playing,
        "Dice are saved and rolled back with the world, so the same seed and commands give the same game.",
        r#"let weather = game.dice("weather").pick(["rain", "sun"]);
if game.dice.chance(25) { say(`${game.dice.between(2, 12)} days of ${weather}.`); }"#,
    );
    api.add(
        "Game.dice -> Dice",
        "The main stream, or a named one that rolling the others does not disturb. An AI's view has streams of its own.",
        |game: &mut Game| Dice::of(game, "main"),
    );
    api.also("Game.dice(name: string) -> Dice", |game: Game, name: &str| Dice::of(&game, name));
    api.add(
        "Dice.between(low: int, high: int) -> int",
        "A whole number, both ends included.",
        |dice: Dice, low: i64, high: i64| {
            check_range(low, high).map(|()| dice.roll(|stream| stream.between(low, high)))
        },
    );
    api.add("Dice.chance(percent: int) -> bool", "True that often in a hundred.", |dice: Dice, percent: i64| {
        dice.roll(|stream| stream.chance(percent))
    });
    api.add(
        "Dice.pick(items: array) -> any",
        "One of the items, or `()` if there are none.",
        |dice: Dice, items: Dynamic| {
            data::items(items).map(|items| dice.roll(|stream| stream.pick(&items).cloned()).unwrap_or_default())
        },
    );
    api.add(
        "Dice.shuffle(items: array) -> array",
        "The items in random order.",
        |dice: Dice, items: Dynamic| -> Fallible<Array> {
            let mut items = Rc::unwrap_or_clone(data::items(items)?);
            meter::charge(items.len())?;
            dice.roll(|stream| stream.shuffle(&mut items));
            Ok(items)
        },
    );
    api.add(
        "Dice.grid(rows: int, columns: int, low: int, high: int) -> Grid",
        "A grid of noise, both ends included.",
        |dice: Dice, rows: i64, columns: i64, low: i64, high: i64| -> Fallible<Sheet> {
            check_range(low, high)?;
            let mut noise = Grid::filled(Board::new(rows, columns)?, 0)?;
            meter::charge(noise.cells().len())?;
            dice.roll(|stream| noise.cells_mut().fill_with(|| stream.between(low, high)));
            Ok(noise.into())
        },
    );
}
