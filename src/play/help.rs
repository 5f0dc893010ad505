//! `help`, written from the declarations.

use super::actor::NOBODY;
use super::menu::Menu;
use super::resolve::resolve;
use super::words::Words;
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::manifest::{Command, Manifest, Rights};
use crate::script::mods::{Change, Mod};
use crate::script::output::{Block, Table};
use crate::script::style::Style;
use crate::script::suggest::{did_you_mean, excerpt};

const ENGINE_TOPIC: &str = "engine";
const PLAYERS_TOPIC: &str = "players";
const MODS_TOPIC: &str = "mods";
const EVERYTHING: &str = "all";
const TYPING: &str = "Case does not matter, and any unique prefix will do for a command or a name. Double quotes join \
    words, and # starts a comment. Words after a command's arguments answer its questions. End a look command with \
    `> FILE` to write what it shows to a file, as a picture if the name ends in .svg.";

fn heading(text: &str) -> Block {
    Block::Text(text.to_owned(), Style { bold: true, ..Style::default() })
}

/// The headings of the commands on offer with the engine's last, then the other pages.
pub fn topics(menu: &Menu) -> Vec<String> {
    let filed = menu.offered().map(|command| command.topic.as_str()).filter(|&topic| topic != ENGINE_TOPIC);
    let pages = menu.umpire.manifest().topics.iter().map(|(name, _)| name.as_str()).filter(|_| menu.seat != NOBODY);
    let mut topics: Vec<String> = Vec::new();
    let players = (!menu.umpire.manifest().ais.is_empty()).then_some(PLAYERS_TOPIC);
    let mods = (!menu.umpire.manifest().mods.is_empty()).then_some(MODS_TOPIC);
    for topic in filed.chain([ENGINE_TOPIC]).chain(pages).chain(players).chain(mods) {
        if !topics.iter().any(|known| known == topic) {
            topics.push(topic.to_owned());
        }
    }
    topics
}

/// A game's own first page is for people. Programs that read the list of commands still get that.
pub fn help(menu: &Menu, subject: Option<&str>, is_attended: bool) -> Result<Vec<Block>, Halt> {
    let (umpire, topics) = (&menu.umpire, topics(menu));
    let has_guide = is_attended && menu.seat != NOBODY && !umpire.manifest().late_handlers("guide").is_empty();
    let subject = match subject.map(str::to_lowercase) {
        None if has_guide => {
            return umpire.overhear(menu.seat, || umpire.run_late_hook("guide", menu.seat, Rights::View, &[]));
        }
        None => return Ok(overview(menu)),
        Some(subject) => subject,
    };
    let mut named: Vec<&Command> = menu.open().filter(|c| c.name == subject || c.head() == subject).collect();
    let mut page = if topics.contains(&subject) { topic_page(menu, &subject) } else { Vec::new() };
    if named.is_empty() && page.is_empty() {
        if subject == EVERYTHING {
            return Ok(overview(menu));
        }
        named.extend(resolve(menu, &mut Words::new(&subject)));
    }
    page.extend(named.into_iter().flat_map(|command| command_page(menu, command)));
    if !page.is_empty() {
        return Ok(page);
    }
    if let Some(topic) = topics.iter().find(|topic| topic.starts_with(&subject)) {
        return Ok(topic_page(menu, topic));
    }
    let hint = did_you_mean(&subject, menu.offered().map(Command::head).chain(topics.iter().map(String::as_str)));
    Err(Halt::Rejected(format!("there is no help on `{}`.{hint}", excerpt(&subject))))
}

fn overview(menu: &Menu) -> Vec<Block> {
    let mut page = Vec::new();
    let topics = topics(menu);
    for topic in &topics {
        if let Some(table) = command_table(menu, topic) {
            page.extend([
                heading(&crate::script::output::title(if topic.is_empty() { "commands" } else { topic })),
                table,
            ]);
        }
    }
    let closing = menu.umpire.manifest().topics.iter().filter(|(name, _)| name.is_empty());
    page.extend(closing.map(|(_, text)| Block::text(text)));
    let topics: Vec<&str> = topics.iter().map(String::as_str).filter(|topic| !topic.is_empty()).collect();
    page.push(Block::text(format!("Type `help` and a command, or a topic: {}.", topics.join(", "))));
    page
}

fn command_table(menu: &Menu, topic: &str) -> Option<Block> {
    let mode = &menu.mode().name;
    let row = |command: &Command| {
        let shorts = command.shorts_in(mode).collect::<Vec<_>>().join(" ");
        vec![command.usage().into(), shorts.into(), command.summary.as_str().into()]
    };
    let rows: Vec<_> = menu.offered().filter(|command| command.topic == topic).map(row).collect();
    (!rows.is_empty()).then(|| Block::Table(Table::new("commands", &["command", "short", "does"], rows)))
}

fn topic_page(menu: &Menu, topic: &str) -> Vec<Block> {
    let texts = menu.umpire.manifest().topics.iter().filter(|(name, _)| name == topic).map(|(_, text)| text.trim());
    let texts = texts.chain((topic == ENGINE_TOPIC).then_some(TYPING)).map(Block::text);
    let ais = menu.umpire.manifest().ais.iter().map(|ai| vec![ai.name.as_str().into(), ai.summary.as_str().into()]);
    let players =
        (topic == PLAYERS_TOPIC).then(|| Block::Table(Table::new("players", &["player", "plays"], ais.collect())));
    let mods = if topic == MODS_TOPIC { mod_tables(menu.umpire.manifest()) } else { Vec::new() };
    texts.chain(command_table(menu, topic)).chain(players).chain(mods).collect()
}

/// The mods in the order of loading, and who changed what.
fn mod_tables(manifest: &Manifest) -> Vec<Block> {
    let mods = manifest.mods.iter().map(|Mod { package, .. }| {
        [package.name.clone(), package.version.to_string(), package.summary.clone()].map(Value::from).into()
    });
    let changes = manifest.changes.iter().map(|Change { author, verb, subject, place }| {
        [author.clone(), format!("{verb} {subject}"), place.to_string()].map(Value::from).into()
    });
    let tables = [
        Table::new("mods", &["mod", "version", "about"], mods.collect()),
        Table::new("changes", &["mod", "change", "at"], changes.collect()),
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).map(Block::Table).collect()
}

fn command_page(menu: &Menu, command: &Command) -> Vec<Block> {
    let mut lines = vec![format!("{}.", command.summary.trim_end_matches('.'))];
    lines.extend((!command.details.is_empty()).then(|| command.details.trim().to_owned()));
    for (name, kind) in &command.arguments {
        let default = Some(kind.spelt_default()).filter(|shown| !shown.is_empty());
        let default = default.map_or_else(String::new, |shown| format!("; {shown} if left out"));
        lines.push(format!("  {}: {}{default}", name.to_uppercase(), kind.describe()));
    }
    let mode = if command.works_in(&menu.mode().name) { &menu.mode().name } else { &command.modes[0] };
    let shorts: Vec<&str> = command.shorts_in(mode).collect();
    lines.extend((!shorts.is_empty()).then(|| format!("Short form: {}", shorts.join(", "))));
    lines.extend((!command.modes.is_empty()).then(|| format!("Modes: {}", command.modes.join(", "))));
    lines.extend(command.examples.iter().map(|example| format!("Example: {example}")));
    [heading(&command.usage())].into_iter().chain(lines.into_iter().map(Block::text)).collect()
}
