// A small part of the map. Work on one costs a tenth as much, and no more on a large map than on a small.

/// The part of the map within `radius` of a square. `centre` is that square as the window numbers it.
fn around(view, square, radius) {
    let row = view.row(square);
    let column = view.column(square);
    let top = max(0, row - radius);
    let left = max(0, column - radius);
    let columns = min(view.columns, column + radius + 1) - left;
    #{
        top: top,
        left: left,
        rows: min(view.rows, row + radius + 1) - top,
        columns: columns,
        centre: (row - top) * columns + column - left,
    }
}

/// What a window shows of a grid.
fn cut(frame, whole) {
    whole.crop(frame.top, frame.left, frame.rows, frame.columns)
}

/// An array of a window's squares, as the map numbers them.
fn on_map(view, frame, squares) {
    let column = grid(squares);
    ((column / frame.columns + frame.top) * view.columns + column % frame.columns + frame.left).to_array()
}
