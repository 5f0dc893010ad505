//! The socket to a server, which is opened again when it breaks.

use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use tungstenite::http::{StatusCode, Uri};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{HandshakeError, Message, WebSocket};

use crate::host::wire::{Hello, Request, Response, SOCKET_PATH};

const TO_CONNECT: Duration = Duration::from_secs(10);
/// A server sends pings much more often than this.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// How long a command waits for a broken link to mend.
const PATIENCE: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("the connection is lost: {0}")]
    Broken(String),
    #[error("the server has restarted, or has forgotten this visit, so log in again")]
    Forgotten,
    #[error("the server's answer makes no sense. Is it of the same release as this program?")]
    Garbled,
}

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

pub struct Link {
    address: Uri,
    socket: Option<Socket>,
    hello: Hello,
    /// What the command that is under way last asked for.
    unanswered: Option<Request>,
}

fn broken(cause: impl std::fmt::Display) -> Lost {
    Lost::Broken(cause.to_string())
}

impl Link {
    pub fn open(page: &str, attended: bool) -> Result<Self, String> {
        let page = page.split(['#', '?']).next().unwrap_or_default().trim_end_matches('/');
        let (scheme, rest) = page.split_once("://").unwrap_or_default();
        let scheme = if scheme.eq_ignore_ascii_case("https") { "wss" } else { "ws" };
        let address = format!("{scheme}://{rest}{SOCKET_PATH}").parse().map_err(|_| "that is not an address")?;
        crate::host::wire::prepare_tls();
        let mut link = Self { address, socket: None, hello: Hello { attended, ..Hello::default() }, unanswered: None };
        match link.connect() {
            Ok(()) => Ok(link),
            Err(Lost::Broken(cause)) => Err(cause),
            Err(lost) => Err(lost.to_string()),
        }
    }

    fn dial(&self) -> Result<Socket, Lost> {
        let port = self.address.port_u16().unwrap_or(if self.address.scheme_str() == Some("wss") { 443 } else { 80 });
        let host = self.address.host().unwrap_or_default().trim_matches(['[', ']']);
        let mut tries =
            (host, port).to_socket_addrs().map_err(broken)?.map(|to| TcpStream::connect_timeout(&to, TO_CONNECT));
        let first = tries.next().ok_or_else(|| broken("no machine has that name"))?;
        let stream = first.or_else(|error| tries.flatten().next().ok_or(error)).map_err(broken)?;
        stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(LONGEST_SILENCE))).map_err(broken)?;
        match tungstenite::client_tls(&self.address, stream) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => Err(match refusal.status() {
                StatusCode::NOT_FOUND => broken("there is no world at that address"),
                StatusCode::MISDIRECTED_REQUEST => {
                    broken("the server was not started with that name as its --public-url")
                }
                status => broken(format!("the server answered {status}")),
            }),
            Err(error) => Err(broken(error)),
        }
    }

    fn connect(&mut self) -> Result<(), Lost> {
        self.socket = Some(self.dial()?);
        self.send(serde_json::to_string(&self.hello).map_err(broken)?)?;
        let Response::Welcome { key, is_resumed } = self.receive()? else { return Err(Lost::Garbled) };
        if self.hello.key.replace(key).is_some() && !is_resumed {
            (self.hello.seen, self.unanswered) = (0, None);
            return Err(Lost::Forgotten);
        }
        Ok(())
    }

    fn send(&mut self, text: String) -> Result<(), Lost> {
        let sent = self.socket.as_mut().ok_or_else(|| broken("it is closed"))?.send(text.into());
        sent.map_err(broken).inspect_err(|_| self.socket = None)
    }

    fn receive(&mut self) -> Result<Response, Lost> {
        loop {
            let read = self.socket.as_mut().ok_or_else(|| broken("it is closed"))?.read();
            if let Message::Text(text) = read.map_err(broken).inspect_err(|_| self.socket = None)? {
                return serde_json::from_str(&text).map_err(|_| Lost::Garbled);
            }
        }
    }

    /// The next step of the command that is under way.
    pub fn next_step(&mut self) -> Result<Response, Lost> {
        let response = self.receive()?;
        if let Response::Done { number, .. } | Response::Ask { number, .. } | Response::More { number, .. } = response {
            (self.hello.seen, self.unanswered) = (number, None);
        }
        Ok(response)
    }

    /// Sends a request, if there is one, and waits for the next step, through as many connections as that takes.
    pub fn exchange(&mut self, request: Option<Request>) -> Result<Response, Lost> {
        self.unanswered = request;
        let mut broke_at = None;
        loop {
            match self.try_exchange() {
                Err(Lost::Broken(_)) if broke_at.get_or_insert_with(Instant::now).elapsed() < PATIENCE => {
                    std::thread::sleep(RETRY_PAUSE)
                }
                // Its answer must not be taken for that of the next command.
                Err(lost @ Lost::Broken(_)) => {
                    self.hello.key = Some(String::new());
                    return Err(lost);
                }
                result => return result,
            }
        }
    }

    fn try_exchange(&mut self) -> Result<Response, Lost> {
        if self.socket.is_none() {
            self.connect()?;
        }
        let text = self.unanswered.as_ref().map(serde_json::to_string).transpose().map_err(broken)?;
        text.map(|text| self.send(text)).transpose()?;
        self.next_step()
    }

    /// Asks something that changes nothing. Mending the link is left to the next command.
    pub fn inquire(&mut self, request: &Request) -> Option<Response> {
        if self.socket.is_none() {
            return matches!(request, Request::Poll).then(|| Response::Polled(self.dial().is_ok()));
        }
        self.send(serde_json::to_string(request).ok()?).and_then(|()| self.receive()).ok()
    }

    pub fn leave(&mut self) {
        let _ = serde_json::to_string(&Request::Leave).map(|text| self.send(text));
        let _ = self.socket.take().map(|mut socket| socket.close(None));
    }
}
