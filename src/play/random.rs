//! Random command lines, made from the declarations alone. They drive `check` and the `random` AIs.

use super::arguments::Binder;
use super::menu::Menu;
use super::words::quoted;
use crate::kernel::rng::Stream;
use crate::script::halt::Halt;
use crate::script::manifest::Command;
use crate::script::types::Form;

const WORDS: [&str; 6] = ["alpha", "Bravo", "x", "12", "naïve", "a,b"];
/// Most numbers are this close to the bottom of their range, where play happens.
const USUAL_SPAN: i64 = 12;
/// How often a number comes from anywhere in its range, in percent.
const WILD_CHANCE: i64 = 10;
const LEAVE_OUT_CHANCE: i64 = 30;

/// A line for one of the seat's commands that is `wanted`; empty if none is.
pub fn random_line(menu: &Menu, dice: &mut Stream, wanted: impl Fn(&Command) -> bool) -> Result<String, Halt> {
    let commands: Vec<&Command> = menu.offered().filter(|command| wanted(command)).collect();
    let Some(command) = dice.pick(&commands) else { return Ok(String::new()) };
    let mut words = vec![command.name.clone()];
    for (_, kind) in &command.arguments {
        if kind.default.is_some() && dice.chance(LEAVE_OUT_CHANCE) {
            return Ok(words.join(" "));
        }
        let count = if matches!(kind.form, Form::ListOf(_)) { dice.between(1, 4) } else { 1 };
        for _ in 0..count {
            words.push(quoted(&random_word(menu, dice, &kind.form)?));
        }
    }
    if command.asks && dice.chance(LEAVE_OUT_CHANCE) {
        words.push("yes".into());
    }
    Ok(words.join(" "))
}

fn random_word(menu: &Menu, dice: &mut Stream, form: &Form) -> Result<String, Halt> {
    let candidates = Binder::new(&menu.umpire, menu.seat).candidates(form)?;
    if let Some(word) = dice.pick(&candidates) {
        return Ok(word.clone());
    }
    Ok(match form {
        Form::Int { low, high } => random_number(dice, *low, *high).to_string(),
        Form::Decimal { .. } | Form::Number => {
            format!("{}.{}", random_number(dice, 0, i32::MAX.into()), dice.between(0, 9))
        }
        Form::Square => random_square(menu, dice),
        Form::ListOf(item) => random_word(menu, dice, &item.form)?,
        _ => WORDS[dice.index(WORDS.len())].to_owned(),
    })
}

/// Half the time a square where the seat has something, since most commands mean those.
fn random_square(menu: &Menu, dice: &mut Stream) -> String {
    let world = menu.umpire.world();
    let board = world.board();
    if board.area() == 0 {
        return "0".into();
    }
    let kind = dice.index(world.schema().kinds.len().max(1));
    let own = world.entities().in_series((kind, Some(menu.seat))).filter_map(|id| world.entities().get(id));
    let places: Vec<usize> =
        own.filter(|entity| world.is_visible(entity, menu.seat)).filter_map(|entity| entity.links().place).collect();
    let familiar = dice.pick(&places).copied().filter(|_| dice.chance(50));
    board.label(familiar.unwrap_or_else(|| dice.index(board.area())))
}

fn random_number(dice: &mut Stream, low: i64, high: i64) -> i64 {
    if dice.chance(WILD_CHANCE) {
        // Of any magnitude, and not nearly always nineteen digits.
        return (dice.between(low, high) >> dice.between(0, 62)).clamp(low, high);
    }
    let bottom = 0.clamp(low, high);
    dice.between(bottom, bottom.saturating_add(USUAL_SPAN).min(high))
}
