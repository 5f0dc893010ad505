//! Elite against the originals. Expected values come from Text Elite 1.5's output and awlite's manual.

mod common;
mod frontier;

use common::{BINARY, Folder, finish, table, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const TEXT_ELITE: &str = "elite --theme textelite";

/// The replies to commands that are separated by `; `, without the opening.
#[track_caller]
fn play(arguments: &str, commands: &str) -> Vec<Value> {
    Folder::new().replies(arguments, commands.replace("; ", "\n")).split_off(1)
}

#[track_caller]
fn last(arguments: &str, commands: &str) -> Value {
    play(arguments, commands).pop().unwrap()
}

fn column(reply: &Value, name: &str, key: &str) -> Value {
    table(reply, name).iter().map(|row| row[key].clone()).collect()
}

#[track_caller]
fn offer<'a>(reply: &'a Value, good: &str) -> &'a Value {
    table(reply, "market").iter().find(|row| row["good"] == good).unwrap()
}

#[test]
fn systems_are_the_originals() {
    let replies = play("elite", "info; info tibedied; info QUBE");
    let facts = |reply| {
        let keys = ["name", "x", "y", "tech_level", "population", "productivity", "radius"];
        Value::from(keys.map(|key| table(reply, "system")[0][key].clone()))
    };
    assert_eq!(facts(&replies[0]), json!(["Lave", 20, 173, 5, 3, 7000, 4116]));
    assert_eq!(facts(&replies[1]), json!(["Tibedied", 2, 90, 9, 4, 11520, 4610]));
    assert_eq!(facts(&replies[2]), json!(["Qube", 152, 205, 7, 4, 16280, 5528]), "a whole name beats Qubeen");
}

#[test]
fn laves_neighbours_lie_at_the_originals_distances() {
    let local = last("elite", "local");
    let names = json!(["Lave", "Reorte", "Riedquat", "Leesti", "Zaonce", "Diso", "Orerve"]);
    assert_eq!(column(&local, "local", "system"), names);
    assert_eq!(column(&local, "local", "distance"), json!([0.0, 4.4, 7.0, 3.8, 5.7, 3.6, 6.8]));
}

#[test]
fn a_prefix_means_the_first_good_and_the_nearest_system() {
    let replies = play("elite", "b f; b a; b g; j l; j le");
    for (reply, expected) in replies.iter().zip(["Food", "Alloys", "Gold", "at Lave already", "to Leesti"]) {
        assert!(reply.to_string().contains(expected), "{reply}");
    }
}

#[test]
fn the_first_market_is_the_originals() {
    let market = last("elite", "mkt");
    for (good, price, stock) in [("Food", 3.6, 16), ("Narcotics", 49.6, 55), ("Alien Items", 51.2, 53)] {
        assert_eq!((&offer(&market, good)["price"], &offer(&market, good)["stock"]), (&json!(price), &json!(stock)));
    }
    assert_eq!(offer(&last(TEXT_ELITE, "mkt"), "Alien Items")["stock"], 0);
}

#[test]
fn each_generator_keeps_its_own_place() {
    // Furs cost 0.4 CR times (176 + the byte's low six bits - 9 times the economy). Diso's is 6, and Lave's 5.
    let (to_diso, to_lave) = ("sneak diso; mkt", "sneak lave; mkt");
    let replies = play(TEXT_ELITE, &format!("{to_diso}; rand; {to_lave}; {to_diso}; rand; {to_lave}"));
    let markets = replies.iter().filter(|reply| reply["command"] == "mkt");
    let prices: Vec<f64> = markets.map(|reply| offer(reply, "Furs")["price"].as_f64().unwrap()).collect();
    let draws = [(220, 6), (184, 5), (219, 6), (4, 5)];
    assert_eq!(prices, draws.map(|(byte, economy)| f64::from(4 * (176 + byte % 64 - 9 * economy)) / 10.0));
}

