use crate::scenario::Game;

const SURE_SPIES: &str = "spying: #{ lowest_chance: 1, highest_chance: 1 }";

#[test]
fn a_raid_takes_food_and_peasants_but_no_land() {
    let mut game = Game::arena("");
    // 11,000 against 2,000 + 3,500, so the odds are 2. Turrets and jets stay out of it.
    game.set(1, "tanks: 1000, marines: 1000, jets: 500").set(2, "tanks: 300, marines: 400, turrets: 9000");
    game.refuses("attack 2 raid tanks 5", "takes all");
    game.ok("attack 2 raid");
    assert_eq!(game.get(1, ["tanks", "marines", "jets", "turns"]), [960, 960, 500, 248]);
    assert_eq!(game.get(2, ["food", "peasants", "land"]), [90_000, 9_400, 1_000]);
    assert_eq!(game.get(2, ["tanks", "marines", "turrets"]), [277, 370, 9_000]);
    assert!(game.says("player 2\nnews").contains("(raid) by Anchorhold #1 broke through"));
}

#[test]
fn bombing_meets_only_turrets_and_destroys_land_and_peasants() {
    let mut game = Game::arena("");
    game.set(1, "jets: 10000").set(2, "turrets: 1000, tanks: 50000, farms: 500, free: 500").ok("attack 2 bombing");
    assert_eq!(game.get(1, ["jets", "land"]), [9_800, 1_000]);
    assert_eq!(game.get(2, ["land", "farms", "free", "peasants"]), [980, 490, 490, 9_600]);
    assert_eq!(game.get(2, ["turrets", "tanks"]), [925, 50_000]);
}

#[test]
fn a_barrage_meets_half_the_turrets_and_tanks_and_razes_buildings() {
    let mut game = Game::arena("");
    let mut peasants = Vec::new();
    for _ in 0..10 {
        game.reset().set(1, "gunboats: 5000").set(2, "turrets: 400, tanks: 400, farms: 600, homes: 200, free: 200");
        game.ok("attack 2 barrage gunboats 1250");
        assert_eq!(game.get(1, ["gunboats"]), [4_950]);
        assert_eq!(game.get(2, ["farms", "homes", "free", "land", "turrets"]), [570, 190, 240, 1_000, 385]);
        peasants.extend(game.get(2, ["peasants"]));
    }
    peasants.sort_unstable();
    peasants.dedup();
    assert_eq!(peasants, [9_800, 10_000]);
}

#[test]
fn each_missile_does_its_own_harm() {
    let mut game = Game::arena("");
    game.set(1, "gas_missiles: 1, quake_missiles: 1, cruise_missiles: 1").set(2, "jets: 100, gunboats: 50, spies: 100");
    game.ok("attack 2 missile gas\nattack 2 missile g\nattack 2 4 cruise");
    assert_eq!(game.get(2, ["peasants", "land", "jets", "gunboats", "spies"]), [9_400, 970, 96, 48, 100]);
    game.refuses("attack 2 missile gas", "you have 0");
    game.refuses("attack 2 missile jets", "Name one missile");
}

#[test]
fn interceptors_and_shields_each_stop_about_half() {
    for (defences, sign) in [("interceptors: 60", "intercepted"), ("shielding: 1000000000", "shield")] {
        let mut game = Game::arena("limits: #{ peace: #{ hits: 99, tries: 99 } }");
        game.set(1, "cruise_missiles: 60").set(2, defences);
        let stopped = (0..60).filter(|_| game.says("attack 2 missile cruise").contains(sign)).count();
        assert!((18..=42).contains(&stopped), "{stopped} of 60 with {defences}");
        assert_eq!(game.get(2, ["interceptors"]), [0]);
    }
}

