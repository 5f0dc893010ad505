//! Distance fields and regions.

use std::rc::Rc;

use rhai::{Array, Dynamic};

use super::grid::Sheet;
use crate::kernel::grid::Grid;
use crate::kernel::route;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

/// Keeping squares in order of cost takes about this many times the work of counting steps.
const COSTED_EFFORT: usize = 4;

pub fn register(api: &mut Api) {
    api.section(
        "Routes",
        When::Playing,
        "A *field* holds each square's distance to the nearest goal. One field steers any number of pieces, each for the \
         price of looking at its neighbours.",
        r#"let open = game.ground.equals(0);
let to_camp = open.distances([0]);
for unit in game.all("unit") {
    unit.place = to_camp.step_down(unit.place) ?? unit.place;
}"#,
    );
    api.add(
        "Grid.distances(goals: any) -> Grid",
        "The field of steps over this mask to an array of squares, or to a mask of goals. Goals need not be open. In a \
         mask of goals, a value above 1 is a handicap: 12 counts as 11 steps farther than 1. Squares that cannot be \
         reached, or not within `limit`, hold `far()`. With a grid of `costs`, each 1 or more where the mask is \
         open, a square holds the [cost](boards.md#costs) of walking to it from a goal, and the way down is the \
         cheapest. `()` costs 1 everywhere.",
        |open: Sheet, goals: Dynamic| distances(&open, goals, route::FAR, None),
    );
    api.also("Grid.distances(goals: any, limit: int) -> Grid", |open: Sheet, goals: Dynamic, limit: i64| {
        distances(&open, goals, limit, None)
    });
    api.also(
        "Grid.distances(goals: any, limit: int, costs: any) -> Grid",
        |open: Sheet, goals: Dynamic, limit: i64, costs: Dynamic| {
            let costs = (!costs.is_unit()).then(|| costs.try_cast_result::<Sheet>()).transpose();
            distances(&open, goals, limit, costs.map_err(|other| data::expected("a grid of costs or ()", &other))?)
        },
    );
    api.add("far() -> int", "The distance of what cannot be reached: 1,000,000,000.", || route::FAR);
    api.add(
        "Grid.step_down(square: int) -> any",
        "The lowest neighbour below this square, diagonals first, or `()`. Squares of the mask `blocked` are left out.",
        |field: Sheet, square: i64| -> Fallible<Dynamic> {
            let field = field.grid()?;
            Ok(data::index_or_unit(route::step_down(&field, field.board().square(square)?, |_| false)))
        },
    );
    api.also(
        "Grid.step_down(square: int, blocked: Grid) -> any",
        |field: Sheet, square: i64, blocked: Sheet| -> Fallible<Dynamic> {
            let (field, blocked) = (field.grid()?, blocked.grid()?);
            blocked.same_size(field.board())?;
            Ok(data::index_or_unit(route::step_down(&field, field.board().square(square)?, |next| {
                blocked.cells()[next] != 0
            })))
        },
    );
    api.add(
        "Grid.downhill(square: int) -> array",
        "All lower neighbours, best first: the lowest, then the one with most ways on down, then diagonals.",
        |field: Sheet, square: i64| -> Fallible<Array> {
            let field = field.grid()?;
            Ok(data::index_array(route::downhill(&field, field.board().square(square)?)))
        },
    );
    api.add(
        "Grid.route(square: int) -> array",
        "Every step down a field from a square, ending on the goal.",
        |field: Sheet, square: i64| -> Fallible<Array> {
            let field = field.grid()?;
            let steps = std::iter::successors(Some(field.board().square(square)?), |&from| {
                route::step_down(&field, from, |_| false)
            });
            Ok(data::index_array(steps.skip(1)))
        },
    );
    api.add(
        "Grid.around(square: int) -> array",
        "The values of a square's neighbours.",
        |sheet: Sheet, square: i64| -> Fallible<Array> {
            let grid = sheet.grid()?;
            Ok(grid.board().neighbours(grid.board().square(square)?).map(|next| grid.cells()[next].into()).collect())
        },
    );
    api.add(
        "Grid.regions() -> Grid",
        "Numbers each connected part of a mask from 1, in reading order.",
        |mask: Sheet| mask.whole().map(|mask| Sheet::from(route::regions(&mask))),
    );
}

fn distances(open: &Sheet, goals: Dynamic, limit: i64, costs: Option<Sheet>) -> Fallible<Sheet> {
    let mut open = open.whole()?;
    let goals = match goals.try_cast_result::<Sheet>() {
        Ok(mask) => {
            let mask = mask.whole()?;
            open = sharing_shape(open, &mask)?;
            handicapped(&mask, &open)?
        }
        Err(squares) => data::ints(squares)?
            .into_iter()
            .map(|square| Ok((0, open.board().square(square)?)))
            .collect::<Fallible<_>>()?,
    };
    let limit = limit.clamp(0, route::FAR) as u32;
    let Some(costs) = costs else { return Ok(route::distances(&open, goals, limit).into()) };
    let costs = costs.grid()?;
    meter::charge((open.cells().len() + goals.len()) * COSTED_EFFORT)?;
    Ok(route::costed_distances(&*sharing_shape(open, &costs)?, &costs, goals, limit)?.into())
}

/// A plain mask takes the shape of a grid that it is used with, as it would in arithmetic.
fn sharing_shape(open: Rc<Grid>, other: &Grid) -> Fallible<Rc<Grid>> {
    if other.board().shape.is_plain() || !open.board().shape.is_plain() {
        return Ok(open);
    }
    Ok(Rc::unwrap_or_clone(open).shaped_like(other.board())?.into())
}

fn handicapped(mask: &Grid, open: &Grid) -> Fallible<Vec<(u32, usize)>> {
    mask.same_size(open.board())?;
    Ok(mask.squares().map(|square| (mask.cells()[square].clamp(1, route::FAR) as u32 - 1, square)).collect())
}
