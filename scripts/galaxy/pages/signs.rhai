// The colours and icons that the pages share, and their addresses on the star map.

import "world" as world;

const ACCENT = theme().palette.accent;
const STAR = "#ffe3a3";
const BLACK_HOLE = #{
    name: "Black hole",
    color: "#c27dff",
    icon: "M12 12a1.5 1.5 0 013 0 3.5 3.5 0 01-7 0 5.5 5.5 0 0111 0 7.5 7.5 0 01-15 0 9 9 0 019-9",
};
const SUPERNOVA = #{
    name: "Supernova",
    color: "#ff7a5c",
    icon: "M12 2l2 6 5-3-3 5 6 2-6 2 3 5-5-3-2 6-2-6-5 3 3-5-6-2 6-2-3-5 5 3z",
};
const RACES = ["#ff6f91", "#5fb4ff", "#ffc84d", "#63e08a", "#ff9d4d", "#5fe6e0", "#f08cff"];
/// By the letter of a planet's class. A theme's own classes are drawn as ordinary ones.
const CLASSES = #{
    A: "#77737f", B: "#4a90e2", C: "#c9a6e8", D: "#b39b82",
    M: "#5fce7c", N: "#cf7350", O: "#e8c04a", Q: "#ff8ae0",
};

/// The sign of a sector's hazard, or `()` if it has none.
fn hazard(terrain) {
    if terrain == world::BLACK_HOLE { BLACK_HOLE } else if terrain == world::SUPERNOVA { SUPERNOVA }
}

/// The colour of a race, by its index.
fn race_color(index) {
    RACES[index % RACES.len()]
}

/// The colour of a star or a planet.
fn body_color(body) {
    if body.kind == "star" { return STAR; }
    if body.home == world::NO_RACE { CLASSES.get(body.class) ?? CLASSES.D } else { race_color(body.home) }
}

/// The address that picks a subsector on the star map.
fn address(game, square) {
    `map/${game.row(square)},${game.column(square)}`
}
