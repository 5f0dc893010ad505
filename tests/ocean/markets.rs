use crate::scenario::Game;

#[test]
fn the_private_market_refills_by_land_up_to_a_day() {
    let mut game = Game::new("--rivals 0");
    let turrets = |game: &mut Game| game.column("black", "black", "stock").split(',').next().unwrap().to_owned();
    assert_eq!(turrets(&mut game), "1800");
    game.ok("black buy turrets 50\nwait 2");
    assert_eq!(turrets(&mut game), "1850");
    game.ok("wait 200");
    assert_eq!(turrets(&mut game), "7200");
    game.refuses("black buy turrets 7201", "only 7,200");
    game.refuses("black buy turrets 7200", "cash");
}

#[test]
fn private_prices_follow_depots_government_and_shipyards() {
    let mut game = Game::arena("");
    game.set(1, "depots: 500, shipyards: 200, free: 300, spies: 10, jets: 10");
    assert!(game.says("black buy jets 1").ends_with("for 850."));
    assert!(game.says("government theocracy\nblack buy jets 1").ends_with("for 680."));
    assert!(game.says("black buy food 1").ends_with("for 30."));
    assert!(game.says("black sell jets 1").ends_with("for 320."));
    assert!(game.says("black sell spies 1").ends_with("for 356."));
    game.refuses("black buy spies 1", "cannot buy spies");
}

#[test]
fn private_sales_are_limited_for_a_day_except_of_food() {
    let mut game = Game::arena("");
    game.set(1, "tanks: 100").ok("black sell food 100000\nblack sell tanks 50\nblack sell tanks 30\nwait 143");
    game.refuses("black sell tanks 1", "only 0 more");
    game.ok("wait 1\nblack sell tanks 16");
}

#[test]
fn listings_are_limited_in_price_and_amount() {
    let mut game = Game::arena("");
    game.set(1, "jets: 1000");
    game.refuses("market sell jets 10 499", "from 500 to 3,000");
    game.refuses("market sell jets 10 3001", "from 500 to 3,000");
    game.refuses("market sell food 90001 30", "only 90,000");
    game.ok("market sell jets 200 500\nmarket sell jets 50 3000");
    game.refuses("market sell jets 1 500", "only 0");
    game.ok("government communism");
    game.refuses("market sell jets 88 500", "only 87");
    game.set(1, "sheltered: true").refuses("market sell jets 1 500", "protection");
    game.refuses("market buy jets 1 500", "protection");
}

#[test]
fn goods_leave_at_once_keep_their_worth_and_come_home_short() {
    let mut game = Game::arena("");
    let worth = game.set(1, "jets: 1000").ok("status")["status"]["networth"].clone();
    assert_eq!(game.ok("market sell jets 100 900\nmarket sell jets 50 900")["status"]["networth"], worth);
    assert_eq!(game.get(1, ["jets"]), [850]);
    game.ok("market withdraw 2\nwait 35\nplayer 2");
    game.refuses("market buy jets 1 900", "Nobody else");
    game.refuses("market withdraw 1", "no listing 1");
    game.ok("wait 1\nmarket buy jets 10 900\nwait 431");
    assert_eq!(game.get(1, ["jets"]), [890]);
    game.ok("wait 1");
    assert_eq!(game.get(1, ["jets", "abroad"]), [890 + 72, 0]);
}

#[test]
fn orders_fill_cheapest_then_oldest_and_sellers_pay_the_tax_they_listed_under() {
    let mut game = Game::arena("");
    game.ok("government communism\nmarket sell food 100 20\nmarket sell food 100 40\ngovernment democracy");
    game.ok("player 2\nmarket sell food 100 20\nmarket sell food 100 15\nwait 36\nplayer 3");
    assert!(!game.ok("market")["output"].to_string().contains("Anchorhold"));
    assert_eq!(game.says("market buy food 250 30"), "Bought 250 food for 4,500.");
    let gains = [1, 2, 3].map(|serial| game.get(serial, ["cash"])[0] - 10_000_000);
    assert_eq!(gains, [1_800, 1_410 + 940, -4_500]);
    assert_eq!(game.says("market buy food 250 30"), "Bought 50 food for 1,000.");
    assert_eq!(game.set(3, "cash: 100").says("market buy food 250 90"), "Bought 2 food for 80.");
    game.refuses("market buy food 1 90", "cannot afford");
}

#[test]
fn ai_countries_trade_ally_and_fight() {
    let mut game = Game::new("--rivals 10");
    game.ok("wait 480");
    assert_eq!(game.column("clans members", "clans", "members"), "5,5");
    let stalls = game.all("stall");
    assert!(stalls.iter().filter(|stall| stall["traded"] != 0).count() >= 3, "{stalls:?}");
    assert!(game.countries().iter().any(|country| country["invasions_suffered"] != 0));
}
