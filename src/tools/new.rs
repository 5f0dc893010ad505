//! `satrap new`: something small that works, to edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Arg, Command};
use include_dir::{Dir, include_dir};

use crate::kernel::value::Value;
use crate::play::quoted;
use crate::script::fault::Faults;
use crate::script::source::files_below;
use crate::script::{Rules, data};
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::valued;
use crate::shell::launch::{Launch, compile};
use crate::storage::{Exports, make_folder};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn command() -> Command {
    Command::new("new").about("Make a small working game, mod, AI or theme to edit").args([
        Arg::new("kind")
            .value_name("KIND")
            .help("What to make")
            .required(true)
            .value_parser(["game", "mod", "ai", "theme"]),
        Arg::new("path").value_name("PATH").required(true).help("The folder or file to make"),
        valued("for", "GAME", "The game that a mod, an AI or a theme is for"),
        valued(
            "from",
            "NAME",
            "Copy this game or theme, in place of the small example; `hex` is a small game on hexagons",
        ),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let text = |name: &str| matches.get_one::<String>(name).map(String::as_str);
    let (kind, mut path) = (text("kind").unwrap_or_default(), text("path").unwrap_or_default().to_owned());
    if matches!(kind, "ai" | "theme") && !path.ends_with(".rhai") {
        path += ".rhai";
    }
    let (files, next) = match (kind, text("for"), text("from")) {
        ("game", Some(_), _) => {
            return Err(Failure::Usage("a game is not --for another. To copy one, use --from.".into()));
        }
        ("game", None, from) => (game_files(&path, from)?, format!("satrap {}", folder_argument(&path))),
        (_, None, _) => return Err(Failure::Usage(format!("say which game the {kind} is for, as in --for empire."))),
        ("mod" | "ai", _, Some(_)) => return Err(Failure::Usage("--from copies a game or a theme.".into())),
        (_, Some(game), from) => addition(kind, &path, game, from)?,
    };
    write_all(Path::new(&path), files)?;
    let mut console = Console::plain(None);
    console.say(format!("Made {path}. To try it: {next}"))?;
    Ok(console.flush().map(|()| true)?)
}

/// Contents by path within the new folder; the empty path stands for a single file.
type Files = BTreeMap<String, String>;

fn template(folder: &str, replacements: &[(&str, &str)]) -> Files {
    let fill = |text: String| replacements.iter().fold(text, |text, (old, new)| text.replace(old, new));
    files_below(&TEMPLATES, folder).into_iter().map(|(name, text)| (name, fill(text))).collect()
}

/// A template under the new game's name, or a copy of a game. The user's own game called `hex` comes first.
fn game_files(path: &str, from: Option<&str>) -> Result<Files, Failure> {
    let folder = match from {
        None => "game",
        Some("hex") if !Path::new("hex/game.rhai").exists() => "hex",
        Some(game) => return Ok(Launch::new(game).read()?.game_files()),
    };
    Ok(template(folder, &[("my_game", &game_name(path))]))
}

/// The files of a mod, an AI or a theme, and a command that tries them.
fn addition(kind: &str, path: &str, game: &str, from: Option<&str>) -> Result<(Files, String), Failure> {
    let rules = Launch { theme: from.map(str::to_owned), ..Launch::new(game) }.load()?;
    let about = &rules.manifest.about;
    let single = |text: String| Files::from([(String::new(), text)]);
    let file = path;
    let (path, game) = (quoted(path), quoted(game));
    let fill = |folder: &str, more: &[(&str, &str)]| {
        template(folder, &[&[("GAME", game.as_str()), ("PATH", &path)], more].concat())
    };
    let only = |files: Files| single(files.into_values().collect());
    Ok(match (kind, from.or(about.default_theme.as_deref())) {
        ("mod", _) => (fill("mod", &[("my_game", &about.name)]), format!("satrap {game} --mod {path}")),
        ("ai", _) => {
            let rivals = " default".repeat(about.seats.0.max(about.seats.1.min(2)) - 1);
            (only(fill("ai", &[])), format!("satrap match {game} {path}{rivals} --rounds 20"))
        }
        (_, None) => return Err(Failure::Usage(format!("{} has no themes.", about.name))),
        (_, Some(base)) => {
            let copy = from.and_then(|name| rules.sources.theme(name)).map(|script| script.text);
            let sample = || fill("theme", &[("BASE", base), ("    // SAMPLE", &sample_entries(&rules.theme))]);
            let text = copy.unwrap_or_else(|| sample().into_values().collect());
            check_new_theme(&rules, file, &text)?;
            (single(text), format!("satrap {game} --theme {path}"))
        }
    })
}

/// A game may have rules for what its themes are called, so the file is tried before it is written.
fn check_new_theme(rules: &Rules, path: &str, text: &str) -> Result<(), Failure> {
    let mut sources = (*rules.sources).clone();
    sources.theme = Some(path.to_owned());
    sources.files = Files::from([(path.to_owned(), text.to_owned())]);
    let unfit = |Faults(faults)| {
        let reasons: Vec<String> = faults.into_iter().map(|fault| fault.message).collect();
        Failure::Usage(format!("{path} was not made: {}", reasons.join(" ")))
    };
    compile(sources).map(drop).map_err(unfit)
}

/// The base theme's simple entries, commented out.
fn sample_entries(theme: &Value) -> String {
    const LONGEST: usize = 70;
    let Value::Map(entries) = theme else { return String::new() };
    let entry = |(key, value): (&String, &Value)| match data::literal(&data::from_value(value)) {
        literal if literal.len() <= LONGEST => format!("    // {key}: {literal},"),
        _ => format!("    // {key}: ...,"),
    };
    entries.iter().map(entry).collect::<Vec<_>>().join("\n")
}

fn game_name(path: &str) -> String {
    let folder = Path::new(path).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = folder.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    if name.starts_with(|letter: char| letter.is_ascii_alphabetic()) { name } else { format!("game_{name}") }
}

/// With `./`, so that it cannot be taken for a built-in game or a tool.
fn folder_argument(path: &str) -> String {
    quoted(&if path.contains('/') { path.to_owned() } else { format!("./{path}") })
}

fn write_all(root: &Path, files: Files) -> Result<(), Failure> {
    let is_empty_folder = root.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if root.exists() && !is_empty_folder {
        return Err(Failure::Usage(format!("{} already exists, and is left as it is.", root.display())));
    }
    for (name, text) in files {
        let path: PathBuf = if name.is_empty() { root.to_owned() } else { root.join(name) };
        path.parent().map(make_folder).transpose().map_err(Failure::Broken)?;
        Exports::default().write(&path, &text).map_err(Failure::Broken)?;
    }
    Ok(())
}
