//! `satrap host`, `join` and `restore`: making a shared world, entering one, and putting a backup in its place.

use std::io::IsTerminal;
use std::path::Path;

use clap::{Arg, Command};

use crate::host::{self, Founder};
use crate::kernel::world::SeatState;
use crate::play::{is_bot, quoted};
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::{self, switch, valued};
use crate::shell::invocation::Invocation;
use crate::shell::runner::Runner;
use crate::shell::{start, terminal};
use crate::storage::text::Lines;
use crate::storage::world_file::WorldFile;

pub(super) fn world_argument() -> Arg {
    Arg::new("world_file").value_name("WORLD").required(true).help("The world's file")
}

pub fn host_command() -> Command {
    let admin = valued("admin", "NAME", "The first administrator, whose password is read from standard input");
    Command::new("host")
        .about("Make a world that several people share")
        .override_usage("satrap host GAME WORLD --admin NAME [OPTIONS]")
        .after_help(super::games_flags_note("host"))
        .args([super::game_argument(), world_argument(), admin.required(true)])
        .args([
            flags::seats("Who plays: human, an AI's name, or a .rhai file"),
            switch("json", "Print the result as JSON"),
        ])
        .args(flags::named(&["seed", "theme", "mod", "load"]))
}

pub fn join_command() -> Command {
    Command::new("join")
        .about("Enter a shared world")
        .arg(world_argument().help("The world's file, or its address on a server"))
        .args(flags::of_output())
}

pub fn restore_command() -> Command {
    let backup = Arg::new("backup").value_name("BACKUP").required(true).help("What `world backup` wrote");
    Command::new("restore")
        .about("Put a backup in a shared world's place, and keep that world")
        .args([backup, world_argument()])
}

pub fn host(arguments: &[String]) -> Result<bool, Failure> {
    let mut invocation = super::parse_with_pages(host_command(), arguments)?;
    let [path, admin] = ["world_file", "admin"].map(|name| invocation.value::<String>(name).unwrap_or_default());
    host::checked_login(&admin)?;
    if Path::new(&path).exists() {
        return Err(Failure::Usage(format!("{path} exists, and is left as it is. To play in it: satrap join {path}")));
    }
    let mut console = Console::standard(&invocation.matches, false);
    seat_people(&mut invocation);
    let runner = open_for_hosting(&mut invocation)?;
    let password = read_password(&admin)?;
    for note in host::create(path.as_ref(), runner.table(), &Founder { name: &admin, password: Some(&password) })? {
        console.complain(&format!("warning: {note}"))?;
    }
    match console.json {
        true => console.write_json(&serde_json::json!({ "world": path, "admin": admin }))?,
        false => console
            .say(format!("Made {path}, with {admin} as its administrator. To play: satrap join {}", quoted(&path)))?,
    }
    host::advice(&password).filter(|_| !console.json).map(|advice| console.say(advice)).transpose()?;
    Ok(console.flush().map(|()| true)?)
}

/// The game that a new world begins with.
pub(super) fn open_for_hosting(invocation: &mut Invocation) -> Result<Runner, Failure> {
    if invocation.setup.players.iter().any(|player| is_bot(player)) {
        return Err(Failure::Usage("a shared world never starts a program, so it cannot seat `cmd:` players.".into()));
    }
    invocation.setup.is_shared = true;
    let (runner, _) = invocation.open()?;
    if runner.table().seating().humans() == 0 {
        return Err(Failure::Usage("a shared world needs at least one `human` seat.".into()));
    }
    Ok(runner)
}

/// Unless seats were named, a game that is played by turns has a person in each of its usual ones.
fn seat_people(invocation: &mut Invocation) {
    let (about, players) = (&invocation.rules.manifest.about, &mut invocation.setup.players);
    if players.is_empty() && !about.drop_in && invocation.stored.is_none() {
        players.resize(about.players.len().max(about.seats.0), SeatState::HUMAN.into());
    }
}

fn read_password(admin: &str) -> Result<String, Failure> {
    let missing = || Failure::Usage(format!("give {admin}'s password as a line of standard input."));
    if !std::io::stdin().is_terminal() {
        let line = Lines::new(std::io::stdin()).next()?.and_then(Result::ok);
        return line.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).ok_or_else(missing);
    }
    terminal::guard()?;
    let password = terminal::read_secret(&format!("Password for {admin}: ")).ok_or_else(missing)?;
    match terminal::read_secret("Again: ") {
        Some(again) if again == password => Ok(password),
        _ => Err(Failure::Usage("the two passwords differ.".into())),
    }
}

pub fn join(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(join_command(), arguments)?;
    start::visit(matches.get_one::<String>("world_file").map_or("", String::as_str), &matches)
}

pub fn restore(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(restore_command(), arguments)?;
    let [backup, world] =
        ["backup", "world_file"].map(|name| matches.get_one::<String>(name).map_or("", String::as_str));
    let notes = WorldFile::restore(backup.as_ref(), world.as_ref());
    let notes = notes.map_err(|halt| Failure::Broken(format!("cannot restore {world}: {halt}")))?;
    let mut console = Console::plain(None);
    console
        .say([format!("Restored {world} from {backup}.")].into_iter().chain(notes).collect::<Vec<_>>().join("\n"))?;
    Ok(console.flush().map(|()| true)?)
}
