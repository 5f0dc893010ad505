//! A server on a port of its own, and clients that speak to it as browsers do.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::common::finish;
use crate::{Player, World};

/// Only there so that a failure ends. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    child: Child,
    pub host: String,
    /// Each world's, and last the lobby's.
    pub paths: Vec<String>,
}

impl Server {
    pub fn start(world: &World, arguments: &str) -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        // With a public address, the port that was picked would not be printed.
        let port = if arguments.contains("--public-url") { port } else { 0 };
        let mut command = world.command(&format!("serve {arguments} --listen 127.0.0.1:{port}"));
        let log = std::fs::File::create(world.folder.path("server.log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let (mut host, mut paths) = (format!("127.0.0.1:{port}"), Vec::new());
        for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            let (authority, path) = line.split_once("://").unwrap().1.split_once('/').unwrap();
            host = if port == 0 { authority.to_owned() } else { host };
            paths.push(format!("/{path}"));
            if line.contains("lobby") {
                break;
            }
        }
        assert!(!paths.is_empty(), "{}", world.folder.read("server.log"));
        Self { child, host, paths }
    }

    pub fn url(&self) -> String {
        format!("http://{}{}", self.host, self.paths[0])
    }

    /// The replies to a command file, without the opening.
    pub fn visit(&self, world: &World, input: &str) -> Vec<Value> {
        finish(&mut world.command(&format!("join {} --json", self.url())), input).json().split_off(1)
    }

    pub fn enter(&self, world: &World, line: &str) -> Player {
        let mut player = Player::start(world.command(&format!("join {} --json", self.url())));
        player.ok(line.trim());
        player
    }

    /// `start` is the method and the path. The Host header is added unless `headers` has one.
    pub fn request(&self, start: &str, headers: &[&str], body: &str) -> Response {
        let host = format!("Host: {}", self.host);
        let host = headers.iter().all(|header| !header.starts_with("Host:")).then_some(host.as_str());
        let headers: String = headers.iter().copied().chain(host).map(|header| format!("{header}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let kind = "Content-Type: application/x-www-form-urlencoded";
        write!(
            stream,
            "{start} HTTP/1.1\r\n{headers}{kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut text = String::new();
        // A server that refuses a body may hang up on it.
        let _ = stream.read_to_string(&mut text);
        Response { status: text[9..12].parse().unwrap(), text }
    }

    pub fn origin(&self) -> String {
        format!("Origin: http://{}", self.host)
    }

    /// The status of the refusal, if the socket is refused.
    pub fn socket(&self, path: &str, headers: &[&str]) -> Result<WebSocket<TcpStream>, u16> {
        let mut request = format!("ws://{}{path}/socket", self.host).into_client_request().unwrap();
        for (name, value) in headers.iter().map(|header| header.split_once(": ").unwrap()) {
            request
                .headers_mut()
                .insert(name.parse::<tungstenite::http::HeaderName>().unwrap(), value.parse().unwrap());
        }
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(socket),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    /// A browser's tab on the first world's home page.
    pub fn tab(&self, headers: &[&str]) -> Tab {
        Tab::open(self.socket(&self.paths[0], &[&[self.origin().as_str()], headers].concat()).unwrap(), Value::Null, 0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Response {
    pub status: u16,
    pub text: String,
}

impl Response {
    #[track_caller]
    pub fn between(&self, before: &str, after: char) -> String {
        let found = self.text.split_once(before).unwrap_or_else(|| panic!("no {before} in {}", self.text));
        found.1.split(after).next().unwrap().to_owned()
    }

    /// The header that sends its cookie back.
    pub fn cookie(&self) -> String {
        format!("Cookie: {}", self.between("set-cookie: ", ';'))
    }
}

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    pub key: Value,
    /// Each region as it now stands.
    pub frame: Value,
    /// Every byte that it has been sent.
    pub heard: String,
}

impl Tab {
    pub fn open(socket: WebSocket<TcpStream>, key: Value, seen: u64) -> Self {
        let mut tab = Self { socket, key, frame: json!({}), heard: String::new() };
        tab.send(&json!({ "key": tab.key, "seen": seen, "page": "", "attended": true }));
        tab.key = tab.next("welcome")["key"].clone();
        tab
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    /// Reads on to the next message of a kind.
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            self.heard.push_str(&text);
            let message: Value = serde_json::from_str(&text).unwrap();
            self.frame.as_object_mut().unwrap().extend(message["frame"].as_object().cloned().unwrap_or_default());
            if let Some(content) = message.get(kind) {
                return content.clone();
            }
        }
    }

    /// Gives an order, and reads on to its end or its question.
    pub fn order(&mut self, token: &str, order: &Value) -> Value {
        self.send(&json!({ "order": { "token": token, "order": order } }));
        loop {
            let said = self.next("said");
            if said["token"] == token && said["progress"].is_null() {
                return said;
            }
        }
    }

    pub fn run(&mut self, line: &str) -> Value {
        self.order(&rand::random::<u64>().to_string(), &json!({ "line": line }))
    }

    /// Waits until a region holds some text.
    pub fn see(&mut self, region: &str, text: &str) -> &str {
        while !self.frame[region].as_str().is_some_and(|html| html.contains(text)) {
            self.next("frame");
        }
        self.frame[region].as_str().unwrap()
    }

    pub fn turn_to(&mut self, address: &str) -> &str {
        self.send(&json!({ "watch": address }));
        self.see("address", address);
        self.frame["page"].as_str().unwrap()
    }
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came to pass");
        std::thread::sleep(Duration::from_millis(50));
    }
}
