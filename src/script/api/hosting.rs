//! What scripts can know and do in a shared world.

use rhai::Dynamic;

use super::Game;
use crate::script::halt::Halt;
use crate::script::output::Said;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter, names};

pub fn register(api: &mut Api) {
    api.section(
        "Shared worlds",
        When::Playing,
        "In a [shared world](worlds.md), seats belong to accounts. Scripts learn nothing of an account but its public name.",
        r#"let author = game.name_of(game.seat) ?? "You";
say(`${author} founds ${checked_name("O'Neil Bay", 24)}.`);
game.alert(1, "A rival has appeared.");"#,
    );
    api.add("Game.hosted -> bool", "Whether this is a shared world.", |game: &mut Game| game.access.stage.is_shared);
    api.add(
        "Game.name_of(seat: int) -> any",
        "The public name of the account that holds a seat in a shared world, or `()`.",
        |game: Game, seat: i64| -> Fallible<Dynamic> {
            let world = game.access.world();
            Ok(world.seats()[world.seat(seat)?].name.as_deref().map_or(Dynamic::UNIT, |name| name.into()))
        },
    );
    api.add(
        "Game.is_administrator() -> bool",
        "Whether the person who gave this command, or is looking, administers the shared world.",
        |game: Game| game.access.stage.administrator.get() == Some(game.access.seat),
    );
    api.add(
        "Game.alert(seat: int, text: string)",
        "Sends a line to the world's webhook, if it has one, under the name of whoever holds the seat. Others may read it.",
        |game: Game, seat: i64, text: &str| -> Fallible<()> {
            let seat = game.access.world_mut()?.seat(seat)?;
            game.access.stage.output.borrow_mut().push(Said::Alert(seat, text.to_owned()));
            Ok(())
        },
    );
    api.add(
        "checked_name(name: string, longest: int) -> string",
        "A name in any script, tidied and with its accents composed. One that is too long, has unseen characters or mixes \
         alphabets within a word is rejected.",
        |name: &str, longest: i64| -> Fallible<String> {
            meter::charge(name.len())?;
            names::checked(name, data::amount(longest)?).map_err(|reason| Halt::Rejected(reason).throw())
        },
    );
    api.add(
        "name_key(name: string) -> string",
        "The same for any two names that look alike, or differ only in case.",
        |name: &str| meter::charge(name.len()).map(|()| names::key(name)),
    );
}
