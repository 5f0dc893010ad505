//! The lobby, where the server's owner starts games and puts them away.

mod wishes;

use std::sync::Arc;

use axum::Form;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use tokio::task::spawn_blocking;

pub use self::wishes::{Wishes, seat_count, seat_field, setting_field};
use super::catalogue::Offer;
use super::faults::report;
use super::html::{document, lobby};
use super::{Server, Shared, worlds};

/// The forms that have made a world, each by its nonce, with that world's address. Holding it takes turns at founding.
pub type Founded = tokio::sync::Mutex<Vec<(String, String)>>;

#[derive(Deserialize)]
pub struct Entry {
    key: Option<String>,
}

fn not_the_owner() -> Response {
    let text = "This is the host's lobby, which opens from the link that `satrap serve` printed. To play, ask for a game's own link.";
    (StatusCode::FORBIDDEN, document::notice("By invitation", text)).into_response()
}

/// Runs what loads scripts or waits for a disk.
async fn aside<T: Send + 'static>(
    server: &Arc<Server>,
    work: impl FnOnce(&Server) -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let server = server.clone();
    spawn_blocking(move || work(&server)).await.map_err(|error| error.to_string())?
}

/// The owner's link sets a cookie, and then leaves the address bar.
pub async fn home(server: Shared, Query(Entry { key }): Query<Entry>, headers: HeaderMap) -> Response {
    if key.is_some_and(|key| server.secrets.is_owner_key(&key)) {
        return (server.secrets.owners_cookie(server.guard.is_secure(&headers)), Redirect::to("/")).into_response();
    }
    if !server.secrets.is_owner(&headers) {
        return not_the_owner();
    }
    let cards = aside(&server, |server| Ok(server.catalogue.cards())).await.unwrap_or_default();
    lobby::home(&cards, &server.directory.all(), &server.guard, &server.secrets.form_token()).into_response()
}

async fn offer_of(server: &Arc<Server>, game: String) -> Result<Offer, Response> {
    let offer = aside(server, move |server| server.catalogue.offer(&game)).await;
    offer.map_err(|cause| {
        (StatusCode::NOT_FOUND, document::notice("That game cannot be started", &cause)).into_response()
    })
}

pub async fn offer(server: Shared, Path(game): Path<String>, headers: HeaderMap) -> Result<Response, Response> {
    if !server.secrets.is_owner(&headers) {
        return Err(not_the_owner());
    }
    let offer = offer_of(&server, game).await?;
    Ok(lobby::offer(&offer, &Wishes::usual(&offer, server.secrets.form_token()), None).into_response())
}

/// A form that is sent twice makes one world.
pub async fn found(
    server: Shared,
    Path(game): Path<String>,
    headers: HeaderMap,
    Form(wishes): Form<Wishes>,
) -> Result<Response, Response> {
    if !server.secrets.is_owners_form(&headers, wishes.get("token")) {
        return Err(not_the_owner());
    }
    let (offer, server) = (offer_of(&server, game).await?, server.0);
    // As a task, it is finished even if the browser gives up on this request for a second one.
    let founding = tokio::spawn(async move {
        let (mut founded, nonce) = (server.founded.lock().await, wishes.get("nonce"));
        if let Some((_, address)) = founded.iter().find(|(known, _)| known == nonce) {
            return Redirect::to(address).into_response();
        }
        match make(&server, &offer, &wishes).await {
            Ok(address) => {
                founded.push((nonce.to_owned(), address.clone()));
                Redirect::to(&address).into_response()
            }
            Err(cause) => {
                (StatusCode::UNPROCESSABLE_ENTITY, lobby::offer(&offer, &wishes, Some(&cause))).into_response()
            }
        }
    });
    founding.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// Returns the new world's address.
async fn make(server: &Arc<Server>, offer: &Offer, wishes: &Wishes) -> Result<String, String> {
    server.directory.need_room()?;
    let served = server.served.as_ref().ok_or("The server has no data folder to keep worlds in.")?;
    let (game, flags, path) = (offer.card.name.clone(), wishes.flags(offer)?, served.new_world(wishes.world()?));
    let (owner, file) = (wishes.get("owner").trim().to_owned(), path.clone());
    let words = ["satrap", "host", &game, &path.to_string_lossy(), "--admin", &owner].map(str::to_owned);
    let command = shlex::try_join(words.iter().chain(&flags).map(String::as_str)).unwrap_or_default();
    aside(server, move |server| server.catalogue.found(&game, &flags, &file, &owner)).await?;
    let world = server.directory.open(&path, true, &server.secrets).await?;
    report(&format!("{command}\n{}: {}", world.name, server.guard.link(&world.address())));
    let has_friends = world.facade().summary.vacancies > 0;
    Ok(world.address() + if has_friends { "#~players" } else { "" })
}

pub async fn put_away(
    server: Shared,
    Path(slug): Path<String>,
    headers: HeaderMap,
    Form(wishes): Form<Wishes>,
) -> Response {
    if !server.secrets.is_owners_form(&headers, wishes.get("token")) {
        return not_the_owner();
    }
    let Some((world, served)) = server.directory.find(&slug).filter(|world| world.is_kept).zip(server.served.clone())
    else {
        return worlds::nowhere().await;
    };
    let path = world.path.clone();
    let moved = aside(&server, move |server| {
        server.directory.close(&world);
        served.put_away(&world.path).map_err(|halt| halt.to_string())
    });
    match moved.await {
        Ok(place) => {
            let again = format!("To play it again: satrap serve {}", crate::play::quoted(&place.to_string_lossy()));
            document::notice("The game is put away", &again).into_response()
        }
        Err(cause) => {
            let _ = server.directory.open(&path, true, &server.secrets).await;
            (StatusCode::CONFLICT, document::notice("The game cannot be put away", &cause)).into_response()
        }
    }
}
