//! The pages of a shared world itself: the way in, its players, their chat, and its administration.

use maud::{Markup, html};

use super::frame::Sheet;
use super::parts::Scribe;
use super::{forms, icons, plain_pages};
use crate::host::{Admission, Summary};
use crate::kernel::value::Value;
use crate::play::{NOBODY, Tab, View, quoted};
use crate::script::output::{Block, Table, title};
use crate::script::page::{Choice, Entry, Icon, Look};

const PLAYERS: &str = "~players";
const CHAT: &str = "~chat";
const ACCOUNT: &str = "~account";
const ADMINISTRATION: &str = "~host";
/// An invitation's code follows it.
const INVITED: &str = "~invited/";

pub fn tabs(view: &View, summary: &Summary) -> Vec<Tab> {
    let has_company = summary.humans > 1 || view.rules().manifest.about.drop_in;
    let tabs = [
        (PLAYERS, "Players", icons::PEOPLE, true),
        (CHAT, "Chat", icons::TALK, has_company),
        (ACCOUNT, "Account", icons::PERSON, true),
        (plain_pages::COMMANDS, "Commands", icons::PROMPT, true),
        (ADMINISTRATION, "Host", icons::SLIDERS, view.is_administrator()),
    ];
    let tab = |(name, title, icon, _): (&str, &str, &str, bool)| Tab {
        name: name.into(),
        title: title.into(),
        group: "Table".into(),
        icon: Some(Icon::outline(icon)),
        badge: 0,
    };
    tabs.into_iter().filter(|&(.., is_shown)| is_shown).map(tab).collect()
}

pub fn find(scribe: &mut Scribe, address: &str) -> Option<Sheet> {
    Some(match address {
        PLAYERS => players(scribe),
        CHAT => sheet(CHAT, "Chat", &chat(scribe)),
        ACCOUNT => sheet(ACCOUNT, "Your account", &account(scribe)),
        ADMINISTRATION if scribe.view.is_administrator() => {
            sheet(ADMINISTRATION, "Running the world", &administration(scribe))
        }
        _ => return None,
    })
}

fn sheet(name: &str, title: &str, content: &Markup) -> Sheet {
    Sheet { name: name.into(), title: title.into(), content: html! { h1 { (title) } (content) } }
}

fn inline() -> Look {
    Look { inline: true, ..Look::default() }
}

