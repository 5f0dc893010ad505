//! What a guest is told after each command: their letters, and whose turn it is.

use std::time::Duration;

use super::stay::{self, Stay};
use crate::kernel::Seat;
use crate::play::{Actor, Game, NOBODY, Outcome, Reply, Table};
use crate::script::output::Block;
use crate::script::style::Style;

#[derive(Default)]
pub struct Herald {
    /// Which seat was last told of whose turn, and in which round.
    announced: Option<(Seat, Seat, u32)>,
}

impl Herald {
    /// Adds the news to a reply. The command stands or falls by itself: news that cannot be had is only a warning.
    pub fn report(&mut self, stay: &mut Stay, game: &mut Game, has_acted: bool, reply: &mut Reply) {
        if game.view(stay.standing.actor()).has_letters() {
            add(reply, stay.play(game, |locked| locked.game.collect_letters(locked.standing.actor())).into_reply());
        }
        let (actor, clock) = (stay.standing.actor(), game.table().world().clock());
        let view = game.view(actor);
        let turn = Some((view.seat(), clock.turn, clock.round)).filter(|_| view.seat() != NOBODY);
        let is_news = std::mem::replace(&mut self.announced, turn) != turn;
        if turn.is_none() {
            return;
        }
        if is_news {
            reply.output.extend(announcement(game.table(), view.is_waiting()));
        }
        if (is_news || has_acted) && !view.is_waiting() {
            add(reply, look(game, actor, "prompt"));
        }
    }
}

/// What a hook has to say to a guest.
pub fn look(game: &mut Game, actor: Actor, hook: &'static str) -> Reply {
    let step = game.look(actor, hook);
    stay::drive(game, step, Duration::MAX).into_reply()
}

fn add(reply: &mut Reply, mut news: Reply) {
    reply.add_news(news.take_news());
    reply.warnings.extend((news.outcome != Outcome::Ok).then_some(news.message));
}

fn announcement(table: &Table, is_waiting: bool) -> Option<Block> {
    if is_waiting {
        return Some(Block::text(
            result(table).unwrap_or_else(|| format!("The game waits for {}.", table.seating().awaited())),
        ));
    }
    let news = || result(table).unwrap_or_else(|| "It is your turn.".into());
    (!table.rules().manifest.about.drop_in).then(|| Block::Text(news(), Style { bold: true, ..Style::default() }))
}

/// How the game ended, once it has.
fn result(table: &Table) -> Option<String> {
    let seating = table.seating();
    let name = |seat: Seat| seating.name_of(seat).unwrap_or_else(|| format!("player {}", seat + 1));
    let winner = || seating.winner().map_or("nobody".into(), name);
    table.world().clock().over.then(|| format!("The game is over, and {} has won.", winner()))
}
