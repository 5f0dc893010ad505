//! A served world of 1,000 countries, with 500 browsers that each give a command a second and have a page drawn.
//! It ends with a kill, after which every command that was answered must be found in the file.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};
use wait4::Wait4;

use crate::measure::{BINARY, report, run_in};

const PLAYERS: usize = 500;
const SECONDS: u32 = 40;
/// The administrator has a heartbeat played this many seconds in.
const HEARTBEAT_AT: u32 = 35;
const PAGES: [&str; 5] = ["", "buildings", "scores", "market", "mail"];
/// Each that starts so uses a turn.
const WORK: [&str; 2] = ["cash", "farm"];

struct Tab {
    socket: WebSocket<TcpStream>,
    orders: u32,
}

impl Tab {
    fn open(url: &str, page: &str) -> Self {
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = tungstenite::client(format!("{}/socket", url.replacen("http", "ws", 1)), stream).unwrap();
        socket.send(json!({ "page": page }).to_string().into()).unwrap();
        Self { socket, orders: 0 }
    }

    /// Waits for the reply, which follows the page. `None` once the server has gone.
    fn run(&mut self, line: &str) -> Option<()> {
        self.orders += 1;
        let token = self.orders.to_string();
        self.socket.send(json!({ "order": { "token": token, "order": { "line": line } } }).to_string().into()).ok()?;
        loop {
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            let said =
                text.starts_with(r#"{"said""#).then(|| serde_json::from_str::<Value>(&text).unwrap()["said"].take());
            if let Some(said) = said.filter(|said| said["token"] == *token && !said["outcome"].is_null()) {
                assert_eq!(said["outcome"], "ok", "{line}: {said}");
                return Some(());
            }
        }
    }

    /// Each command's second and milliseconds, and the turns that were used. Times count from when a command was due.
    fn play(&mut self, number: usize, start: Instant) -> (Vec<(u32, f64)>, i64) {
        let mail = format!("mail send {} Greetings", PLAYERS + 1 + (number + 1) % PLAYERS);
        let orders = ["cash 1", "finance", "farm 1", &mail, "scores"];
        let (mut times, mut turns) = (Vec::new(), 0);
        for (second, order) in (0..).zip(orders.iter().cycle().skip(number / PAGES.len())) {
            let due = start + Duration::from_secs_f64(f64::from(second) + number as f64 / PLAYERS as f64);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let Some(()) = self.run(order) else { break };
            times.push((second, due.elapsed().as_secs_f64() * 1e3));
            turns += i64::from(WORK.iter().any(|work| order.starts_with(work)));
        }
        (times, turns)
    }
}

fn serve(folder: &Path) -> (Child, String) {
    let mut command = Command::new(BINARY);
    command
        .args(["serve", "world", "--listen", "127.0.0.1:0"])
        .current_dir(folder)
        .env("HOME", folder)
        .env_remove("XDG_DATA_HOME");
    let (mut server, mut line) = (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
    BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (server, line.split_whitespace().last().unwrap().to_owned())
}

/// The turns that each player has, as a fresh process reads them from the file.
fn turns_left(folder: &Path) -> Vec<i64> {
    let logins: String = (0..PLAYERS).map(|number| format!("login player{number} long-enough\n")).collect();
    let output = run_in(folder, &["join", "world", "--json"], &logins).output;
    output
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["status"]["turns"].as_i64().unwrap())
        .collect()
}

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, rivals) = (scratch.path(), format!("--rivals={PLAYERS}"));
    run_in(folder, &["host", "ocean", "world", "--admin=root", "--seed=1", "--clock=manual", &rivals], "rootword\n");
    let (mut server, url) = serve(folder);
    let mut tabs: Vec<Tab> = (0..PLAYERS).map(|number| Tab::open(&url, PAGES[number % PAGES.len()])).collect();
    for (number, tab) in tabs.iter_mut().enumerate() {
        tab.run(&format!("register player{number} long-enough"))
            .and_then(|()| tab.run(&format!("country new Land{number}")))
            .unwrap();
    }
    let mut root = Tab::open(&url, "~account");
    root.run("login root rootword").and_then(|()| root.run("wait 1")).unwrap();
    let start = Instant::now() + Duration::from_secs(3);
    let played: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            tabs.iter_mut().enumerate().map(|(number, tab)| scope.spawn(move || tab.play(number, start))).collect();
        let wait_until = |second: u32| {
            std::thread::sleep((start + Duration::from_secs(second.into())).saturating_duration_since(Instant::now()))
        };
        wait_until(HEARTBEAT_AT);
        root.run("wait 1").unwrap();
        wait_until(SECONDS);
        server.kill().unwrap();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let (mut usual, during): (Vec<(u32, f64)>, Vec<_>) =
        played.iter().flat_map(|(times, _)| times).partition(|(second, _)| *second < HEARTBEAT_AT);
    usual.sort_by(|one, other| one.1.total_cmp(&other.1));
    report("a command and its page, with 500 players active, median", usual[usual.len() / 2].1, "ms");
    report("the same, 99th percentile", usual[usual.len() * 99 / 100].1, "ms");
    report("the slowest around a heartbeat", during.iter().map(|(_, time)| *time).fold(0.0, f64::max), "ms");
    report("the server's peak memory", server.wait4().unwrap().rusage.maxrss as f64 / 1e6, "MB");
    // All began alike. A command that was under way at the kill may have been kept without an answer.
    let granted: Vec<i64> = turns_left(folder).iter().zip(&played).map(|(left, (_, used))| left + used).collect();
    let usual_grant = crate::measure::median(granted.iter().map(|&turns| turns as f64)) as i64;
    report(
        "answered commands that the kill lost",
        granted.iter().map(|turns| (turns - usual_grant).max(0)).sum::<i64>() as f64,
        "",
    );
}
