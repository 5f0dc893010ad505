//! What each tool's `--help` says.

use crate::common::Folder;

const TOOLS: &str =
    "list new mod check test match arena replay serve host join upgrade restore reference completions man";

#[test]
fn every_tool_names_its_whole_call() {
    for tool in TOOLS.split(' ') {
        for call in [format!("{tool} --help"), format!("help {tool}")] {
            let help = Folder::new().run(&call, "").ok();
            assert!(help.contains(&format!("Usage: satrap {tool}")), "{call}: {help}");
        }
    }
}

#[test]
fn a_tool_lists_only_the_flags_that_apply_and_still_takes_the_others() {
    for (tool, applies, idle) in [
        ("match", "--bot-time", "--seats "),
        ("arena", "--gauntlet", "--load"),
        ("check", "--theme", "--json"),
        ("host", "--seats", "--bot-time"),
        ("reference", "--mod", "--seed"),
    ] {
        for game in ["", "elite"] {
            let help = Folder::new().run(&format!("{tool} {game} --help"), "").ok();
            let lists = |flag: &str| help.lines().any(|line| line.trim_start().starts_with(flag));
            assert!(lists(applies) && ![idle, "--line", "--echo", "--strict"].into_iter().any(lists), "{help}");
        }
    }
    Folder::new().run("match elite default --rounds 1 --line --echo --strict", "").ok();
}
