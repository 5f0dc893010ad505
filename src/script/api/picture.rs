//! Drawing grids.

use std::rc::Rc;

use rhai::Dynamic;

use super::grid::Sheet;
use crate::kernel::ensure;
use crate::script::output::Block;
use crate::script::picture::{Cell, Fit, Ink, Picture};
use crate::script::registry::{Api, When};
use crate::script::stage::Stage;
use crate::script::style::Style;
use crate::script::{Fallible, data, meter};

pub fn register(api: &mut Api) {
    api.name_type::<Picture>("Picture");
    api.section(
        "Pictures",
        When::Playing,
        "A picture is a grid with a glyph and a colour for each value. Scripts never learn the size of the screen: they \
         say how the picture should fit, and piped output assumes 80 by 24. Each method returns a changed copy. \
         Hexagons are drawn a space apart, with every other row indented.",
        r#"let inks = [#{ glyph: ".", color: "cyan" }, #{ glyph: "+", color: "green" }];
show(picture(game.ground, inks).mark(12, "@").rulers().around(12));"#,
    );
    api.add(
        "picture(cells: Grid, inks: array) -> Picture",
        "Draws each cell with the ink that it indexes. An ink is one character, or a map of `glyph` and `color`.",
        draw,
    );
    api.add("show(picture: Picture)", "Shows a picture.", |picture: Picture| {
        Stage::current().emit(Block::Picture(picture.into()))
    });
    api.add(
        "movie(frames: array)",
        "Shows `[caption, picture]` pairs one after another; a terminal plays them in place.",
        |frames: Dynamic| movie(frames).map(|movie| Stage::current().emit(movie)),
    );
    api.add("Picture.mark(square: int, ink: any) -> Picture", "Draws one square with another ink.", mark);
    api.add(
        "Picture.write(square: int, text: string, color: string) -> Picture",
        "Writes a label from a square rightwards, cut off at the edge.",
        write,
    );
    api.add(
        "Picture.dim(mask: Grid) -> Picture",
        "Dims the squares of a mask.",
        |mut picture: Picture, mask: Sheet| -> Fallible<Picture> {
            let mask = mask.grid()?;
            mask.same_size(picture.board)?;
            mask.squares().for_each(|square| picture.cells[square].fresh = false);
            Ok(picture)
        },
    );
    api.add(
        "Picture.cursor(square: int) -> Picture",
        "Puts the cursor on a square.",
        |picture: Picture, square: i64| -> Fallible<Picture> {
            Ok(Picture { cursor: Some(picture.board.square(square)?), ..picture })
        },
    );
    api.add("Picture.rulers() -> Picture", "Numbers the rows and columns.", |picture: Picture| Picture {
        rulers: true,
        ..picture
    });
    api.add(
        "Picture.around(square: int) -> Picture",
        "Shows as much as the screen holds around a square, or at most `rows` by `columns`.",
        |picture: Picture, square: i64| -> Fallible<Picture> {
            Ok(Picture { fit: Fit::Around(picture.board.square(square)?), ..picture })
        },
    );
    api.also(
        "Picture.around(square: int, rows: int, columns: int) -> Picture",
        |picture: Picture, square: i64, rows: i64, columns: i64| -> Fallible<Picture> {
            let room = crate::kernel::board::Board::new(rows, columns)?;
            Ok(picture.window(picture.corner_around(picture.board.square(square)?, room), room))
        },
    );
    api.add(
        "Picture.shrunk() -> Picture",
        "Condenses it to fit the screen. Each block of squares shows whichever of its inks comes last.",
        |picture: Picture| Picture { fit: Fit::Shrunk, ..picture },
    );
    api.add("Picture.to_text() -> string", "The glyphs, a line for each row.", |picture: Picture| {
        picture.lines().iter().map(|line| format!("{line}\n")).collect::<String>()
    });
}

fn ink(value: &Dynamic) -> Fallible<Ink> {
    let (glyph, color) = if value.is_string() || value.is_char() {
        (value.to_string(), String::new())
    } else {
        let fields = data::entries(value.clone())?;
        let glyph = fields.get("glyph").ok_or("an ink needs a `glyph`.")?;
        (glyph.to_string(), fields.get("color").map(data::string).transpose()?.unwrap_or_default())
    };
    let mut letters = glyph.chars();
    match (letters.next(), letters.next()) {
        (Some(glyph), None) if !glyph.is_control() => Ok(Ink { glyph, style: Style::parse(&color)? }),
        _ => Err(format!("a glyph is one printable character, not {glyph:?}.").into()),
    }
}

fn draw(cells: Sheet, inks: Dynamic) -> Fallible<Picture> {
    let grid = cells.whole()?;
    let inks = data::items(inks)?.iter().map(ink).collect::<Fallible<Vec<_>>>()?;
    let usable = 0..inks.len().min(u16::MAX.into()) as i64;
    if let Some(value) = grid.cells().iter().find(|value| !usable.contains(value)) {
        return Err(format!("the grid holds {value}, but there are only {} inks, counted from 0.", inks.len()).into());
    }
    let cells = grid.cells().iter().map(|&value| Cell { ink: value as u16, fresh: true }).collect();
    Ok(Picture::new(grid.board(), cells, inks.into()))
}

fn mark(mut picture: Picture, square: i64, value: Dynamic) -> Fallible<Picture> {
    meter::charge(picture.cells.len())?;
    let square = picture.board.square(square)?;
    paint(&mut picture, square, ink(&value)?)?;
    Ok(picture)
}

fn write(mut picture: Picture, square: i64, text: &str, color: &str) -> Fallible<Picture> {
    meter::charge(picture.cells.len())?;
    let (start, style) = (picture.board.square(square)?, Style::parse(color)?);
    let row_end = (start + 1).next_multiple_of(picture.board.columns);
    for (square, glyph) in (start..row_end).zip(text.chars()) {
        ensure!(!glyph.is_control(), "a label must be printable, not {text:?}.");
        paint(&mut picture, square, Ink { glyph, style })?;
    }
    Ok(picture)
}

fn paint(picture: &mut Picture, square: usize, ink: Ink) -> Fallible<()> {
    let inks = Rc::make_mut(&mut picture.inks);
    let index = inks.iter().position(|known| *known == ink).unwrap_or(inks.len());
    ensure!(index < u16::MAX.into(), "a picture has at most {} inks.", u16::MAX);
    if index == inks.len() {
        inks.push(ink);
    }
    picture.cells[square] = Cell { ink: index as u16, fresh: true };
    Ok(())
}

fn movie(frames: Dynamic) -> Fallible<Block> {
    let read = |frame: Dynamic| match data::items(frame)?.as_slice() {
        [caption, picture] if picture.is::<Picture>() => Ok((data::string(caption)?, picture.clone_cast())),
        _ => Err("expected frames, each as [caption, picture].".into()),
    };
    Rc::unwrap_or_clone(data::items(frames)?).into_iter().map(read).collect::<Fallible<_>>().map(Block::Movie)
}
