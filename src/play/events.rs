//! What has been said to bots, kept as events until each reads its own.

use std::collections::BTreeMap;

use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::script::output::{Block, Said};

/// A seat whose events nobody reads, as in a replay, loses its oldest.
const MOST_WAITING: usize = 10_000;

/// Keeps what was said to a bot, if it is an event or a line of text.
pub fn keep(umpire: &Umpire, said: Said) {
    let (Said::Event(seat, _) | Said::To(seat, _)) = said else { return };
    let event = match said {
        Said::Event(_, event) => event,
        Said::To(_, Block::Text(text, _)) => message(text, None),
        Said::To(_, Block::Notice(text, _, square)) => message(text, Some(square)),
        _ => return,
    };
    let mut events = umpire.stage.events.borrow_mut();
    let waiting = events.entry(seat).or_default();
    waiting.drain(..waiting.len().saturating_sub(MOST_WAITING - 1));
    waiting.push_back(event);
}

/// All of a bot's events so far, oldest first.
pub fn take(umpire: &Umpire, seat: Seat) -> Vec<Value> {
    let is_own = |said: &mut Said| matches!(said, Said::Event(reader, _) | Said::To(reader, _) if *reader == seat);
    umpire.stage.output.borrow_mut().extract_if(.., is_own).for_each(|said| keep(umpire, said));
    umpire.stage.events.borrow_mut().remove(&seat).unwrap_or_default().into()
}

fn message(text: String, square: Option<usize>) -> Value {
    let fields = [("event", Value::from("message")), ("text", text.into()), ("square", square.into())];
    BTreeMap::from(fields.map(|(name, value)| (name.to_owned(), value))).into()
}
