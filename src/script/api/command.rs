//! Declaring commands. One declaration gives parsing, abbreviation, help, completion and random testing.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr};

use super::Declarations;
use crate::kernel::ensure;
use crate::script::manifest::{Action, Command, Rate};
use crate::script::mods::Verb;
use crate::script::registry::{Api, When};
use crate::script::types::Type;
use crate::script::{Fallible, data};

/// A command that is being declared. Each method changes it and returns it, so that calls chain.
#[derive(Clone)]
struct Builder {
    to: Rc<Declarations>,
    position: usize,
}

impl Builder {
    fn change(self, change: impl FnOnce(&mut Command)) -> Fallible<Self> {
        change(&mut self.to.manifest()?.commands[self.position]);
        Ok(self)
    }

    /// For what the engine's own commands cannot give up.
    fn redefine(self, change: impl FnOnce(&mut Command)) -> Fallible<Self> {
        let built_in = matches!(self.to.manifest()?.commands[self.position].action, Action::BuiltIn(_));
        ensure!(!built_in, "an engine command takes only short forms, help and `in_full`.");
        self.change(change)
    }

    /// Notes that a mod decides what another's command does, which only one mod may.
    fn claim(self) -> Fallible<Self> {
        let (layer, mut manifest) = (self.to.layer(), self.to.manifest()?);
        let command = &mut manifest.commands[self.position];
        check_unclaimed(command, layer)?;
        if layer > command.layer && command.replaced_by.replace((layer, self.to.place())).is_none() {
            let subject = format!("command {}", command.name);
            self.to.note(&mut manifest, Verb::Replaces, subject);
        }
        drop(manifest);
        Ok(self)
    }

    fn short(self, short: &str, mode: Option<&str>) -> Fallible<Self> {
        ensure!(!short.is_empty() && !short.contains([' ', '#', '"']), "`{short}` cannot be typed as a short form.");
        self.change(|command| command.shorts.push((short.to_lowercase(), mode.map(str::to_owned))))
    }
}

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.name_type::<Builder>("Command");
    api.section(
        "Commands",
        When::Loading,
        "A command calls the function of its name in the same file, with `game` and then each argument. It applies \
         whole or not at all. A name of two words, such as `\"guild join\"`, is a subcommand, and calls `guild_join`.",
        r#"command("dig", "Dig for gold").short("d").arg("days", count().or_else(1)).example("dig 3");

fn dig(game, days) {
    if days > 7 { refuse("Even miners rest."); }
    game.me.earn("gold", days * game.dice.between(0, 5));
}"#,
    );
    api.add(
        "command(name: string, summary: string) -> Command",
        "Declares a command. Two may share a name if they have no mode in common.",
        sharing!(to, move |name: &str, summary: &str| {
            to.note(&mut *to.manifest()?, Verb::Adds, format!("command {name}"));
            declare(&to, name, summary)
        }),
    );
    api.add(
        "replace_command(name: string, summary: string) -> Command",
        "Declares a command in place of the game's, in all modes, keeping its short forms. For mods; two that replace \
         one command clash.",
        sharing!(to, move |name: &str, summary: &str| replace(&to, name, summary)),
    );
    api.add(
        "existing_command(name: string) -> Command",
        "A command that is already declared, to give it a short form, say. The engine's own have none until a game adds them.",
        sharing!(to, move |name: &str| find(&to, name).map(|position| Builder { to: to.clone(), position })),
    );
    api.add(
        "Command.arg(name: string, type: Type) -> Command",
        "Adds an argument.",
        |builder: Builder, name: &str, kind: Type| {
            builder.redefine(|command| command.arguments.push((name.to_owned(), kind)))
        },
    );
    api.add(
        "Command.short(form: string) -> Command",
        "Adds a short form, which beats any prefix; for one mode, if one is given.",
        |builder: Builder, short: &str| builder.short(short, None),
    );
    api.also("Command.short(form: string, mode: string) -> Command", |builder: Builder, short: &str, mode: &str| {
        builder.short(short, Some(mode))
    });
    api.add(
        "Command.class(class: string) -> Command",
        "`\"act\"` (the default) plays. `\"look\"` is given the seat's view and can change nothing. `\"local\"` (files, \
         handicaps, editing) and `\"admin\"` are closed to AIs and bots.",
        |builder: Builder, class: Dynamic| {
            let class = data::settings(&class)?;
            builder.redefine(|command| command.class = class)
        },
    );
    api.add("Command.sees_all() -> Command", "Gives a look command the whole game to read.", |builder: Builder| {
        builder.redefine(|command| command.sees_all = true)
    });
    api.add(
        "Command.modes(modes: array) -> Command",
        "Limits it to these modes.",
        |builder: Builder, modes: Dynamic| {
            let modes = data::strings(modes)?;
            builder.redefine(|command| command.modes = modes)
        },
    );
    api.add(
        "Command.when(test: Fn) -> Command",
        "Offers it only while `test(view)` is true.",
        |builder: Builder, test: FnPtr| {
            let test = builder.to.index.handler(&test, "view")?;
            builder.redefine(|command| command.available = Some(test))
        },
    );
    api.add("Command.in_full() -> Command", "No prefix stands for it.", |builder: Builder| {
        builder.change(|command| command.in_full = true)
    });
    api.add(
        "Command.yields() -> Command",
        "For a command that is added to a released game: it takes no prefix from any other, and a mod may use its name \
         and short forms.",
        |builder: Builder| builder.redefine(|command| command.yields = true),
    );
    api.add(
        "Command.any_time() -> Command",
        "In a shared world of turns, a player may also give it while `game.turn` is another's. No time passes then.",
        |builder: Builder| builder.redefine(|command| command.any_time = true),
    );
    api.add(
        "Command.rate(times: int, seconds: int) -> Command",
        "In a shared world, a player who is no administrator may give it this often within that much real time.",
        |builder: Builder, times: i64, seconds: i64| {
            let positive = |number: i64| u32::try_from(number).ok().filter(|&number| number > 0);
            let (times, seconds) = positive(times).zip(positive(seconds)).ok_or("a rate has two numbers above 0.")?;
            builder.redefine(|command| command.rate = Some(Rate { times, seconds }))
        },
    );
    api.add("Command.asks() -> Command", "Words after its arguments answer its questions.", |builder: Builder| {
        builder.redefine(|command| command.asks = true)
    });
    api.add(
        "Command.runs(function: Fn) -> Command",
        "Calls this function, whatever its name. Two mods that do this to one command clash; see `wrap_command`.",
        |builder: Builder, function: FnPtr| {
            let handler = builder.to.index.unchecked_handler(&function)?;
            builder.claim()?.redefine(|command| command.action = Action::Script(handler))
        },
    );
    api.add(
        "Command.topic(name: string) -> Command",
        "Files it under a heading of `help`.",
        |builder: Builder, name: &str| builder.change(|command| command.topic = name.to_lowercase()),
    );
    api.add(
        "Command.details(text: string) -> Command",
        "Adds a paragraph to its help.",
        |builder: Builder, text: &str| builder.change(|command| command.details = text.to_owned()),
    );
    api.add(
        "Command.example(line: string) -> Command",
        "Adds an example to its help.",
        |builder: Builder, line: &str| builder.change(|command| command.examples.push(line.to_owned())),
    );
}

