//! What secrets are salted with, so that equal passwords in two games do not show, and yet outlast a season.

use crate::kernel::store::Scope;
use crate::kernel::value::Value;
use crate::kernel::world::World;

/// A key of the hidden store, from the second season on.
const FIRST_SEED: &str = "seed of the first season";

pub fn of(world: &World) -> i64 {
    world.store().get(&Scope::Hidden, FIRST_SEED).and_then(Value::as_int).unwrap_or(world.seed())
}

pub fn hand_on(ended: &World, begun: &mut World) {
    begun.put(&Scope::Hidden, FIRST_SEED, Some(of(ended).into()));
}
