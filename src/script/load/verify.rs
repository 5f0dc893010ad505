//! The checks that need every declaration to be in.

use rustc_hash::FxHashSet;

use super::clashes::Clashes;
use crate::script::fault::{Fault, explain};
use crate::script::link::{Hints, marks};
use crate::script::manifest::{Action, Class, Command, Manifest, Mode, log_command};
use crate::script::program::Index;
use crate::script::suggest::did_you_mean;
use crate::script::types::Form;

/// Fills in defaults, binds each command to its function, and reports what does not fit together.
pub fn complete(manifest: &mut Manifest, index: &Index, faults: &mut Vec<Fault>) {
    let top = index.place(0, 1);
    if manifest.modes.is_empty() {
        manifest.modes.push(Mode { name: "main".into(), prompt: Some(manifest.about.name.clone()), ..Mode::default() });
    }
    faults.extend(
        about_problems(manifest, !faults.is_empty()).into_iter().map(|message| Fault::new(top.clone(), message)),
    );
    give_way(&mut manifest.commands);
    let unbound: Vec<_> = manifest.commands.iter_mut().map(|command| bind(command, index).err()).collect();
    let modes: FxHashSet<&str> = manifest.modes.iter().map(|mode| mode.name.as_str()).collect();
    let (mut clashes, mut hints) = (Clashes::new(&modes), Hints::default());
    for (command, unbound) in manifest.commands.iter().zip(unbound) {
        let mut problems: Vec<String> = unbound.into_iter().collect();
        problems.extend(argument_problems(command, manifest));
        problems.extend(unknown_modes(command, &modes, &mut hints));
        problems.extend(clashes.add(command));
        let place = command.place.as_ref().unwrap_or(&top);
        faults.extend(problems.into_iter().map(|message| Fault::new(place.clone(), message)));
    }
}

/// Takes from the commands that yield whatever short forms others have, and adds `log` if its name is free.
fn give_way(commands: &mut Vec<Command>) {
    let log = log_command();
    let is_log =
        |command: &Command| command.head() == log.name || command.shorts.iter().any(|(short, _)| *short == log.name);
    if !commands.iter().any(is_log) {
        commands.push(log);
    }
    let of_mods = commands.iter().filter(|command| command.layer > 0 && !command.yields);
    let taken: FxHashSet<String> = of_mods
        .flat_map(|command| command.shorts.iter().map(|(short, _)| short.clone()).chain([command.name.clone()]))
        .collect();
    for command in commands.iter_mut().filter(|command| command.yields) {
        command.shorts.retain(|(short, _)| !taken.contains(short));
    }
}

/// After an earlier fault, a missing name is most likely that fault's doing.
fn about_problems(manifest: &Manifest, has_faults: bool) -> Vec<String> {
    let about = &manifest.about;
    let mut problems = Vec::new();
    if about.name.is_empty() && !has_faults {
        problems.push("a game starts by naming itself: `game(#{ name: \"duel\", title: \"Duel\" });`.".into());
    }
    if let Some(name) = about.default_ai.as_ref().filter(|_| manifest.ai("default").is_none()) {
        problems.push(format!("the default AI is `{name}`, but no `ai(...)` declares it."));
    }
    if manifest.modes.iter().any(|mode| mode.keys.is_some()) && manifest.handlers("screen").is_empty() {
        problems.push("a mode with `keys` needs a `screen` hook to draw.".into());
    }
    if about.drop_in && about.simultaneous {
        problems.push("a game cannot be both `drop_in`, which has no turns to wait for, and `simultaneous`.".into());
    }
    problems
}

fn bind(command: &mut Command, index: &Index) -> Result<(), String> {
    let (name, is_namesake) = match &command.action {
        Action::BuiltIn(_) | Action::Hosted => return Ok(()),
        Action::Script(handler) => (handler.name.clone(), false),
        Action::Namesake(file) => (marks::definition(&command.name.replace([' ', '-'], "_"), *file), true),
    };
    let parameters = command.arguments.iter().fold("game".to_owned(), |all, (name, _)| format!("{all}, {name}"));
    if is_namesake && !index.defines(&name) {
        let name = marks::source_name(&name);
        return Err(format!("this command needs `fn {name}({parameters})` in the same file, or `.runs(function)`."));
    }
    command.action = Action::Script(index.named_handler(&name, &parameters).map_err(|error| explain(&error))?);
    Ok(())
}

fn argument_problems(command: &Command, manifest: &Manifest) -> Vec<String> {
    let mut problems = Vec::new();
    for (position, (name, kind)) in command.arguments.iter().enumerate() {
        let next = command.arguments.get(position + 1);
        let problem = match &kind.form {
            form if !form.can_be_typed() => "has a type that only a theme can hold".into(),
            Form::ListOf(_) if next.is_some() => "takes the rest of the line, so it must come last".into(),
            Form::File if command.class != Class::Look => "reads a file, which only a look command may do".into(),
            Form::Entity(kind) if manifest.schema.kind(kind).is_none() => format!("names `{kind}`, which is no kind"),
            _ if kind.default.is_some() && next.is_some_and(|(_, next)| next.default.is_none()) => {
                "is optional, so no required argument can follow it".into()
            }
            _ => continue,
        };
        problems.push(format!("argument `{name}` {problem}."));
    }
    problems
}

fn unknown_modes(command: &Command, modes: &FxHashSet<&str>, hints: &mut Hints) -> Vec<String> {
    let named = command.modes.iter().chain(command.shorts.iter().filter_map(|(_, mode)| mode.as_ref()));
    let unknown = named.filter(|name| !modes.contains(name.as_str()));
    let explain = |name: &String| {
        let hint = hints.give(|| did_you_mean(name, modes.iter().copied()));
        format!("there is no mode `{name}`.{hint}")
    };
    unknown.map(explain).collect()
}
