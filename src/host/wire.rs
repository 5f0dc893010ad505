//! What a server and its clients say to each other over a socket, as JSON. `docs/serving.md` describes it.
//!
//! Whatever a command says is numbered, and kept for a while. A client that comes back names the last that it saw,
//! and gives its unanswered command again under the same token, so nothing is lost and nothing is done twice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::play::{Field, Manner, Message, Progress, Reply};
use crate::script::output::Block;
use crate::script::picture::Picture;

/// What follows a world's address to make that of its socket.
pub const SOCKET_PATH: &str = "/socket";
/// How many of the log's messages come with each scene.
pub const RECENT_MESSAGES: usize = 16;

/// Chooses the cryptography for connections that this program opens by HTTPS.
#[expect(
    deprecated,
    reason = "ring has no post-quantum ciphers, but the provider that has them is far slower to build"
)]
pub fn prepare_tls() {
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// A client's first message.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// From an earlier welcome, to go on as that visitor.
    pub key: Option<String>,
    pub seen: u64,
    /// A browser's first page. A terminal has none.
    pub page: Option<String>,
    /// Whether a person can be asked questions.
    pub attended: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Order {
        token: String,
        order: Order,
    },
    /// To the question of this number. `None` backs out.
    Answer {
        number: u64,
        text: Option<String>,
    },
    /// Stops a long command.
    Stop,
    /// Turns to a page.
    Watch(String),
    /// Asks for help with a half-typed line.
    Assist(String),
    /// Asks for a line without its secrets.
    Mask(String),
    /// Asks for the log's messages.
    Recall,
    /// Asks whether there is news.
    Poll,
    Leave,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Line(String),
    /// The start of a line, and what a form has for each of its other arguments.
    Form(String, Vec<String>),
    Key(String),
}

/// What a terminal is sent. A browser is sent the first and the last four too.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Welcome { key: String, is_resumed: bool },
    Done { number: u64, reply: Reply, has_quit: bool, scene: Box<Scene> },
    Ask { number: u64, output: Vec<Block>, field: Field, screen: Option<Picture> },
    More { number: u64, progress: Progress, scene: Box<Scene> },
    Assistance(Assistance),
    Masked(String),
    Recalled(Vec<Message>),
    Polled(bool),
}

/// All that a terminal draws between two commands.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scene {
    pub seat: Seat,
    pub prompt: String,
    pub is_waiting: bool,
    pub status: Result<Vec<(String, Value)>, String>,
    pub manner: Manner,
    /// Present in key mode.
    pub keys: Option<KeyScene>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct KeyScene {
    pub hint: String,
    /// The line of each key, and whether it is whole as it is.
    pub lines: BTreeMap<String, (String, bool)>,
    pub screen: Result<Option<Picture>, String>,
    pub sidebar: Result<Vec<Block>, String>,
    pub messages: Vec<Message>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Assistance {
    pub line: String,
    /// Where the last word starts, and what it could become.
    pub completions: Option<(usize, Vec<String>)>,
    pub hint: Option<String>,
    pub secret_start: Option<usize>,
    pub wanted: Option<Field>,
}