fn declare(to: &Rc<Declarations>, name: &str, summary: &str) -> Fallible<Builder> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    ensure!(name.splitn(2, ' ').all(is_word), "`{name}` cannot name a command: use one word, or two for a subcommand.");
    let command = Command::new(name, summary, Action::Namesake(to.file()));
    let mut manifest = to.manifest()?;
    if to.layer() > 0 {
        manifest.commands.retain(|known| !(known.yields && known.layer == 0 && known.name == command.name));
    }
    manifest.commands.push(Command { layer: to.layer(), place: Some(to.place()), ..command });
    Ok(Builder { to: to.clone(), position: manifest.commands.len() - 1 })
}

pub(super) fn find(to: &Declarations, name: &str) -> Fallible<usize> {
    let commands = &to.manifest()?.commands;
    commands.iter().position(|command| command.name == name).ok_or_else(|| {
        let hint = crate::script::suggest::did_you_mean(name, commands.iter().map(|command| command.name.as_str()));
        format!("there is no command `{name}`.{hint}").into()
    })
}

fn replace(to: &Rc<Declarations>, name: &str, summary: &str) -> Fallible<Builder> {
    let position = find(to, name)?;
    let old = to.manifest()?.commands[position].clone();
    let Some(place) = &old.place else {
        return Err(format!("`{name}` is the engine's, and cannot be replaced.").into());
    };
    ensure!(old.layer == 0, "another mod has the command `{name}`, at {place}.");
    check_unclaimed(&old, to.layer())?;
    to.manifest()?.commands.retain(|command| command.name != name);
    // It stays in the game's layer, so that it keeps the prefixes that it had.
    let keep = |command: &mut Command| (command.shorts, command.topic, command.layer) = (old.shorts, old.topic, 0);
    declare(to, name, summary)?.change(keep)?.claim()
}

fn check_unclaimed(Command { name, replaced_by, .. }: &Command, layer: usize) -> Fallible<()> {
    let Some((_, place)) = replaced_by.as_ref().filter(|(other, _)| *other != layer) else { return Ok(()) };
    Err(format!("another mod has the command `{name}`, at {place}. To share it, use `wrap_command`.").into())
}