fn with(look: Look, fields: impl IntoIterator<Item = (&'static str, Entry)>) -> Look {
    Look { fields: fields.into_iter().map(|(name, entry)| (name.to_owned(), entry)).collect(), ..look }
}

fn labelled(label: &str) -> Entry {
    Entry { label: Some(label.into()), ..Entry::default() }
}

fn holding(value: &Value) -> Entry {
    Entry { value: value.clone(), ..Entry::default() }
}

fn button(text: &str, line: &str) -> Markup {
    forms::button(text, Some(line), &Look::default())
}

fn risky(text: &str, line: &str, question: String) -> Markup {
    forms::button(text, Some(line), &Look { danger: true, confirm: Some(question), ..Look::default() })
}

/// The rows of one of the tables that a command shows.
fn rows(scribe: &mut Scribe, line: &str, name: &str) -> Vec<Vec<Value>> {
    let is_it = |block: Block| {
        if let Block::Table(table @ Table { .. }) = block { (table.name == name).then_some(table.rows) } else { None }
    };
    scribe.visitor.peek(line).output.into_iter().find_map(is_it).unwrap_or_default()
}

pub fn entrance(scribe: &mut Scribe, address: &str) -> Sheet {
    let (about, summary) = (scribe.view.rules().manifest.about.clone(), scribe.visitor.summary());
    let code = address.strip_prefix(INVITED).unwrap_or_default();
    let invitation = Entry { hidden: summary.admission != Admission::Invitation, ..holding(&code.into()) };
    let invitation = if invitation.hidden {
        Entry { value: Value::Unit, ..invitation }
    } else {
        Entry { label: Some("Invitation code".into()), ..invitation }
    };
    let (primary, name) = (Look { primary: true, ..Look::default() }, || ("login", labelled("Name")));
    let password = Entry { hint: Some("Eight characters or more".into()), ..Entry::default() };
    let new_name = Entry { hint: Some("One word".into()), ..labelled("Name") };
    let joining = with(
        Look { then: Some(String::new()), ..primary.clone() },
        [("login", new_name), ("password", password), ("invitation", invitation)],
    );
    let content = html! {
        div.entrance {
            header {
                (icons::draw(&super::theme::emblem(&scribe.view.rules().manifest.site.palette), None))
                h1 { (title(&about.name)) }
                p { (about.title) }
                @if let Some(standstill) = &summary.standstill { p.dim { (standstill) } }
            }
            div.beside {
                section.panel {
                    h2 { "New here?" }
                    @if summary.admission == Admission::Approval { p.dim { "An administrator approves each newcomer." } }
                    @if !about.drop_in { p.dim { "Free seats: " (summary.vacancies) } }
                    (scribe.form("Join the game", "register", &joining))
                }
                section.panel { h2 { "Coming back?" } (scribe.form("Log in", "login", &with(Look::default(), [name()]))) }
            }
        }
    };
    Sheet { name: String::new(), title: "Welcome".into(), content }
}

pub fn players(scribe: &mut Scribe) -> Sheet {
    let summary = scribe.visitor.summary();
    let has_room = summary.vacancies > 0 || scribe.view.rules().manifest.about.drop_in;
    let content = html! {
        @if scribe.view.seat() == NOBODY {
            section.panel { p { "You have no seat in the game." } @if has_room { (forms::button("Take a seat", Some("world sit"), &Look { primary: true, then: Some(String::new()), ..Look::default() })) } }
        }
        @if has_room { section.panel { h2 { "Invite a friend" } satrap-link {}
            @if summary.admission == Admission::Invitation { p.dim { "They also need an invitation, which an administrator makes on the Host page." } }
        } }
        section.panel { (scribe.output_of("world")) }
        @if summary.season > 1 { section.panel { h2 { "Hall of fame" } (scribe.output_of("world fame")) (scribe.form("Show a season", "world fame", &inline())) } }
    };
    sheet(PLAYERS, "Players", &content)
}

fn chat(scribe: &mut Scribe) -> Markup {
    let (remarks, line) = (
        rows(scribe, "world talk", "chat"),
        if scribe.view.command("chat").is_some_and(|chat| chat.topic == "world") { "chat" } else { "world chat" },
    );
    html! {
        section.panel.chat {
            (scribe.form("Say", line, &Look { primary: true, ..inline() }))
            @for remark in remarks.iter().rev() {
                @if let [time, speaker, text] = remark.as_slice() {
                    p { b { bdi { (speaker.to_string()) } } " " bdi { (crate::script::output::printable(&text.to_string())) } " " small.dim { (time.to_string()) } }
                }
            }
            @if remarks.is_empty() { p.dim { "Nothing has been said yet." } }
        }
    }
}

fn account(scribe: &mut Scribe) -> Markup {
    let has_password = scribe.visitor.identity().is_some_and(|(_, has_password)| has_password);
    let hidden = Entry { hidden: true, ..Entry::default() };
    let fields = if has_password {
        [("old", labelled("Old password")), ("new", labelled("New password"))]
    } else {
        [("old", labelled("New password")), ("new", hidden)]
    };
    html! {
        section.panel { (scribe.output_of("account")) (button("Log out", "logout")) }
        div.beside {
            section.panel { h2 { "Details" } (scribe.form("Change", "account set", &Look::default())) }
            section.panel {
                h2 { "Password" }
                @if !has_password { p.dim { "You need none here. With one, you can also log in from a terminal or another device." } }
                (scribe.form("Set the password", "password", &with(Look::default(), fields)))
            }
        }
    }
}

fn administration(scribe: &mut Scribe) -> Markup {
    let is_outdated = scribe.view.rules().sources.are_outdated();
    html! {
        @if is_outdated { p.refusal { (crate::host::UPGRADE_NOTICE) } }
        section.panel {
            h2 { "Play" }
            div.toolbar {
                (button("End the turn or round", "world force")) (button("Pause", "world pause")) (button("Resume", "world resume"))
                (button("Back up", "world backup")) (button("New season", "world season"))
            }
            (scribe.form("Pause until", "world pause", &with(inline(), [("until", Entry { hint: Some("2030-01-31 18:00".into()), ..labelled("Time, in UTC") })])))
            (scribe.form("Announce", "world announce", &inline()))
        }
        section.panel { h2 { "Accounts" } (accounts(scribe)) }
        section.panel { h2 { "Settings" } (settings(scribe, "settings", "world set")) (scribe.form("Set a limit", "world limit", &inline())) }
        section.panel { h2 { "The game's options" } p.dim { "Most change with the next season." } (settings(scribe, "options", "world option")) }
        section.panel { h2 { "Journal" } (scribe.form("Search what everyone did", "world journal", &inline())) (scribe.output_of("world log")) }
    }
}

/// Those who wait for approval come first. A large world's others are reached through the forms.
fn accounts(scribe: &mut Scribe) -> Markup {
    const MOST_LISTED: usize = 60;
    let mut accounts = rows(scribe, "world accounts", "accounts");
    let own = scribe.visitor.identity().map(|(name, _)| name.to_owned());
    accounts.retain(|row| row.get(1).and_then(Value::as_text) != own.as_deref());
    accounts.sort_by_key(|row| row.last().and_then(Value::as_text) != Some("pending"));
    html! {
        div.toolbar { (button("Make an invitation", "world invite")) (button("Withdraw invitations", "world uninvite")) }
        div.scrolls { table.listing {
            thead { tr { th { "Name" } th.number { "Idle days" } th {} } }
            tbody { @for row in accounts.iter().take(MOST_LISTED) { @if let [login, name, _, _, idle, _, access] = row.as_slice() {
                tr { td { (name.to_string()) } td.number { (idle.to_string()) } td { div.toolbar { (verdicts(&login.to_string(), &access.to_string())) } } }
            } } }
        } }
        div.toolbar { @for (text, line) in [("Promote", "world promote"), ("Demote", "world demote"), ("Ban", "world ban")] { (scribe.form(text, line, &inline())) } }
        (scribe.form("Rename", "world rename", &inline()))
        (scribe.form("Reset the password", "world reset", &inline()))
    }
}

fn verdicts(login: &str, access: &str) -> Markup {
    let line = |verb: &str| format!("world {verb} {}", quoted(login));
    html! {
        @match access {
            "pending" => (button("Approve", &line("approve"))),
            "banned" => (button("Unban", &line("unban"))),
            _ => (risky("Ban", &line("ban"), format!("Ban {login}?"))),
        }
        (risky("Close", &line("close"), format!("Close the account {login} for good?")))
    }
}

fn settings(scribe: &mut Scribe, table: &str, command: &str) -> Markup {
    let ais: Vec<String> = scribe.view.rules().manifest.ais.iter().map(|ai| ai.name.clone()).collect();
    let entry = |name: &str, value: &Value| {
        let words: Option<Vec<&str>> = match (table, name) {
            ("settings", "admission") => Some(vec!["open", "invitation", "approval"]),
            ("settings", "stand_in") => Some(["off"].into_iter().chain(ais.iter().map(String::as_str)).collect()),
            _ => None,
        };
        let choices = words.map(|words| words.into_iter().map(|word| Choice::Word(word.into())).collect());
        Entry { choices, ..holding(value) }
    };
    html! {
        div.scrolls { table.listing { tbody { @for row in rows(scribe, "world settings", table) { @if let [name, value, .., meaning] = row.as_slice() {
            tr {
                td { b { (title(&name.to_string())) } br; small.dim { (meaning.to_string()) } }
                td { (scribe.form("Set", &format!("{command} {name}"), &with(inline(), [("value", entry(&name.to_string(), value))]))) }
            }
        } } } } }
    }
}
