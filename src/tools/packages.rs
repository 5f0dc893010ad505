//! `satrap mod`: packing mods, and keeping them for use by name.

use std::path::Path;
use std::process::{Command as Process, Stdio};

use clap::{Arg, Command};

use crate::kernel::value::Value;
use crate::play::json;
use crate::script::output::{Block, Table};
use crate::script::package::{Package, check_name};
use crate::script::source::{MOD_FILE, shipped_mod, shipped_mods};
use crate::script::suggest::did_you_mean;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::switch;
use crate::shell::{mods, saves};
use crate::storage::{Bundle, Installed, archive, cause};

const SUBJECT: &str = "subject";

pub fn command() -> Command {
    let action = |name: &'static str, about: &'static str, subject: &'static str, help: &'static str| {
        Command::new(name).about(about).arg(Arg::new(SUBJECT).value_name(subject).required(true).help(help))
    };
    Command::new("mod").about("Pack, install, list or remove mods").subcommand_required(true).subcommands([
        action("pack", "Write a mod to NAME-VERSION.zip, to hand to others", "DIR", "The mod's folder"),
        action("install", "Keep a mod, so that --mod NAME finds it", "ZIP|DIR|GIT-URL", "Where the mod is"),
        Command::new("list").about("List the installed and the shipped mods").arg(switch("json", "Print JSON")),
        action("remove", "Remove an installed mod", "NAME", "The mod's name, as `satrap mod list` shows it"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let Some((action, matches)) = matches.subcommand() else { return Ok(false) };
    let subject = matches.try_get_one::<String>(SUBJECT).ok().flatten().map_or("", String::as_str);
    let mut console = Console::plain(None);
    match action {
        "pack" => console.say(pack(subject)?)?,
        "install" => console.say(install(subject)?)?,
        "remove" => console.say(remove(subject)?)?,
        _ if matches.get_flag("json") => console.write_json(&json::blocks(&[list()])[0])?,
        _ => console.show(&[list()])?,
    }
    Ok(console.flush().map(|()| true)?)
}

/// A mod that is named after its folder may have a name that no package can.
fn packed(bundle: &Bundle) -> Result<(Package, archive::Files), Failure> {
    let package = mods::describe(bundle)?;
    check_name(&package.name).map_err(|cause| Failure::Usage(format!("{cause} Give it a name in `mod(...)`.")))?;
    Ok((package, bundle.to_pack().map_err(Failure::Broken)?))
}

fn pack(folder: &str) -> Result<String, Failure> {
    let (Package { name, version, .. }, files) = packed(&mods::open(folder)?)?;
    let path = format!("{name}-{version}.zip");
    let backup = archive::write(path.as_ref(), &name, &files, false).map_err(Failure::Broken)?;
    Ok(saves::confirmation("Packed into", path, backup))
}

fn install(source: &str) -> Result<String, Failure> {
    let is_url = !Path::new(source).exists() && source.contains(':');
    let is_bare_repository = Path::new(source).join("HEAD").is_file();
    let (package, files) = if is_url || is_bare_repository { cloned(source)? } else { packed(&mods::open(source)?)? };
    let (installed, Package { name, version, game, .. }) = (Installed::find().map_err(Failure::Broken)?, &package);
    let old = read_installed(&installed, name).map(|old| format!(", in place of {}", old.version)).unwrap_or_default();
    installed.add(name, &files).map_err(Failure::Broken)?;
    let flags: String = package.requires.keys().chain([name]).map(|name| format!(" --mod {name}")).collect();
    let game = game.as_deref().unwrap_or("GAME");
    let mut lines = vec![format!("Installed {name} {version}{old}. To play: satrap {game}{flags}")];
    lines.extend(unmet(name, &available()));
    Ok(lines.join("\n"))
}

/// Git does the fetching, with the user's own settings and keys.
fn cloned(url: &str) -> Result<(Package, archive::Files), Failure> {
    let scratch = tempfile::tempdir()?;
    let last = url.trim_end_matches('/').rsplit(['/', ':']).next().unwrap_or_default().trim_end_matches(".git");
    let folder = scratch.path().join(if check_name(last).is_ok() { last } else { "mod" });
    let mut git = Process::new("git");
    // A link in a repository could lead to any of the user's files.
    git.args(["-c", "core.symlinks=false", "clone", "--quiet", "--depth=1", "--", url]).arg(&folder);
    let done = git.stdin(Stdio::null()).output();
    let done =
        done.map_err(|error| Failure::Broken(format!("cannot run git, which fetches a URL: {}.", cause(&error))))?;
    if !done.status.success() {
        return Err(Failure::Broken(format!("cannot fetch {url}: {}", String::from_utf8_lossy(&done.stderr).trim())));
    }
    let bundle = Bundle::folder(&folder.to_string_lossy());
    match bundle.has(MOD_FILE) {
        true => packed(&bundle),
        false => Err(Failure::Usage(format!("{url} is not a mod: it has no {MOD_FILE}."))),
    }
}

/// What a mod lacks now that it is installed, and what other mods lack in it.
fn unmet(name: &str, all: &[(Package, &str)]) -> Vec<String> {
    let mut notes = Vec::new();
    for (package, _) in all {
        for (needed, range) in package.requires.iter().filter(|&(needed, _)| package.name == name || needed == name) {
            if !all.iter().any(|(other, _)| other.name == *needed && range.matches(&other.version)) {
                notes.push(format!("{} requires {needed} {range}, which is not installed.", package.name));
            }
        }
    }
    notes
}

fn remove(name: &str) -> Result<String, Failure> {
    let installed = Installed::find().map_err(Failure::Broken)?;
    let is_shipped = shipped_mods().contains(&name);
    if installed.file(name).is_none() {
        let hint = did_you_mean(name, installed.names().iter().map(String::as_str));
        let reason = if is_shipped { "is built in, and does nothing unless it is named" } else { "is not installed" };
        return Err(Failure::Usage(format!("the mod `{name}` {reason}.{hint}")));
    }
    let all = available().into_iter().map(|(package, _)| package);
    let needy: Vec<String> = all.filter(|other| other.requires.contains_key(name)).map(|other| other.name).collect();
    if !needy.is_empty() && !is_shipped {
        return Err(Failure::Broken(format!("cannot remove {name}: it is required by {}.", needy.join(", "))));
    }
    installed.remove(name).map_err(Failure::Broken)?;
    Ok(format!("Removed {name}. Games that were saved with it keep their own copy."))
}

fn list() -> Block {
    let row = |(package, origin): (Package, &str)| {
        let requires: Vec<Value> =
            package.requires.iter().map(|(name, range)| format!("{name} {range}").into()).collect();
        let (version, game) = (package.version.to_string(), package.game.unwrap_or_else(|| "any".into()));
        vec![package.name.into(), version.into(), game.into(), requires.into(), origin.into(), package.summary.into()]
    };
    let rows = available().into_iter().map(row).collect();
    Block::Table(Table::new("mods", &["mod", "version", "game", "requires", "origin", "about"], rows))
}

/// Every mod that has a name, with where it comes from. An installed one hides a shipped one.
fn available() -> Vec<(Package, &'static str)> {
    let mut all = Vec::new();
    if let Ok(installed) = Installed::find() {
        let packages = installed.names().into_iter().filter_map(|name| read_installed(&installed, &name));
        all.extend(packages.map(|package| (package, "installed")));
    }
    for name in shipped_mods() {
        let files = shipped_mod(name).filter(|_| all.iter().all(|(other, _)| other.name != name));
        let package = files.and_then(|files| mods::describe(&Bundle::built_in(name, files)).ok());
        all.extend(package.map(|package| (package, "shipped")));
    }
    all
}

fn read_installed(installed: &Installed, name: &str) -> Option<Package> {
    mods::describe(&Bundle::zip(installed.file(name)?, name).ok()?).ok()
}