/// The route is Christian Pinder's, and the figure is where the DOS program ends on it.
#[test]
fn the_narcotics_run_ends_on_text_elites_cash() {
    let smuggle = "fuel 7; buy narcotics 99; jump zaalela; sell narcotics 99";
    let there = "jump zaonce; fuel 7; jump bemaera; fuel 7; jump ensoreus";
    let back = "jump ensoreus";
    let run = format!(
        "{there}; {smuggle}; {back}; {smuggle}; {back}; cash -400; hold 35; {smuggle}; buy furs 99; {back}; sell furs 99"
    );
    assert_eq!(last(TEXT_ELITE, &run)["status"]["cash"], 5061.0);
}

#[test]
fn a_purchase_stops_at_the_stock_the_purse_or_the_hold() {
    assert_eq!(last("elite", "buy food 99")["status"]["hold_free"], 4);
    assert_eq!(last("elite", "buy furs 99")["status"]["cash"], 47.6);
    let market = last(TEXT_ELITE, "cash 235930; buy minerals 65536; buy gold 2; sell minerals 0; mkt");
    assert_eq!(column(&market, "market", "aboard").as_array().unwrap()[12..14], [19, 2]);
    assert_eq!((&offer(&market, "Minerals")["stock"], &market["status"]["hold_free"]), (&json!(39), &json!(1)));
}

#[test]
fn each_theme_has_its_own_price_for_fuel() {
    assert_eq!(last("elite", "jump zaonce; fuel 99")["status"]["cash"], 98.8);
    assert_eq!(last(TEXT_ELITE, "jump zaonce; fuel 99")["status"]["cash"], 88.6);
    assert_eq!(last(TEXT_ELITE, "jump riedquat; cash -99.5; fuel 7")["status"]["fuel"], 0.2);
}

#[test]
fn bad_input_is_an_error_that_changes_nothing() {
    let lines = "buy food -1\nbuy food 1.5\nbuy food lots\nbuy food 9999999999\nsell food 99999999999999999999\n\
        buy tea\nbuy\nfuel -1\nfuel 99999999999\nfuel x\njump nowhere\njump\ninfo 7\nupgrade 6\nauto 0\ncash 5\nsa\n";
    let ran = Folder::new().run("elite --json", lines);
    let replies = ran.json();
    assert_eq!((replies.len(), ran.err.lines().count()), (18, 17));
    for reply in &replies[1..] {
        assert_eq!((&reply["result"], &reply["status"]), (&json!("error"), &replies[0]["status"]), "{reply}");
    }
}

#[test]
fn both_switches_work_as_flags_and_as_assignments() {
    let flagged = last("elite --no-alien-items --censored", "mkt");
    assert_eq!(flagged, last("elite -v NO_ALIEN_ITEMS=1 -v CENSORED=1", "mkt"));
    assert_eq!(offer(&flagged, "Alien Items")["stock"], 0);
    for (good, price) in [("Robots", 6.0), ("Beverages", 23.2), ("Rare Species", 49.6)] {
        assert_eq!(offer(&flagged, good)["price"], price);
    }
    let folder = Folder::new();
    assert!(finish(folder.command(BINARY, "elite").env("CENSORED", "1"), "buy rar").ok().contains("Rare Species"));
}

#[test]
fn eight_galactic_jumps_lead_home_at_5000_credits_each() {
    let replies = play("elite", &format!("eval game.me.cash = 400000{}", "; galhyp".repeat(9)));
    assert!(text(&replies[7]).contains("galaxy 8, Xrata"));
    assert_eq!(replies[8]["status"], json!({"system": "Lave", "galaxy": 1, "cash": 0.0, "fuel": 7.0, "hold_free": 20}));
    assert_eq!(replies[9]["result"], "refused");
    let free = play(TEXT_ELITE, "buy food; mkt; galhyp; mkt");
    assert_eq!(free[1]["output"], free[3]["output"], "Text Elite keeps the market and the cash");
}

