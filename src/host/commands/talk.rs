//! Chat and announcements.

use crate::host::chat::{self, Remark};
use crate::host::clock::{date, now};
use crate::host::errand::{Errand, account_for};
use crate::host::journal::Deed;
use crate::script::halt::Halt;
use crate::script::manifest::Rate;
use crate::script::output::{Block, Table};

const RATE: Rate = Rate { times: 20, seconds: 60 };

/// The speaker hears it with the next news, as everyone does.
pub fn chat(errand: &mut Errand) -> Result<(), Halt> {
    let (text, now) = (errand.text(0), now()?);
    if text.is_empty() {
        return show(errand);
    }
    let deed = Deed { command: "chat".into(), ..errand.deed.clone() };
    errand.change(|mut locked| {
        if let Some(seat) = locked.standing.account()?.seat {
            locked.game.table().seating().need_voice(seat)?;
        }
        deed.need_within(RATE, locked.database, locked.standing.account()?, now)?;
        account_for(&deed, &mut locked)?;
        chat::say(locked.database, locked.standing.account()?, &text, now)
    })
}

pub fn show(errand: &mut Errand) -> Result<(), Halt> {
    let row = |remark: &Remark| vec![date(remark.time).into(), remark.speaker().into(), remark.text.as_str().into()];
    let rows: Vec<_> = chat::between(&errand.stay.file.database, 0, i64::MAX)?.iter().map(row).collect();
    if rows.is_empty() {
        return errand.say("Nothing has been said yet.");
    }
    errand.reply.output.push(Block::Table(Table::new("chat", &["time", "from", "message"], rows)));
    Ok(())
}

pub fn announce(errand: &mut Errand) -> Result<(), Halt> {
    let text = errand.text(0);
    errand.act(|locked| chat::announce(locked.database, &text, now()?))
}
