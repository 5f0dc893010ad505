//! Fights.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::dice::Dice;
use crate::kernel::combat::{self, Duellist, Force};
use crate::script::registry::{Api, When};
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
    api.add(
        "clash(first: map, second: map) -> array",
        "A battle of massed forces. A side has `troops` (a map of counts), `values` (a map with the strength of one of \
         each), a `base` strength (0) and a `factor` on the whole (1). It loses the share `loss` of each sort, times the \
         enemy's strength over its own, kept within `odds` (`[lowest, highest]`) and rounded up. Returns a map for each \
         side, of its `strength` and its `losses`.",
        clash,
    );
}

fn clash(first: Dynamic, second: Dynamic) -> Fallible<Array> {
    let sides = [force(first)?, force(second)?];
    let losses = combat::clash(&sides[0].1, &sides[1].1)?;
    let result = |((troops, force), losses): (&(Rc<Map>, Force), Vec<i64>)| {
        let losses: Map = troops.keys().cloned().zip(losses.into_iter().map(Dynamic::from_int)).collect();
        Map::from([("strength".into(), force.strength().into()), ("losses".into(), losses.into())]).into()
    };
    Ok(sides.iter().zip(losses).map(result).collect())
}

/// A side's troops by name, and its force, whose sorts are in the same order.
fn force(side: Dynamic) -> Fallible<(Rc<Map>, Force)> {
    let side = data::entries(side)?;
    let field = |name: &str| side.get(name).cloned().ok_or_else(|| format!("a force needs `{name}`."));
    let (troops, values) = (data::entries(field("troops")?)?, data::entries(field("values")?)?);
    let sort = |name: &str, count: &Dynamic| -> Fallible<(i64, f64)> {
        let value = values.get(name).ok_or_else(|| format!("a force's `values` lack `{name}`."))?;
        Ok((data::int(count)?, number(value)?))
    };
    let odds = data::items(field("odds")?)?;
    let [lowest, highest] = odds.as_slice() else { return Err("a force's `odds` are [lowest, highest].".into()) };
    let force = Force {
        troops: troops.iter().map(|(name, count)| sort(name, count)).collect::<Fallible<_>>()?,
        base: side.get("base").map_or(Ok(0.0), number)?,
        factor: side.get("factor").map_or(Ok(1.0), number)?,
        loss: number(&field("loss")?)?,
        odds: (number(lowest)?, number(highest)?),
    };
    Ok((troops, force))
}

fn number(value: &Dynamic) -> Fallible<f64> {
    value.as_float().or(value.as_int().map(|whole| whole as f64)).map_err(|_| data::expected("a number", value))
}

fn duellist(side: Dynamic) -> Fallible<Duellist> {
    let side = data::entries(side)?;
    let field = |name: &str| data::int(side.get(name).ok_or_else(|| format!("a duellist needs `{name}`."))?);
    Ok(Duellist::new(field("hits")?, field("damage")?)?)
}