#[test]
fn raxxla_is_hinted_at_only_in_the_loneliest_system() {
    let replies = play("elite", "eval game.me.cash = 150000;game.me.galaxy = 6;game.me.system = 162; g; g; local; g");
    assert_eq!(
        (&replies[1]["status"]["system"], &replies[2]["status"]["system"]),
        (&json!("Rainza"), &json!("Oresrati"))
    );
    assert_eq!(
        replies.iter().map(|reply| text(reply).contains("Raxxla")).collect::<Vec<_>>(),
        [false, false, true, false, false]
    );
    assert_eq!(table(&replies[3], "local").len(), 1);
}

#[test]
fn ships_are_bought_at_full_price_and_keep_their_cargo() {
    let replies = play("elite", "buy food 5; eval game.me.cash = 4954000; up 1; up 5; up 4; up 2; up");
    assert_eq!(replies[2]["status"]["hold_free"], 30);
    assert_eq!((&replies[4]["status"]["hold_free"], &replies[4]["status"]["cash"]), (&json!(170), &json!(0.0)));
    assert_eq!([&replies[3]["result"], &replies[5]["result"]], ["refused", "refused"]);
    assert_eq!(column(&replies[6], "ships", "ship"), json!(["Anaconda"]));
}

#[test]
fn a_boundary_belongs_to_the_higher_rank() {
    let ranks =
        ["Penniless", "Mostly Penniless", "Peddler", "Dealer", "Merchant", "Broker", "Entrepreneur", "Tycoon", "Elite"];
    let profits = (0..8).flat_map(|doublings| [(10_000 << doublings) - 1, 10_000 << doublings]);
    let probes: String = profits.map(|profit| format!("; eval game.me.cash = 1000 + {profit}; stat")).collect();
    let replies = play("elite", &format!("eval game.me.expenses = 10000{probes}"));
    let shown: Vec<&Value> =
        replies[2..].iter().step_by(2).map(|reply| &table(reply, "statistics")[0]["rank"]).collect();
    assert_eq!(shown, ranks.windows(2).flatten().copied().collect::<Vec<_>>());
}

#[test]
fn descriptions_follow_the_originals_draws() {
    // Lave draws 41, 61, 103, 165, 13 and 179, and each 51 of a draw moves on one alternative.
    let theme = r#"extends("awlite"); #{ descriptions: #{
        pattern: "{adjective} {n}{n}{n}{n}{n}{n}", slots: #{ n: ["0", "1", "2", "3", "4"] } } }"#;
    let folder = Folder::new();
    let described = |theme: &str| {
        let replies = folder.write("t.rhai", theme).replies("elite --theme t.rhai", "info");
        table(&replies[1], "system")[0]["description"].clone()
    };
    assert_eq!(described(theme), "Lavian 012303");
    // 41 asks for two fragments; 61 picks number 30, and 103 number 19.
    assert_eq!(described(&theme.replace("{n}{n}{n}{n}{n}{n}", "{word}")), "Lavian Enso");
}

#[test]
fn play_after_a_load_equals_unbroken_play() {
    let (before, after) = ("rand\nb fo 9\nj zao\ns fo 4\nf 7\n", "mkt\nj lave\nmkt\nrand\nf 7\nj diso\nmkt\nstat\n");
    let folder = Folder::new();
    let whole = folder.replies("elite", format!("{before}save trip\nsave\n{after}"));
    let resumed = folder.replies("elite", format!("load trip\n{after}"));
    let outputs = |replies: &[Value]| replies.iter().map(|reply| reply["output"].clone()).collect::<Vec<_>>();
    assert_eq!(outputs(&whole[8..]), outputs(&resumed[2..]));
    assert_eq!(folder.read(".awlite"), folder.read("trip.awlite"));
}

#[test]
fn a_replaced_save_is_kept_and_the_switches_are_not_saved() {
    let folder = Folder::new();
    folder.replies("elite --censored", "save a");
    let first = folder.read("a.awlite");
    let replies = folder.replies("elite", "load a\nbuy liq\nsave a");
    assert!(text(&replies[2]).contains("Liquors"));
    assert_eq!(folder.read("a.awlite.bak"), first);
}

