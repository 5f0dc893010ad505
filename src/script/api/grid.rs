//! Grids: the world's layers, and the masks, fields and columns that scripts work out from them.

use std::rc::Rc;

use rhai::{Array, Dynamic};

use crate::kernel::board::Board;
use crate::kernel::grid::Grid;
use crate::kernel::schema::{LayerId, Schema, Sight};
use crate::kernel::{self, Seat, ensure};
use crate::script::access::Access;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

/// Finding and adding up one row of a block takes about as long as working on this many cells.
const ROW_SUM_EFFORT: usize = 2;

/// A grid as a script holds it.
#[derive(Clone)]
pub enum Sheet {
    /// A value, copied when it is first changed.
    Own(Rc<Grid>),
    /// One of the world's layers, as it is or as a seat remembers it.
    Live(Access, (LayerId, Option<Seat>)),
}

impl From<Grid> for Sheet {
    fn from(grid: Grid) -> Self {
        Self::Own(Rc::new(grid))
    }
}

impl Sheet {
    pub fn layer(access: &Access, layer: LayerId) -> Fallible<Self> {
        let world = access.world();
        let declared = &world.schema().layers[layer];
        let remembered_by = match declared.sight {
            _ if layer == Schema::SEEN => Some(access.seat),
            Sight::Fogged => access.viewer(),
            Sight::Public => None,
            Sight::Hidden => access.deny_view(&format!("the layer `{}`", declared.name)).map(|()| None)?,
        };
        Ok(Self::Live(access.clone(), (layer, remembered_by)))
    }

    /// The grid, for looking at a few cells.
    pub fn grid(&self) -> Fallible<Rc<Grid>> {
        match self {
            Self::Own(grid) => Ok(grid.clone()),
            Self::Live(access, sheet) => Ok(access.world().sheet(*sheet)?),
        }
    }

    /// The grid, paid for, for working on all its cells.
    pub fn whole(&self) -> Fallible<Rc<Grid>> {
        let grid = self.grid()?;
        meter::charge(grid.cells().len())?;
        Ok(grid)
    }

    fn cell(&self, square: i64) -> Fallible<i64> {
        match self {
            Self::Own(grid) => Ok(grid.cells()[grid.board().square(square)?]),
            Self::Live(access, sheet) => Ok(access.world().cell(*sheet, square)?),
        }
    }

    fn set_cell(&mut self, square: i64, value: i64) -> Fallible<()> {
        match self {
            Self::Own(grid) => {
                let square = grid.board().square(square)?;
                Rc::make_mut(grid).cells_mut()[square] = value;
            }
            Self::Live(access, (layer, remembered_by)) => {
                let mut world = access.world_mut()?;
                ensure!(remembered_by.is_none(), "what a seat has seen changes only through `reveal`.");
                world.set_cell(*layer, square, value)?;
            }
        }
        Ok(())
    }

    pub fn derive(&self, work: impl FnOnce(&Grid) -> kernel::Result<Grid>) -> Fallible<Self> {
        Ok(work(&*self.whole()?)?.into())
    }

    /// Combines each cell with a number, or with the same cell of another grid.
    fn combine(&self, other: Dynamic, combine: impl Fn(i64, i64) -> Option<i64>) -> Fallible<Self> {
        match other.try_cast_result::<Self>() {
            Ok(other) => {
                let other = other.grid()?;
                self.derive(|own| own.combine_grid(&other, combine))
            }
            Err(number) => {
                let number = data::int(&number)?;
                self.derive(|own| own.combine(own.cells().iter().map(|_| number), combine))
            }
        }
    }
}

/// Whole numbers given as an array or as a grid's cells.
pub fn numbers(value: Dynamic) -> Fallible<Rc<Grid>> {
    match value.try_cast_result::<Sheet>() {
        Ok(sheet) => sheet.grid(),
        Err(array) => Ok(Rc::new(Grid::row(data::ints(array)?)?)),
    }
}

