// Edit mode: going about the map with a cursor, to change what pieces and cities do.
//
// Store game.me.return_to: the mode that leaving edit mode goes back to.
// Store game.me.shows_products: whether cities are drawn as the letters of what they build.
// Store game.me.marked: what awaits a destination: a `piece` by number, or a `city` by square and a `type`.

import "commands/modes" as modes;
import "commands/steering" as steering;
import "display/chart" as chart;
import "rules/cities" as cities;
import "rules/news" as news;
import "rules/orders" as orders;

command("edit", "Go about the map with a cursor").topic("rounds").short("j").modes(["command", "move"]);
declare("mark", "m", "Pick the piece under the cursor, for `destination`").asks();
declare("destination", "n", "Send what was marked to the cursor");
declare("products", "j", "Draw your cities as the letters of what they build");
declare("out", "o", "Leave edit mode");

private fn declare(name, key, summary) {
    command(name, summary).topic("editing").short(key).modes(["edit"])
}

private fn edit(game) {
    if game.mode == "command" {
        game.me.cursor = chart::sector_centre(game, chart::sector_of(game, game.me.cursor));
    }
    game.me.return_to = game.mode;
    game.me.shows_products = false;
    game.me.remove("marked");
    game.mode = "edit";
}

private fn mark(game) {
    let piece = steering::subject(game);
    game.me.marked = #{ piece: piece.number };
    say(`Marked ${news::name(piece)}. Now move the cursor to its destination, and press N.`);
}

private fn destination(game) {
    let marked = game.me.get("marked") ?? refuse("Nothing is marked. Press M on a piece first.");
    if "city" in marked {
        orders::give_city(cities::own(game, marked.city), marked.type, "goto", game.me.cursor);
        say(`From ${game.label(marked.city)}, each ${marked.type} will go to ${game.label(game.me.cursor)}.`);
    } else {
        let piece = game.numbered("piece", game.seat, marked.piece) ?? refuse("The marked piece is gone.");
        orders::give(game, piece, "goto", game.me.cursor);
        say(`${news::subject(piece)} will go to ${game.label(game.me.cursor)}.`);
    }
}

private fn products(game) {
    game.me.shows_products = true;
}

private fn out(game) {
    game.mode = game.me.return_to;
    modes::next_piece(game);
}