#[test]
fn an_invasion_must_beat_the_defence_by_a_twentieth_and_keeps_half_the_buildings() {
    let mut game = Game::arena("");
    game.set(1, "jets: 5000").set(2, "jets: 9000, farms: 400, free: 600");
    assert!(game.says("attack 2 invasion jets 350").contains("failed"));
    assert!(game.says("attack 2 invasion jets 351").contains("captured 70 land"));
    assert_eq!(game.get(1, ["land", "farms", "free"]), [1_070, 14, 1_056]);
    assert_eq!(game.get(2, ["land", "farms", "free", "jets"]), [930, 372, 558, 9_000]);
    game.refuses("attack 2 invasion turrets 1", "no turrets");
    game.refuses("attack 2 invasion jets 99999", "99,999 jets");
    assert!(!game.column("attack", "forces", "unit").contains("turrets"));
}

#[test]
fn strategies_governments_and_research_change_strength_and_losses() {
    let mut game = Game::arena("");
    let mut outcome = |attacker: &str, order: &str| {
        game.reset().set(1, "government: \"monarchy\", medicine: 0, weaponry: 0, jets: 1000").set(1, attacker);
        game.ok(&format!("attack 2 invasion {order}"));
        game.get(1, ["jets", "land", "turns"])
    };
    // 1,000 jets are three times the defence, so they lose 8% / 3, times the strategy's losses over its attack.
    assert_eq!(outcome("", "standard"), [973, 1_070, 248]);
    assert_eq!(outcome("", "aggressive"), [966, 1_070, 248]);
    assert_eq!(outcome("", "cautious"), [980, 1_070, 248]);
    assert_eq!(outcome("", "aggressive jets 300")[1], 1_070);
    assert_eq!(outcome("", "cautious jets 400")[1], 1_000);
    assert_eq!(outcome("medicine: 100000", ""), [977, 1_070, 248]);
    assert_eq!(outcome("weaponry: 100000", "jets 310")[1], 1_070);
    assert_eq!(outcome("government: \"tyranny\"", ""), [973, 1_084, 249]);
    assert_eq!(outcome("government: \"dictatorship\"", "jets 290")[1], 1_070);
}

#[test]
fn a_planned_mission_is_stronger_and_its_survivors_stay_away() {
    let mut game = Game::arena("");
    game.set(1, "jets: 250").ok("attack 2 planned");
    assert_eq!(game.get(1, ["jets", "land"]), [0, 1_070]);
    assert_eq!(game.column("missions", "missions", "forces"), "232 jets");
    game.ok("wait 47");
    game.refuses("black sell jets 1", "you have 0");
    game.ok("wait 1");
    assert_eq!(game.get(1, ["jets", "abroad"]), [232, 0]);
}

#[test]
fn war_begins_after_six_hours_and_ends_by_agreement_or_time() {
    let mut game = Game::arena("");
    game.set(1, "jets: 5000").ok("attack 2 war");
    assert_eq!(game.get(1, ["turns"]), [249]);
    game.refuses("attack 3 war", "only one");
    assert!(game.says("wait 35\nattack 2 invasion jets 300").contains("failed"));
    assert!(game.says("wait 1\nattack 2 invasion jets 300").contains("captured"));
    game.set(2, "networth: 1").ok(&"attack 2 invasion jets 1\n".repeat(28));
    game.refuses("attack 2 invasion", "30 times");
    game.ok("peace 2");
    assert_eq!(game.all("war").len(), 1);
    game.ok("player 2\npeace 1");
    assert!(game.all("war").is_empty());
    game.reset().ok("attack 3 war\nwait 467");
    assert!(game.says("wait 1").contains("its time is up"));
}

