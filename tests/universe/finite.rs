//! Scheme 002. Home has 60 people, 60 resources, 13 infrastructure, 10 mines, 2 factories and 2 laboratories.

use crate::Scenario;

fn count(id: &str) -> String {
    format!("home.modules.filter(|id| id == \"{id}\").len()")
}

#[test]
fn planets_run_out_and_ships_go_by_mass() {
    let share = |test: &str| format!("100 * planets.{test}.count() / planets.count()");
    let design = "game.owned(\"design\", 0).reversed().first().figures";
    Scenario::new("002")
        .eval(&format!(
            "let planets = game.all(\"planet\"); assert({} in 40..60 && {} in 4..17 && {} in 70..88);",
            share("below(\"minerals\", 1001)"),
            share("above(\"minerals\", 10000)"),
            share("having(\"class\", \"N\")"),
        ))
        .refusing("race engineering 0.9 attack 1.1", "plays no part")
        // Two factories burn 10 resources for 10 points, the mines dig 10, and the people grow by 5%.
        .then("build 1 infrastructure 3; build 1 mine; end")
        .holding("[home.minerals, home.resources, home.population, us.research]", "[1490, 60.0, 63.0, 4.0]")
        .holding(
            &format!("[{}, home.crates.len(), home.module_queue[0].left]", count("infrastructure")),
            "[14, 2, 4.0]",
        )
        .eval("home.minerals = 3;")
        .then("end")
        .saying("Voltar is mined out")
        .holding(&format!("[home.minerals, home.resources, {}]", count("infrastructure")), "[0, 59.0, 15]")
        // Seven parts need a mass of 11, of which the drive takes 4.
        .then("design raider 4 laser 2 shield hold")
        .holding(&format!("[{design}.points, {design}.ship.hull, {design}.ship.spaces]"), "[11, 4, 7]")
        .refusing("design spy 2 scanner", "at most 1 scanner")
        .refusing("design gun magnet_cannon", "needs Magnetics")
        .play();
}

#[test]
fn facilities_are_shipped_and_troopers_take_stations() {
    let colony = "game.numbered(\"station\", 0, 2)";
    Scenario::new("002")
        .eval("game.chart[5053] = 2; game.reveal(0, 5050, 9); let site = game.all(\"planet\").first(); site.place = 5053;")
        .refusing("stow 2 mine", "has the 2 spaces")
        .then("move 2 50 53; colonise 2; end")
        .holding(&format!("[{colony}.modules.len(), {colony}.crates.len(), {colony}.population]"), "[5, 2, 15.0]")
        .then("move 2 50 50; end; stow 2 factory; stow 2 mine 9")
        .saying("stows 7 mine")
        .then("land 2 mine 2")
        .holding(&format!("[{}, {}]", count("mine"), count("factory")), "[5, 1]")
        // Gates at both ends make a voyage of 30 parsecs take a turn.
        .eval(&format!(
            "let far_end = {colony}; far_end.place = 2050; far_end.working = #{{ gate: 1 }}; home.working = #{{ gate: 1 }};"
        ))
        .then("move 2 20 50; end")
        .saying("comes through the gate")
        // Guns alone clear the sky, and take nothing.
        .then("design ark 40 laser 20 hold; build 1 ark")
        .eval("home.ship_queue[0].left = 1.0;")
        .then("end")
        .eval("let ark = game.numbered(\"fleet\", 0, 4); ark.place = theirs.place;")
        .then("end 2")
        .holding("[theirs.owner, game.owned(\"ship\", 1).count()]", "[1, 0]")
        .eval("let ark = game.numbered(\"fleet\", 0, 4); ark.place = home.place; for n in 0..50 { home.crates += [\"trooper\"]; }")
        .then("stow 4 trooper 50")
        .eval("let ark = game.numbered(\"fleet\", 0, 4); ark.place = theirs.place;")
        .then("end")
        .saying("falls to the landing")
        .saying("win by conquest")
        .then("battle")
        .saying("militia")
        .play();
}
