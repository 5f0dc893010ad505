// Commands that name what they act on, and so work in every mode. Command files and AIs use these.

import "commands/choices" as choices;
import "commands/cities" as city_commands;
import "commands/modes" as modes;
import "display/describe" as describe;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/movement" as movement;
import "rules/orders" as orders;
import "rules/victory" as victory;

const PIECE = entity("piece");
const ORDER = choices::ORDER;
// Mods may import these two from here as well.
const ORDER_NAMES = choices::ORDER_NAMES;
const ORDER_SYNONYMS = choices::ORDER_SYNONYMS;

command("step", "Move a piece one square, or attack what is there").topic("playing")
    .arg("piece", PIECE)
    .arg("direction", one_of(board::DIRECTIONS))
    .asks()
    .details("A fatal step needs a `yes` after it. After an assault, name what the city should build.")
    .example("step 4 ne")
    .example("step 4 n fighter");

command("travel", "Move a piece along a route of open squares").topic("playing").in_full()
    .arg("piece", PIECE)
    .arg("squares", list_of(square()))
    .details("It stops when its steps run out, or before a piece, a city or ground that it cannot enter.")
    .example("travel 4 0803 0904 0905");

command("pass", "Give up one step (Space); an army in port goes aboard").topic("playing")
    .arg("piece", PIECE.optional());

command("order", "Give a piece a standing order").topic("playing")
    .arg("piece", PIECE)
    .arg("order", ORDER)
    .arg("square", square().optional())
    .details("See `help orders` for what each one does.")
    .example("order 4 attack")
    .example("order 7 goto 4209")
    .example("order 9 patrol 3530");

command("build", "Choose what a city builds").topic("playing").short("b")
    .arg("product", cities::PRODUCT)
    .arg("city", square().optional())
    .details("Without a city, it means the one under the cursor, or your only one.")
    .example("build fighter 0802");

command("rally", "Set the order that pieces take in a city").topic("playing")
    .arg("city", square())
    .arg("type", one_of(choices::TYPE_NAMES))
    .arg("order", ORDER)
    .arg("square", square().optional())
    .example("rally 0802 army attack");

command("end", "End turns, leaving awake pieces where they are").topic("playing")
    .arg("turns", int(1, 1_000_000).or_else(1))
    .example("end 10");

command("resign", "Give up the game").topic("playing").in_full().asks().any_time();

private fn step(game, piece, direction) {
    movement::step(game, piece, game.neighbour(piece.place, direction));
    modes::next_piece(game);
}

private fn travel(game, piece, squares) {
    movement::travel(game, piece, squares);
    modes::next_piece(game);
}

private fn pass(game, piece) {
    movement::pass(game, piece ?? modes::awaited(game) ?? refuse("Say which piece, as in `pass 4`."));
    modes::next_piece(game);
}

private fn order(game, piece, name, square) {
    let given = choices::with_target(name, square);
    orders::give_by_hand(game, piece, given[0], given[1]);
    if game.is_human(game.seat) { say(describe::piece(game.view, piece)); }
    modes::next_piece(game);
}

private fn build(game, product, square) {
    let city = cities::own(game, square ?? city_commands::meant(game, game.me.cursor));
    city_commands::set_product(game, city, product);
}

private fn rally(game, place, type, name, square) {
    let given = choices::with_target(name, square);
    orders::give_city(cities::own(game, place), type, given[0], given[1]);
    say(describe::square(game.view, place)[0]);
}

private fn end(game, turns) {
    modes::stop_moving(game);
    modes::end_turns(game, turns);
}

private fn resign(game) {
    if game.over { refuse("The game is already decided."); }
    if victory::has_fallen(game, game.seat) { refuse("You are out of the war already."); }
    if !confirm("Give up the game?") { refuse("You fight on."); }
    if game.seats > 2 { modes::stop_moving(game); }
    victory::resign(game, game.seat);
}
