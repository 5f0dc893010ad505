//! The commands of a shared world itself, which every game gets.

mod admin;
mod entry;
mod personal;

use std::rc::Rc;

use super::visit::Visit;
use crate::kernel::value::Value;
use crate::play::{Attendant, HostedOrder, Reply, Session};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, Class, Command};
use crate::script::output::Block;
use crate::script::types::{Choices, Form, Names, Type};

/// One command on its way, with all that it may need.
struct Errand<'a> {
    visit: &'a mut Visit,
    session: &'a mut Session,
    order: HostedOrder,
    attendant: &'a mut dyn Attendant,
    reply: &'a mut Reply,
}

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

pub fn run(
    visit: &mut Visit,
    session: &mut Session,
    order: HostedOrder,
    attendant: &mut dyn Attendant,
    reply: &mut Reply,
) -> Result<(), Halt> {
    let handler = COMMANDS.iter().find(|(name, ..)| *name == order.name).map(|&(_, _, handler, _)| handler);
    handler.map_or(Ok(()), |handler| handler(&mut Errand { visit, session, order, attendant, reply }))
}

impl Errand<'_> {
    /// An argument as text, which is empty if it was left out.
    fn text(&self, position: usize) -> String {
        self.order.arguments.get(position).and_then(Value::as_text).unwrap_or_default().to_owned()
    }

    fn say(&mut self, text: impl Into<String>) -> Result<(), Halt> {
        self.reply.output.push(Block::text(text));
        Ok(())
    }

    /// The line's password of this number, or else one that is typed unseen.
    fn password(&mut self, number: usize, prompt: &str) -> Result<String, Halt> {
        match self.order.passwords.get(number) {
            Some(given) => Ok(given.clone()),
            None if self.attendant.can_ask() => self.attendant.ask_secret(prompt).ok_or(Halt::Interrupted),
            None => Err(Halt::Rejected(
                "a password is missing. Give it on the same line, in double quotes if it starts with #.".into(),
            )),
        }
    }

    /// The hash of a new password. One that is typed unseen is typed twice.
    fn new_password(&mut self, number: usize) -> Result<String, Halt> {
        let password = self.password(number, "New password: ")?;
        if self.password(number, "Again: ")? != password {
            return Err(Halt::Refused("The two passwords differ.".into()));
        }
        super::password::hash(&password)
    }
}
