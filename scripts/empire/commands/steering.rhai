// What move mode and edit mode share. One acts on the piece that is being asked about, and the other on
// whatever is under the cursor.

import "commands/choices" as choices;
import "commands/modes" as modes;
import "display/chart" as chart;
import "display/describe" as describe;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/movement" as movement;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/types" as types;

/// The direction keys lie around S on the keyboard.
const COMPASS_KEYS = #{
    q: "northwest", w: "north", e: "northeast",
    a: "west", d: "east",
    z: "southwest", x: "south", c: "southeast",
};
const COMPASS = #{
    northwest: "nw", north: "n", northeast: "ne",
    west: "w", east: "e",
    southwest: "sw", south: "s", southeast: "se",
};
const HEADING = one_of(COMPASS.keys(), COMPASS_KEYS);
const CITY_ORDER_KEYS = #{
    f: "fill", g: "grope", i: "heading", k: "awake", m: "goto", r: "random", u: "upgrade", y: "attack",
    t: "transport", l: "land", p: "patrol", c: "ferry", "+": "marshal",
};

direction("northwest", "q").runs(|game| steer(game, "nw"));
direction("north", "w").runs(|game| steer(game, "n"));
direction("northeast", "e").runs(|game| steer(game, "ne"));
direction("west", "a").runs(|game| steer(game, "w"));
direction("east", "d").runs(|game| steer(game, "e"));
direction("southwest", "z").runs(|game| steer(game, "sw"));
direction("south", "x").runs(|game| steer(game, "s"));
direction("southeast", "c").runs(|game| steer(game, "se"));

order("attack", "y", "Army: make for the nearest target").runs(|game| instruct(game, "attack", ()));
order("grope", "g", "Explore").runs(|game| instruct(game, "grope", ()));
order("sentry", "s", "Stay until an enemy comes").runs(|game| instruct(game, "sentry", ()));
order("random", "r", "Wander").runs(|game| instruct(game, "random", ()));
order("transport", "t", "Army: board a passing transport").runs(|game| instruct(game, "transport", ()));
order("fill", "f", "Transport or carrier: wait until full").runs(|game| instruct(game, "fill", ()));
order("land", "l", "Fighter: fly to a city or carrier").runs(|game| instruct(game, "land", ()));
order("upgrade", "u", "Ship: go to port for repairs").runs(|game| instruct(game, "upgrade", ()));
order("heading", "i", "Keep going one way").arg("direction", HEADING.optional()).short("idir")
    .example("i q");
order("kill", "k", "Cancel orders, and wake up");
order("cityorder", "v", "Set the order that a type of piece takes in this city")
    .arg("type", choices::type_of_piece(choices::TYPE_NAMES).optional())
    .arg("order", one_of(CITY_ORDER_KEYS.values(), CITY_ORDER_KEYS).optional())
    .example("v a y")
    .example("v f i q");

command("out", "Stop automove after this round").topic("rounds").short("o").modes(["move"]).any_time();
command("print", "Show the map around this piece").class("look").topic("looking").short("p").modes(["move"])
    .runs(|view| show(chart::at_the_cursor(view)));

private fn direction(name, key) {
    command(name, `Step, or move the cursor, ${name}`).topic("directions").short(key)
        .modes(["move", "edit"]).asks()
}

private fn order(name, key, summary) {
    command(name, summary).topic("orders").short(key).modes(["move", "edit"]).asks()
}

/// The piece that a command means. Where several share a city, the player chooses.
fn subject(game) {
    if game.mode == "move" { return modes::awaited(game) ?? refuse("No piece is waiting for orders."); }
    if game.mode == "command" { refuse("Say which piece, by its number."); }
    let here = game.view.at("piece", game.me.cursor).sorted_by("move_order");
    if here.is_empty() { refuse("You have no piece here."); }
    let number = here.outside().first().number;
    if here.count() > 1 && game.ground[game.me.cursor] >= board::CITY {
        let names = here.to_array().map(news::name).join(", ");
        number = ask(`Which number: ${names}?`, count().or_else(number));
    }
    if here.having("number", number).is_empty() { refuse(`Piece ${number} is not here.`); }
    game.numbered("piece", game.seat, number)
}

private fn steer(game, direction) {
    if game.mode == "edit" {
        game.me.cursor = game.neighbour(game.me.cursor, direction) ?? refuse("That is the end of the map.");
        return;
    }
    let piece = subject(game);
    movement::step(game, piece, game.neighbour(piece.place, direction));
    modes::next_piece(game);
}

private fn instruct(game, order, target) {
    orders::give_by_hand(game, subject(game), order, target);
    modes::next_piece(game);
}

private fn heading(game, direction) {
    instruct(game, "heading", COMPASS[direction ?? ask_the_way()]);
}

/// In move mode it wakes one piece. In edit mode it wakes all that is on the square, and the city too.
private fn kill(game) {
    if game.mode == "move" { return instruct(game, "awake", ()); }
    for piece in game.at("piece", game.me.cursor).having("owner", game.seat) {
        orders::give(game, piece, "awake", ());
    }
    game.at("city", game.me.cursor).having("owner", game.seat).set("orders", #{});
}

private fn cityorder(game, named_type, named_order) {
    let city = cities::own(game, game.me.cursor);
    let type = named_type ?? choices::type_among("An order for which pieces?", choices::TYPE_NAMES);
    let offered = CITY_ORDER_KEYS.values().filter(|name| game.mode == "edit" || name !in orders::AIMED);
    let order = named_order ?? choices::order_for(`What shall each ${types::title(type)} do?`, type, offered);
    if order in orders::AIMED { return mark_city(game, city, type, order); }
    let target = if order == "heading" { COMPASS[ask_the_way()] };
    orders::give_city(city, type, order, target);
    if game.mode == "move" { say(describe::square(game.view, city.place)[0]); }
}

private fn mark_city(game, city, type, order) {
    if game.mode != "edit" { refuse("A destination is set in edit mode, where the cursor can move."); }
    let marked = #{ city: city.place, type: type };
    if order != "goto" { marked.order = order; }
    game.me.marked = marked;
    say("Now move the cursor to the destination, and press N.");
}

private fn ask_the_way() {
    ask("Which way?", HEADING.optional()) ?? refuse("A heading needs a direction, as in `i q` or `v f i q`.")
}

private fn out(game) {
    if game.turn != game.seat {
        modes::stop_moving(game);
        return say("Automove is off.");
    }
    game.me.automove = false;
    say("Command mode returns after this round.");
}
