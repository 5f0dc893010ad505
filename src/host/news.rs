//! What a guest is told after each command: their letters, the chat, and whose turn it is.

use std::time::Duration;

use super::chat;
use super::clock::{now, span};
use super::duties::deadline;
use super::stay::{self, Stay};
use crate::kernel::Seat;
use crate::kernel::world::Clock;
use crate::play::{Actor, Game, NOBODY, Outcome, Reply, Table};
use crate::script::halt::Halt;
use crate::script::output::Block;
use crate::script::style::Style;

/// Whose turn it is, as one seat knows it.
#[derive(Clone, Copy, PartialEq)]
struct TurnMark {
    seat: Seat,
    clock: Clock,
    has_ended_turn: bool,
    season: u32,
}

#[derive(Default)]
pub struct Herald {
    announced: Option<TurnMark>,
    /// The account that is listening to the chat, and the last remark that it was told of.
    heard: Option<(i64, i64)>,
    /// Whether the guest has a page that says what the `prompt` hook would.
    pub spares_prompts: bool,
}

fn turn_mark(stay: &Stay, game: &Game) -> Option<TurnMark> {
    let (view, clock) = (game.view(stay.standing.actor()), game.table().world().clock());
    let season = stay.standing.settings.policy.season;
    (view.seat() != NOBODY).then(|| TurnMark {
        seat: view.seat(),
        clock,
        has_ended_turn: view.has_ended_turn(),
        season,
    })
}

impl Herald {
    pub fn has_news(&self, stay: &Stay, game: &Game) -> Result<bool, Halt> {
        let newest =
            stay.standing.account.as_ref().map(|account| chat::newest(&stay.file.database).map(|id| (account.id, id)));
        let has_letters = game.view(stay.standing.actor()).has_letters();
        Ok(has_letters || turn_mark(stay, game) != self.announced || newest.transpose()? != self.heard)
    }

    /// Adds the news to a reply. The command stands or falls by itself: news that cannot be had is only a warning.
    pub fn report(&mut self, stay: &mut Stay, game: &mut Game, has_acted: bool, reply: &mut Reply) {
        if game.view(stay.standing.actor()).has_letters() {
            add(reply, stay.play(game, |locked| locked.game.collect_letters(locked.standing.actor())).into_reply());
        }
        self.relay_chat(stay, reply).unwrap_or_else(|halt| reply.warnings.push(halt.to_string()));
        let (actor, turn) = (stay.standing.actor(), turn_mark(stay, game));
        let is_news = std::mem::replace(&mut self.announced, turn) != turn;
        let Some(TurnMark { has_ended_turn, .. }) = turn else { return };
        if is_news {
            reply.output.extend(announcement(stay, game.table(), has_ended_turn));
        }
        let has_pages = !game.table().rules().manifest.site.pages.is_empty();
        if (is_news || has_acted) && !game.view(actor).is_waiting() && !(self.spares_prompts && has_pages) {
            add(reply, look(game, actor, "prompt"));
        }
    }

    /// Someone who has just logged in hears the announcements that they missed, and then all that is said.
    fn relay_chat(&mut self, stay: &Stay, reply: &mut Reply) -> Result<(), Halt> {
        let (database, heard) = (&stay.file.database, self.heard.take());
        let Some(account) = &stay.standing.account else { return Ok(()) };
        let newest = chat::newest(database)?;
        let remarks = match heard.filter(|&(listener, _)| listener == account.id) {
            Some((_, last)) if last == newest => Vec::new(),
            Some((_, last)) => chat::between(database, last, newest)?,
            None => chat::announced_since(database, stay.standing.away_since)?,
        };
        reply.output.extend(remarks.iter().map(chat::Remark::block));
        self.heard = Some((account.id, newest));
        Ok(())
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

fn announcement(stay: &Stay, table: &Table, has_ended_turn: bool) -> Option<Block> {
    if has_ended_turn {
        return Some(Block::text(
            result(table).unwrap_or_else(|| format!("The game waits for {}.", table.seating().awaited())),
        ));
    }
    let left = deadline(&stay.standing.settings, table).zip(now().ok()).map(|(end, now)| span(end.saturating_sub(now)));
    let call = || left.map_or("It is your turn.".into(), |left| format!("It is your turn. You have {left}."));
    let news = result(table).or_else(|| (table.seating().humans() > 1).then(call));
    news.filter(|_| !table.rules().manifest.about.drop_in)
        .map(|news| Block::Text(news, Style { bold: true, ..Style::default() }))
}

/// How the game ended, once it has.
pub fn result(table: &Table) -> Option<String> {
    let seating = table.seating();
    let name = |seat: Seat| seating.name_of(seat).unwrap_or_else(|| format!("player {}", seat + 1));
    let winner = || seating.winner().map_or("nobody".into(), name);
    let is_over = table.world().clock().over;
    is_over.then(|| seating.result().unwrap_or_else(|| format!("The game is over, and {} has won.", winner())))
}
