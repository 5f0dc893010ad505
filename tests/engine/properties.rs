//! Rollback, and save-then-load, over random commands.

use proptest::prelude::*;

use crate::common::Folder;
use crate::common::chaos::{CHAOS, seeded};
use crate::toy;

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
