//! Standing orders, and orders for many stations or fleets at once.

use crate::Scenario;
use crate::common::{Folder, text};

#[test]
fn standing_orders_spare_the_clerking() {
    let fleet = |number: u8| format!("game.numbered(\"fleet\", 0, {number})");
    Scenario::new("001")
        .eval(
            "game.chart[5053] = 2; let site = game.all(\"planet\").having(\"serial\", 148).first(); site.place = 5053;",
        )
        .eval("game.reveal(0, 5050, 9);")
        .refusing("send 2 9999", "You know no planet 9999")
        .refusing("settle 3", "no colony ship")
        .then("settle 2 148; end; rename 2 New Hope")
        .refusing("rename 1 new hope", "Station 2 is called New Hope")
        .then("build all warehouse")
        .saying("at 2 stations")
        .then("build all frigate; rush all")
        .then("repeat 1 frigate; rally all 50 46; reserve 100000; end 18")
        // Ten points a turn and ten rushed have made four frigates of 42, which wait as one fleet.
        .holding(&format!("[{0}.ships, {0}.place]", fleet(4)), "[4, 5046]")
        .then("repeat 1; gather 3; end")
        .holding(&format!("[{}.ships, {}]", fleet(3), fleet(4)), "[5, ()]")
        .then("merge all 3")
        .saying("6 ships")
        .refusing("merge all 3", "No other fleet")
        .refusing("draft scout", "no better scout")
        .then("explore 3; end; halt 3")
        .eval(&format!("assert({0}.place != 5050 && {0}.goal == ());", fleet(3)))
        .eval("us.money = 5000.0;")
        .then("govern 2 defence; end 12")
        .eval("assert(!game.numbered(\"station\", 0, 2).weapons.is_empty() && us.money > 5000.0);")
        .play();
}

#[test]
fn a_win_takes_few_orders() {
    let orders = include_str!("win.txt");
    assert!(orders.lines().count() < 150);
    let replies = Folder::new().replies("universe --seed 1 --level cadet", orders);
    assert!(replies.iter().all(|reply| reply["result"] == "ok"));
    assert!(text(replies.last().unwrap()).contains("The Voltar win by research"));
}
