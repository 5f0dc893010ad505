//! The regions of a world's frame, as one visitor sees them now.

use maud::{Markup, html};

use super::parts::Scribe;
use super::{icons, plain_pages, world_pages};
use crate::host::{Attending, Summary};
use crate::kernel::value::Value;
use crate::play::{Drawn, NOBODY, Tab, View};
use crate::script::halt::Halt;
use crate::script::output::{printable, rounded, shown, title};
use crate::web::faults::discreetly;

/// A page that is ready to be sent.
pub struct Sheet {
    /// The tab that it belongs to.
    pub name: String,
    pub title: String,
    pub content: Markup,
}

pub fn fault(halt: &Halt, view: &View) -> Markup {
    html! { p.refusal { (discreetly(halt, view)) } }
}

/// Each by name. `drawn` stands in for the page, if there is one.
pub fn regions(visitor: &mut Attending, address: &str, drawn: Option<Drawn>) -> Vec<(&'static str, String)> {
    let (view, summary) = (visitor.view(), visitor.summary());
    let is_in = visitor.identity().is_some();
    let mut scribe = Scribe::new(visitor);
    let sheet = match drawn {
        _ if !is_in => world_pages::entrance(&mut scribe, address),
        Some(drawn) => scribe.sheet(&drawn),
        None => page(&mut scribe, address),
    };
    let banner = view.pages().banner().map_or_else(|halt| fault(&halt, &view), |parts| scribe.all(&parts));
    let keys: Vec<String> = view.keys().into_keys().collect();
    vec![
        ("address", address.to_owned()),
        ("title", sheet.title),
        ("mode", view.prompt().to_owned()),
        ("keys", keys.join(" ")),
        ("status", status(&view, &summary, is_in).into_string()),
        ("navigation", if is_in { navigation(&view, &summary, &sheet.name).into_string() } else { String::new() }),
        ("banner", banner.into_string()),
        ("page", sheet.content.into_string()),
    ]
}

/// An address that leads nowhere shows the home page.
fn page(scribe: &mut Scribe, address: &str) -> Sheet {
    let view = scribe.view.clone();
    if let Some(own) = world_pages::find(scribe, address).or_else(|| plain_pages::find(scribe, address)) {
        return own;
    }
    let drawn = view
        .pages()
        .draw(address)
        .and_then(|found| found.map_or_else(|| view.pages().draw(""), |drawn| Ok(Some(drawn))));
    match drawn {
        Ok(Some(drawn)) => scribe.sheet(&drawn),
        Ok(None) if view.seat() == NOBODY => world_pages::players(scribe),
        Ok(None) => plain_pages::home(scribe),
        Err(halt) => Sheet { name: address.to_owned(), title: "Fault".into(), content: fault(&halt, &view) },
    }
}

fn status(view: &View, summary: &Summary, is_in: bool) -> Markup {
    let groups_digits = view.rules().manifest.about.grouped_digits;
    let is_awaited = view.seat() != NOBODY && !view.has_ended_turn();
    html! {
        @match view.status() {
            Ok(pairs) => dl.chips { @for (name, value) in &pairs { div { dt { (title(name)) } dd { (figure(value, groups_digits)) } } } },
            Err(halt) => (fault(&halt, view)),
        }
        @if is_in {
            p.turn {
                @match (&summary.standstill, summary.awaited.as_ref().filter(|_| summary.humans > 1)) {
                    (Some(reason), _) => span.pill { (reason) },
                    (_, Some(_)) if is_awaited => span.pill.yours { "Your turn" },
                    (_, Some(awaited)) => span.pill { "Waiting for " (awaited) },
                    _ => {},
                }
                @if let Some(deadline) = summary.deadline {
                    span.pill { (if summary.awaited.is_some() { "Ends in " } else { "Next round " }) time data-until=(deadline) {} }
                }
            }
        }
    }
}

/// A phone shows a long number rounded.
fn figure(value: &Value, groups_digits: bool) -> Markup {
    let whole = shown(value, groups_digits);
    match value.as_int().map(rounded).filter(|brief| groups_digits && *brief != value.to_string()) {
        Some(brief) => html! { span.whole { (whole) } span.brief title=(whole) { (brief) } },
        None => html! { (printable(&whole)) },
    }
}

fn navigation(view: &View, summary: &Summary, current: &str) -> Markup {
    let (mut tabs, failure) = view.pages().tabs().map_or_else(|halt| (Vec::new(), Some(halt)), |tabs| (tabs, None));
    if view.rules().manifest.site.pages.is_empty() {
        tabs.extend(plain_pages::tabs(view));
    }
    tabs.extend(world_pages::tabs(view, summary));
    let mut groups: Vec<&str> = Vec::new();
    tabs.iter().for_each(|tab| groups.extend((!groups.contains(&tab.group.as_str())).then_some(tab.group.as_str())));
    html! {
        @for group in groups {
            section {
                @if !group.is_empty() { h2 { (group) } }
                @for tab in tabs.iter().filter(|tab| tab.group == group) { (link(tab, tab.name == current)) }
            }
        }
        @if let Some(halt) = failure { (fault(&halt, view)) }
    }
}

fn link(tab: &Tab, is_current: bool) -> Markup {
    html! {
        a href={ "#" (tab.name) } aria-current=[is_current.then_some("page")] data-badge=(tab.badge.max(0)) {
            @if let Some(icon) = &tab.icon { (icons::draw(icon, None)) }
            span { (tab.title) }
            @if tab.badge > 0 { b.badge { (tab.badge) } }
        }
    }
}
