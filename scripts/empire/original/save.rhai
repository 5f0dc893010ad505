// Playing on from an `empsave.dat` that VMS Empire wrote.

import "original/cities" as old_cities;
import "original/faults" as faults;
import "original/layout" as layout;
import "original/maps" as maps;
import "original/pieces" as old_pieces;
import "rules/cities" as cities;
import "rules/satellites" as satellites;
import "rules/setup" as setup;
import "rules/types" as types;

const LAST_ROUND = 1_000_000_000;
const HIGHEST_SCORE = 2_000_000_000;
// Outcomes, after 0 for none.
const WIPE_OUT = 1;
const RESIGNATION = 2;
const ARMIES = types::named(|type| type.captures);

// Store game.me.is_behind: set only during the first turn after such a save, whose deliveries come late.

importer(layout::SIGNATURE, read);
on("turn_end", catch_up);

private fn read(game, bytes) {
    check_format(bytes);
    if game.seats != 2 { reject(`it is a game for two, and ${game.seats} players are named.`); }
    let trailer = layout::record(layout::columns(bytes, layout::TRAILER), 0);
    game.set_size(layout::ROWS, layout::COLUMNS);
    game.set_round(faults::within("the round", trailer.round, 0, LAST_ROUND));
    maps::lay_ground(game, bytes);
    old_cities::found_all(game, bytes);
    for seat in 0..game.seats { maps::remember(game, bytes, seat); }
    old_pieces::make_all(game, bytes);
    open_records(game, trailer);
    settle_outcome(game, trailer);
    game.owned("piece", layout::HUMAN).outside().reveal(layout::HUMAN, 1);
    game.owned("city", layout::HUMAN).reveal(layout::HUMAN, 1);
    game.me.is_behind = true;
}

private fn check_format(bytes) {
    let start = layout::SIGNATURE.len();
    let length = layout::VERSION.len();
    let has_version = bytes.len >= start + length;
    if has_version && bytes.column("u8", start, length, 1).to_array() != layout::VERSION.to_array() {
        reject("it is from another version of VMS Empire. Only saves of 1.14 to 1.16 can be read.");
    }
    if bytes.len != layout::SIZE {
        reject(
            `its size is ${bytes.len} bytes, but a 64-bit VMS Empire saves ${layout::SIZE}. `
            + "It is cut short, or from another kind of machine or a build with another map."
        );
    }
}

private fn open_records(game, trailer) {
    let middle = game.square(game.rows / 2, game.columns / 2);
    for seat in 0..game.seats {
        let home = game.owned("city", seat).first() ?? game.owned("piece", seat).first();
        setup::open_own_records(game, seat, home?.place ?? middle);
    }
    // The file does not say with which flags its map was made, so no AI may reason from them.
    setup::open_common_records(game, false);
    let scores = [trailer.human_score, trailer.computer_score];
    game.common.spoils = scores.map(|score| faults::within("a score", score, 0, HIGHEST_SCORE));
}

private fn settle_outcome(game, trailer) {
    let outcome = faults::within("the outcome", trailer.outcome, 0, RESIGNATION);
    let has_resigned = faults::within("the flag of resignation", trailer.resigned, 0, 1) == 1;
    if has_resigned || outcome == RESIGNATION {
        game.common.resigned = true;
        game.finish(layout::HUMAN);
    } else if outcome == WIPE_OUT {
        // Only the computer can come back from a wipe-out, through the gift of a city.
        let has_lost = is_wiped_out(game, layout::HUMAN) && !is_wiped_out(game, layout::COMPUTER);
        game.finish(if has_lost { layout::COMPUTER } else { layout::HUMAN });
    }
}

private fn is_wiped_out(game, seat) {
    game.owned("city", seat).is_empty() && game.owned("piece", seat).having("type", ARMIES).is_empty()
}

/// The original saves just before the human's turn starts. A loaded game shows what the file holds, and the
/// pieces and flights that are due in that turn come as it ends.
private fn catch_up(game) {
    if game.me.get("is_behind") == () { return; }
    game.me.remove("is_behind");
    cities::deliver(game, game.owned("city", game.seat).lacking("product", "nothing"));
    satellites::fly_all(game);
}
