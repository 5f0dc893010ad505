//! Maps, diagrams and plots for pages.

use rhai::Dynamic;

use super::grid::Sheet;
use crate::kernel::ensure;
use crate::script::page::{Click, Diagram, Layer, Paint, Part, Plot, Route, Runs, Tile, TileMap};
use crate::script::picture::Picture;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

const MAX_LAYERS: usize = 32;
/// Faint lines across a diagram, each way.
const MOST_GRID_LINES: f64 = 1_000.0;

pub fn register(api: &mut Api) {
    api.name_type::<TileMap>("TileMap");
    api.section(
        "Maps on a page",
        When::Playing,
        "Both kinds of map can be dragged and zoomed. What a click does is a map of a `command` (and `then`) or a `link`, \
         with a `hint`. Colours here may also be `#rrggbbaa`.",
        r##"let tiles = [#{ fill: "#16405c", name: "sea" }, #{ fill: "#4c7a3d", shape: "blob", name: "land" }];
tile_map(game.ground, tiles).cursor(12).on_click(#{ link: "map/{square}" });"##,
    );
    api.add(
        "tile_map(cells: Grid, tiles: array) -> TileMap",
        "Draws each cell with the tile that it indexes. A tile is `()`, or a map of any of `fill`, `edge`, `icon`, `text`, \
         the `color` of those two, `name` (shown on pointing), and `shape`: `\"square\"`, `\"blob\"` (joins its neighbours, \
         with round coasts), `\"token\"`, `\"disc\"` or `\"badge\"` (small, in a corner).",
        |cells: Sheet, tiles: Dynamic| add_layer(TileMap::new(cells.grid()?.board()), cells, tiles),
    );
    api.also("tile_map(picture: Picture) -> TileMap", |picture: Picture| {
        meter::charge(picture.cells.len()).map(|()| TileMap::from(&picture))
    });
    api.add("TileMap.layer(cells: Grid, tiles: array) -> TileMap", "Draws another layer on top.", add_layer);
    api.add(
        "TileMap.mark(square: int, tile: map) -> TileMap",
        "Draws one tile above all layers.",
        |mut map: TileMap, square: i64, tile: Dynamic| -> Fallible<TileMap> {
            map.marks.push((map.board.square(square)?, data::settings(&tile)?));
            Ok(map)
        },
    );
    api.add(
        "TileMap.route(from: int, to: int, color: string) -> TileMap",
        "Draws an arrow.",
        |mut map: TileMap, from: i64, to: i64, color: &str| -> Fallible<TileMap> {
            let (from, to) = (map.board.square(from)?, map.board.square(to)?);
            map.routes.push(Route { from, to, color: Paint::try_from(color.to_owned())? });
            Ok(map)
        },
    );
    api.add(
        "TileMap.dim(mask: Grid) -> TileMap",
        "Puts fog over the squares of a mask.",
        |map: TileMap, mask: Sheet| -> Fallible<TileMap> {
            Ok(TileMap { dim: Some(runs_of_mask(&map, &mask)?), ..map })
        },
    );
    api.add(
        "TileMap.cursor(square: int) -> TileMap",
        "Picks a square out, and keeps it in sight.",
        |map: TileMap, square: i64| -> Fallible<TileMap> {
            Ok(TileMap { cursor: Some(map.board.square(square)?), ..map })
        },
    );
    api.add(
        "TileMap.around(square: int) -> TileMap",
        "Brings a square into sight whenever it changes.",
        |map: TileMap, square: i64| -> Fallible<TileMap> {
            Ok(TileMap { focus: Some(map.board.square(square)?), ..map })
        },
    );
    api.add(
        "TileMap.on_click(target: map) -> TileMap",
        "Says what a click does, anywhere or within a mask; the last that fits counts. In a link `{square}` becomes the \
         square's number, and in a command its row and column.",
        |map: TileMap, target: Dynamic| add_click(map, None, &target),
    );
    api.also("TileMap.on_click(mask: Grid, target: map) -> TileMap", |map: TileMap, mask: Sheet, target: Dynamic| {
        let mask = runs_of_mask(&map, &mask)?;
        add_click(map, Some(mask), &target)
    });
    api.add("TileMap.takes_keys() -> TileMap", "While it is on the page, keys work as in key mode.", |map: TileMap| {
        TileMap { takes_keys: true, ..map }
    });
    api.add(
        "diagram(settings: map) -> Part",
        "A map without squares. `area` is `[left, top, width, height]`, and `focus` is the `[x, y, width]` to show first. \
         `grid` is the distance between faint lines. With `fixed`, units are pixels and it does not zoom. `on_click` may \
         use `{x}` and `{y}`, rounded. Each of `rings` has `at` (`[x, y]`), `radius` and `color`, and is drawn faintly. Each of `lines` has `from`, \
         `to` and `color`, and may be `dashed` or `curved`. Each of `spots` has `at` and any of `size` (a radius) and `offset`, \
         both in pixels, `color`, `icon`, `shape` (`\"dot\"`, `\"glow\"`, `\"ring\"`, or `\"box\"`, a card `size` wide and 44 high), \
         `label`, `note`, `minor` (labelled only when zoomed in), `chosen`, and what a click does.",
        diagram,
    );
    api.add(
        "plot(across: string, series: array) -> Part",
        "A line chart. Each series has a `name`, `points` as `[x, y]`, and perhaps a `color`; `across` names the x axis.",
        |across: &str, series: Dynamic| -> Fallible<Part> {
            Ok(Part::Plot(Box::new(Plot { across: across.to_owned(), series: data::settings(&series)? })))
        },
    );
}

fn add_layer(mut map: TileMap, cells: Sheet, tiles: Dynamic) -> Fallible<TileMap> {
    let (grid, tiles) = (cells.whole()?, data::settings::<Vec<Option<Tile>>>(&tiles)?);
    grid.same_size(map.board)?;
    ensure!(map.layers.len() < MAX_LAYERS, "a map has at most {MAX_LAYERS} layers.");
    if let Some(value) = grid.cells().iter().find(|&value| !(0..tiles.len() as i64).contains(value)) {
        return Err(format!("the grid holds {value}, but there are only {} tiles, counted from 0.", tiles.len()).into());
    }
    map.layers.push(Layer { cells: grid.cells().iter().map(|&value| value as u32).collect(), tiles });
    Ok(map)
}

fn runs_of_mask(map: &TileMap, mask: &Sheet) -> Fallible<Runs> {
    let grid = mask.whole()?;
    grid.same_size(map.board)?;
    Ok(grid.cells().iter().map(|&value| u32::from(value != 0)).collect())
}

fn add_click(mut map: TileMap, mask: Option<Runs>, target: &Dynamic) -> Fallible<TileMap> {
    map.clicks.push(Click { mask, target: data::settings(target)? });
    Ok(map)
}

fn diagram(settings: Dynamic) -> Fallible<Part> {
    let diagram: Diagram = data::settings(&settings)?;
    let [.., width, height] = diagram.area;
    ensure!(width > 0.0 && height > 0.0, "a diagram's `area` needs a width and a height above 0.");
    let is_coarse = diagram.grid.is_none_or(|step| step >= width.max(height) / MOST_GRID_LINES);
    ensure!(is_coarse, "a diagram's `grid` has at most {MOST_GRID_LINES} lines each way.");
    Ok(Part::Diagram(Box::new(diagram)))
}
