//! What friends and second accounts cannot do for one another.

use crate::common::table;
use crate::scenario::Game;

const RULES: &str = "spying: #{ lowest_chance: 1, highest_chance: 1 }, limits: #{ peace: #{ hits: 2, tries: 5 } }, \
    gifts: #{ per_land: 66 }, public_market: #{ delay_hours: 1 }";

#[test]
fn an_ai_pays_a_person_no_more_than_the_private_price() {
    let mut game = Game::arena_with("--seats human,banker", "public_market: #{ delay_hours: 1 }");
    game.set(1, "commerce: 4000");
    assert!(game.says("market sell commerce 100 301").contains("no AI country will buy it"));
    game.ok("market sell commerce 100 300\nwait 6");
    game.set(2, "cash: 100000000000").ok("wait 60");
    assert_eq!(game.column("market mine", "listings", "price"), "301");
    assert_eq!(game.column("market mine", "listings", "amount"), "100");
}

#[test]
fn friends_can_neither_shield_nor_feed_one_another() {
    let mut game = Game::arena_with("--rivals 0 --humans 3 --fair-play on", RULES);
    spies_make_no_country_immune_and_a_victim_may_always_strike_back(&mut game);
    game.reset().ok("player 1");
    gifts_by_odd_prices_and_by_aid_share_a_limit_and_are_flagged(&mut game);
}

fn spies_make_no_country_immune_and_a_victim_may_always_strike_back(game: &mut Game) {
    game.set(1, "spies: 9, jets: 9000").set(2, "jets: 9000").set(3, "spies: 9, jets: 9000");
    // Country 2 has no missiles, so sabotage harms nothing.
    game.ok("spy 2 sabotage\nspy 2 sabotage\nplayer 3\nspy 2 unrest\nspy 2 unrest");
    game.refuses("spy 2 unrest", "hit 2 times");
    game.ok("player 1\nattack 2 bombing\nattack 2 bombing\nplayer 3");
    game.refuses("attack 2 bombing", "hit 2 times");
    game.ok("player 2\nattack 3 bombing\nplayer 3\nattack 2 bombing");
}

/// 1,000 land allows gifts of 66,000 a day here, and the AIs trade food at 15 to 24.
fn gifts_by_odd_prices_and_by_aid_share_a_limit_and_are_flagged(game: &mut Game) {
    game.ok("clan create Salt SALT none word\nmarket sell food 5000 90\nmarket sell food 9000 24\nwait 6");
    game.ok("player 2\nclan join SALT word\nmarket buy food 9000 24\nmarket buy food 400 90");
    assert!(table(&game.ok("admin flags"), "flags").is_empty());
    assert_eq!(game.says("market buy food max max"), "Bought 600 food for 54,000.");
    game.refuses("market buy food 1 90", "limit on gifts");
    game.refuses("clan aid 1 cash 1", "only 0 more cash");
    let flag = table(&game.ok("admin flags"), "flags")[0].clone();
    assert!(flag["from"] == "Brinemark #2" && flag["to"] == "Anchorhold #1" && flag["worth"] == 66_000, "{flag}");

    // Selling too cheaply is a gift to the buyer: 300 - 150 for each point.
    game.set(2, "commerce: 4000").ok("market sell commerce 1000 150\nplayer 3\nwait 6");
    assert_eq!(game.says("market buy commerce 1000 150"), "Bought 440 commerce for 66,000.");

    game.ok("wait 138\nplayer 2");
    game.refuses("clan aid 3 cash 1", "not in your clan");
    game.set(2, "jets: 100").ok("clan aid 1 jets max");
    assert_eq!([game.get(1, ["jets"]), game.get(2, ["jets"])], [[66], [34]]);
    assert_eq!(game.column("admin flags", "flags", "way"), "market,market,aid");
    assert_eq!(game.column("admin unflag\nadmin flags", "flags", "way"), "");
}