pub fn register(api: &mut Api) {
    api.name_type::<Sheet>("Grid");
    api.section(
        "Grids",
        When::Playing,
        "A grid is a rectangle of whole numbers, up to 4,000,000 of them. A *mask* is a grid read as true wherever it is \
         not 0. One call works on every cell, hundreds of times faster than a loop, and returns a new grid. A \
         layer has the map's [shape](boards.md), and so has every grid that is worked out from one.",
        r#"let hills = game.ground.equals(1);
let foothills = hills.box_sum(1).above(0) & hills.not();
for square in foothills.squares() { game.ground[square] = 2; }"#,
    );
    api.add(
        "grid(rows: int, columns: int, value: int) -> Grid",
        "A grid filled with one value, or one row of these values.",
        |rows: i64, columns: i64, value: i64| -> Fallible<Sheet> {
            let board = Board::new(rows, columns)?;
            meter::charge(board.area().min(Grid::MAX_CELLS))?;
            Ok(Grid::filled(board, value)?.into())
        },
    );
    api.also("grid(values: array) -> Grid", |values: Dynamic| numbers(values).map(Sheet::Own));
    api.add(
        "parse_grid(text: string, legend: string) -> Grid",
        "Reads lines of glyphs, each as its index in `legend`. Blank lines and white space around lines are ignored, \
         unless the legend has a space. A ragged line or an unknown glyph is rejected, with its line and column.",
        parse_grid,
    );
    api.add("Grid[square: int] -> int", "One cell.", |sheet: &mut Sheet, square: i64| sheet.cell(square));
    api.also("Grid[square: int] = int", |sheet: &mut Sheet, square: i64, value: i64| sheet.set_cell(square, value));
    api.add("Grid.rows -> int", "Its size.", |sheet: &mut Sheet| sheet.grid().map(|grid| grid.board().rows as i64));
    api.also("Grid.columns -> int", |sheet: &mut Sheet| sheet.grid().map(|grid| grid.board().columns as i64));
    api.add("Grid.copy() -> Grid", "A layer as it is now, cut loose from the world.", |sheet: Sheet| {
        sheet.whole().map(Sheet::Own)
    });
    register_arithmetic(api);
    register_reshaping(api);
    register_summaries(api);
}

fn register_arithmetic(api: &mut Api) {
    fn each(combine: impl Fn(i64, i64) -> Option<i64> + Copy) -> impl Fn(Sheet, Dynamic) -> Fallible<Sheet> {
        move |sheet, other| sheet.combine(other, combine)
    }
    fn test(holds: impl Fn(i64, i64) -> bool + Copy) -> impl Fn(Sheet, Dynamic) -> Fallible<Sheet> {
        each(move |own, other| Some(holds(own, other).into()))
    }
    api.add(
        "Grid + any -> Grid",
        "Arithmetic with a number or a grid of the same size. Overflow is a fault.",
        each(i64::checked_add),
    );
    api.also("Grid - any -> Grid", each(i64::checked_sub));
    api.also("Grid * any -> Grid", each(i64::checked_mul));
    api.also("Grid / any -> Grid", each(i64::checked_div));
    api.also("Grid % any -> Grid", each(i64::checked_rem));
    api.also("Grid.min(other: any) -> Grid", each(|own, other| Some(own.min(other))));
    api.also("Grid.max(other: any) -> Grid", each(|own, other| Some(own.max(other))));
    api.add(
        "Grid.equals(other: any) -> Grid",
        "Masks from comparing each cell with a number or a grid.",
        test(|own, other| own == other),
    );
    api.also("Grid.above(other: any) -> Grid", test(|own, other| own > other));
    api.also("Grid.below(other: any) -> Grid", test(|own, other| own < other));
    api.add("Grid & any -> Grid", "And, or and not, on masks.", test(|own, other| (own != 0) & (other != 0)));
    api.also("Grid | any -> Grid", test(|own, other| (own | other) != 0));
    api.also("Grid.not() -> Grid", |sheet: Sheet| sheet.derive(|grid| Ok(grid.map(|cell| (cell == 0).into()))));
    api.add(
        "Grid.lookup(table: any) -> Grid",
        "Replaces each cell by the entry that it indexes in an array or a grid.",
        |sheet: Sheet, table: Dynamic| {
            let table = numbers(table)?;
            sheet.derive(|grid| grid.lookup(table.cells()))
        },
    );
    api.add(
        "Grid.put(squares: any, value: int) -> Grid",
        "A copy with this value on an array of squares, or under a mask.",
        put,
    );
}

