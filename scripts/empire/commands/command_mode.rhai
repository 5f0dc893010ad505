// Command mode: what concerns the game as a whole.

import "commands/modes" as modes;
import "display/chart" as chart;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/victory" as victory;

const SECTOR = int(0, 9);
/// How far an arrow key moves the map.
const SCROLL_SQUARES = 8;

existing_command("quit").short("q", "command");
existing_command("save").short("s", "command");
existing_command("load").short("r", "command").short("restore", "command");

declare("automove", "a", "Play round after round, asking about awake pieces").topic("rounds");
declare("move", "m", "Play one round, asking about awake pieces").topic("rounds");

command("print", "Show a sector: 0 to 4 on the left, 5 to 9 on the right").topic("looking").short("p")
    .modes(["command", "edit"])
    .arg("sector", SECTOR)
    .runs(show_sector);
command("scroll", "Move the map, as the arrow keys do").topic("looking").modes(["command"])
    .arg("direction", one_of(board::DIRECTIONS));
declare("file", "f", "Write your map to a file, turned sideways to fit paper").class("local").topic("looking")
    .arg("file", path());
declare("examine", "e", "Show a sector of the enemy's map, once they have resigned").topic("looking")
    .class("look")
    .sees_all()
    .when(|view| !view.hosted)
    .arg("sector", SECTOR);

handicap("city", "c", "Give your rival a random neutral city");
handicap("give", "g", "Give your rival a free move");
handicap("free", "n", "Give your rival many free moves").arg("moves", int(1, 1_000_000));

private fn declare(name, key, summary) {
    command(name, summary).short(key).modes(["command"])
}

private fn handicap(name, key, summary) {
    declare(name, key, summary).class("local").in_full().topic("handicaps")
}

private fn automove(game) {
    modes::start_moving(game, true);
}

private fn move(game) {
    modes::start_moving(game, false);
}

private fn show_sector(game, sector) {
    game.me.cursor = chart::sector_centre(game, sector);
    show(chart::at_the_cursor(game.view));
}

private fn scroll(game, direction) {
    modes::slide_cursor(game, direction, SCROLL_SQUARES);
    show(chart::at_the_cursor(game.view));
}

private fn file(game, path) {
    let sheet = chart::drawing(game.view, game.seat);
    write_file(path, picture(sheet.cells.turned(), sheet.inks).to_text());
    say(`Wrote your map to ${path}.`);
}

private fn examine(game, sector) {
    victory::require_resignation(game);
    let theirs = chart::drawing(game.view(board::rival(game.seat)), game.seat);
    show(picture(theirs.cells, theirs.inks).rulers().around(chart::sector_centre(game, sector)));
}

private fn city(game) {
    let gift = game.dice.pick(game.owned("city", ()).to_array()) ?? refuse("There is no neutral city left.");
    let rivals = victory::standing(game).filter(|seat| seat != game.seat);
    let weakest = rivals.min_by(|seat| game.owned("city", seat).count());
    cities::hand_over(game, gift, weakest ?? board::rival(game.seat));
    say("Your rival has one more city.");
}

private fn give(game) {
    free(game, 1);
}

private fn free(game, moves) {
    game.me.free_moves = moves;
    game.end_turn(moves);
}
