//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Touches every part of a world, at random, and then ends as it is told to.
pub const CHAOS: &str = r#"
kind("box", #{ weight: 0, tags: [] });
layer("paint", "fogged");
mode("one", #{});
mode("two", #{});
on("setup", |game| game.set_size(4, 4));
command("stir", "").arg("steps", count()).arg("ending", word());
fn stir(game, steps, ending) {
    for step in 0..steps {
        let dice = game.dice(`stream ${game.dice.between(0, 2)}`);
        let box = dice.pick(game.all("box").to_array()) ?? game.create("box", #{ place: 0 });
        let square = dice.between(0, 15);
        switch dice.between(0, 10) {
            0 => { game.create("box", #{ place: square, container: if box.container == () { box } }); }
            1 => box.destroy(),
            2 => box.place = square,
            3 => box.owner = dice.pick([0, ()]),
            4 => box.tags.push(square),
            5 => game.paint[square] = step,
            6 => game.reveal(0, square, 1),
            7 => game.me[square] = #{ at: step },
            8 => game.all("box").show_to(0),
            9 => game.mode = dice.pick(["one", "two"]),
            _ => game.paint = game.paint + 1,
        }
    }
    switch ending {
        "refuse" => refuse("No."),
        "fault" => throw "Oops.",
        "turn" => game.end_turn(),
    }
}"#;

pub fn seeded() -> Config {
    Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
