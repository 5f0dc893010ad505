//! The commands of a shared world itself, which every game gets.

mod admin;
mod entry;
mod personal;

use std::rc::Rc;

use super::errand::Errand;
use super::stay::Stay;
use crate::play::{Game, HostedOrder, Input, Reply, Step};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, Class, Command};
use crate::script::types::{Choices, Form, Names, Type};

type Handler = fn(&mut Errand) -> Result<(), Halt>;

/// The classes say who may give a command: anyone, whoever is logged in, or administrators.
const ANYONE: Class = Class::Look;
const MEMBERS: Class = Class::Act;
const ADMINS: Class = Class::Admin;

const COMMANDS: [(&str, Class, Handler, &str); 16] = [
    ("register", ANYONE, entry::register, "Open an account, and log in"),
    ("login", ANYONE, entry::login, "Log in"),
    ("logout", MEMBERS, entry::logout, "Log out"),
    ("password", MEMBERS, personal::password, "Change your password"),
    ("account", MEMBERS, personal::account, "Show your personal details"),
    ("account set", MEMBERS, personal::set_detail, "Change a detail; only the name is public"),
    ("world", MEMBERS, personal::world, "Show the world's clock, limits and players"),
    ("world sit", MEMBERS, entry::sit, "Take a free seat, if you have none"),
    ("world accounts", ADMINS, admin::accounts, "List the accounts"),
    ("world limit", ADMINS, admin::limit, "Change a limit; 0 lifts it"),
    ("world force", ADMINS, admin::force, "End the turn or round that is under way"),
    ("world backup", ADMINS, admin::backup, "Copy the world to a new file beside it"),
    ("world promote", ADMINS, admin::promote, "Make a player an administrator"),
    ("world demote", ADMINS, admin::demote, "Make an administrator a player"),
    ("world reset", ADMINS, admin::reset, "Give an account a new password"),
    ("world close", ADMINS, admin::close, "Close an account, and free its seat"),
];

fn arguments(command: &str) -> Vec<(&'static str, Type)> {
    let login = || ("login", Type::required(Form::Text));
    let secret = |name: &'static str| (name, Type::optional(Form::Secret));
    let one_of = |names: &[&str]| {
        let names = Names::Fixed(Rc::new(names.iter().map(|&name| name.to_owned()).collect()));
        Type::required(Form::OneOf(Rc::new(Choices { names, shorts: Default::default() })))
    };
    match command {
        "register" | "login" | "world reset" => vec![login(), secret("password")],
        "world promote" | "world demote" | "world close" => vec![login()],
        "password" => vec![secret("old"), secret("new")],
        "account set" => vec![("detail", one_of(&personal::DETAILS)), ("value", Type::optional(Form::Text))],
        "world limit" => {
            vec![("limit", one_of(&admin::LIMITS)), ("value", Type::required(Form::Int { low: 0, high: 1_000_000 }))]
        }
        _ => Vec::new(),
    }
}

pub fn declarations() -> Vec<Command> {
    let declare = |(name, class, _, summary): (&str, Class, Handler, &str)| Command {
        class,
        topic: if class == ADMINS { "administration" } else { "world" }.into(),
        arguments: arguments(name).into_iter().map(|(name, kind)| (name.to_owned(), kind)).collect(),
        asks: name == "register",
        in_full: class == ADMINS && name != "world accounts",
        // As the last layer, these take no prefix away from the game.
        layer: usize::MAX,
        ..Command::new(name, summary, Action::Hosted)
    };
    COMMANDS.map(declare).into()
}

pub fn run(stay: &mut Stay, game: &mut Game, order: HostedOrder, input: &Input) -> Result<Step, Halt> {
    let handler = COMMANDS.iter().find(|(name, ..)| *name == order.name).map(|&(_, _, handler, _)| handler);
    let (typed, attended) = (input.answers.iter(), input.attended);
    let mut errand = Errand { stay, game, order, typed, attended, reply: Reply::default(), step: None };
    handler.map(|handler| handler(&mut errand)).transpose()?;
    Ok(match errand.step {
        Some(step) => step.after(errand.reply),
        None => Step::Done(errand.reply),
    })
}
