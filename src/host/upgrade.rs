//! Moving a world to other rules, while people play.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::accounts::Account;
use super::chat;
use super::clock::now;
use super::journal::Deed;
use super::origin::Compile;
use super::stay::Stay;
use crate::play::{Reloading, Setup, Table};
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::meter::Meter;
use crate::storage::world_file::WorldFile;

pub struct Upgraded {
    pub old: Rc<Rules>,
    pub new: Rc<Rules>,
    /// Missing if nothing was changed.
    pub backup: Option<PathBuf>,
}

impl Upgraded {
    pub fn is_needed(&self) -> bool {
        self.old.fingerprint != self.new.fingerprint || self.old.sources.are_outdated()
    }
}

/// Tries a world under the rules that `choose` makes of its own. Unless that is all that is wanted, it then backs the
/// world up, and moves it in one transaction.
pub fn upgrade(
    path: &Path,
    compile: Compile,
    choose: impl FnOnce(&Rules) -> Result<(Rc<Rules>, Reloading), Halt>,
    is_trial: bool,
) -> Result<Upgraded, Halt> {
    match is_trial {
        true => WorldFile::try_out(path, |copy| move_to(copy, compile, choose, is_trial)),
        false => move_to(WorldFile::open(path)?.0, compile, choose, is_trial),
    }
}

fn move_to(
    file: WorldFile,
    compile: Compile,
    choose: impl FnOnce(&Rules) -> Result<(Rc<Rules>, Reloading), Halt>,
    is_trial: bool,
) -> Result<Upgraded, Halt> {
    let (mut stay, mut game) = Stay::begin(file, compile, Meter::default(), Vec::new)?;
    let (old, edition) = (game.table().rules().clone(), stay.copy.edition);
    let (new, change) = choose(&old)?;
    let moved = |table: &Table| table.under(new.clone(), &Setup { is_shared: true, ..Setup::default() }, &change);
    moved(game.table())?;
    let mut upgraded = Upgraded { old, new: new.clone(), backup: None };
    if is_trial || !upgraded.is_needed() {
        return Ok(upgraded);
    }
    upgraded.backup = Some(stay.file.unconverted.take().map_or_else(|| stay.file.back_up(), Ok)?);
    stay.change(&mut game, |mut locked| {
        if locked.standing.settings.policy.edition != edition {
            return Err(Halt::Refused("its rules or its season changed meanwhile. Try again.".into()));
        }
        let (table, now) = (moved(locked.game.table())?, now()?);
        if locked.standing.settings.policy.season == 1 && Account::was_any_closed(locked.database)? {
            withhold_left_seats(&table)?;
        }
        Deed::of_host("satrap upgrade").record(locked.database, None, now)?;
        chat::announce(locked.database, "The rules have been upgraded.", now)?;
        locked.install(Some(&table), table.options())
    })?;
    Ok(upgraded)
}

/// The first release left a closed account's seat to the next newcomer, with all its wealth and writings.
fn withhold_left_seats(table: &Table) -> Result<(), Halt> {
    let seating = table.seating();
    let seats = (0..seating.players().len()).filter(|_| table.rules().manifest.about.drop_in);
    let mut left = seats.filter(|&seat| seating.is_human(seat) && seating.name_of(seat).is_none());
    left.try_for_each(|seat| seating.see_off(seat).map(|()| seating.name(seat, "(left)")))
}
