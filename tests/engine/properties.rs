//! Rollback, and save-then-load, over random commands.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::common::Folder;
use crate::toy;

/// Touches every part of a world, at random, and then ends as it is told to.
const CHAOS: &str = r#"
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

fn seeded() -> Config {
    Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn empire_command() -> impl Strategy<Value = String> {
    let direction = prop::sample::select(vec!["n", "ne", "e", "se", "s", "sw", "w", "nw"]);
    let order = prop::sample::select(vec!["attack", "random", "grope", "sentry", "transport"]);
    prop_oneof![
        (1..8).prop_map(|turns| format!("end {turns}")),
        (1..5, direction).prop_map(|(piece, direction)| format!("step {piece} {direction}")),
        (1..5, order).prop_map(|(piece, order)| format!("order {piece} {order}")),
        prop::sample::select(vec!["build fighter", "build army", "move", "pass", "map"]).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn failed_commands_leave_no_trace(commands in prop::collection::vec((0..25, prop::sample::select(vec!["ok", "turn", "refuse", "fault"])), 1..25)) {
        let folder = toy(CHAOS);
        let saved = |with_failures: bool| {
            let kept = commands.iter().filter(|(_, ending)| with_failures || ["ok", "turn"].contains(ending));
            folder.run("./toy --seed 1", kept.map(|(steps, ending)| format!("stir {steps} {ending}\n")).collect::<String>() + "save s\n");
            folder.read("s")
        };
        prop_assert_eq!(saved(true), saved(false));
    }

    #[test]
    fn saving_and_loading_equals_playing_on(before in prop::collection::vec(empire_command(), 0..20), after in prop::collection::vec(empire_command(), 1..12), seed in 0..1000) {
        let folder = Folder::new();
        let (start, before, after) = (format!("empire --seed {seed} --rows 20 --columns 30"), before.join("\n"), after.join("\n"));
        let whole = folder.run(&format!("{start} --echo"), format!("{before}\nsave half\ndate\n{after}\nsave whole\n")).out;
        let resumed = folder.run("empire --load half --echo", format!("date\n{after}\nsave resumed\n")).out;
        let tail = |out: &str| out[out.find("> date").unwrap()..out.rfind("> save").unwrap()].to_owned();
        prop_assert_eq!(tail(&whole), tail(&resumed));
        prop_assert_eq!(folder.read("whole"), folder.read("resumed"));
    }
}