#[test]
fn saves_may_be_edited_within_reason() {
    let folder = Folder::new();
    folder.replies("elite", "save a");
    let replies = folder.edit("a.awlite", "\"cash\":1000", "\"cash\":7777").replies("elite", "load a");
    assert_eq!(replies[1]["status"]["cash"], 777.7);
    let ran =
        folder.edit("a.awlite", "\"system\":7", "\"system\":256").run("elite --json", "load a\nload b\nsave ../a");
    assert!(ran.err.contains("the saved system is 256"), "{}", ran.err);
    assert!(ran.json()[1..].iter().all(|reply| reply["result"] == "error" && reply["status"]["cash"] == 100.0));
}

#[test]
fn a_route_can_be_flown_and_has_the_fewest_jumps() {
    assert_eq!(column(&last("elite", "route diso"), "route", "system"), json!(["Diso"]));
    // Ensoreus is more than two tanks from Lave.
    let route = last("elite", "route ensoreus");
    assert_eq!(table(&route, "route").len(), 3);
    let jumps = table(&route, "route").iter().map(|hop| format!("fuel 7; jump {}", hop["system"]));
    assert_eq!(last("elite", &jumps.collect::<Vec<_>>().join("; "))["status"]["system"], "Ensoreus");
    assert_eq!(last("elite", "eval game.me.galaxy = 8; route oresrati")["result"], "refused");
}

#[test]
fn advice_can_be_typed_as_given_and_ignores_the_generators() {
    let advice = last("elite", "advise");
    assert_eq!(advice["output"], last("elite", "eval game.hidden.native = 1; rand; advise")["output"]);
    let orders = text(&advice).split_once(": ").unwrap().1.replace(", ", "; ");
    let replies = play("elite", &orders);
    assert!(replies.iter().all(|reply| reply["result"] == "ok"));
    assert_eq!(replies.last().unwrap()["status"]["system"], table(&advice, "advice")[0]["system"]);
}

#[test]
fn follow_does_what_the_advice_spells_out() {
    let start = "buy furs 1; jump diso";
    let orders = text(&last("elite", &format!("{start}; advise"))).split_once(": ").unwrap().1.replace(", ", "; ");
    let replies = [orders.as_str(), "follow"].map(|step| last("elite", &format!("{start}; {step}; mkt")));
    assert_eq!((&replies[0]["status"], &replies[0]["output"]), (&replies[1]["status"], &replies[1]["output"]));
    let replies = play("elite", "follow tibedied; follow lave; follow reorte");
    assert_eq!([&replies[0]["result"], &replies[1]["result"]], ["refused"; 2]);
    assert_eq!(replies[2]["status"]["system"], "Reorte");
}

