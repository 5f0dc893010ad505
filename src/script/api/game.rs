//! The handle that commands, hooks and AIs are given, and the geometry of its map.

use std::sync::Arc;

use rhai::{Array, Dynamic};

use crate::kernel::board::Board;
use crate::kernel::ensure;
use crate::kernel::shape::{Shape, Wrap};
use crate::script::access::Access;
use crate::script::manifest::Rights;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

/// The game, or a seat's view of it.
#[derive(Clone)]
pub struct Game {
    pub access: Access,
    /// The AI that is playing, if this is the view for its turn.
    pub ai: Option<Arc<str>>,
}

impl Game {
    pub fn new(access: Access) -> Self {
        Self { access, ai: None }
    }

    /// The handle for an AI's turn: a view, with that AI's memory and dice and the right to give commands.
    pub fn for_ai(access: Access, ai: Arc<str>) -> Self {
        Self { access: Access { rights: Rights::View, ..access }, ai: Some(ai) }
    }

    fn board(&self) -> Board {
        self.access.world().board()
    }
}

/// The names that `game.NAME` already gives a meaning, and that a layer therefore cannot have.
pub const PROPERTIES: &str =
    "seat seats seed options view rows columns round turn over winner mode me common hidden dice memory";

pub fn register(api: &mut Api) {
    api.name_type::<Game>("Game");
    api.section(
        "The game and its views",
        When::Playing,
        "Commands and hooks that play get the game. Look commands, AIs and some hooks get a *view*: the same handle, \
         but limited to what one seat may see, and unable to change anything. Whatever is reached through a view is \
         limited in the same way.",
        r#"let rival = game.view(1);
say(`Seat ${rival.seat} can see ${rival.all("unit").count()} of ${game.all("unit").count()} units.`);"#,
    );
    api.add("Game.seat -> int", "The seat that this handle acts or looks for, from 0.", |game: &mut Game| {
        game.access.seat as i64
    });
    api.add("Game.seats -> int", "How many seats there are.", |game: &mut Game| {
        game.access.world().seats().len() as i64
    });
    api.add(
        "Game.is_human(seat: int) -> bool",
        "Whether a person plays that seat.",
        |game: Game, seat: i64| -> Fallible<bool> {
            let world = game.access.world();
            Ok(world.seats()[world.seat(seat)?].is_human())
        },
    );
    api.add("Game.seed -> int", "The seed of the dice. Hidden from views.", |game: &mut Game| {
        game.access.deny_view("the seed").map(|()| game.access.world().seed())
    });
    api.add(
        "Game.options -> Record",
        "The game's options. A view lacks files and hidden options.",
        |game: &mut Game| game.access.stage.frozen_options[usize::from(game.access.viewer().is_some())].clone(),
    );
    api.add("Game.view -> Game", "The view of this handle's seat, or of another.", |game: &mut Game| {
        Game::new(Access { rights: Rights::View, ..game.access.clone() })
    });
    api.also("Game.view(seat: int) -> Game", |game: Game, seat: i64| -> Fallible<Game> {
        let seat = game.access.world().seat(seat)?;
        if seat != game.access.seat {
            game.access.deny_view("another seat's view")?;
        }
        Ok(Game::new(Access { seat, rights: Rights::View, ..game.access }))
    });
    register_table(api);
    register_map(api);
}

fn register_table(api: &mut Api) {
    api.section(
        "Playing out of turn",
        When::Playing,
        "In some games a round is a span of time, within which people act in any order. With a `pace` hook, each command \
         first runs the rounds that real time has made due, and the journal records how many. The variable `SATRAP_TIME` \
         (seconds since 1970) stands in for the system's clock.",
        "game.end_rounds(6);",
    );
    api.add(
        "Game.end_rounds(rounds: int)",
        "Like `end_turn`, but the turns of other humans pass too, so that the prompt comes back to this seat.",
        end_rounds,
    );
    api.add(
        "Game.hand_over(seat: int)",
        "Gives the prompt to another human at this keyboard. No turn ends, and no hook runs.",
        hand_over,
    );
}

fn end_rounds(game: Game, rounds: i64) -> Fallible<()> {
    const MOST: i64 = 1_000_000;
    ensure!((0..=MOST).contains(&rounds), "0 to {MOST} rounds can end at once, not {rounds}.");
    game.access.world_mut()?.change_seat(game.access.seat, |seat| {
        (seat.ending, seat.pilot, seat.ends_rounds) = (rounds as u32, None, rounds > 0);
    });
    Ok(())
}

fn hand_over(game: Game, seat: i64) -> Fallible<()> {
    let mut world = game.access.world_mut()?;
    let (from, to) = (world.clock().turn, world.seat(seat)?);
    let is_at_rest = |seat: usize| world.seats()[seat].is_human() && world.seats()[seat].ending == 0;
    ensure!(is_at_rest(from) && is_at_rest(to), "the prompt passes only between humans who are not ending turns.");
    world.change_clock(|clock| clock.turn = to);
    Ok(())
}