fn register_reshaping(api: &mut Api) {
    api.add(
        "Grid.box_sum(radius: int) -> Grid",
        "For each square, the sum of all within that many steps of it.",
        |sheet: Sheet, radius: i64| {
            let radius = data::amount(radius)?;
            meter::charge(sheet.grid()?.box_sum_effort(radius).saturating_mul(ROW_SUM_EFFORT))?;
            sheet.derive(|grid| grid.box_sum(radius))
        },
    );
    api.add(
        "Grid.lowest(count: int) -> Grid",
        "A mask of exactly that many of the lowest cells.",
        |sheet: Sheet, count: i64| {
            let count = data::amount(count)?;
            sheet.derive(|grid| Ok(grid.lowest(count)))
        },
    );
    api.add(
        "Grid.crop(top: int, left: int, rows: int, columns: int) -> Grid",
        "A part of it.",
        |sheet: Sheet, top: i64, left: i64, rows: i64, columns: i64| -> Fallible<Sheet> {
            let (corner, size) = (Board::new(top, left)?, Board::new(rows, columns)?);
            let part = sheet.grid()?.crop(corner.rows, corner.columns, size)?;
            meter::charge(part.cells().len())?;
            Ok(part.into())
        },
    );
    api.add("Grid.turned() -> Grid", "Turned a quarter clockwise. Not for hexagons.", |sheet: Sheet| {
        sheet.derive(Grid::turned)
    });
    api.add(
        "Grid.shaped_like(other: Grid) -> Grid",
        "The same cells, with the neighbours and wrapping of a grid of the same size.",
        |sheet: Sheet, other: Sheet| {
            let board = other.grid()?.board();
            sheet.derive(|grid| grid.clone().shaped_like(board))
        },
    );
}

fn register_summaries(api: &mut Api) {
    api.add(
        "Grid.sum() -> int",
        "The sum of its cells; for a mask of 0 and 1, how many are true.",
        |sheet: Sheet| -> Fallible<i64> { Ok(sheet.whole()?.sum()?) },
    );
    api.add(
        "Grid.sum_by(labels: Grid) -> Grid",
        "A row with the sum of its cells for each value of `labels`.",
        |sheet: Sheet, labels: Sheet| {
            let labels = labels.grid()?;
            sheet.derive(|grid| grid.sum_by(&labels))
        },
    );
    api.add("Grid.squares() -> array", "The squares of a mask, in reading order.", |sheet: Sheet| {
        sheet.whole().map(|grid| data::index_array(grid.squares()))
    });
    api.add(
        "Grid.peak() -> any",
        "The first square with the highest value, or `()` if there are no cells.",
        |sheet: Sheet| sheet.whole().map(|grid| data::index_or_unit(grid.peak())),
    );
    api.add("Grid.to_array() -> array", "Every cell, in reading order.", |sheet: Sheet| {
        sheet.whole().map(|grid| grid.cells().iter().map(|&cell| cell.into()).collect::<Array>())
    });
}

fn put(sheet: Sheet, squares: Dynamic, value: i64) -> Fallible<Sheet> {
    if squares.is::<Sheet>() {
        return sheet.combine(squares, |own, chosen| Some(if chosen == 0 { own } else { value }));
    }
    let mut grid = Rc::unwrap_or_clone(sheet.whole()?);
    for square in data::ints(squares)? {
        let square = grid.board().square(square)?;
        grid.cells_mut()[square] = value;
    }
    Ok(grid.into())
}

fn parse_grid(text: &str, legend: &str) -> Fallible<Sheet> {
    let reject = |message: String| crate::script::halt::Halt::Rejected(message).throw();
    let lines = text.lines().map(|line| if legend.contains(' ') { line } else { line.trim() });
    let count = lines.clone().flat_map(str::chars).take(Grid::MAX_CELLS + 1).count();
    if count > Grid::MAX_CELLS {
        return Err(reject(format!("the map is past the limit of {} squares.", Grid::MAX_CELLS)));
    }
    meter::reserve(count * size_of::<i64>())?;
    let (mut board, mut cells) = (Board::default(), Vec::with_capacity(count));
    for (index, line) in lines.enumerate().filter(|(_, line)| !line.is_empty()) {
        for (column, glyph) in line.chars().enumerate() {
            let unknown = || {
                reject(format!(
                    "line {}, column {} of the map: {glyph:?} is not one of {legend}",
                    index + 1,
                    column + 1
                ))
            };
            cells.push(legend.chars().position(|known| known == glyph).ok_or_else(unknown)? as i64);
        }
        let width = line.chars().count();
        if board.rows > 0 && width != board.columns {
            return Err(reject(format!(
                "line {} of the map has {width} squares, but those above have {}.",
                index + 1,
                board.columns
            )));
        }
        board = Board::plain(board.rows + 1, width);
    }
    Ok(Grid::from_cells(board, cells)?.into())
}
