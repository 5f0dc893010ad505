//! What must hold whatever is ordered.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::common::table;
use crate::scenario::Game;

const BUILDINGS: [&str; 6] = ["shipyards", "labs", "exchanges", "farms", "depots", "homes"];
const GOODS: [&str; 4] = ["jets", "tanks", "food", "commerce"];
const GOVERNMENTS: [&str; 7] =
    ["monarchy", "democracy", "republic", "theocracy", "communism", "dictatorship", "tyranny"];
const RICH: &str = "jets: 3000, tanks: 2000, gunboats: 900, spies: 500, quake_missiles: 9, commerce: 9000";

/// Runs every case against one game, since starting one costs more than many cases do.
fn for_all<S: Strategy>(mut game: Game, cases: u32, strategy: S, test: impl Fn(&mut Game, S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let game = RefCell::new(&mut game);
    let run = |value| {
        test(&mut game.borrow_mut(), value);
        Ok(())
    };
    TestRunner::new(config).run(&strategy, run).unwrap();
}

fn number(entity: &Value, name: &str) -> i64 {
    entity[name].as_i64().unwrap()
}

fn amount() -> impl Strategy<Value = i64> {
    prop_oneof![4 => 1..30_i64, 3 => 1..3_000_i64, 1 => Just(1_000_000_000_000)]
}

/// Orders, in which `#` is an amount, `@` a country, `$` a good and `&` a building.
fn order() -> impl Strategy<Value = String> {
    let forms = "cash #|farm #|explore #|build & #|demolish & #|drop #|black buy $ #|black sell $ #|market sell $ # 900|\
        market sell food # 20|market buy $ # 1000000000|market withdraw 1|attack @ raid|attack @ bombing|attack @ barrage|\
        attack @ missile quake|attack @ war|attack @ invasion aggressive jets #|attack @ planned tanks #|spy @ unrest|\
        spy @ airstrike|spy @ ambush|government tyranny|government republic|player @|player @|wait 20|country new Again@";
    let parts = (select(forms.split('|').collect::<Vec<_>>()), amount(), 1..=3_i64, select(&GOODS), select(&BUILDINGS));
    parts.prop_map(|(form, amount, country, good, building)| {
        form.replace('#', &amount.to_string())
            .replace('@', &country.to_string())
            .replace('$', good)
            .replace('&', building)
    })
}

fn rich_game() -> Game {
    let mut game = Game::arena("public_market: #{ delay_hours: 1, sale_hours: 1000 }");
    for serial in 1..=3 {
        game.set(serial, RICH);
    }
    game
}

#[test]
fn holdings_stay_in_range_and_refusals_cost_nothing() {
    for_all(rich_game(), 300, order(), |game, order| {
        let before = game.countries();
        let reply = game.send(&order);
        let after = game.countries();
        assert_ne!(reply["result"], "error", "{reply}");
        assert!(reply["result"] == "ok" || before == after, "{reply}");
        for country in after {
            assert!(country.as_object().unwrap().values().all(|value| value.as_i64().unwrap_or(0) >= 0), "{country}");
            let built: i64 = BUILDINGS.iter().map(|name| number(&country, name)).sum();
            assert_eq!(built + number(&country, "free"), number(&country, "land"));
        }
    });
}

/// All the food in the world, at home or listed, and all the cash.
fn totals(game: &mut Game) -> (i64, i64) {
    let (countries, listings) = (game.countries(), game.all("listing"));
    let sum = |entities: &[Value], name: &str| entities.iter().map(|entity| number(entity, name)).sum::<i64>();
    (sum(&countries, "food") + sum(&listings, "amount"), sum(&countries, "cash"))
}

#[test]
fn public_trade_conserves_all_but_tax_and_the_loss_on_returns() {
    let mut game = rich_game();
    game.ok("government democracy\nplayer 2\ngovernment communism");
    for_all(game, 80, (1..=3_i64, 0..5_u8, amount(), 15..=90_i64), |game, (player, action, amount, price)| {
        game.send(&format!("player {player}"));
        let ((food, cash), listed) = (totals(game), game.all("listing"));
        let own = listed.iter().find(|listing| listing["owner"] == player - 1);
        let mut lost = 0;
        match (action, own) {
            (0, Some(own)) => {
                game.ok(&format!("market withdraw {}", own["number"]));
                lost = number(own, "amount") - number(own, "amount") * 4 / 5;
            }
            (1 | 2, _) => drop(game.send(&format!("market buy food {amount} {price}"))),
            _ => drop(game.send(&format!("market sell food {amount} {price}"))),
        }
        game.ok("wait 6");
        let left = game.all("listing");
        let tax_on = |old: &Value| {
            let now = left.iter().find(|new| (&new["owner"], &new["number"]) == (&old["owner"], &old["number"]));
            let sold = number(old, "amount") - now.map_or(0, |new| number(new, "amount"));
            (sold * number(old, "price") * number(old, "tax") + 99) / 100
        };
        let tax: i64 = if action == 0 { 0 } else { listed.iter().map(tax_on).sum() };
        assert_eq!(totals(game), (food - lost, cash - tax));
    });
}

#[test]
fn the_finance_page_is_what_the_next_plain_turn_does() {
    let sizes = prop::array::uniform6(0..900_i64);
    let state = (sizes, 1..80_000_u32, 0..40_000_u32, 0..900_000_u32, 5..=70_u32, select(&GOVERNMENTS));
    for_all(Game::arena(""), 60, state, |game, (sizes, peasants, forces, points, tax, government)| {
        let built: Vec<String> = BUILDINGS.iter().zip(sizes).map(|(name, size)| format!("{name}: {size}")).collect();
        game.reset().set(1, &format!("{}, land: {}", built.join(", "), 1_000 + sizes.iter().sum::<i64>()));
        game.set(1, &format!("peasants: {peasants}, tax: {tax}, government: \"{government}\""));
        game.set(
            1,
            &format!("jets: {forces}, tanks: {forces}, commerce: {points}, agriculture: {points}, industry: {points}"),
        );
        let mut expected = game.countries().remove(0);
        for row in table(&game.ok("finance"), "finance") {
            let holding = row["holding"].as_str().unwrap();
            expected[holding] = (number(&expected, holding) + number(row, "change")).into();
        }
        game.ok("explore 1");
        let actual = game.countries().remove(0);
        let is_exempt =
            |name: &str| name.starts_with("part_") || ["land", "free", "turns", "used_turns"].contains(&name);
        for (name, value) in expected.as_object().unwrap().iter().filter(|(name, _)| !is_exempt(name)) {
            assert!(!value.is_number() || actual[name] == *value, "{name} is {}, not {value}", actual[name]);
        }
    });
}
