//! Getting output to those it is for: the reader at once, and other people by letter, which waits in the world.

use super::events;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::world::Letter;
use crate::script::output::{Block, Said, Writing};
use crate::script::style::Style;

/// Takes all that scripts have said, and posts what is for other humans. Returns the reader's part, and the files.
pub fn deliver(umpire: &Umpire, reader: Seat) -> (Vec<Block>, Vec<Writing>) {
    let (mut own, mut files) = (Vec::new(), Vec::new());
    for said in umpire.stage.output.take() {
        match said {
            Said::File(writing) => files.push(writing),
            Said::To(seat, _) | Said::Event(seat, _) if umpire.world().seats()[seat].is_bot() => {
                events::keep(umpire, said)
            }
            Said::To(seat, block) if seat == reader => own.push(block),
            Said::To(seat, block) if umpire.world().seats()[seat].is_human() => {
                umpire.world_mut().post(seat, seal(block));
            }
            Said::Alert(seat, text) if umpire.stage.is_shared => umpire.stage.alerts.borrow_mut().push((seat, text)),
            Said::To(..) | Said::Alert(..) | Said::Event(..) => {}
        }
    }
    (own, files)
}

pub fn are_waiting(umpire: &Umpire, seat: Seat) -> bool {
    umpire.world().seats().get(seat).is_some_and(|seat| !seat.inbox.is_empty())
}

/// Empties a seat's inbox.
pub fn collect(umpire: &Umpire, seat: Seat) -> Vec<Block> {
    if !are_waiting(umpire, seat) {
        return Vec::new();
    }
    umpire.world_mut().take_letters(seat).iter().map(open).collect()
}

fn seal(block: Block) -> Letter {
    match block {
        Block::Text(text, style) => Letter { text, style: style.to_string(), enclosure: None },
        other => {
            let enclosure = serde_json::to_string(&other).ok().map(Into::into);
            Letter { text: "(A table or a picture that cannot be shown.)".into(), style: String::new(), enclosure }
        }
    }
}

fn open(letter: &Letter) -> Block {
    let enclosed = letter.enclosure.as_ref().and_then(|json| serde_json::from_str(json).ok()).filter(Block::is_sound);
    enclosed.unwrap_or_else(|| Block::Text(letter.text.clone(), Style::parse(&letter.style).unwrap_or_default()))
}
