//! The commands of a shared world itself, which every game gets.

mod entry;
mod members;
mod personal;
mod records;
mod registering;
mod running;
mod setting;
mod talk;

use std::rc::Rc;

pub use self::entry::UPGRADE_NOTICE;
use super::errand::{Caller, Errand};
use super::journal::Deed;
use super::stay::Stay;
use crate::play::{Game, HostedOrder, Input, Reply, Step};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, Class, Command};
use crate::script::types::{Choices, Form, Names, Type};

type Declared = (&'static str, Class, fn(&mut Errand) -> Result<(), Halt>, &'static str);

/// The classes say who may give a command: anyone, whoever is logged in, or administrators.
const ANYONE: Class = Class::Look;
const MEMBERS: Class = Class::Act;
const ADMINS: Class = Class::Admin;

const COMMANDS: [Declared; 16] = [
    ("register", ANYONE, registering::register, "Open an account, and log in"),
    ("login", ANYONE, entry::login, "Log in"),
    ("logout", MEMBERS, entry::logout, "Log out"),
    ("password", MEMBERS, personal::password, "Change your password"),
    ("account", MEMBERS, personal::account, "Show your personal details"),
    ("account set", MEMBERS, personal::set_detail, "Change a detail; only the name is public"),
    ("world", MEMBERS, personal::world, "Show the world's clock, limits and players"),
    ("world sit", MEMBERS, registering::sit, "Take a free seat, if you have none"),
    ("world accounts", ADMINS, members::accounts, "List the accounts"),
    ("world limit", ADMINS, setting::limit, "Change a limit; 0 lifts it"),
    ("world force", ADMINS, running::force, "End the turn or round that is under way"),
    ("world backup", ADMINS, running::backup, "Copy the world to a new file beside it"),
    ("world promote", ADMINS, members::promote, "Make a player an administrator"),
    ("world demote", ADMINS, members::demote, "Make an administrator a player"),
    ("world reset", ADMINS, members::reset, "Give an account a new password"),
    ("world close", ADMINS, members::close, "Close an account"),
];

/// These take no name or prefix from the ones above, or from a game's.
const YIELDING: [Declared; 19] = [
    ("chat", MEMBERS, talk::chat, "Say something to everyone, or show what has been said"),
    ("world chat", MEMBERS, talk::chat, "The same, in a game that has a `chat` of its own"),
    ("world talk", MEMBERS, talk::show, "Show the latest chat and announcements"),
    ("world fame", MEMBERS, records::fame, "Show the hall of fame"),
    ("world announce", ADMINS, talk::announce, "Tell everyone something, those who are away too"),
    ("world invite", ADMINS, members::invite, "Make codes that each let one person register"),
    ("world uninvite", ADMINS, members::uninvite, "Withdraw every code that is unused"),
    ("world approve", ADMINS, members::approve, "Let in someone who has registered"),
    ("world ban", ADMINS, members::ban, "Shut a player out, and erase their chat"),
    ("world unban", ADMINS, members::unban, "Let a banned player back in"),
    ("world rename", ADMINS, members::rename, "Change a player's public name"),
    ("world pause", ADMINS, running::pause, "Stop play and all clocks, perhaps until a time"),
    ("world resume", ADMINS, running::resume, "Go on after a pause"),
    ("world season", ADMINS, running::season, "End this season, and begin the next"),
    ("world settings", ADMINS, setting::show, "Show how the world is run, and the game's options"),
    ("world set", ADMINS, setting::set, "Change how the world is run"),
    ("world option", ADMINS, setting::option, "Change one of the game's options"),
    ("world journal", ADMINS, records::journal, "Search what everyone has done"),
    ("world log", ADMINS, records::log, "Search what administrators have done"),
];

/// Those that a page may show. Searching the journal is itself recorded.
pub fn only_reads(name: &str) -> bool {
    ["account", "world", "world talk", "world fame", "world accounts", "world settings", "world log"].contains(&name)
}

fn arguments(command: &str) -> Vec<(&'static str, Type)> {
    let text = |name: &'static str| (name, Type::required(Form::Text));
    let optional = |name: &'static str, form: Form| (name, Type::optional(form));
    let one_of = |name: &'static str, names: &[&str]| {
        let names = Names::Fixed(Rc::new(names.iter().map(|&name| name.to_owned()).collect()));
        (name, Type::required(Form::OneOf(Rc::new(Choices { names, shorts: Default::default() }))))
    };
    match command {
        "register" => vec![text("login"), optional("password", Form::Secret), optional("invitation", Form::Secret)],
        "login" | "world reset" => vec![text("login"), optional("password", Form::Secret)],
        "world promote" | "world demote" | "world close" | "world approve" | "world ban" | "world unban" => {
            vec![text("login")]
        }
        "world rename" => vec![text("login"), text("name")],
        "password" => vec![optional("old", Form::Secret), optional("new", Form::Secret)],
        "account set" => vec![one_of("detail", &personal::DETAILS), optional("value", Form::Text)],
        "world limit" => vec![one_of("limit", &setting::LIMITS), ("value", Type::required(setting::AMOUNT))],
        "world set" => vec![one_of("setting", &setting::SETTINGS.map(|(name, _)| name)), text("value")],
        "world option" => vec![text("option"), text("value")],
        "chat" | "world chat" => vec![optional("message", Form::Text)],
        "world announce" => vec![text("message")],
        "world fame" => vec![optional("season", Form::Int { low: 1, high: i64::MAX })],
        "world invite" => vec![optional("count", Form::Int { low: 1, high: 100 })],
        "world pause" => vec![optional("until", Form::Text)],
        "world journal" | "world log" => vec![optional("words", Form::Text)],
        _ => Vec::new(),
    }
}

pub fn declarations() -> Vec<Command> {
    let declare = |yields: bool, (name, class, _, summary): Declared| Command {
        class,
        topic: if class == ADMINS { "administration" } else { "world" }.into(),
        arguments: arguments(name).into_iter().map(|(name, kind)| (name.to_owned(), kind)).collect(),
        asks: ["register", "login", "world season"].contains(&name),
        in_full: class == ADMINS && !only_reads(name),
        yields,
        // As the last layer, these take no prefix away from the game.
        layer: usize::MAX,
        ..Command::new(name, summary, Action::Hosted)
    };
    COMMANDS.map(|one| declare(false, one)).into_iter().chain(YIELDING.map(|one| declare(true, one))).collect()
}

pub struct Call<'a> {
    pub order: HostedOrder,
    pub input: &'a Input,
    pub deed: Deed,
}

pub fn run(
    stay: &mut Stay,
    game: &mut Game,
    caller: &mut Caller,
    Call { order, input, deed }: Call,
) -> Result<Step, Halt> {
    let handler =
        COMMANDS.iter().chain(&YIELDING).find(|(name, ..)| *name == order.name).map(|&(_, _, handler, _)| handler);
    let (line, typed, attended) = (&input.line, input.answers.iter(), input.attended);
    let mut errand =
        Errand { stay, game, caller, order, line, deed, typed, attended, reply: Reply::default(), step: None };
    handler.map(|handler| handler(&mut errand)).transpose()?;
    Ok(match errand.step {
        Some(step) => step.after(errand.reply),
        None => Step::Done(errand.reply),
    })
}
