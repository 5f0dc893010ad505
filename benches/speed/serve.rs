//! A served world of 1,000 countries, with 500 browsers that each give a command a second and have a page drawn.
//! It ends with a kill, after which every command that was answered must be found in the file.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::WebSocket;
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
    /// What the status bar says.
    turns_shown: i64,
}

/// Milliseconds from when a command was due.
struct Timing {
    second: u32,
    answered: f64,
    /// For one that uses a turn: until the page shows that.
    drawn: Option<f64>,
}

impl Tab {
    fn open(url: &str, page: &str) -> Self {
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = tungstenite::client(format!("{}/socket", url.replacen("http", "ws", 1)), stream).unwrap();
        socket.send(json!({ "page": page }).to_string().into()).unwrap();
        Self { socket, orders: 0, turns_shown: 0 }
    }

    fn read(&mut self) -> Option<String> {
        let text = self.socket.read().ok()?.into_text().unwrap_or_default().to_string();
        let turns = text.split_once("<dt>Turns</dt><dd>").and_then(|(_, rest)| rest.split('<').next()?.parse().ok());
        self.turns_shown = turns.unwrap_or(self.turns_shown);
        Some(text)
    }

    /// Waits for the reply. `None` once the server has gone.
    fn run(&mut self, line: &str) -> Option<()> {
        self.orders += 1;
        let token = self.orders.to_string();
        self.socket.send(json!({ "order": { "token": token, "order": { "line": line } } }).to_string().into()).ok()?;
        loop {
            let text = self.read()?;
            let said =
                text.starts_with(r#"{"said""#).then(|| serde_json::from_str::<Value>(&text).unwrap()["said"].take());
            if let Some(said) = said.filter(|said| said["token"] == *token && !said["outcome"].is_null()) {
                assert_eq!(said["outcome"], "ok", "{line}: {said}");
                return Some(());
            }
        }
    }

    /// Each command's timing, and the turns that were used.
    fn play(&mut self, number: usize, start: Instant) -> (Vec<Timing>, i64) {
        let mail = format!("mail send {} Greetings", PLAYERS + 1 + (number + 1) % PLAYERS);
        let orders = ["cash 1", "finance", "farm 1", &mail, "scores"];
        let (mut times, mut turns) = (Vec::new(), 0);
        for (second, order) in (0..).zip(orders.iter().cycle().skip(number / PAGES.len())) {
            let due = start + Duration::from_secs_f64(f64::from(second) + number as f64 / PLAYERS as f64);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let (is_work, before) = (WORK.iter().any(|work| order.starts_with(work)), self.turns_shown);
            let Some(()) = self.run(order) else { break };
            let answered = due.elapsed().as_secs_f64() * 1e3;
            turns += i64::from(is_work);
            // A heartbeat gives turns, so from then on their number proves nothing.
            let is_watched = is_work && second < HEARTBEAT_AT - 1;
            while is_watched && self.turns_shown == before && self.read().is_some() {}
            times.push(Timing { second, answered, drawn: is_watched.then(|| due.elapsed().as_secs_f64() * 1e3) });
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

fn report_spread(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    report(&format!("{what}, median"), times[times.len() / 2], "ms");
    report("  99th percentile", times[times.len() * 99 / 100], "ms");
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
    // Each page then shows the turns that the heartbeat gave.
    tabs.iter_mut().for_each(|tab| tab.run("tax 35").unwrap());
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
    let (usual, during): (Vec<&Timing>, Vec<_>) =
        played.iter().flat_map(|(times, _)| times).partition(|timing| timing.second < HEARTBEAT_AT);
    report_spread("a command, with 500 players active", usual.iter().map(|timing| timing.answered).collect());
    report_spread("until its page shows a turn used", usual.iter().filter_map(|timing| timing.drawn).collect());
    report("the slowest around a heartbeat", during.iter().map(|timing| timing.answered).fold(0.0, f64::max), "ms");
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
