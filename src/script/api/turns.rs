//! Turns, modes, the end of the game, and a game's own events.

use std::cell::RefCell;
use std::sync::Arc;

use rhai::{Array, Dynamic, FnPtr, FuncRegistration};
use rustc_hash::FxHashMap;

use super::Game;
use crate::kernel::ensure;
use crate::script::access::Access;
use crate::script::halt::Halt;
use crate::script::link::marks;
use crate::script::manifest::Action;
use crate::script::meter::{self, Budget};
use crate::script::registry::{Api, Call, When};
use crate::script::stage::Stage;
use crate::script::suggest::did_you_mean;
use crate::script::{Fallible, data};

const MAX_TURNS: i64 = 1_000_000;
const MAX_CACHED: usize = 16_384;

pub fn register(api: &mut Api) {
    api.section(
        "Turns and the result",
        When::Playing,
        "Seats take turns in order, and a round is one turn each. A human's turn lasts until a command ends it; an AI's \
         lasts until its `play` returns. Each turn of a long command is a transaction with its own budget.",
        r#"if game.round >= 100 { game.finish(game.seat); }
game.end_turn(3);"#,
    );
    api.add("Game.round -> int", "Rounds completed.", |game: &mut Game| i64::from(game.access.world().clock().round));
    api.add(
        "Game.set_round(round: int)",
        "Sets the rounds completed, while `setup` or an importer builds the world. No hook runs, and `reveal` dates \
         what it shows from this round.",
        set_round,
    );
    api.add("Game.turn -> int", "The seat whose turn it is.", |game: &mut Game| {
        game.access.world().clock().turn as i64
    });
    api.add(
        "Game.end_turn()",
        "Ends this seat's turn when the command or hook is over; or that many of its turns. `end_turn(0)` cancels.",
        |game: Game| end_turns(&game, 1, None),
    );
    api.also("Game.end_turn(turns: int)", |game: Game, turns: i64| end_turns(&game, turns, None));
    api.add(
        "Game.end_turns_of(seat: int, turns: int)",
        "Sets how many of a human's turns will end without waiting for a command: 0 to stop a long command, or many for a \
         player who is out of the game.",
        |game: Game, seat: i64, turns: i64| {
            let seat = game.access.world().seat(seat)?;
            end_turns(&Game::new(Access { seat, ..game.access }), turns, None)
        },
    );
    api.add("Game.turns_ending(seat: int) -> int", "How many will.", |game: Game, seat: i64| -> Fallible<i64> {
        let world = game.access.world();
        Ok(world.ending(world.seat(seat)?).into())
    });
    api.add(
        "Game.autopilot(ai: string, turns: int)",
        "Lets an AI play this seat's next turns, in sight of the player. It stops early after a turn in which it does nothing.",
        |game: Game, ai: &str, turns: i64| {
            let known = game.access.stage.manifest()?.ai(ai).map(|ai| ai.name.as_str().into());
            end_turns(&game, turns, Some(known.ok_or_else(|| format!("there is no AI `{ai}`."))?))
        },
    );
    api.add(
        "Game.mode -> string",
        "This seat's mode, which decides the commands on offer.",
        |game: &mut Game| -> Fallible<String> {
            Ok(game.access.stage.manifest()?.mode(&game.access.world().seats()[game.access.seat].mode).name.clone())
        },
    );
    api.also("Game.mode = string", set_mode);
    api.add("Game.set_mode_of(seat: int, mode: string)", "Sets any seat's.", |game: Game, seat: i64, mode: &str| {
        let seat = game.access.world().seat(seat)?;
        set_mode(&mut Game::new(Access { seat, ..game.access }), mode)
    });
    api.add(
        "Game.finish(winner: any)",
        "Ends the game, with a seat as the winner or `()` for a draw. A match stops and long commands stop; whether \
         commands still work is up to the rules. Only the first call counts.",
        finish,
    );
    api.add("Game.over -> bool", "Whether the game has ended, and who won it, or `()`.", |game: &mut Game| {
        game.access.world().clock().over
    });
    api.also("Game.winner -> any", |game: &mut Game| data::index_or_unit(game.access.world().clock().winner));
    api.add(
        "Game.seal(reason: string)",
        "Puts this command beyond `undo`, as dice and discoveries do by themselves. The reason follows \"because\".",
        |game: Game, reason: &str| game.access.world_mut().map(|mut world| world.seal(reason)),
    );
    api.add(
        "emit(event: string, arguments: array) -> array",
        "Calls each function that was added to an `event`, and returns what they return.",
        |call: Call, event: &str, arguments: Array| emit(&call, event, arguments, false),
    );
    let for_mods = |call: Call, event: &str, arguments: Array| emit(&call, event, arguments, true);
    FuncRegistration::new(marks::for_mods("emit").as_str()).set_into_module(&mut api.module, for_mods);
    api.add(
        "Game.perform(command: string, arguments: array)",
        "Does what the command of this full name does, with mods' changes to it, for a command that stands for others. \
         The arguments are passed to its function as they are. If a mod has removed the command, or given it another \
         number of arguments, it refuses.",
        perform,
    );
    let cache = RefCell::default();
    api.add(
        "cached(function: Fn, arguments: array) -> any",
        "The frozen result of a function of plain data, worked out once and then remembered. It runs on a budget of its \
         own, and whatever it says is dropped, so play is the same whether or not the result was at hand.",
        move |call: Call, function: FnPtr, arguments: Array| cached(&call, &Stage::current(), &cache, &function, arguments),
    );
}

