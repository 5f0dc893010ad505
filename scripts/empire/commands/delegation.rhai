// Handing pieces, cities and continents to the marshal, and taking them back.

import "commands/modes" as modes;
import "commands/steering" as steering;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/orders" as orders;

const SHARE_KEYS = #{ p: "piece", c: "city", l: "land", a: "all" };

declare("delegate", "Say how much the marshal has of yours").runs(report);
declare_shares("delegate", "Hand the marshal", "+");
declare_shares("recall", "Take back", "-");

topic("marshal", "The marshal plays what you hand it as each of your turns ends, and knows only your map. "
    + "It chooses what its cities build, and keeps their new pieces and the cities that it takes. "
    + "Any other order takes a piece back.");

private fn declare(name, summary) {
    command(name, summary).topic("marshal").yields()
}

private fn declare_shares(verb, lead, key) {
    declare(`${verb} piece`, `${lead} a piece, with its cargo`).arg("piece", entity("piece"));
    declare(`${verb} city`, `${lead} a city, with the pieces in it`).arg("city", square());
    declare(`${verb} continent`, `${lead} the cities and pieces of the land that a square is part of`)
        .arg("square", square());
    declare(`${verb} all`, `${lead} everything`);
    declare(`${verb} here`, `${lead} the piece, the city or the land at the cursor (${key})`).asks();
}

private fn delegate_piece(game, piece) {
    transfer_piece(game, piece, true);
}

private fn delegate_city(game, square) {
    transfer(game, city_mask(game, square), true);
}

private fn delegate_continent(game, square) {
    transfer(game, board::continent(game.view, square), true);
}

private fn delegate_all(game) {
    transfer_all(game, true);
}

private fn delegate_here(game) {
    transfer_here(game, "Hand the marshal what?", true);
}

private fn recall_piece(game, piece) {
    transfer_piece(game, piece, false);
}

private fn recall_city(game, square) {
    transfer(game, city_mask(game, square), false);
}

private fn recall_continent(game, square) {
    transfer(game, board::continent(game.view, square), false);
}

private fn recall_all(game) {
    transfer_all(game, false);
}

private fn recall_here(game) {
    transfer_here(game, "Take back what?", false);
}

private fn city_mask(game, square) {
    grid(game.rows, game.columns, 0).put([cities::own(game, square).place], 1)
}

private fn transfer_here(game, question, is_handed_over) {
    let cursor = game.me.cursor;
    let keys = SHARE_KEYS.to_map();
    if game.view.at("piece", cursor).is_empty() { keys.remove("p"); }
    if cities::on(game.view, cursor) == () { keys.remove("c"); }
    if board::SOLID[game.view.ground[cursor]] == 0 { keys.remove("l"); }
    switch ask(question, one_of(keys.values(), keys).optional()) ?? refuse("Nothing changes hands.") {
        "piece" => transfer_piece(game, steering::subject(game), is_handed_over),
        "city" => transfer(game, city_mask(game, cursor), is_handed_over),
        "land" => transfer(game, board::continent(game.view, cursor), is_handed_over),
        _ => transfer_all(game, is_handed_over),
    }
}

/// With nothing left to ask about, automove would run away with the game.
private fn transfer_all(game, is_handed_over) {
    if is_handed_over { modes::stop_moving(game); }
    transfer(game, game.view.ground, is_handed_over);
}

private fn transfer_piece(game, piece, is_handed_over) {
    settle(game, [piece] + piece.contents.to_array(), is_handed_over);
}

private fn transfer(game, mask, is_handed_over) {
    let share = game.owned("city", game.seat).on(mask);
    habits::delegate(game, share.column("place").to_array(), is_handed_over);
    // The marshal gives a city new work only when it has finished something.
    if is_handed_over {
        for city in share.having("product", "nothing") { cities::retool(game, city, "army"); }
    }
    settle(game, game.owned("piece", game.seat).on(mask).to_array(), is_handed_over);
}

private fn settle(game, pieces, is_handed_over) {
    for piece in pieces {
        if is_handed_over {
            orders::give(game, piece, "marshal", ());
        } else if piece.order == "marshal" {
            orders::give(game, piece, "awake", ());
        }
    }
    report(game);
    modes::next_piece(game);
}

private fn report(game) {
    if habits::is_deputising(game) { return; }
    let pieces = game.owned("piece", game.seat).having("order", "marshal").count();
    let cities = news::counted(habits::delegated(game).len(), "city", "cities");
    say(`The marshal has ${cities} and ${news::counted(pieces, "piece", "pieces")} of yours.`);
}
