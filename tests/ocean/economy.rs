use crate::scenario::Game;

const ALONE: &str = "--rivals 0";

#[test]
fn plain_cashing_and_farming_turns_follow_the_formulas() {
    // Income 25 x 1.04 x 0.35 x 500 + 5,000 = 9,550; outgoings 2,000 + 230 x 0.98.
    // Grown 2,000 + 1,275 x sqrt(0.955) = 3,245.98; eaten 10.7. Room for 3,100 x 0.65 = 2,015.
    let after = |order: &str| {
        let mut game = Game::new(ALONE);
        game.ok(order);
        game.get(1, ["cash", "food", "peasants", "land", "turns"])
    };
    assert_eq!(after("explore 1"), [100_000 + 9_550 - 2_226, 10_000 + 3_245 - 11, 575, 250 + 66, 99]);
    assert_eq!(after("cash 1"), [100_000 + 11_937 - 2_226, 10_000 + 3_245 - 11, 575, 250, 99]);
    assert_eq!(after("farm 1"), [100_000 + 9_550 - 2_226, 10_000 + 4_057 - 11, 575, 250, 99]);
}

#[test]
fn a_long_order_equals_its_turns_one_by_one() {
    let play = |orders: &str| {
        let mut game = Game::new(ALONE);
        game.set(1, "shipyards: 7, labs: 150, free: 43, cash: 1000000").ok(orders);
        game.countries()
    };
    let long = play("explore 12\ncash 12");
    assert_eq!(long, play(&("explore 1\n".repeat(12) + &"cash 1\n".repeat(12))));
    assert_eq!(long[0]["open_fields"].as_array().unwrap().len(), 7, "fields should open on the way");
}

#[test]
fn part_built_units_carry_over_and_missiles_need_rocketry() {
    let mut game = Game::arena("");
    game.set(1, "shipyards: 1, free: 999").ok("produce tanks 100\ncash 1");
    assert_eq!(game.get(1, ["tanks"]), [0]);
    game.ok("cash 3");
    assert_eq!(game.get(1, ["tanks"]), [3]);
    game.refuses("produce gas 100", "2,000 rocketry");
    game.set(1, "rocketry: 2000").ok("produce gas 100");
}

#[test]
fn a_shortage_stops_the_order_and_costs_three_percent() {
    let mut game = Game::arena("");
    let said = game.set(1, "cash: 0, marines: 100000, peasants: 1, tax: 70").says("farm 10");
    assert!(said.contains("ran out of cash in turn 1"), "{said}");
    // 104 peasants arrive first: 5% of the gap to 7,000 x 0.3.
    assert_eq!(game.get(1, ["cash", "marines", "peasants", "turns"]), [0, 97_000, 101, 249]);
}

#[test]
fn building_demolishing_and_dropping_cost_what_the_page_says() {
    let mut game = Game::arena("");
    assert_eq!(game.column("buildings", "construction", "cost_each"), "3600");
    assert!(game.says("build farms 39").contains("Turns used: 3. Built 39 farms for 140,400."));
    assert!(game.says("demolish farms 23").contains("Turns used: 2. Demolished 23 farms for 16,560."));
    assert!(game.says("drop 101").contains("Turns used: 3."));
    assert_eq!(game.get(1, ["farms", "free", "land", "turns"]), [16, 883, 899, 242]);
    game.refuses("drop 650", "below 250");
    game.refuses("build homes 884", "883");
    game.refuses("demolish farms 17", "you have 16");
    game.set(1, "turns: 1").refuses("build homes 100", "turns");

    let mut game = Game::new("--rivals 0 --demolish-uses-turns off");
    game.set(1, "land: 300, free: 250").ok("demolish homes 20\ndrop 50");
    assert_eq!(game.get(1, ["cash", "land", "turns"]), [100_000 - 20 * 706, 250, 100]);
}

#[test]
fn research_gives_half_its_cap_at_100_points_a_land_and_opens_fields_for_good() {
    let mut game = Game::arena("");
    game.set(1, "agriculture: 100000, commerce: 100000");
    assert!(game.column("research", "research", "bonus").starts_with("37.5,0.0,25.0"));
    game.refuses("research weaponry 100", "until industry has 2,000");
    game.ok("black buy industry 1999");
    game.refuses("black buy weaponry 1", "until industry has 2,000");
    game.ok("black buy industry 1\nblack sell industry 1000\nresearch weaponry 100");
}

#[test]
fn only_leaving_the_first_government_is_free() {
    let mut game = Game::arena("");
    game.set(1, "farms: 100, free: 900, jets: 50, commerce: 1000").ok("government republic");
    assert_eq!(game.get(1, ["farms", "jets", "commerce"]), [100, 50, 1_000]);
    game.ok("government tyranny");
    assert_eq!(game.get(1, ["farms", "free", "jets", "commerce"]), [90, 910, 45, 900]);
}

#[test]
fn networth_adds_up_and_the_best_country_wins() {
    let mut game = Game::with_theme("--seats human,idle,idle", "clock: #{ days: 1 }");
    assert_eq!(game.ok("status")["status"]["networth"], 125_000 + 5_000 + 1_500 + 40 + 20 + 220);
    // One more land is worth 500, as is 1,250,000 cash; the tie goes to land.
    game.set(2, "cash: 1350000").set(3, "land: 251, free: 201");
    assert!(game.says("wait 1000").contains("Coralis #3, a monarchy, wins with networth 132,280"));
    assert_eq!(game.column("scores", "scores", "country"), "Coralis #3,Brinemark #2,Anchorhold #1");
    game.refuses("cash 1", "over");
    game.refuses("wait 1", "over");
}

#[test]
fn an_account_holds_as_many_countries_as_the_option_allows() {
    Game::new(ALONE).refuses("country new Second", "as many countries");
    let mut game = Game::with_theme("--rivals 0 --countries-per-account 2", "turns: #{ sheltered: 0 }");
    game.refuses("country new ANCHORHOLD", "already");
    assert_eq!(game.ok("country new \"Far Harbour\" tyranny\ncash 3")["status"]["country"], "Far Harbour #2");
    assert_eq!(game.ok("country use 1")["status"]["turns"], 100);
    game.refuses("attack 2 invasion", "your own");
    game.ok("market sell food 100 30\nwait 36\ncountry use 2");
    game.refuses("market buy food 100 30", "Nobody else");
}