fn set_round(game: Game, round: i64) -> Fallible<()> {
    let round = u32::try_from(round).map_err(|_| format!("a round is from 0 to {}, not {round}.", u32::MAX))?;
    let mut world = game.access.world_mut()?;
    // Only a world that is being built is in no transaction.
    let probe = world.begin();
    ensure!(world.commit(probe).is_some(), "the round can be set only while the world is being built.");
    world.change_clock(|clock| clock.round = round);
    Ok(())
}

fn end_turns(game: &Game, turns: i64, pilot: Option<Arc<str>>) -> Fallible<()> {
    ensure!((0..=MAX_TURNS).contains(&turns), "0 to {MAX_TURNS} turns can end at once, not {turns}.");
    game.access.world_mut()?.change_seat(game.access.seat, |seat| (seat.ending, seat.pilot) = (turns as u32, pilot));
    Ok(())
}

fn set_mode(game: &mut Game, name: &str) -> Fallible<()> {
    let manifest = game.access.stage.manifest()?;
    let names = || manifest.modes.iter().map(|mode| mode.name.as_str());
    ensure!(names().any(|known| known == name), "there is no mode `{name}`.{}", did_you_mean(name, names()));
    if manifest.mode(&game.access.world().seats()[game.access.seat].mode).name != name {
        game.access.world_mut()?.change_seat(game.access.seat, |seat| seat.mode = name.into());
    }
    Ok(())
}

fn finish(game: Game, winner: Dynamic) -> Fallible<()> {
    let mut world = game.access.world_mut()?;
    let winner = if winner.is_unit() { None } else { Some(world.seat(data::int(&winner)?)?) };
    if !world.clock().over {
        world.change_clock(|clock| (clock.over, clock.winner) = (true, winner));
    }
    Ok(())
}

fn emit(call: &Call, event: &str, arguments: Array, is_in_mod: bool) -> Fallible<Array> {
    let stage = Stage::current();
    let manifest = stage.manifest()?;
    let hook = manifest.mods_events.get(event).filter(|_| is_in_mod).or_else(|| manifest.hooks.get(event));
    let hook = hook.ok_or_else(|| format!("there is no event `{event}`."))?;
    let run = |handler: &crate::script::Handler| {
        call.call_fn_raw(&handler.name, false, false, &mut arguments.clone().iter_mut().collect::<Vec<_>>())
    };
    hook.handlers.iter().map(run).collect()
}

fn perform(call: Call, game: Game, name: &str, mut arguments: Array) -> Fallible<()> {
    drop(game.access.world_mut()?);
    let commands = &game.access.stage.manifest()?.commands;
    let command = commands.iter().find(|command| command.name == name && command.arguments.len() == arguments.len());
    let Some(Action::Script(handler)) = command.map(|command| &command.action) else {
        return Err(Halt::Refused(format!("This needs `{name}`, which a mod has changed or removed.")).throw());
    };
    arguments.insert(0, Dynamic::from(game.clone()));
    call.call_fn_raw(&handler.name, false, false, &mut arguments.iter_mut().collect::<Vec<_>>()).map(drop)
}

fn cached(
    call: &Call,
    stage: &Stage,
    cache: &RefCell<FxHashMap<Vec<u8>, Dynamic>>,
    function: &FnPtr,
    arguments: Array,
) -> Fallible<Dynamic> {
    data::check_captures(function)?;
    let key = cache_key(function, &arguments)?;
    if let Some(known) = cache.borrow().get(&key) {
        return Ok(known.clone());
    }
    let (said, answers) = (stage.output.take(), stage.answers.take());
    let (result, overrun) =
        meter::metered(Budget::Ordinary, || data::freeze(function.call_raw(call, None, arguments)?));
    stage.output.replace(said);
    stage.answers.replace(answers);
    if let Some(overrun) = overrun {
        return Err(meter::pass_on(overrun));
    }
    let mut cache = cache.borrow_mut();
    if cache.len() == MAX_CACHED {
        cache.clear();
    }
    Ok(cache.entry(key).or_insert(result?).clone())
}

fn cache_key(function: &FnPtr, arguments: &Array) -> Fallible<Vec<u8>> {
    const USUAL_LENGTH: usize = 64;
    let mut key = Vec::with_capacity(USUAL_LENGTH);
    key.extend_from_slice(function.fn_name().as_bytes());
    key.push(b'\n');
    for argument in arguments {
        match argument.as_int() {
            Ok(number) => key.extend(b"#".iter().chain(&number.to_le_bytes())),
            // JSON never starts with # and never holds a raw line break, so no two lists share a key.
            Err(_) => {
                let _ = serde_json::to_writer(&mut key, &data::to_value(argument)?);
                key.push(b'\n');
            }
        }
    }
    Ok(key)
}
