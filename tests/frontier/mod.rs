//! The mod Frontier. Expected values are worked out from the figures in its theme.

use serde_json::{Value, json};

use crate::common::{Folder, project, table, text};
use crate::{offer, play};

const FRONTIER: &str = "elite --mod frontier --seed 1";
const RICH: &str = "eval game.me.cash = 100000";

/// Plays with no rivals, shortages, pirates or police, except as `changes` to the mod's figures say.
fn quiet(flags: &str, changes: &str, commands: &str) -> Vec<Value> {
    let figures = format!(
        "#{{ rivals: [], shortage: #{{ chance: 0 }}, pirates: #{{ chances: {none} }}, police: #{{ chances: {none} }} }} \
         + #{{ {changes} }}",
        none = "[0, 0, 0, 0, 0, 0, 0, 0]"
    );
    let folder = Folder::new();
    folder.write("calm/mod.rhai", r#"mod(#{ game: "elite", requires: #{ frontier: "1" } });"#);
    folder.write("calm/theme.rhai", format!("#{{ mods: #{{ frontier: {figures} }} }}"));
    folder.replies(&format!("{FRONTIER} --mod calm {flags}"), commands.replace("; ", "\n")).split_off(1)
}

fn cash(reply: &Value) -> f64 {
    reply["status"]["cash"].as_f64().unwrap()
}

fn statistic<'a>(reply: &'a Value, name: &str) -> &'a Value {
    &table(reply, "statistics")[0][name]
}

/// A command that puts 5t of freight for a system on the board, as offer 90, for 200 CR.
fn post(system: u32, due: u32) -> String {
    format!(
        r#"eval game.me.board = [#{{ number: 90, kind: "freight", to: {system}, due: {due}, fee: 2000, tonnes: 5, cabins: 0, illegal: false }}]"#
    )
}

#[test]
fn prices_move_with_trade_and_recover() {
    let days = ["work"; 10].join("; ");
    let commands = format!("{RICH}; buy food 16; sell food 7; unload; buy minerals 20; mkt; {days}; info");
    let replies = quiet("--days 10", "", &commands);
    // Food starts at 3.6 CR, and each tonne adds 0.4%.
    let exact: f64 = (0..16).map(|tonne| 3.6 * 1.004f64.powi(tonne)).sum();
    assert!((0.0..1.6).contains(&(10_000.0 - cash(&replies[1]) - exact)), "{}", replies[1]);
    assert!((9_996.8..=10_000.0).contains(&cash(&replies[3])), "a round trip loses only its rounding");
    assert_eq!(offer(&replies[5], "Minerals")["price"], (108.0 * 1.004f64.powi(20)).ceil() / 10.0);
    assert!(text(&replies[5]).contains("Minerals +8%"));
    // After ten days at 4.5%, 12 of the 20 tonnes still count, which is under 5%.
    assert!(!text(replies.last().unwrap()).contains("Minerals"));
    assert!(text(&replies[15]).contains("Your last day is over"));
}

#[test]
fn a_contract_pays_on_time_and_costs_when_late() {
    let (diso, leesti) = (post(147, 1), post(55, 2));
    let commands = format!("{diso}; accept 90; accept 90; jump diso; {leesti}; accept 90; work; stat");
    let replies = quiet("", "", &commands);
    assert_eq!((&replies[1]["status"]["hold_free"], &replies[2]["result"]), (&json!(15), &json!("refused")));
    assert_eq!((cash(&replies[3]), &replies[3]["status"]["hold_free"]), (300.0, &json!(20)));
    // A wage of 15 CR, less half the fee.
    assert_eq!((cash(&replies[6]), &replies[6]["status"]["hold_free"]), (215.0, &json!(20)));
    assert_eq!([statistic(&replies[7], "contracts_met"), statistic(&replies[7], "reputation")], [1, 0]);
}