#[test]
fn the_limits_refuse_at_no_cost() {
    let mut game = Game::arena("limits: #{ peace: #{ hits: 3 } }");
    game.set(1, "jets: 5000").set(2, "jets: 5000").set(3, "jets: 5000");
    game.ok(&"attack 2 invasion jets 1\n".repeat(5));
    game.refuses("attack 2 invasion", "5 times");
    game.ok(&format!("player 3\n{}", "attack 2 bombing\n".repeat(3)));
    game.refuses("attack 2 bombing", "hit 3 times");
    game.ok("wait 144\nattack 2 bombing");

    game.reset().set(3, "jets: 5000").set(1, "networth: 249999").set(2, "networth: 4000001");
    game.refuses("attack 1 bombing", "1/4 to 4 times");
    game.refuses("attack 2 bombing", "1/4 to 4 times");
    game.set(2, "networth: 4000000").ok("attack 2 bombing\nplayer 2");
    game.set(2, "networth: 9000000, jets: 10").ok("attack 3 bombing");

    game.reset().set(2, "jets: 10").set(1, "sheltered: true").refuses("attack 1 bombing", "under protection");
    game.refuses("attack 2 bombing", "your own");
    game.refuses("attack 9 bombing", "no country #9");
    game.set(2, "turns: 1").refuses("attack 3 bombing", "2 turns");
}

#[test]
fn protection_lasts_200_turns() {
    let mut game = Game::new("--seats human,idle");
    game.set(1, "turns: 250").set(2, "sheltered: false").ok("farm 199");
    game.refuses("attack 2 raid", "while you are under protection");
    game.ok("farm 1\nattack 2 raid");
}

#[test]
fn a_destroyed_country_leaves_nothing_and_its_owner_starts_again() {
    let mut game = Game::arena("");
    game.ok("player 2\nclan create Two TWO none word\nmarket sell food 100 30\nattack 3 war\nplayer 1");
    assert!(game.set(1, "tanks: 1000").set(2, "peasants: 100").says("attack 2 raid").contains("has been destroyed"));
    assert!(["listing", "clan", "war"].iter().all(|kind| game.all(kind).is_empty()));
    game.ok("wait 1\nplayer 2");
    game.refuses("cash 1", "no country");
    let status = &game.ok("country new Brinemark")["status"];
    assert_eq!((&status["country"], &status["turns"]), (&"Brinemark #4".into(), &100.into()));
}

#[test]
fn each_spy_operation_does_its_work() {
    let mut game = Game::arena(SURE_SPIES);
    game.refuses("spy 2 survey", "You need spies for that, and you have 0");
    game.set(1, "spies: 100, jets: 999").set(2, "gas_missiles: 30, quake_missiles: 2, tanks: 100, turrets: 100");
    assert_eq!(game.column("spy 2 survey", "country", "defence"), "3500");
    game.refuses("spy 2 airstrike", "1,000 jets");
    game.set(1, "jets: 2000").ok("spy 2 unrest\nspy 2 sabotage\nspy 2 airstrike\nspy 2 ambush");
    assert_eq!(game.get(1, ["jets", "spies", "turns"]), [1_950, 100, 245]);
    assert_eq!(game.get(2, ["peasants", "gas_missiles", "quake_missiles", "cruise_missiles"]), [9_700, 27, 1, 0]);
    assert_eq!(game.get(2, ["land", "tanks", "turrets"]), [990, 98, 100]);
    game.ok("spy 2 unrest");
    game.refuses("spy 2 unrest", "5 times");
    assert!(!game.says("spy 2 survey\nplayer 2\nnews").contains("Anchorhold"));
}

#[test]
fn spies_succeed_by_their_strength_and_failures_name_the_sender() {
    let mut game = Game::arena("");
    game.set(2, "spies: 2000");
    // An ease of 1.5 at a third of the joint strength is an even chance.
    let mut caught = 0;
    for _ in 0..60 {
        let said = game.set(1, "spies: 1000").says("spy 2 survey");
        caught += usize::from(said.contains("caught 30 of your spies"));
    }
    assert!((18..=42).contains(&caught), "{caught} of 60");
    assert!(game.says("player 2\nnews").contains("Caught spies from Anchorhold #1"));
}
