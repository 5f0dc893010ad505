//! Carrying messages between one socket and a world's keeper.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::Extension;
use axum::extract::Path;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header::ORIGIN;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use governor::{Quota, RateLimiter};
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::directory::World;
use super::guard::Client;
use super::keeper::{Arrival, Credentials, Job};
use super::listener::Peer;
use super::{Shared, worlds};
use crate::storage::text::MAX_LINE;

/// Room for the longest line, with every character escaped.
const MAX_MESSAGE: usize = 7 * MAX_LINE;
const BUFFER: usize = 4 << 10;
/// Messages that may wait for a client that reads slowly, before it is cut off.
const OUTBOX: usize = 256;
/// Requests that may wait for the keeper. More are not read, so that nobody can fill its queue.
const IN_FLIGHT: usize = 4;
/// A faster client is slowed down, and not refused.
const PACE: Quota = Quota::per_second(NonZeroU32::new(200).unwrap()).allow_burst(NonZeroU32::new(2_000).unwrap());
const TO_GREET: Duration = Duration::from_secs(10);
const TO_SEND: Duration = Duration::from_secs(30);
const PING_INTERVAL: Duration = Duration::from_secs(25);

pub async fn upgrade(
    server: Shared,
    Path(slug): Path<String>,
    (Extension(client), Extension(peer)): (Extension<Client>, Extension<Peer>),
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(world) = server.directory.find(&slug) else { return worlds::nowhere().await };
    let Some(place) = server.guard.sockets.take(client) else { return StatusCode::TOO_MANY_REQUESTS.into_response() };
    // Cookies count only where the guard has had an origin to check.
    let credentials = match headers.contains_key(ORIGIN) {
        true => Credentials {
            pass: server.secrets.pass(&headers, &world.address()),
            is_owner: world.is_kept && server.secrets.is_owner(&headers),
        },
        false => Credentials::default(),
    };
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE)
        .read_buffer_size(BUFFER)
        .write_buffer_size(BUFFER);
    upgrade.on_upgrade(move |socket| async move {
        static SOCKETS: AtomicU64 = AtomicU64::new(0);
        let id = SOCKETS.fetch_add(1, Ordering::Relaxed);
        relay(socket, id, &world, client, credentials).await;
        world.send(Job::Depart(id));
        drop((peer, place));
    })
}

/// The next message; `None` if the socket has closed, or has sent something that makes no sense.
async fn receive<T: DeserializeOwned>(socket: &mut WebSocket) -> Option<T> {
    loop {
        match socket.recv().await?.ok()? {
            Message::Text(text) => return serde_json::from_str(&text).ok(),
            Message::Ping(_) | Message::Pong(_) => {}
            _ => return None,
        }
    }
}

async fn relay(mut socket: WebSocket, id: u64, world: &World, client: Client, credentials: Credentials) -> Option<()> {
    let hello = timeout(TO_GREET, receive(&mut socket)).await.ok()??;
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
    world.send(Job::Arrive(Box::new(Arrival { socket: id, hello, client, credentials, outbox }))).then_some(())?;
    let (turns, pace) = (Arc::new(Semaphore::new(IN_FLIGHT)), RateLimiter::direct(PACE));
    let mut pings = tokio::time::interval_at(tokio::time::Instant::now() + PING_INTERVAL, PING_INTERVAL);
    loop {
        let message = tokio::select! {
            text = outgoing.recv() => Message::Text(text?),
            _ = pings.tick() => Message::Ping(Default::default()),
            request = receive(&mut socket) => {
                let (request, turn) = (request?, turns.clone().acquire_owned().await.ok()?);
                if !client.is_local() {
                    pace.until_ready().await;
                }
                world.send(Job::Request { socket: id, request, _turn: turn }).then_some(())?;
                continue;
            }
        };
        timeout(TO_SEND, socket.send(message)).await.ok()?.ok()?;
    }
}
