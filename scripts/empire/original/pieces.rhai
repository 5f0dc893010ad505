// The pieces in a save of the original.

import "lib/maths" as maths;
import "original/faults" as faults;
import "original/layout" as layout;
import "original/orders" as old_orders;
import "rules/board" as board;
import "rules/pieces" as pieces;
import "rules/types" as types;

/// Makes every piece and satellite, once the cities stand.
fn make_all(game, bytes) {
    let columns = layout::columns(bytes, layout::PIECES);
    let slots = (columns.owner & columns.hits).squares();
    // The original fills its slots from the last, so this numbers the oldest pieces first.
    slots.reverse();
    let loads = [];
    for slot in slots {
        let saved = checked(game, layout::record(columns, slot));
        if saved.type.name == "satellite" {
            launch(game, saved);
        } else {
            let piece = make(game, saved);
            if saved.aboard != 0 { loads.push([piece, saved]); }
        }
    }
    for load in loads { take_aboard(game, load[0], load[1]); }
    game.marks = game.marks * board::EMPTY;
    for piece in game.all("piece").outside() { stand(game, piece); }
}

/// A slot's record, with its `seat`, and with the layout's entry as its `type`.
private fn checked(game, saved) {
    saved.seat = layout::SEATS[faults::within("a piece's owner", saved.owner, 1, layout::SEATS.len() - 1)];
    saved.type = layout::TYPES[faults::within("a piece's type", saved.type, 0, layout::TYPES.len() - 1)];
    faults::within("a piece's square", saved.square, 0, layout::SQUARES - 1);
    saved.title = `the ${saved.type.name} at ${game.label(saved.square)}`;
    if board::is_edge(game.ground[saved.square]) { faults::damaged(`${saved.title} is on the outer ring`); }
    faults::within(`the strength of ${saved.title}`, saved.hits, 1, saved.type.hits);
    saved
}

/// The steps that a flier has left, of `most`. The original lets a fighter that was attacked fall below 1.
private fn range_left(saved, most) {
    let full = saved.type.get("range");
    if full == () { return most; }
    if saved.range > full { faults::damaged(`${saved.title} has a range of ${saved.range}`); }
    maths::clamp(saved.range, 1, most)
}

private fn launch(game, saved) {
    let order = old_orders::decode(saved.order);
    // The original's edit mode can leave a satellite with any order, but here all fly diagonally.
    let heading = if order[0] == "heading" { order[1] } else { "" };
    game.create("satellite", #{
        owner: saved.seat,
        place: saved.square,
        down: if "n" in heading { -1 } else { 1 },
        right: if "w" in heading { -1 } else { 1 },
        steps_left: range_left(saved, types::SATELLITE.lifetime),
    });
    game.sky[saved.square] = saved.seat + 1;
}

/// The original saves between rounds, so the steps that the file records are past and every piece is fresh.
private fn make(game, saved) {
    let type = faults::needed_type(saved.type.name);
    let piece = pieces::make(game, type.name, saved.seat, saved.square);
    pieces::set_hits(game, piece, maths::divide_up(saved.hits * type.hits, saved.type.hits));
    piece.fuel = range_left(saved, type.fuel);
    let order = old_orders::for_type(saved.order, type);
    // What the computer keeps there are its own notes.
    if saved.seat == layout::HUMAN {
        piece.order = order[0];
        piece.target = order[1];
    }
    piece
}

private fn take_aboard(game, ship, saved) {
    let carried = saved.type.get("carries") ?? "";
    let free = game.at("piece", ship.place).outside().having("owner", ship.owner).having("type", carried);
    faults::within(`the number aboard ${saved.title}`, saved.aboard, 0, free.count());
    for (cargo, index) in free.limit(saved.aboard) {
        if !pieces::has_room_for(ship, cargo) {
            faults::unsuited(`${saved.title} has no room for the ${saved.aboard} aboard`);
        }
        cargo.berth = index + 1;
        cargo.container = ship;
    }
}

/// Marks a piece that is aboard nothing on the map, if it can be where it is.
private fn stand(game, piece) {
    let type = types::TYPES[piece.type];
    let ground = game.ground[piece.place];
    if ground == board::CITY + piece.owner { return; }
    let place = game.label(piece.place);
    if type.enters[ground] == 0 { faults::damaged(`no ${type.name} can be where the one at ${place} is`); }
    if game.marks[piece.place] != board::EMPTY { faults::damaged(`two pieces share the square ${place}`); }
    game.marks[piece.place] = types::mark(type, piece.owner);
}
