//! Ending one game in a shared world, and beginning the next among the same people.

use rhai::Dynamic;

use super::actor::NOBODY;
use super::setup::{Options, Setup};
use super::table::Table;
use super::{letters, salt};
use crate::kernel::Seat;
use crate::kernel::world::SeatState;
use crate::script::data;
use crate::script::halt::Halt;
use crate::script::manifest::Rights;
use crate::script::meter::Budget;

/// A place in the hall of fame.
#[derive(Debug)]
pub struct Place {
    /// The person who held the seat, if one did.
    pub holder: Option<String>,
    pub title: String,
    pub score: i64,
}

/// The best first.
pub fn places(table: &Table) -> Result<Vec<Place>, Halt> {
    let (umpire, seating) = (table.umpire(), table.seating());
    let players = seating.players();
    let mut entries: Vec<(Seat, String, i64)> = match umpire.manifest().late_handlers("fame").first() {
        Some(hook) => {
            umpire.consult(hook, &mut [umpire.handle(0, Rights::Read)], |entries| data::settings(&entries))?
        }
        None => table
            .scores()?
            .into_iter()
            .enumerate()
            .map(|(seat, score)| (seat, format!("seat {} ({})", seat + 1, players[seat]), score))
            .collect(),
    };
    entries.retain(|&(seat, ..)| seat < players.len());
    entries.sort_by_key(|&(seat, _, score)| std::cmp::Reverse((score, seating.winner() == Some(seat))));
    Ok(entries.into_iter().map(|(seat, title, score)| Place { holder: seating.name_of(seat), title, score }).collect())
}

/// A new game under the same rules. The seats that are `held` keep their holders, and the rest are free.
pub fn next(old: &Table, seed: i64, options: Options, held: &[Seat]) -> Result<Table, Halt> {
    let (before, meter) = (old.umpire(), (*old.umpire().stage.meter).clone());
    let pack = |hook| {
        let kept = before.call(Budget::World, hook, &mut [before.handle(0, Rights::Read)])?;
        data::to_value(&kept).map_err(|error| Halt::Rejected(format!("{}: {error}", hook.place)))
    };
    let keepsakes = before.manifest().late_handlers("keepsakes").iter().map(pack).collect::<Result<Vec<_>, _>>();
    before.stage.output.take();
    let keepsakes = keepsakes?;
    let seats: Vec<SeatState> = old.world().seats().to_vec();
    let players = seats.iter().map(|seat| seat.player.to_string()).collect();
    let setup = Setup { seed, players, options, is_shared: true, meter, ..Setup::default() };
    let table = Table::new(old.rules().clone(), &setup)?;
    for (seat, state) in seats.iter().enumerate().filter(|(seat, _)| held.contains(seat)) {
        state.name.iter().for_each(|name| table.seating().name(seat, name));
    }
    let after = table.umpire();
    salt::hand_on(&old.world(), &mut after.world_mut());
    for (position, hook) in after.manifest().late_handlers("new_season").iter().enumerate() {
        let kept = keepsakes.get(position).map_or(Dynamic::UNIT, data::from_value);
        drop(after.call(Budget::World, hook, &mut [after.handle(0, Rights::Write), kept])?);
    }
    letters::deliver(after, NOBODY);
    Ok(table)
}
