// What mods add to the map and to descriptions. The plain game has none of it.

/// Seam: sorts of terrain, each a map of its `name`, `glyph`, `color` and `squares`, a mask. It shows where
/// the viewer knows the ground and sees nothing on it. Later ones cover earlier ones.
fn terrains(view) {
    []
}

/// Seam: other ways to draw pieces, each a map of a `glyph`, a `color` and `squares`, a mask. It shows in
/// place of whichever piece the viewer sees there.
fn badges(view) {
    []
}

/// Seam: short phrases for the line that describes one of the viewer's pieces.
fn remarks(view, piece) {
    []
}

/// The name of the terrain on a square, or () if it is plain.
fn terrain_at(view, square) {
    terrains(view).filter(|terrain| terrain.squares[square] != 0).pop()?.name
}
