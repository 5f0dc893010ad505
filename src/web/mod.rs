//! `satrap serve`: worlds for browsers and for distant terminals. `docs/serving.md` describes it.
//!
//! Each world has a thread of its own, its [`keeper`], so that one world's fault or endless loop stalls no other.
//! Sockets and HTTP run on tokio, and only pass messages to the keepers.

mod assets;
mod catalogue;
mod directory;
mod faults;
mod guard;
mod hashing;
mod html;
mod keeper;
mod listener;
mod lobby;
mod secrets;
mod socket;
mod webhook;
mod worlds;

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use tokio::signal::unix::{SignalKind, signal};

pub use self::catalogue::{Card, Catalogue, Choice, Offer, Setting};
use self::directory::Directory;
use self::faults::report;
use self::guard::Guard;
pub use self::guard::PublicUrl;
use self::secrets::Secrets;
use crate::host::Compile;
use crate::host::wire::SOCKET_PATH;
use crate::script::meter::STACK_SIZE;
use crate::script::output::printable;
use crate::storage::Served;

const MAX_BODY: usize = 16 << 10;
/// For hashing passwords and making worlds.
const BLOCKING_THREADS: usize = 8;

pub struct Config {
    /// Served besides those of the data folder.
    pub worlds: Vec<PathBuf>,
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    /// Whether a webhook may be on this machine or its private network.
    pub allows_local_webhooks: bool,
    pub compile: Compile,
    pub catalogue: Box<dyn Catalogue>,
}

/// All that requests share.
struct Server {
    guard: Guard,
    secrets: Secrets,
    directory: Directory,
    catalogue: Box<dyn Catalogue>,
    /// Missing if the data folder cannot be used, and the lobby then makes no worlds.
    served: Option<Served>,
    founded: lobby::Founded,
}

type Shared = axum::extract::State<Arc<Server>>;

/// Serves until the program is told to end.
pub fn serve(config: Config) -> Result<(), String> {
    // Making a world runs scripts.
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.enable_all().thread_stack_size(STACK_SIZE).max_blocking_threads(BLOCKING_THREADS).build();
    runtime.map_err(|error| format!("cannot start the server: {error}."))?.block_on(run(config))
}

async fn run(config: Config) -> Result<(), String> {
    crate::host::wire::prepare_tls();
    let (listener, address) = listener::bind(config.listen)?;
    let found = Served::find().and_then(|served| Ok((served.secret()?, served)));
    let found = found.inspect_err(|cause| {
        report(&format!("warning: {cause} The lobby can start no games, and links last only until the server stops."))
    });
    let (secret, served) = found.map_or_else(|_| (rand::random(), None), |(secret, served)| (secret, Some(served)));
    let server = Arc::new(Server {
        guard: Guard::new(address, config.public_url),
        secrets: Secrets::new(secret),
        directory: Directory::new(config.compile, config.allows_local_webhooks),
        catalogue: config.catalogue,
        served,
        founded: Default::default(),
    });
    let [mut interrupt, mut terminate] = ending_signals().map_err(|error| format!("cannot catch signals: {error}."))?;
    let opened = open_worlds(&server, &config.worlds).await;
    if opened.is_ok() {
        tokio::select! {
            () = listener::accept(listener, routes(&server)) => {}
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
    server.directory.close_all();
    opened
}

fn ending_signals() -> std::io::Result<[tokio::signal::unix::Signal; 2]> {
    Ok([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?])
}

/// Prints a line for each world, and then the lobby's. A world of the data folder that cannot be opened is left out.
async fn open_worlds(server: &Server, named: &[PathBuf]) -> Result<(), String> {
    let kept = server.served.iter().flat_map(Served::worlds);
    let mut lines = Vec::new();
    let is_kept = |path: &PathBuf| {
        server.served.as_ref().zip(path.canonicalize().ok()).is_some_and(|(served, path)| served.owns(&path))
    };
    for (path, is_named) in named.iter().map(|path| (path.clone(), true)).chain(kept.map(|path| (path, false))) {
        match server.directory.open(&path, is_kept(&path), &server.secrets).await {
            Ok(world) => {
                lines.push(format!("{} ({}): {}", world.name, world.facade().game, server.guard.link(&world.address())))
            }
            Err(cause) if !is_named => report(&format!("warning: cannot serve {}: {cause}", path.display())),
            Err(cause) => return Err(format!("cannot serve {}: {cause}", path.display())),
        }
    }
    lines.dedup();
    lines.push(format!(
        "The lobby, for you alone: {}",
        server.guard.link(&format!("/?key={}", server.secrets.owner_key()))
    ));
    let _ = writeln!(std::io::stdout(), "{}", printable(&lines.join("\n")));
    server.guard.caution().into_iter().for_each(report);
    Ok(())
}

fn routes(server: &Arc<Server>) -> Router {
    Router::new()
        .route("/", get(lobby::home))
        .route("/new/{game}", get(lobby::offer).post(lobby::found))
        .route("/w/{world}", get(worlds::page))
        .route("/w/{world}/", get(worlds::page))
        .route("/w/{world}/theme.css", get(worlds::theme))
        .route("/w/{world}/emblem.svg", get(worlds::emblem))
        .route("/w/{world}/session", post(worlds::keep_session))
        .route("/w/{world}/put-away", post(lobby::put_away))
        .route(&format!("/w/{{world}}{SOCKET_PATH}"), get(socket::upgrade))
        .route("/assets/{*file}", get(assets::file))
        .fallback(worlds::nowhere)
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(axum::middleware::from_fn_with_state(server.clone(), guard::check))
        .with_state(server.clone())
}
