//! A server in this process, on loopback, and a socket to it.

use std::net::TcpStream;
use std::sync::LazyLock;
use std::time::Duration;

use tungstenite::Message;

const WORLD: &[u8] = include_bytes!("../../tests/fixtures/ocean-2.world");
/// Its answer shows that all before it has been heard.
const LAST: &str = r#"{"mask": "the last word"}"#;

/// Where `fuzz/run` sends standard output, on which the server gives its world's address.
const OUTPUT: &str = "../output";

/// The address, without its scheme.
static ADDRESS: LazyLock<String> = LazyLock::new(|| {
    std::fs::write("sea.world", WORLD).unwrap();
    let arguments = ["satrap", "serve", "sea.world", "--listen", "127.0.0.1:0"].map(std::ffi::OsString::from);
    std::thread::spawn(move || panic!("the server ended with {:?}", satrap::run(arguments)));
    loop {
        std::thread::sleep(Duration::from_millis(50));
        let output = std::fs::read_to_string(OUTPUT).unwrap();
        if let Some((_, address)) = output.lines().next().and_then(|line| line.split_once("http://")) {
            break address.to_owned();
        }
    }
});

/// Sends each line as a message, and waits until the server has dealt with them or has hung up.
pub fn converse(text: &str) {
    let stream = TcpStream::connect(ADDRESS.split('/').next().unwrap()).unwrap();
    stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(Duration::from_secs(20)))).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://{}/socket", *ADDRESS), stream).unwrap();
    for line in text.lines().take(30).chain([LAST]) {
        let _ = socket.send(Message::text(line));
    }
    while socket.read().is_ok_and(|message| !message.to_text().is_ok_and(|text| text.contains("the last word"))) {}
}
