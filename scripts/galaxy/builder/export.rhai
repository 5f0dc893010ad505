// A world as CSV: its stars, then its planets, then its hazards.

import "lib/lists" as lists;
import "world" as world;

const HEADER = "number,kind,row,column,home\n";

/// Has the file written. Places are subsectors, and a hazard's is the top left one of its sector.
fn write(game, path) {
    let stars = game.all("star");
    let planets = game.all("planet");
    let races = [""] + lists::names(game.common.galaxy.races);
    let homes = (planets.column("home") - world::NO_RACE).labelled(races);
    let content = HEADER;
    content += lines(game, stars.column("serial"), "star", stars.column("place"), "");
    content += lines(game, planets.column("serial"), "planet", planets.column("place"), homes);
    content += lines(game, "", "black_hole", corners(game, world::BLACK_HOLE), "");
    content += lines(game, "", "supernova", corners(game, world::SUPERNOVA), "");
    write_file(path, content);
    say(`Exported to ${path}.`);
}

private fn lines(game, numbers, kind_name, places, homes) {
    csv(places.columns, [numbers, kind_name, places / game.columns, places % game.columns, homes])
}

private fn corners(game, terrain) {
    world::corner_of(game, game.sectors.equals(terrain).listed())
}
