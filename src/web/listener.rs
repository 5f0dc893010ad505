//! Taking connections, as many as the server can bear and no more than a share for any one client.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};
use tower::Layer;

use super::guard::Client;

const MOST_CONNECTIONS: usize = 4_000;
const MOST_OF_ONE_CLIENT: usize = 100;
/// Room for the worlds' own files too.
const OPEN_FILES: u64 = 8_192;
const BACKLOG: u32 = 1_024;
const MAX_HEAD: usize = 32 << 10;
/// For a request's head, and so also for a connection that stands idle.
const PATIENCE: Duration = Duration::from_secs(15);
/// After a failure to accept, which usually means that no more files can be opened.
const PAUSE: Duration = Duration::from_millis(100);

/// Counts what each client has open.
#[derive(Clone, Default)]
pub struct Places(Arc<Mutex<HashMap<Client, usize>>>);

/// One of them, until it is dropped.
pub struct Place(Places, Client);

impl Places {
    pub fn take(&self, client: Client) -> Option<Place> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let has_share = client.is_local() || counts.get(&client).is_none_or(|&own| own < MOST_OF_ONE_CLIENT);
        (has_share && counts.values().sum::<usize>() < MOST_CONNECTIONS).then(|| {
            *counts.entry(client).or_default() += 1;
            Place(self.clone(), client)
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let Self(places, client) = self;
        let mut counts = places.0.lock().unwrap_or_else(PoisonError::into_inner);
        let others = counts.remove(client).unwrap_or(1) - 1;
        counts.extend((others > 0).then_some((*client, others)));
    }
}

/// The other end of a connection. A socket keeps this, and with it the connection's place.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    _place: Arc<Place>,
}

/// Also returns the address that it has, since port 0 picks one.
pub fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = current.map(|current| current.max(OPEN_FILES.min(maximum.unwrap_or(OPEN_FILES))));
    let _ = setrlimit(Resource::Nofile, Rlimit { current: wanted, maximum });
    let listen = || -> std::io::Result<(TcpListener, SocketAddr)> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        let bound = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, bound))
    };
    listen().map_err(|error| {
        format!("cannot listen on {address}: {}. Choose another with --listen.", crate::storage::cause(&error))
    })
}

pub async fn accept(listener: TcpListener, routes: Router) {
    let places = Places::default();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        let Some(place) = places.take(Client::at(from.ip())) else { continue };
        let _ = stream.set_nodelay(true);
        let service = Extension(Peer { address: from.ip(), _place: Arc::new(place) }).layer(routes.clone());
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEAD);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades());
    }
}