#[test]
fn follow_and_unload_heed_a_mods_wrappers_on_the_commands_that_they_stand_for() {
    let script = r#"
        mod(#{ game: "elite" });
        wrap_command("sell", |original, game, good, amount| { say("[sell]"); original.call(game, good, amount) });
        wrap_command("buy", |original, game, good, amount| { say("[buy]"); original.call(game, good, amount) });
        wrap_command("fuel", |original, game, amount| { say("[fuel]"); original.call(game, amount) });
        wrap_command("jump", |original, game, system| {
            if system.name == "Lave" { refuse("Lave is closed."); }
            original.call(game, system)
        });"#;
    let folder = Folder::new();
    folder.write("customs/mod.rhai", script);
    let commands = "buy food 1; unload; follow zaonce; follow isinor; follow zaonce; follow lave";
    let replies = folder.replies("elite --mod customs", commands.replace("; ", "\n")).split_off(1);
    assert!(text(&replies[1]).contains("[sell]"), "{}", replies[1]);
    assert!(["[sell]", "[buy]", "[fuel]"].iter().all(|mark| text(&replies[3]).contains(mark)), "{}", replies[3]);
    assert!(replies[5].to_string().contains("Lave is closed."), "{}", replies[5]);
    assert_eq!(replies[5]["status"], replies[4]["status"], "a refused jump takes the trades back");
}

#[test]
fn all_means_alloys_as_a_good_and_everything_as_an_amount() {
    let commands = "buy food all; buy gold 1; sell all; sell alloys; sell food ALL; buy food 2; unload; unload; \
        buy all; sell all; jump diso; fuel";
    let replies = play("elite", commands);
    assert_eq!(replies[0]["status"]["hold_free"], 4);
    assert!(replies[2].to_string().contains("type unload") && !replies[3].to_string().contains("unload"));
    assert_eq!(replies[4]["status"]["hold_free"], 20);
    assert_eq!((&replies[6]["status"]["cash"], &replies[7]["result"]), (&json!(100.0), &json!("refused")));
    assert!(text(&replies[9]).starts_with("Sold 1t of Alloys"));
    assert_eq!(replies[11]["status"]["fuel"], 7.0);
}

#[test]
fn prices_are_recalled_as_they_were_left() {
    let commands = "mkt; jump diso; mkt; fuel; jump leesti; save a; load a; prices at lave; prices furs; prices; \
        prices at zaonce; mkt";
    let replies = play("elite", commands);
    assert_eq!(column(&replies[7], "prices_at", "there"), column(&replies[0], "market", "price"));
    let mut furs = [("Lave", 0, 2), ("Diso", 2, 1), ("Leesti", 11, 0)]
        .map(|(system, reply, age)| (offer(&replies[reply], "Furs")["price"].as_f64().unwrap(), system, age));
    furs.sort_by(|a, b| b.0.total_cmp(&a.0));
    assert_eq!(column(&replies[8], "prices_of", "price"), json!(furs.map(|seen| seen.0)));
    assert_eq!(column(&replies[8], "prices_of", "jumps_ago"), json!(furs.map(|seen| seen.2)));
    let best = &table(&replies[9], "prices")[11];
    assert_eq!([&best["highest_at"], &best["lowest_at"]], [furs[0].1, furs[2].1]);
    assert_eq!(replies[10]["result"], "refused");
}

#[test]
fn the_autopilot_flies_as_many_jumps_as_asked_and_grows_rich() {
    let reply = last("elite", "auto 30; stat");
    let statistics = &table(&reply, "statistics")[0];
    assert_eq!((&statistics["jumps"], &statistics["ship"]), (&json!(30), &json!("Cobra Mk3 Extended")));
    assert!(statistics["expenses"].as_f64().unwrap() > 10_000.0, "{statistics}");
}

#[test]
fn a_program_gets_one_jump_a_turn() {
    let folder = Folder::new();
    folder.write(
        "hasty.rhai",
        r#"fn play(view) { view.act("jump", "diso"); print(view.act("jump", "leesti").message); }"#,
    );
    assert!(folder.run("match elite hasty.rhai --rounds 1", "").err.contains("once a turn"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// One price serves both ways, so no trading in one market can make or lose money or goods.
    #[test]
    fn selling_everything_back_restores_the_market(trades in prop::collection::vec((any::<bool>(), 0..6usize, 0..30u32), 40)) {
        let goods = ["food", "textiles", "liquors", "minerals", "gold", "platinum"];
        let trade = |&(buys, good, amount): &(bool, usize, u32)| {
            format!("{} {} {amount}; ", if buys { "buy" } else { "sell" }, goods[good])
        };
        let sales = goods.map(|good| format!("sell {good} 999; ")).concat();
        let replies = play("elite", &format!("mkt; {}{sales}mkt", trades.iter().map(trade).collect::<String>()));
        prop_assert_eq!(&replies[0]["output"], &replies.last().unwrap()["output"]);
        for status in replies.iter().map(|reply| &reply["status"]) {
            prop_assert!(status["cash"].as_f64() >= Some(0.0) && (0..=20).contains(&status["hold_free"].as_i64().unwrap()));
        }
    }
}