#[test]
fn pirates_bar_the_way_until_they_are_answered() {
    let pirates = r#"pirates: #{ chances: [100, 100, 100, 100, 100, 100, 100, 100],
        bands: [#{ name: "a raider", from: 0, hits: 1, damage: 1, bounty: 700 }] }"#;
    let barred = "buy food; sell food; unload; fuel; jump lave; galhyp; follow; work; equip pod; upgrade 1; retire yes";
    let commands =
        format!("{RICH}; jump diso; {barred}; pay; pay; fuel; jump lave; fight; fuel; jump diso; flee; stat");
    let replies = quiet("", pirates, &commands);
    assert_eq!(table(&replies[1], "choices")[0]["percent"], 99, "it must win eight tosses running");
    assert!(replies[2..13].iter().all(|reply| reply["result"] == "refused"));
    assert_eq!((cash(&replies[13]), &replies[14]["result"]), (9_800.0, &json!("refused")), "2% of the cash");
    assert!((cash(&replies[17]) - cash(&replies[16]) - 70.0).abs() < 0.01, "the bounty");
    assert!(["outrun", "cut you off"].iter().any(|words| text(&replies[20]).contains(words)));
}

#[test]
fn a_lost_fight_costs_the_pod_and_then_the_career() {
    let pirates = r#"pirates: #{ chances: [100, 100, 100, 100, 100, 100, 100, 100],
        bands: [#{ name: "a fleet", from: 0, hits: 100, damage: 100, bounty: 0 }] }"#;
    let commands = format!("{RICH}; equip pod; buy food 5; jump diso; fight; fuel; jump lave; fight; buy food");
    let replies = quiet("", pirates, &commands);
    assert_eq!((&replies[4]["status"]["hold_free"], &replies[5]["result"]), (&json!(20), &json!("ok")));
    assert!(text(&replies[7]).contains("shot down on day 2"));
    assert_eq!(replies[8]["result"], "refused");
}

#[test]
fn police_stop_only_the_guilty_and_a_fine_unpaid_is_a_warrant() {
    let police = "police: #{ chances: [0, 0, 100, 100, 100, 100, 100, 100] }";
    let commands = "buy food 2; jump diso; fuel; eval game.me.cargo_firearms = 1; eval game.me.hold_free -= 1; \
        eval game.me.cash = 0; jump lave; mkt; pay; stat; unload; settle; stat";
    let replies = quiet("", police, commands);
    assert_eq!(replies[2]["result"], "ok");
    let half = offer(&replies[7], "Firearms")["price"].as_f64().unwrap() / 2.0;
    let warrant = statistic(&replies[9], "warrant").as_f64().unwrap();
    assert!((warrant - half).abs() < 0.3, "{warrant} against {half}");
    assert_eq!(replies[8]["status"]["hold_free"], 18, "the food stays");
    assert!((statistic(&replies[12], "warrant").as_f64().unwrap() + cash(&replies[10]) - warrant).abs() < 0.01);
}

#[test]
fn ships_are_traded_in_and_equipment_needs_its_tech_level() {
    let replies = play(FRONTIER, &format!("{RICH}; upgrade 1; upgrade 2; equip shields; equip beam; equip beam; stat"));
    assert_eq!(cash(&replies[2]), 10_000.0 - 400.0 - (2_500.0 - 280.0));
    assert_eq!([3, 4, 5].map(|index| &replies[index]["result"]), ["refused", "ok", "refused"]);
    assert_eq!(statistic(&replies[6], "worth"), cash(&replies[6]) + 0.7 * (2_500.0 + 700.0));
}

#[test]
fn the_rivals_trade_on_after_a_retirement_and_it_all_replays() {
    let folder = Folder::new();
    let replies =
        folder.replies(&format!("{FRONTIER} --days 10"), "auto 4\nsave a\nload a\nretire yes\nrivals\nwork\nsave a\n");
    assert_eq!((&replies[4]["status"]["day"], &replies[6]["result"]), (&json!(10), &json!("refused")));
    assert!(text(&replies[1]).contains("Delivered") && text(&replies[4]).contains("You retired on day 4"));
    let worths: Vec<f64> = table(&replies[5], "rivals").iter().map(|row| row["worth"].as_f64().unwrap()).collect();
    assert!(worths.len() == 5 && worths[3] > 1_000.0, "everyone has traded: {worths:?}");
    folder.run("replay a.awlite", "").ok();
}

#[test]
fn a_rival_who_wins_is_named_as_the_winner() {
    let report = Folder::new().run("match elite trader --mod frontier --seed 1 --days 10", "").ok();
    assert!(report.contains("The game is over, and Captain Vesk has won."), "{report}");
}

#[test]
fn the_mod_joins_and_leaves_a_game_under_way() {
    let commands = format!("jump diso; reload with frontier; {}; accept 90; reload without frontier; fuel", post(7, 9));
    let replies = play("elite --seed 1", &commands);
    assert!(replies.iter().all(|reply| reply["result"] == "ok"));
    assert_eq!([&replies[3]["status"]["hold_free"], &replies[5]["status"]["hold_free"]], [15, 20]);
}

/// `measure.py` sets whole careers against each other, which takes too long for this suite.
#[test]
fn a_shuttle_wears_out_its_markets() {
    let flags = format!("--mod {:?} --between lave,zaonce --best-tier 0", project("tests/frontier/shuttle"));
    let replies =
        quiet(&flags, "contracts: #{ offers: 0 }", &format!("{RICH}; upgrade 3{}; stat", "; stat; auto 4".repeat(3)));
    let worths = [2, 4, 6, 8].map(|index| statistic(&replies[index], "worth").as_f64().unwrap());
    assert_eq!(statistic(&replies[8], "systems_visited"), 2);
    assert!(worths[3] > worths[2] && 2.0 * (worths[3] - worths[2]) < worths[1] - worths[0], "{worths:?}");
}
