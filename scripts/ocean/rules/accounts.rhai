// Accounts. Each seat is one; only its display name is public.
//
// Writing names its `author` by seat. When an account goes, its writing gets an author below 0, who stands
// for that account for good, so that the seat's next holder is credited with none of it.

import "rules/numbers" as numbers;

// Store game.me.email: the address that the player gave, if any.
// Store game.me.muted: true while an administrator has muted the player.
// Store game.common.DISPLAY: under "display SEAT", the name that the seat chose to post under.
// Store game.common.VACANT: under "vacant SEAT", true from the closing of its account until a newcomer comes.
// Store game.common.former_authors: how many authors have gone. Under "former N" is the name of author -N.
// Store game.common.season: which season of a shared world this is, from the second on.

on("chatting", need_voice);

/// The name under which a seat posts, or under which an author who has gone did.
fn display_name(game, seat) {
    if seat < 0 { return `${game.common.get(`former ${-seat}`) ?? "A player"} (gone)`; }
    game.name_of(seat) ?? game.common.get(`display ${seat}`) ?? `Player ${seat + 1}`
}

/// Changes this seat's display name, unless another has it or one like it.
fn set_display_name(game, name) {
    for seat in 0..game.seats {
        if seat != game.seat && name_key(display_name(game, seat)) == name_key(name) {
            refuse(`Another player is called ${display_name(game, seat)}.`);
        }
    }
    game.common[`display ${game.seat}`] = name;
}

/// The seat of the player with this display name, or this number counted from 1.
fn seat_named(game, name) {
    for seat in 0..game.seats {
        if name == `${seat + 1}` || display_name(game, seat).to_lower() == name.to_lower() { return seat; }
    }
    refuse(`There is no player ${name}.`);
}

/// Whether an administrator has muted a seat's player. A view knows that only of its own.
fn is_muted(game, seat) {
    game.store_of(seat).get("muted") == true
}

/// Refuses a player whom an administrator has muted.
fn need_voice(game) {
    if is_muted(game, game.seat) { refuse("An administrator has muted you."); }
}

/// Whether a person plays a seat, and has not gone.
fn is_held(game, seat) {
    if !game.hosted { return game.is_human(seat); }
    game.name_of(seat) != () && game.common.get(`vacant ${seat}`) == ()
}

/// The name of the person who plays a country, or "" if nobody does.
fn player_of(game, country) {
    if is_held(game, country.owner) { display_name(game, country.owner) } else { "" }
}

/// The seats of the people who play a selection of countries, each once, and without this one.
fn people_among(game, group) {
    let seats = group.lacking("owner", game.seat).column("owner").to_array();
    seats.sort();
    seats.dedup();
    seats.filter(|seat| is_held(game, seat))
}

/// Gives all that a seat has written to a new author of this name, who has gone.
fn disown_writing(game, seat, name) {
    let writings = ["post", "message", "report"].map(|sort| game.all(sort).having("author", seat));
    if writings.all(|writing| writing.is_empty()) { return; }
    game.common.earn("former_authors", 1);
    game.common[`former ${game.common.former_authors}`] = name;
    for writing in writings { writing.set("author", -game.common.former_authors); }
}

/// Which season this is, from 1.
fn season(game) {
    game.common.get("season") ?? 1
}

/// When something was written, with its season if that is past.
fn dated(game, its_season, heartbeat) {
    let moment = numbers::moment(heartbeat);
    if its_season == season(game) { moment } else { `season ${its_season}, ${moment}` }
}
