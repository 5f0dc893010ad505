// Star charts, sized for a screen of 80 by 24.

import "commands/survey" as survey;
import "rules/atlas" as atlas;
import "rules/flight" as flight;
import "rules/galaxies" as galaxies;
import "rules/ship" as ship;
import "rules/space" as space;

const WORDS = theme().words;
const INKS = theme().inks;
const USUAL_GLYPHS = INKS.values().map(|ink| ink.glyph);
const ROWS = 19;
const COLUMNS = 79;
/// A galaxy is this many steps wide and high.
const GALAXY_SPAN = 256;
/// The local chart is a little higher than two jumps, and wider still, to leave room for names. A step is
/// 0.4 LY across and 0.2 LY down.
const LOCAL_HEIGHT = space::RANGE + 6;
const LOCAL_WIDTH = LOCAL_HEIGHT * 3 / 4;

command("chart", "Draw the stars nearby").topic("travel").class("look");
command("chart galaxy", "Draw the galaxy, and the route to a system")
    .topic("travel")
    .class("look")
    .arg("system", atlas::argument().optional())
    .example("chart galaxy tibedied");

/// Draws the stars around the ship, with their names.
fn chart(view) {
    let here = ship::system(view);
    let stars = galaxies::systems(here.galaxy).filter(|system| {
        2 * abs(system.x - here.x) < LOCAL_WIDTH && 2 * abs(system.y - here.y) < LOCAL_HEIGHT
    });
    let sheet = blank_sheet();
    // The nearest come first, so that it is the distant ones that give way in a crowd.
    for system in stars.sorted_by(|system| [system.number != here.number, space::distance(here, system)]) {
        let row = (2 * (system.y - here.y) + LOCAL_HEIGHT) * ROWS / (2 * LOCAL_HEIGHT);
        let column = (2 * (system.x - here.x) + LOCAL_WIDTH) * COLUMNS / (2 * LOCAL_WIDTH);
        sheet.place_star(#{ row: row, column: column, name: system.name, ink: star_ink(view, system) });
    }
    atlas::show_galaxy(view);
    show(sheet.drawing);
    say(fill(WORDS.local_key, glyphs()));
}

/// Draws every star of the galaxy.
fn chart_galaxy(view, goal) {
    let here = ship::system(view);
    let drawing = blank_sheet().drawing;
    let stars = galaxies::systems(here.galaxy).map(|system| #{ system: system, ink: star_ink(view, system) });
    for star in stars.sorted_by(|star| importance(view, here, star)) {
        drawing = drawing.mark(galaxy_square(star.system), star.ink);
    }
    if goal != () {
        for hop in survey::hops_to(view, goal) {
            drawing = drawing.mark(galaxy_square(hop.system), INKS.route);
        }
    }
    atlas::show_galaxy(view);
    show(drawing.mark(galaxy_square(here), star_ink(view, here)));
    say(fill(WORDS.galaxy_key, glyphs()));
}

private fn galaxy_square(system) {
    system.y * ROWS / GALAXY_SPAN * COLUMNS + system.x * COLUMNS / GALAXY_SPAN
}

/// Where stars share a square the last one drawn shows, so those that matter most come last. A glyph
/// that a mod has added matters most.
private fn importance(view, here, star) {
    let system = star.system;
    [star.ink.glyph !in USUAL_GLYPHS, is_in_reach(view, here, system), flight::has_visited(view, system)]
}

/// Seam: how both charts draw a system, as a map of `glyph` and `color`.
fn star_ink(view, system) {
    let here = ship::system(view);
    if system.number == here.number { return INKS.here; }
    if is_in_reach(view, here, system) { return INKS.in_range; }
    if flight::has_visited(view, system) { INKS.visited } else { INKS.distant }
}

private fn is_in_reach(view, here, system) {
    space::hop(here, system).fuel <= view.me.fuel
}

private fn glyphs() {
    let by_role = #{};
    for role in INKS.keys() { by_role[role] = INKS[role].glyph; }
    by_role
}

/// A picture, and a mask of the squares that have been drawn on.
private fn blank_sheet() {
    let taken = grid(ROWS, COLUMNS, 0);
    #{ drawing: picture(taken, [" "]), taken: taken }
}

/// Writes a star with its name to the right or the left, a row or two off if it must be; else without.
private fn place_star(star) {
    let glyph = star.ink.glyph;
    let color = star.ink.color;
    for shift in [0, 1, -1, 2, -2] {
        let row = star.row + shift;
        if this.try_writing(row, star.column, `${glyph}${star.name}`, color) { return; }
        if this.try_writing(row, star.column - star.name.len(), `${star.name}${glyph}`, color) { return; }
    }
    this.try_writing(star.row, star.column, glyph, color);
}

/// Writes a label if it fits, and keeps a square clear on either side of it.
private fn try_writing(row, column, label, color) {
    let length = label.len();
    if row < 0 || row >= ROWS || column < 0 || column + length > COLUMNS { return false; }
    if this.taken.crop(row, column, 1, length).sum() > 0 { return false; }
    for covered in max(column - 1, 0)..min(column + length + 1, COLUMNS) {
        this.taken[row * COLUMNS + covered] = 1;
    }
    this.drawing = this.drawing.write(row * COLUMNS + column, label, color);
    true
}
