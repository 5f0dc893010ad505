//! The parts of a page, as HTML.

use maud::{Markup, html};

use super::frame::{Sheet, fault};
use super::{blocks, diagram, forms, icons, plot};
use crate::host::Attending;
use crate::play::{Drawn, Outcome, View};
use crate::script::output::{printable, shown};
use crate::script::page::{Action, Control, Layout, Look, Part};
use crate::web::faults::FAULT;

/// Writes one visitor's page.
pub struct Scribe<'a, 'b> {
    pub visitor: &'a mut Attending<'b>,
    pub view: View,
    /// How many forms have been written, from which each gets ids of its own.
    forms: usize,
}

impl<'a, 'b> Scribe<'a, 'b> {
    pub fn new(visitor: &'a mut Attending<'b>) -> Self {
        Self { view: visitor.view(), visitor, forms: 0 }
    }

    /// A page that is all map has no room for a heading.
    pub fn sheet(&mut self, Drawn { name, title, parts }: &Drawn) -> Sheet {
        let is_map = parts.iter().any(|part| matches!(part, Part::Group(Layout::Spread, _)));
        let content = html! { h1.unseen[is_map] { (title) } (self.all(parts)) };
        Sheet { name: name.clone(), title: title.clone(), content }
    }

    /// Parts one below the other.
    pub fn all(&mut self, parts: &[Part]) -> Markup {
        html! {
            @for part in parts {
                @match part {
                    Part::Text(..) | Part::Icon(..) => p { (self.one(part)) },
                    _ => (self.one(part)),
                }
            }
        }
    }

    pub fn one(&mut self, part: &Part) -> Markup {
        match part {
            Part::Text(value, style) => {
                blocks::styled(&shown(value, self.view.rules().manifest.about.grouped_digits), *style)
            }
            Part::Heading(text) => html! { h2 { (printable(text)) } },
            Part::Icon(icon, color) => icons::draw(icon, color.as_ref()),
            Part::Group(layout, parts) => self.group(layout, parts),
            Part::Facts(facts) => {
                html! { dl.facts { @for (name, value) in facts { div { dt { (printable(name)) } dd { (self.one(value)) } } } } }
            }
            Part::Listing(headings, rows) => self.listing(headings, rows),
            Part::Gauge(value, most) => html! { progress.gauge value=(value) max=(most.max(f64::MIN_POSITIVE)) {} },
            Part::Control(control) => self.control(control),
            Part::Output(line) => self.output_of(line),
            Part::Plot(plot) => plot::draw(plot),
            Part::Map(map) => {
                html! { satrap-map data-map=(serde_json::to_string(map).unwrap_or_default()) data-keys[map.takes_keys] {} }
            }
            Part::Diagram(diagram) => diagram::draw(diagram),
        }
    }

    pub fn output_of(&mut self, line: &str) -> Markup {
        let reply = self.visitor.peek(line);
        let message = if reply.is_fault && !self.view.is_administrator() { FAULT.into() } else { reply.sentence() };
        html! {
            div.output { (blocks::all(&reply.output, &self.view)) @if reply.outcome != Outcome::Ok { p.dim { (printable(&message)) } } }
        }
    }

    fn group(&mut self, layout: &Layout, parts: &[Part]) -> Markup {
        match (layout, parts) {
            (Layout::Panel(title), _) => {
                html! { section.panel { @if !title.is_empty() { h2 { (printable(title)) } } (self.all(parts)) } }
            }
            (Layout::Stack, _) | (Layout::Spread, []) => html! { div.stack { (self.all(parts)) } },
            (Layout::Beside, _) => html! { div.beside { (self.all(parts)) } },
            (Layout::Toolbar, _) => html! {
                div.toolbar { @for part in parts { @if let Part::Text(..) = part { span { (self.one(part)) } } @else { (self.one(part)) } } }
            },
            (Layout::Spread, [map, rest @ ..]) => {
                html! { div.spread { div.view { (self.one(map)) } aside.stack { (self.all(rest)) } } }
            }
        }
    }

    fn listing(&mut self, headings: &[String], rows: &[Vec<Part>]) -> Markup {
        let is_number = |part: &Part| matches!(part, Part::Text(value, _) if value.is_number());
        let is_numeric: Vec<bool> =
            (0..headings.len()).map(|column| rows.iter().any(|row| is_number(&row[column]))).collect();
        html! {
            div.scrolls {
                table.listing.wide[headings.len() > 3] {
                    thead { tr { @for (heading, &is_numeric) in headings.iter().zip(&is_numeric) { th.number[is_numeric] { (printable(heading)) } } } }
                    tbody {
                        @for row in rows {
                            tr { @for (column, cell) in row.iter().enumerate() { td.number[is_numeric[column]] data-label=(headings[column]) { (self.one(cell)) } } }
                        }
                    }
                }
            }
        }
    }

    pub fn form(&mut self, text: &str, line: &str, look: &Look) -> Markup {
        self.forms += 1;
        forms::draw(&self.view, text, line, look, self.forms).unwrap_or_else(|halt| fault(&halt, &self.view))
    }

    fn control(&mut self, Control { text, action, look }: &Control) -> Markup {
        match action {
            Action::Visit(address) => html! {
                a.button[look.as_button || look.primary].primary[look.primary].chosen[look.chosen] href={ "#" (address) } title=[&look.hint]
                    data-after=[look.after] hidden[text.is_empty() && look.after.is_some()] {
                    (forms::caption(text, look))
                }
            },
            Action::Run(line) => forms::button(text, Some(line), look),
            Action::FillIn(line) => self.form(text, line, look),
        }
    }
}
