//! The pages that any game gets from its commands alone.

use maud::{Markup, html};

use super::frame::{Sheet, fault};
use super::icons;
use super::parts::Scribe;
use crate::play::{NOBODY, Tab, View};
use crate::script::manifest::{Action, Class, Command};
use crate::script::output::title;
use crate::script::page::{self, Icon, Layout, Look, Part, TileMap};
use crate::script::style::Style;

const HOME: &str = "~play";
const LOOK: &str = "~look/";
pub const COMMANDS: &str = "~commands";

/// Whether a command can be a page: it only looks, and needs nothing filled in.
fn is_sight(command: &Command) -> bool {
    let is_bare = command.arguments.iter().all(|(_, kind)| kind.default.is_some());
    command.class == Class::Look && matches!(command.action, Action::Script(_)) && is_bare
}

pub fn tabs(view: &View) -> Vec<Tab> {
    let tab = |name: String, title: String, icon: &str| Tab {
        name,
        title,
        group: String::new(),
        icon: Some(Icon::outline(icon)),
        badge: 0,
    };
    let sights = view
        .offered()
        .filter(|command| is_sight(command))
        .map(|command| tab(format!("{LOOK}{}", command.name), title(&command.name), icons::EYE));
    (view.seat() != NOBODY).then(|| tab(HOME.into(), "Play".into(), icons::PLAY)).into_iter().chain(sights).collect()
}

pub fn find(scribe: &mut Scribe, address: &str) -> Option<Sheet> {
    let view = scribe.view.clone();
    let command = |prefix: &str| {
        address.strip_prefix(prefix).and_then(|name| view.offered().find(|command| command.name == name))
    };
    if let Some(command) = command(LOOK).filter(|command| is_sight(command)) {
        let content = html! { h1 { (title(&command.name)) } section.panel { (scribe.output_of(&command.name)) } };
        return Some(Sheet { name: address.to_owned(), title: title(&command.name), content });
    }
    let content = match command(&format!("{COMMANDS}/")) {
        Some(command) => one_command(scribe, command),
        None => address.starts_with(COMMANDS).then(|| all_commands(&view))?,
    };
    Some(Sheet { name: COMMANDS.into(), title: "Commands".into(), content })
}

fn by_topic<'a>(commands: impl Iterator<Item = &'a Command>) -> Vec<(String, Vec<&'a Command>)> {
    let mut topics: Vec<(String, Vec<&Command>)> = Vec::new();
    for command in commands {
        let topic = title(if command.topic.is_empty() { "commands" } else { &command.topic });
        match topics.iter_mut().find(|(known, _)| *known == topic) {
            Some((_, filed)) => filed.push(command),
            None => topics.push((topic, vec![command])),
        }
    }
    topics
}

fn all_commands(view: &View) -> Markup {
    html! {
        h1 { "Commands" }
        p.dim { "Whatever a page does is one of these. Press / to type one." }
        @for (topic, commands) in by_topic(view.offered().filter(|command| command.name != "quit")) {
            section.panel {
                h2 { (topic) }
                dl.index { @for command in commands { dt { a href={ "#" (COMMANDS) "/" (command.name) } { code { (command.usage()) } } } dd { (command.summary) } } }
            }
        }
    }
}

fn one_command(scribe: &mut Scribe, command: &Command) -> Markup {
    html! {
        h1 { (title(&command.name)) }
        section.panel { (scribe.form("Run", &command.name, &Look { primary: true, ..Look::default() })) }
        section.panel { (scribe.output_of(&format!("help {}", command.name))) }
        p { a href={ "#" (COMMANDS) } { "All commands" } }
    }
}

/// The game's picture or its first report, and a control for each command that plays.
pub fn home(scribe: &mut Scribe) -> Sheet {
    let view = scribe.view.clone();
    let plays = |command: &&Command| matches!(command.action, Action::Script(_)) && !is_sight(command);
    let control = |command: &Command| {
        let (action, look) = (page::Action::FillIn(command.name.clone()), Look { inline: true, ..Look::default() });
        let summary = Part::Text(command.summary.as_str().into(), Style { dim: true, ..Style::default() });
        Part::Group(Layout::Stack, vec![summary, Part::control(&title(&command.name), action, look)])
    };
    let panel = |(topic, commands): (String, Vec<&Command>)| {
        Part::Group(
            Layout::Panel(topic),
            vec![Part::Group(Layout::Beside, commands.into_iter().map(control).collect())],
        )
    };
    let panels = by_topic(view.offered().filter(plays)).into_iter().map(panel);
    let heading = Some(view.rules().manifest.about.title.clone())
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| "Play".into());
    let content = match view.screen() {
        Ok(Some(screen)) => {
            let map = Part::Map(Box::new(TileMap { takes_keys: true, ..TileMap::from(&screen) }));
            html! { h1.unseen { (heading) } (scribe.one(&Part::Group(Layout::Spread, [map].into_iter().chain(panels).collect()))) }
        }
        Ok(None) => {
            let report = view.offered().find(|command| is_sight(command));
            let report = report.map(|command| {
                Part::Group(Layout::Panel(title(&command.name)), vec![Part::Output(command.name.clone())])
            });
            html! { h1 { (heading) } (scribe.all(&report.into_iter().chain(panels).collect::<Vec<_>>())) }
        }
        Err(halt) => fault(&halt, &view),
    };
    Sheet { name: HOME.into(), title: heading, content }
}
