//! The flags that every game has, and the making of a tool's own.

use std::time::Duration;

use clap::{Arg, ArgAction, Command};

pub const NEW: &str = "new";
pub const PROFILE: &str = "profile";
pub const BOT_TIME: &str = "bot-time";
/// Games could have options of these names before the engine did. They keep them, and the engine's is spelt otherwise.
pub const YIELDING: [(&str, &str); 3] = [(NEW, "new-game"), (PROFILE, "profile-scripts"), (BOT_TIME, "bot-turn-time")];

const LONGEST_BOT_TIME: f64 = 86_400.0;

/// The command line of `satrap GAME`, before the game's own flags are added.
pub fn playing(name: impl Into<clap::builder::Str>) -> Command {
    let new = switch(NEW, "Start a new game, and keep the one that would be resumed");
    Command::new(name).args([new, profile()]).args(of_engine())
}

pub fn profile() -> Arg {
    switch(PROFILE, "At the end, show the operations and time that each script function took")
}

pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub fn valued(name: &'static str, value_name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).help(help)
}

/// Those of the engine's flags that apply to a tool.
pub fn named(names: &[&str]) -> impl Iterator<Item = Arg> {
    of_engine().filter(|flag| names.contains(&flag.get_id().as_str()))
}

/// Lets a tool take the engine's other flags too, unlisted, so that one set of flags serves for every call on a game.
pub fn accepting_the_rest(tool: Command) -> Command {
    let is_missing = |flag: &Arg| tool.get_arguments().all(|own| own.get_id() != flag.get_id());
    let rest: Vec<Arg> = of_engine().filter(is_missing).map(|flag| flag.hide(true)).collect();
    tool.args(rest)
}

fn of_engine() -> impl Iterator<Item = Arg> {
    let setup = [
        seed("Seed the dice; the same seed and commands give the same game"),
        valued("theme", "NAME|FILE", "Use another theme"),
        valued("mod", "NAME|DIR|ZIP", "Lay a mod over the game; may be repeated").action(ArgAction::Append),
        seats("Who plays: human, an AI's name, a .rhai file, or cmd:PROGRAM"),
        valued(BOT_TIME, "SECONDS", "How long a cmd: player may take over a turn [default: 10]")
            .value_parser(read_bot_time),
        valued("load", "SAVE", "Go on with a saved game"),
    ];
    setup.into_iter().chain(of_output())
}

pub fn seed(help: &'static str) -> Arg {
    valued("seed", "N", help).value_parser(clap::value_parser!(i64)).allow_negative_numbers(true)
}

pub fn seats(help: &'static str) -> Arg {
    valued("seats", "PLAYER,...", help)
}

/// The flags that say how commands are read and replies are shown.
pub fn of_output() -> [Arg; 5] {
    [
        switch("json", "Print a line of JSON for each command"),
        switch("echo", "Print the prompt and each command before its reply"),
        switch("strict", "Stop at the first error in piped input"),
        valued("color", "WHEN", "Use colour").value_parser(["auto", "always", "never"]).default_value("auto"),
        switch("line", "Use plain lines and never the full screen, as screen readers need"),
    ]
}

fn read_bot_time(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_BOT_TIME);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("expected seconds, above 0 and up to {LONGEST_BOT_TIME}"))
}