fn register_map(api: &mut Api) {
    api.section(
        "The map and its fog",
        When::Playing,
        "A square is a number: its row times the map's width, plus its column. On a plain map, edges do not wrap, a \
         diagonal step counts as one, and directions are `n`, `ne`, `e`, `se`, `s`, `sw`, `w` and `nw`. Distances, \
         radii, routes and pictures all follow the map's [shape](boards.md).",
        r#"let camp = game.square(2, 3);
game.ground[game.neighbour(camp, "ne")] = 1;
game.reveal(0, camp, 1);
say(`Around ${game.label(camp)} you know of ${game.view.ground.sum()} hills.`);"#,
    );
    api.add(
        "Game.set_size(rows: int, columns: int)",
        "Gives the map its size, once, in `setup`. Its `shape` may have `neighbours` (8, 6 for hexagons, or 4) and `wrap` \
         (`\"none\"`, `\"east_west\"`, `\"north_south\"` or `\"both\"`).",
        |game: Game, rows: i64, columns: i64| -> Fallible<()> {
            Ok(game.access.world_mut()?.set_board(Board::new(rows, columns)?)?)
        },
    );
    api.also(
        "Game.set_size(rows: int, columns: int, shape: map)",
        |game: Game, rows: i64, columns: i64, settings: Dynamic| -> Fallible<()> {
            let board = Board { shape: shape(settings)?, ..Board::new(rows, columns)? };
            Ok(game.access.world_mut()?.set_board(board)?)
        },
    );
    api.add("Game.rows -> int", "The size of the map.", |game: &mut Game| game.board().rows as i64);
    api.also("Game.columns -> int", |game: &mut Game| game.board().columns as i64);
    api.describe(
        &["Game.LAYER -> Grid", "Game.LAYER = Grid"],
        "A declared layer, live: setting a cell changes the world. A view has its seat's memory of a fogged layer. Every \
         view has the layer `seen`: the round in which each square was last revealed, plus one, or 0.",
    );
    api.add(
        "Game.reveal(seat: int, square: int, radius: int)",
        "Shows a seat the fogged layers around a square, as they are now.",
        |game: Game, seat: i64, square: i64, radius: i64| -> Fallible<()> {
            let mut world = game.access.world_mut()?;
            let (seat, square, radius) = (world.seat(seat)?, world.board().square(square)?, data::amount(radius)?);
            meter::charge(radius.saturating_mul(radius).min(world.board().area()))?;
            Ok(world.reveal(seat, square, radius)?)
        },
    );
    api.add(
        "Game.square(row: int, column: int) -> int",
        "The square there, or `()` off the map.",
        |game: Game, row: i64, column: i64| data::index_or_unit(game.board().at(row, column)),
    );
    api.add("Game.row(square: int) -> int", "Where a square lies.", |game: Game, square: i64| {
        row_and_column(&game, square).map(|at| at.0)
    });
    api.also("Game.column(square: int) -> int", |game: Game, square: i64| row_and_column(&game, square).map(|at| at.1));
    api.add(
        "Game.label(square: int) -> string",
        "A square as players write it: `4209` is row 42, column 9.",
        |game: Game, square: i64| -> Fallible<String> { Ok(game.board().label(game.board().square(square)?)) },
    );
    api.add(
        "Game.distance(from: int, to: int) -> int",
        "Steps between two squares on an open map.",
        |game: Game, from: i64, to: i64| -> Fallible<i64> {
            let board = game.board();
            Ok(board.distance(board.square(from)?, board.square(to)?) as i64)
        },
    );
    api.add(
        "Game.neighbour(square: int, direction: string) -> int",
        "The next square that way, or `()` off the map.",
        neighbour,
    );
    api.add(
        "Game.neighbours(square: int) -> array",
        "The squares around one, diagonals first.",
        |game: Game, square: i64| -> Fallible<Array> {
            let board = game.board();
            Ok(data::index_array(board.neighbours(board.square(square)?)))
        },
    );
    api.add(
        "Game.direction(from: int, to: int) -> string",
        "The direction of a step towards `to`, or `()` if it is `from`.",
        |game: Game, from: i64, to: i64| -> Fallible<Dynamic> {
            let board = game.board();
            Ok(board.direction(board.square(from)?, board.square(to)?).map_or(Dynamic::UNIT, Dynamic::from))
        },
    );
}

fn row_and_column(game: &Game, square: i64) -> Fallible<(i64, i64)> {
    let board = game.board();
    let (row, column) = board.row_and_column(board.square(square)?);
    Ok((row as i64, column as i64))
}

fn neighbour(game: Game, square: i64, direction: &str) -> Fallible<Dynamic> {
    let board = game.board();
    let next = board.neighbour(board.square(square)?, direction).map_err(|unknown| format!("{unknown}."))?;
    Ok(data::index_or_unit(next))
}

fn shape(settings: Dynamic) -> Fallible<Shape> {
    let mut shape = Shape::PLAIN;
    for (name, value) in data::entries(settings)?.iter() {
        match name.as_str() {
            "neighbours" => shape.neighbours = data::int(value)?.try_into()?,
            "wrap" => shape.wrap = Wrap::named(&data::string(value)?)?,
            _ => return Err(format!("a shape has `neighbours` and `wrap`, but no `{name}`.").into()),
        }
    }
    Ok(shape)
}
