//! What is sent to one guest. Numbered messages are kept for a while, in case their socket breaks.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use tokio::sync::mpsc::Sender;

/// The oldest are dropped past either limit, though never the last.
const MOST_KEPT: usize = 100;
const MOST_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Outbox {
    /// With the socket's number.
    socket: Option<(u64, Sender<Utf8Bytes>)>,
    kept: VecDeque<(u64, Utf8Bytes)>,
    bytes: usize,
    count: u64,
}

fn encode(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).unwrap_or_default().into()
}

impl Outbox {
    pub fn socket(&self) -> Option<u64> {
        self.socket.as_ref().map(|(socket, _)| *socket)
    }

    pub fn attach(&mut self, socket: Option<(u64, Sender<Utf8Bytes>)>) {
        self.socket = socket;
    }

    /// Whether the client has read enough for a long command to go on.
    pub fn has_room(&self) -> bool {
        self.socket.as_ref().is_none_or(|(_, sender)| sender.capacity() + 2 > sender.max_capacity())
    }

    /// The number of the latest numbered message.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.transmit(encode(message));
    }

    /// Sends a message that is made for the next number, and keeps it.
    pub fn send_numbered<Message: Serialize>(&mut self, message: impl FnOnce(u64) -> Message) {
        self.count += 1;
        let text = encode(&message(self.count));
        self.bytes += text.len();
        while self.kept.len() >= MOST_KEPT || self.bytes > MOST_BYTES {
            let Some((_, oldest)) = self.kept.pop_front() else { break };
            self.bytes -= oldest.len();
        }
        self.kept.push_back((self.count, text.clone()));
        self.transmit(text);
    }

    /// Sends again what follows a number.
    pub fn repeat_after(&mut self, seen: u64) {
        let missed: Vec<Utf8Bytes> =
            self.kept.iter().filter(|(number, _)| *number > seen).map(|(_, text)| text.clone()).collect();
        missed.into_iter().for_each(|text| self.transmit(text));
    }

    pub fn forget(&mut self) {
        (self.kept, self.bytes) = Default::default();
    }

    /// A client that has stopped reading is cut off, and can come back for what it missed.
    fn transmit(&mut self, text: Utf8Bytes) {
        self.socket.take_if(|(_, sender)| sender.try_send(text).is_err());
    }
}
