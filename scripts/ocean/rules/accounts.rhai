// Accounts. Each seat is one; only its display name is public.

// Store game.me.email: the address that the player gave, if any.
// Store game.me.muted: true while an administrator has muted the player.
// Store game.common.DISPLAY: under "display SEAT", the name that the seat chose to post under.

/// The name under which a seat posts.
fn display_name(game, seat) {
    game.name_of(seat) ?? game.common.get(`display ${seat}`) ?? `Player ${seat + 1}`
}

/// Changes this seat's display name, unless another has it.
fn set_display_name(game, name) {
    for seat in 0..game.seats {
        if seat != game.seat && display_name(game, seat).to_lower() == name.to_lower() {
            refuse(`Another player is called ${name}.`);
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

/// Refuses a player whom an administrator has muted.
fn need_voice(game) {
    if game.me.get("muted") == true { refuse("An administrator has muted you."); }
}
