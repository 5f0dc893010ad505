//! The lobby's pages.

use std::sync::Arc;

use maud::{Markup, html};

use super::document::{self, Document};
use super::{icons, theme};
use crate::kernel::value::Value;
use crate::script::output::title;
use crate::script::page::Palette;
use crate::web::catalogue::{Card, Choice, Offer, Setting};
use crate::web::directory::World;
use crate::web::guard::Guard;
use crate::web::lobby::{Wishes, seat_field, setting_field};

/// The page's script gives an element these colours.
fn colors(palette: &Palette) -> String {
    serde_json::json!(theme::properties(palette)).to_string()
}

fn company(card: &Card) -> String {
    match card.seats {
        _ if card.is_drop_in => "Any number of players".into(),
        (_, 1) => "One player".into(),
        (fewest, most) if fewest == most => format!("{most} seats"),
        (fewest, most) => format!("{fewest} to {most} seats"),
    }
}

pub fn home(cards: &[Card], worlds: &[Arc<World>], guard: &Guard, token: &str) -> Document {
    let content = html! {
        @if !worlds.is_empty() {
            h1 { "Under way" }
            div.worlds { @for world in worlds { (self::world(world, &guard.link(&world.address()), token)) } }
            @if guard.is_private() { p.dim { "These links work only on this machine. For friends, start the server with " code { "--listen" } " or " code { "--public-url" } "." } }
        }
        h1 { "Start a game" }
        div.games {
            @for card in cards {
                a.card href={ "/new/" (card.name) } data-colors=(colors(&card.palette)) {
                    (icons::draw(&theme::emblem(&card.palette), None))
                    h2 { (title(&card.name)) }
                    p { (card.title) }
                    small { (company(card)) }
                }
            }
        }
    };
    document::plain("Satrap", &content)
}

fn world(world: &World, link: &str, token: &str) -> Markup {
    let (facade, address) = (world.facade(), world.address());
    let summary = &facade.summary;
    let state = summary
        .standstill
        .clone()
        .or_else(|| Some(format!("Waiting for {}.", summary.awaited.as_ref().filter(|_| summary.humans > 1)?)));
    html! {
        section.card data-colors=(colors(&facade.palette)) {
            (icons::draw(&theme::emblem(&facade.palette), None))
            div {
                h2 { a href=(address) { (world.name) } }
                p { (title(&facade.game)) ", round " (summary.round) ". " (state.unwrap_or_default()) }
                @if facade.is_outdated { p.dim { "It has newer rules: " code { "satrap upgrade " (crate::play::quoted(&world.path.to_string_lossy())) } } }
            }
            div.toolbar {
                a.button.primary href=(address) { "Play" }
                button type="button" data-copy=(link) { "Copy the link" }
                @if world.is_kept {
                    form method="post" action={ (address) "/put-away" } data-confirm={ "Stop serving " (world.name) "? Its file is kept." } {
                        input type="hidden" name="token" value=(token);
                        button.quiet { "Put away" }
                    }
                }
            }
        }
    }
}

/// The form for a new world, filled in as it was last sent, with why that failed.
pub fn offer(offer: &Offer, wishes: &Wishes, refusal: Option<&str>) -> Document {
    let card = &offer.card;
    let is_shown = |setting: &&Setting| !setting.fills_seats();
    let (prominent, others): (Vec<&Setting>, _) =
        offer.settings.iter().filter(is_shown).partition(|setting| setting.is_prominent);
    let content = html! {
        form.offer method="post" data-colors=(colors(&card.palette)) {
            header { (icons::draw(&theme::emblem(&card.palette), None)) div { h1 { (title(&card.name)) } p { (card.title) } } }
            @for name in ["token", "nonce"] { input type="hidden" name=(name) value=(wishes.get(name)); }
            section.panel {
                div.fields {
                    label { span { "Name of the game" } input name="world" value=(wishes.get("world")) required maxlength="40"; }
                    label { span { "Your name" } input name="owner" value=(wishes.get("owner")) required maxlength="24"; }
                    @for setting in prominent { (self::setting(setting, wishes)) }
                }
            }
            @if !offer.players.is_empty() { section.panel { h2 { "Who plays" } (seats(offer, wishes)) } }
            @if offer.themes.len() > 1 { section.panel { h2 { "Theme" } (choices("radio", "theme", &offer.themes, wishes)) } }
            @if !offer.mods.is_empty() { section.panel { h2 { "Mods" } (choices("checkbox", "mod", &offer.mods, wishes)) } }
            details.panel open[refusal.is_some()] {
                summary { "More options" }
                div.fields {
                    @for setting in others { (self::setting(setting, wishes)) }
                    label { span { "Seed" } input name="seed" value=(wishes.get("seed")) inputmode="numeric" placeholder="random"; small { "The same seed gives the same world" } }
                }
            }
            @if let Some(refusal) = refusal { p.refusal role="alert" tabindex="-1" autofocus { (refusal) } }
            div.toolbar { button.primary { "Start" } a.button.quiet href="/" { "Back" } }
        }
    };
    document::plain(&title(&card.name), &content)
}

fn seats(offer: &Offer, wishes: &Wishes) -> Markup {
    html! {
        div.fields {
            @for seat in 0..crate::web::lobby::seat_count(offer) {
                @let (field, chosen) = (seat_field(seat), wishes.get(&seat_field(seat)));
                label {
                    span { "Seat " (seat + 1) }
                    select name=(field) {
                        option value="human" selected[chosen == "human"] { (if seat == 0 { "You" } else { "A friend" }) }
                        @for ai in offer.ais.iter().filter(|_| seat > 0) {
                            option value=(ai.name) selected[chosen == ai.name] title=(ai.summary) { "Computer: " (ai.name) }
                        }
                        @if seat >= offer.card.seats.0.max(1) { option value="" selected[chosen.is_empty()] { "Nobody" } }
                    }
                }
            }
        }
    }
}

fn choices(kind: &str, field: &str, choices: &[Choice], wishes: &Wishes) -> Markup {
    html! {
        div.choices {
            @for Choice { name, summary } in choices {
                label { input type=(kind) name=(field) value=(name) checked[wishes.has(field, name)]; span { b { (name) } small { (summary) } } }
            }
        }
    }
}

fn setting(setting: &Setting, wishes: &Wishes) -> Markup {
    let (field, value) = (setting_field(setting), wishes.get(&setting_field(setting)));
    html! {
        label {
            span { (title(&setting.name)) @if let Some(name) = &setting.of_mod { " (with " (name) ")" } }
            @if setting.choices.is_empty() { input name=(field) value=(value) title=(setting.expects); }
            @else {
                select name=(field) {
                    @if setting.default == Value::Unit { option value="" { "(as usual)" } }
                    @for choice in &setting.choices { option selected[choice == value] { (choice) } }
                }
            }
            small { (setting.help) }
        }
    }
}
