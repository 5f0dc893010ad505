//! A world's own addresses, apart from its socket.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::oneshot;

use super::html::{document, theme};
use super::keeper::Job;
use super::{Shared, assets};

pub async fn nowhere() -> Response {
    let page =
        document::notice("There is nothing here", "Check the link that you were given, or ask your host for it again.");
    (StatusCode::NOT_FOUND, page).into_response()
}

/// The frame that the socket then fills. It holds nothing that needs a login.
pub async fn page(server: Shared, Path(slug): Path<String>, headers: HeaderMap) -> Response {
    let Some(world) = server.directory.find(&slug) else { return nowhere().await };
    let frame = document::Frame {
        name: &world.name,
        address: &world.address(),
        facade: &world.facade(),
        link: &server.guard.link(&world.address()),
        is_private: server.guard.is_private(),
        is_owner: server.secrets.is_owner(&headers),
    };
    document::world(&frame).into_response()
}

pub async fn theme(server: Shared, Path(slug): Path<String>) -> Response {
    let Some(world) = server.directory.find(&slug) else { return nowhere().await };
    ([(CONTENT_TYPE, assets::CSS)], theme::style_sheet(&world.facade().palette)).into_response()
}

pub async fn emblem(server: Shared, Path(slug): Path<String>) -> Response {
    let Some(world) = server.directory.find(&slug) else { return nowhere().await };
    ([(CONTENT_TYPE, assets::SVG)], theme::favicon(&world.facade().palette).into_string()).into_response()
}

/// A socket cannot set a cookie. So once someone has logged in or out over one, their page posts its key here.
pub async fn keep_session(server: Shared, Path(slug): Path<String>, headers: HeaderMap, key: String) -> Response {
    let Some(world) = server.directory.find(&slug) else { return nowhere().await };
    let (answer, answered) = oneshot::channel();
    world.send(Job::Identify { key, answer });
    match answered.await {
        Ok(pass) => (
            server.secrets.players_cookie(&world.address(), pass, server.guard.is_secure(&headers)),
            StatusCode::NO_CONTENT,
        )
            .into_response(),
        Err(_) => StatusCode::FORBIDDEN.into_response(),
    }
}
