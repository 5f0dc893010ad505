//! Fights.

use rhai::{Array, Dynamic};

use super::dice::Dice;
use super::{Api, When};
use crate::kernel::combat::{self, Duellist};
use crate::script::{Fallible, data};

pub fn register(api: &mut Api) {
    api.section(
        "Combat",
        When::Playing,
        "The kernel settles fights; what a fight means is up to the rules.",
        r#"let knight = #{ hits: 3, damage: 1 };
let troll = #{ hits: 2, damage: 3 };
let left = game.dice.duel(knight, troll);
say(`At odds of ${duel_odds(knight, troll)}, the knight has ${left[0]} hits left.`);"#,
    );
    api.add(
        "Dice.duel(first: map, second: map) -> array",
        "A fair coin decides each blow until one side has no `hits`; the winner of a toss deals its `damage`. Returns the \
         hits left to each.",
        |dice: Dice, first: Dynamic, second: Dynamic| -> Fallible<Array> {
            let (first, second) = (duellist(first)?, duellist(second)?);
            let (first, second) = dice.roll(|stream| combat::duel(stream, first, second));
            Ok(vec![first.into(), second.into()])
        },
    );
    api.add(
        "duel_odds(first: map, second: map) -> float",
        "The exact chance, from 0 to 1, that the first wins a duel.",
        |first: Dynamic, second: Dynamic| -> Fallible<f64> {
            Ok(combat::duel_odds(duellist(first)?, duellist(second)?))
        },
    );
}

fn duellist(side: Dynamic) -> Fallible<Duellist> {
    let side = data::entries(side)?;
    let field = |name: &str| data::int(side.get(name).ok_or_else(|| format!("a duellist needs `{name}`."))?);
    Ok(Duellist::new(field("hits")?, field("damage")?)?)
}
