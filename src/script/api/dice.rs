//! Random numbers.

use std::rc::Rc;
use std::sync::Arc;

use rhai::Dynamic;

use super::Game;
use super::grid::Sheet;
use crate::kernel::board::Board;
use crate::kernel::ensure;
use crate::kernel::grid::Grid;
use crate::kernel::rng::{Distribution, Stream};
use crate::script::registry::{Api, When};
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
        "Dice.shuffle(items: any) -> any",
        "The items of an array, or the cells of a grid, in random order.",
        shuffle,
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
    api.add(
        "Dice.deal(counts: Grid, choices: int) -> Grid",
        "A column that has, for each cell in turn, that many different numbers from 0 to `choices - 1`.",
        deal,
    );
    register_distributions(api);
}

fn register_distributions(api: &mut Api) {
    api.add(
        "Dice.draw(distribution: any) -> any",
        "A draw from a distribution, or a column of rounded draws. A distribution is plain data, so a theme can hold \
         it: a number, or a map whose `kind` is `constant` (with `value`), `uniform` (`low`, `high`), `dice` (`count`, \
         `sides`, perhaps `bonus`), `triangular` (`low`, `peak`, `high`), `normal` (`mean`, `deviation`), \
         `exponential` (`mean`), `poisson` (`mean`) or `weighted` (arrays of `values` and `weights`). `low` and \
         `high` clamp any of them. A draw is rounded unless a parameter is a float; `dice` and `poisson` always are.",
        |dice: Dice, description: Dynamic| -> Fallible<Dynamic> {
            let distribution = distribution(&description, 1)?;
            Ok(data::from_value(&dice.roll(|stream| distribution.draw(stream))))
        },
    );
    api.also(
        "Dice.draw(distribution: any, count: int) -> Grid",
        |dice: Dice, description: Dynamic, count: i64| -> Fallible<Sheet> {
            let mut draws = Grid::filled(Board::new(1, count)?, 0)?;
            let distribution = distribution(&description, draws.cells().len())?;
            dice.roll(|stream| draws.cells_mut().fill_with(|| distribution.draw_rounded(stream)));
            Ok(draws.into())
        },
    );
    api.add(
        "distribution_fault(distribution: any) -> any",
        "What is wrong with a distribution, or `()`. For `check_theme`.",
        |description: Dynamic| -> Fallible<Dynamic> {
            let fault = Distribution::read(&data::to_value(&description)?).err();
            Ok(fault.map_or(Dynamic::UNIT, |fault| format!("{fault}.").into()))
        },
    );
}

/// Reads a distribution, and pays for this many draws from it.
fn distribution(description: &Dynamic, draws: usize) -> Fallible<Distribution> {
    let distribution = Distribution::read(&data::to_value(description)?)?;
    meter::charge(distribution.effort().saturating_mul(draws))?;
    Ok(distribution)
}

fn shuffle(dice: Dice, items: Dynamic) -> Fallible<Dynamic> {
    match items.try_cast_result::<Sheet>() {
        Ok(sheet) => {
            let mut grid = Rc::unwrap_or_clone(sheet.whole()?);
            dice.roll(|stream| stream.shuffle(grid.cells_mut()));
            Ok(Dynamic::from(Sheet::from(grid)))
        }
        Err(items) => {
            let mut items = Rc::unwrap_or_clone(data::items(items)?);
            meter::charge(items.len())?;
            dice.roll(|stream| stream.shuffle(&mut items));
            Ok(items.into())
        }
    }
}

fn deal(dice: Dice, counts: Sheet, choices: i64) -> Fallible<Sheet> {
    let counts = counts.whole()?;
    let (total, choices) = (counts.total_count()?, Grid::filled(Board::new(1, choices)?, 1)?);
    let (mut deck, mut dealt) = (choices.sums_before()?, Vec::with_capacity(total));
    let size = deck.cells().len();
    ensure!(counts.cells().iter().all(|&count| count as usize <= size), "a count is above the {size} choices.");
    meter::charge(total + size)?;
    dice.roll(|stream| {
        counts.cells().iter().for_each(|&count| dealt.extend(stream.deal(deck.cells_mut(), count as usize)))
    });
    Ok(Grid::row(dealt)?.into())
}
