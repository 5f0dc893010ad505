//! What scripts can tell an outside program.

use rhai::Map;

use super::Game;
use crate::script::output::Said;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data};

pub fn register(api: &mut Api) {
    api.section(
        "Bots",
        When::Playing,
        "A [bot](bots.md) is an outside program in a seat. It gets what `tell` says to that seat as events, and the rules \
         can add events that are easier for a program to read.",
        r#"if game.is_bot(1) { game.tell_bot(1, "flood", #{ square: 12, losses: 3 }); }"#,
    );
    api.add("Game.is_bot(seat: int) -> bool", "Whether a bot plays a seat.", is_bot);
    api.add(
        "Game.tell_bot(seat: int, event: string, details: map)",
        "Sends a seat's bot, if it has one, these plain details with `event` added. Give only what that seat may know.",
        tell_bot,
    );
}

fn is_bot(game: Game, seat: i64) -> Fallible<bool> {
    let world = game.access.world();
    Ok(world.seats()[world.seat(seat)?].is_bot())
}

fn tell_bot(game: Game, seat: i64, event: &str, mut details: Map) -> Fallible<()> {
    let seat = game.access.world_mut()?.seat(seat)?;
    details.insert("event".into(), event.into());
    let event = data::to_value(&details.into())?;
    game.access.stage.output.borrow_mut().push(Said::Event(seat, event));
    Ok(())
}
