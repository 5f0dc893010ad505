//! `satrap list`: the built-in games.

use clap::Command;

use crate::kernel::value::Value;
use crate::play::json;
use crate::script::output::{Block, Table};
use crate::script::source::built_in_games;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::switch;
use crate::shell::launch::Launch;

pub fn command() -> Command {
    Command::new("list")
        .about("List the games, with their themes and AIs")
        .arg(switch("json", "Print the list as JSON"))
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let mut rows = Vec::new();
    for game in built_in_games() {
        let rules = Launch::new(game).load()?;
        let about = &rules.manifest.about;
        let list = |names: Vec<String>| Value::from(names.into_iter().map(Value::from).collect::<Vec<_>>());
        let mut themes = rules.sources.theme_names();
        themes.sort_by_key(|theme| about.default_theme.as_ref() != Some(theme));
        let default = about.default_ai.iter().map(|_| "default".to_owned());
        let ais = default.chain(rules.manifest.ais.iter().map(|ai| ai.name.clone())).collect();
        rows.push(vec![game.into(), about.title.as_str().into(), list(themes), list(ais)]);
    }
    let table = [Block::Table(Table::new("games", &["game", "title", "themes", "players"], rows))];
    let mut console = Console::plain(None);
    if matches.get_flag("json") {
        console.write_json(&json::blocks(&table)[0])?;
    } else {
        console.show(&table)?;
    }
    Ok(console.flush().map(|()| true)?)
}
