//! Reading what a world remembers: its hall of fame, and its journal.

use crate::host::errand::Errand;
use crate::host::{journal, seasons};
use crate::script::halt::Halt;

pub fn fame(errand: &mut Errand) -> Result<(), Halt> {
    errand.reply.output.push(seasons::hall_of_fame(&errand.stay.file.database, errand.number(0))?);
    Ok(())
}

/// It shows rivals' orders, so other administrators can see that it was searched.
pub fn journal(errand: &mut Errand) -> Result<(), Halt> {
    errand.reply.output = journal::search(&errand.stay.file.database, &errand.text(0), false)?;
    errand.act(|_| Ok(()))
}

pub fn log(errand: &mut Errand) -> Result<(), Halt> {
    errand.reply.output = journal::search(&errand.stay.file.database, &errand.text(0), true)?;
    Ok(())
}
