//! Whole documents: the head that all share, and the empty frame of a world.

use axum::response::Html;
use maud::{DOCTYPE, Markup, html};

use super::{icons, theme};
use crate::script::output::title;
use crate::web::keeper::Facade;

pub type Document = Html<String>;

/// `head` links whatever the document needs besides the common style sheet.
pub fn document(heading: &str, head: &Markup, body: &Markup) -> Document {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
                meta name="robots" content="noindex";
                title { (heading) }
                link rel="stylesheet" href="/assets/base.css";
                (head)
            }
            (body)
        }
    };
    Html(markup.into_string())
}

/// A page of the server's own, which is no world's.
pub fn plain(heading: &str, content: &Markup) -> Document {
    let head = html! {
        link rel="stylesheet" href="/assets/lobby.css";
        link rel="icon" href="/assets/satrap.svg";
        script type="module" src="/assets/lobby.js" {}
    };
    let body = html! {
        body.lobby {
            header { a.brand href="/" { (icons::own(icons::CROWN)) "Satrap" } }
            main { (content) }
        }
    };
    document(heading, &head, &body)
}

pub fn notice(heading: &str, text: &str) -> Document {
    plain(heading, &html! { section.panel { h1 { (heading) } p { (text) } } })
}

pub struct Frame<'a> {
    pub name: &'a str,
    pub address: &'a str,
    pub facade: &'a Facade,
    /// The address as friends are to be given it, and whether it is no use to them.
    pub link: &'a str,
    pub is_private: bool,
    pub is_owner: bool,
}

pub fn world(frame: &Frame) -> Document {
    let Frame { name, address, facade, .. } = frame;
    let head = html! {
        link rel="stylesheet" href="/assets/game.css";
        link rel="stylesheet" href="/assets/maps.css";
        link rel="stylesheet" href={ (address) "/theme.css" };
        link rel="icon" href={ (address) "/emblem.svg" };
        script type="module" src="/assets/game.js" {}
    };
    let body = html! {
        body.game data-address=(address) data-name=(name) data-link=(frame.link) data-private[frame.is_private] {
            button.skip #skip type="button" { "Skip to the page" }
            header #top {
                a.brand href="#" {
                    (icons::draw(&theme::emblem(&facade.palette), None))
                    span { (title(&facade.game)) @if **name != title(&facade.game) { small { (name) } } }
                }
                div #status {}
                @if frame.is_owner { a.button.quiet #lobby href="/" { "Lobby" } }
            }
            nav #navigation aria-label="Pages" {}
            main #main tabindex="-1" {
                noscript { p.refusal { "This game needs JavaScript. Without it, play from a terminal: satrap join " (frame.link) } }
                div #banner {}
                div #page {}
            }
            (dock())
            div #toasts role="status" {}
            dialog #question aria-labelledby="question-text" {}
        }
    };
    document(name, &head, &body)
}

/// The log and the prompt.
fn dock() -> Markup {
    html! {
        footer #dock {
            p #trouble role="alert" hidden {}
            div #log role="log" aria-label="Commands and replies" tabindex="0" {}
            div #progress hidden { progress {} button #stop type="button" { "Stop" } }
            form #prompt autocomplete="off" {
                label #mode for="line" { ">" }
                div.typing {
                    ul #completions role="listbox" aria-label="Completions" hidden {}
                    input #line role="combobox" aria-controls="completions" aria-expanded="false" aria-label="Command"
                        placeholder="Type a command, or help" autocapitalize="off" spellcheck="false" enterkeyhint="send";
                    span #hint {}
                }
                button.quiet #history type="button" aria-expanded="false" aria-controls="log" { "Log" }
            }
        }
    }
}
