//! What a script declares while it loads: the game, its world, options, modes, hooks and AIs.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{Dynamic, FnPtr, Map};
use serde::Deserialize;

use super::declarations::Declarations;
use crate::kernel::ensure;
use crate::kernel::schema::{Attribute, Audience, Kind, Layer};
use crate::kernel::world::World;
use crate::script::manifest::{About, Ai, GameOption, Hook, Manifest, Mode, OptionSettings, check_file_name};
use crate::script::mods::Verb;
use crate::script::registry::{Api, When};
use crate::script::suggest::{alternatives, did_you_mean};
use crate::script::types::{Form, Type};
use crate::script::{Fallible, data};

/// Properties that every entity has, and that an attribute therefore cannot be named.
const ENTITY_PROPERTIES: [&str; 9] =
    ["id", "kind", "number", "owner", "place", "container", "contents", "exists", "shown_to"];
/// Flags that the engine gives every game.
const ENGINE_OPTIONS: [&str; 11] =
    ["seed", "theme", "mod", "seats", "load", "json", "echo", "strict", "color", "line", "help"];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KindSight {
    seen_by: Audience,
    shows: Vec<String>,
    hides: Vec<String>,
}

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.section(
        "Declaring a game",
        When::Loading,
        "These run once, at the top level of `game.rhai`, of a mod's `mod.rhai`, or of a file that either imports.",
        r#"kind("tower", #{ height: 1, gold: 0 }, #{ seen_by: "everyone", shows: ["height"] });
layer("roads", "fogged");
option("towers", "Towers to start with", int(1, 9).or_else(3), #{ short: "t" });
on("round_end", |game| say(`Round ${game.round} is over.`));"#,
    );
    api.add(
        "game(settings: map)",
        "Names the game, before anything else. Settings: `name`, `title`, `version` (1; see the `migrate` hook), \
         `default_theme`, `default_ai`, `seats` (`[fewest, most]`), `players` (who is seated by default), `drop_in` (in a \
         shared world, people act at any time and each newcomer gets a new seat), `simultaneous` (in a shared world, people take \
         their turns at once), `grouped_digits` (tables and the status bar show 1,234,567), `jump` (the command with which \
         `log` shows a square), `round_limit` (where a match is drawn; \
         1000), `files` (plain names in the working folder that scripts may read and write), `prefix_order` (commands \
         that win ambiguous prefixes), and those of [the command line](#the-command-line).",
        sharing!(to, move |settings: Dynamic| declare_game(&to, &settings)),
    );
    api.add(
        "kind(name: string, attributes: map)",
        "Declares a kind of entity, with each attribute's first value. Only its owner sees it, unless `sight` says \
         `seen_by: \"everyone\"` or `\"nobody\"`. Others who see it read only the attributes listed in `shows`; those in \
         `hides` are kept even from the owner.",
        sharing!(to, move |name: &str, attributes: Dynamic| declare_kind(&to, name, attributes, &Map::new().into())),
    );
    api.also(
        "kind(name: string, attributes: map, sight: map)",
        sharing!(to, move |name: &str, attributes: Dynamic, sight: Dynamic| declare_kind(
            &to, name, attributes, &sight
        )),
    );
    api.add(
        "add_attributes(kind: string, attributes: map)",
        "Gives a kind more attributes, seen by the owner alone. For mods.",
        sharing!(to, move |kind: &str, attributes: Dynamic| add_attributes(
            &to,
            kind,
            attributes,
            &KindSight::default()
        )),
    );
    api.add(
        "layer(name: string, sight: string)",
        "Declares a grid in the world, reached as `game.NAME`. It is `\"public\"`, `\"hidden\"`, or `\"fogged\"`: each \
         seat remembers what was last revealed to it, and 0 elsewhere.",
        sharing!(to, move |name: &str, sight: Dynamic| declare_layer(&to, name, &sight)),
    );
    api.add(
        "option(name: string, help: string, type: Type)",
        "Declares a flag, `--NAME`, read as `game.options.NAME`. Settings: `short` (a letter), `env` (a variable), \
         `question` (asked on a terminal if the flag is missing), `suggested` (stands in for the default when a person \
         starts a game on a terminal or in the lobby), `unless` (flags that make those two pointless), `per_run` \
         (taken from the command line even when a save is loaded), `live` (an administrator may change it in play), \
         `yields` (a mod may take the name, which leaves `--own-NAME`; read it as `options.own_NAME`), `hidden` (from \
         views), `save_of` (for a `file()`: the game that it must be a save of; see \
         `start_from`), and `controls`: `\"save_file\"`, `\"autosave_rounds\"`, `\"delay\"` or `\"seed\"` (0 picks one).",
        sharing!(to, move |name: &str, help: &str, kind: Type| declare_option(&to, name, help, kind, &Map::new().into())),
    );
    api.also(
        "option(name: string, help: string, type: Type, settings: map)",
        sharing!(to, move |name: &str, help: &str, kind: Type, settings: Dynamic| declare_option(
            &to, name, help, kind, &settings
        )),
    );
    api.add(
        "mode(name: string, settings: map)",
        "Declares a mode; play starts in the first. Settings: `prompt`, `hint` (a line that key mode shows), and `keys`, \
         which asks for key mode. There a short form of one character is a key, and `keys` adds commands for `up`, \
         `down`, `left`, `right`, `shift_up` and the like, `home`, `end`, `pageup`, `pagedown`, `tab`, `space`, `enter`, `escape` or any character.",
        sharing!(to, move |name: &str, settings: Dynamic| declare_mode(&to, name, &settings)),
    );
    api.add(
        "topic(name: string, text: string)",
        "Adds a page to `help`. Commands filed under the same name are listed below it. A page with an empty name ends the list of commands.",
        sharing!(to, move |name: &str, text: &str| -> Fallible<()> {
            to.manifest()?.topics.push((name.to_lowercase(), text.to_owned()));
            Ok(())
        }),
    );
    api.add(
        "on(hook: string, function: Fn)",
        "Adds a function to a hook or an event. They run in the order added.",
        sharing!(to, move |hook: &str, function: FnPtr| add_handler(&to, hook, &function, false)),
    );
    api.add(
        "replace_hook(hook: string, function: Fn)",
        "Drops the functions that a hook has, and adds this one. For mods; two that replace one hook clash.",
        sharing!(to, move |hook: &str, function: FnPtr| add_handler(&to, hook, &function, true)),
    );
    api.add(
        "event(name: string, parameters: string)",
        "Declares a hook of the game's own, such as `event(\"battle\", \"game, winner\")`, for `emit` to call and mods to \
         join. A mod's event hides the game's of the same name, from mods only.",
        sharing!(to, move |name: &str, parameters: &str| declare_event(&to, name, parameters)),
    );
    api.add(
        "ai(name: string, summary: string, play: Fn)",
        "Declares an AI. `play(view)` is called once for each of its turns.",
        sharing!(to, move |name: &str, summary: &str, play: FnPtr| declare_ai(&to, name, summary, &play, false)),
    );
    api.add(
        "replace_ai(name: string, summary: string, play: Fn)",
        "Replaces one of the game's AIs. For mods.",
        sharing!(to, move |name: &str, summary: &str, play: FnPtr| declare_ai(&to, name, summary, &play, true)),
    );
}

fn check_name(name: &str) -> Fallible<()> {
    let plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(plain, "`{name}` cannot be a name: start with a letter, and use only letters, digits and _.");
    Ok(())
}

fn declare_game(to: &Declarations, settings: &Dynamic) -> Fallible<()> {
    let entries = Rc::unwrap_or_clone(data::entries(settings.clone())?).into_iter();
    let (extended, own): (Map, Map) = entries.partition(|(key, _)| to.extension.settings.contains(&key.as_str()));
    let about: About = data::settings(&own.into())?;
    let extra = (to.extension.read)(&extended.into())?;
    let mut manifest = to.manifest()?;
    ensure!(manifest.about.name.is_empty(), "the game is already declared.");
    check_name(&about.name)?;
    let (fewest, most) = about.seats;
    ensure!(1 <= fewest && fewest <= most && most <= World::MAX_SEATS, "`seats` runs from 1 to {}.", World::MAX_SEATS);
    about.files.iter().try_for_each(|name| check_file_name(name))?;
    (manifest.about, manifest.extra) = (about, Some(extra.value));
    drop(manifest);
    let declare = |(name, help): &(String, String)| {
        declare_option(to, name, help, Type::optional(Form::Text), &Map::new().into())
    };
    extra.options.iter().try_for_each(declare)
}

fn declare_kind(to: &Declarations, name: &str, attributes: Dynamic, sight: &Dynamic) -> Fallible<()> {
    check_name(name)?;
    let sight: KindSight = data::settings(sight)?;
    ensure!(to.manifest()?.schema.kind(name).is_none(), "there is already a kind `{name}`.");
    Rc::make_mut(&mut to.manifest()?.schema).kinds.push(Kind::new(name, sight.seen_by));
    add_attributes(to, name, attributes, &sight)
}

fn add_attributes(to: &Declarations, kind: &str, attributes: Dynamic, sight: &KindSight) -> Fallible<()> {
    let mut manifest = to.manifest()?;
    let id = manifest.schema.kind(kind).ok_or_else(|| format!("there is no kind `{kind}`."))?;
    let attributes = data::entries(attributes)?;
    attributes.keys().for_each(|name| to.note(&mut manifest, Verb::Adds, format!("attribute {kind}.{name}")));
    let kind = &mut Rc::make_mut(&mut manifest.schema).kinds[id];
    for (name, initial) in attributes.iter() {
        let name = name.to_string();
        ensure!(
            !ENTITY_PROPERTIES.contains(&&*name) && kind.slot(&name).is_none(),
            "a {} already has `{name}`.",
            kind.name
        );
        let audience = match (sight.hides.contains(&name), sight.shows.contains(&name)) {
            (true, _) => Audience::Nobody,
            (_, true) => Audience::Everyone,
            _ => Audience::Owner,
        };
        kind.add(Attribute { name, initial: data::to_value(initial)?, audience });
    }
    let unknown = sight.shows.iter().chain(&sight.hides).find(|name| kind.slot(name).is_none());
    unknown.map_or(Ok(()), |name| Err(format!("a {} has no attribute `{name}`.", kind.name).into()))
}

fn declare_layer(to: &Declarations, name: &str, sight: &Dynamic) -> Fallible<()> {
    check_name(name)?;
    let mut manifest = to.manifest()?;
    ensure!(
        manifest.schema.layer(name).is_none() && !super::game::PROPERTIES.split(' ').any(|taken| taken == name),
        "`game.{name}` is already taken."
    );
    Rc::make_mut(&mut manifest.schema).layers.push(Layer { name: name.to_owned(), sight: data::settings(sight)? });
    to.note(&mut manifest, Verb::Adds, format!("layer {name}"));
    Ok(())
}

fn declare_option(to: &Declarations, name: &str, help: &str, kind: Type, settings: &Dynamic) -> Fallible<()> {
    check_name(name)?;
    let settings: OptionSettings = data::settings(settings)?;
    let needs_game = matches!(kind.form, Form::Square | Form::Entity(_) | Form::Custom { .. } | Form::ListOf(_));
    ensure!(kind.form.can_be_typed() && !needs_game, "an option cannot be {}.", kind.form.describe());
    ensure!(kind.default.is_some(), "an option needs a default: add `.or_else(...)` or `.optional()` to its type.");
    let is_fit = settings.suggested.as_ref().is_none_or(|value| kind.form.admits(value));
    ensure!(is_fit, "`suggested` must be {}.", kind.form.describe());
    ensure!(
        settings.short.is_none_or(|letter| letter.is_ascii_alphabetic() && letter != 'h'),
        "`short` is a letter, and not h."
    );
    ensure!(
        settings.env.as_deref().is_none_or(|variable| check_name(variable).is_ok()),
        "`env` is not a variable's name."
    );
    let mut manifest = to.manifest()?;
    manifest.options.iter_mut().filter(|other| other.name == name).for_each(GameOption::yield_name);
    let clashes =
        |other: &GameOption| other.name == name || (settings.short.is_some() && other.settings.short == settings.short);
    ensure!(
        !ENGINE_OPTIONS.contains(&name) && !manifest.options.iter().any(clashes),
        "`{name}` or its letter is already an option."
    );
    manifest.options.push(GameOption { name: name.to_owned(), help: help.to_owned(), kind, settings });
    Ok(())
}

fn declare_mode(to: &Declarations, name: &str, settings: &Dynamic) -> Fallible<()> {
    check_name(name)?;
    let mut manifest = to.manifest()?;
    ensure!(manifest.modes.iter().all(|mode| mode.name != name), "there is already a mode `{name}`.");
    manifest.modes.push(Mode { name: name.to_owned(), ..data::settings(settings)? });
    Ok(())
}

fn declare_event(to: &Declarations, name: &str, parameters: &str) -> Fallible<()> {
    let manifest = &mut *to.manifest()?;
    let hook = Hook { parameters: parameters.to_owned(), is_games_event: to.package().is_none(), ..Hook::default() };
    let is_in_use = |known: &Hook| known.is_games_event || known.yields;
    let hides = !hook.is_games_event && manifest.hooks.get(name).is_some_and(is_in_use);
    let hooks = if hides { &mut manifest.mods_events } else { &mut manifest.hooks };
    ensure!(hooks.insert(name.to_owned(), hook).is_none_or(|old| old.yields), "there is already a hook `{name}`.");
    Ok(())
}

pub(super) fn unknown_hook(name: &str, manifest: &Manifest) -> String {
    let known: BTreeSet<&str> = manifest.hooks.keys().map(String::as_str).collect();
    match did_you_mean(name, known.clone()) {
        hint if hint.is_empty() => format!("there is no hook `{name}`. Choose {}.", alternatives(known)),
        hint => format!("there is no hook `{name}`.{hint}"),
    }
}

fn add_handler(to: &Declarations, name: &str, function: &FnPtr, replace: bool) -> Fallible<()> {
    let manifest = &mut *to.manifest()?;
    let Some(hook) = manifest.mods_events.get_mut(name).or(manifest.hooks.get_mut(name)) else {
        return Err(unknown_hook(name, manifest).into());
    };
    let handler = to.index.handler(function, &hook.parameters)?;
    // A game may come to choose its players after a mod for it has done so.
    let is_games_own = to.layer() > 0 && !manifest.changes.iter().any(|change| change.subject == "hook players");
    if replace || (name == "players" && is_games_own) {
        if let Some(earlier) = hook.replaced_at.replace(to.place()) {
            return Err(format!("the hook `{name}` is already replaced at {earlier}.").into());
        }
        hook.handlers.clear();
    }
    if let Some(first) = hook.handlers.first().filter(|_| hook.single) {
        return Err(format!("`{name}` takes one function, and has one at {}. Use `replace_hook`.", first.place).into());
    }
    hook.handlers.push(handler.clone());
    let owner = to.running_mod(manifest);
    if let Some(owner) = owner.filter(|_| name == "setup" && !replace) {
        owner.setup.push(handler);
    }
    to.note(manifest, if replace { Verb::Replaces } else { Verb::Joins }, format!("hook {name}"));
    Ok(())
}

fn declare_ai(to: &Declarations, name: &str, summary: &str, play: &FnPtr, replace: bool) -> Fallible<()> {
    check_name(name)?;
    ensure!(
        !["human", "default"].contains(&name),
        "an AI cannot be named `{name}`. To make one the default, set `default_ai`."
    );
    let ai = Ai {
        name: name.to_owned(),
        summary: summary.to_owned(),
        play: to.index.handler(play, "view")?,
        layer: to.layer(),
    };
    let mut manifest = to.manifest()?;
    match (manifest.ais.iter_mut().find(|known| known.name == name), replace) {
        (None, false) => manifest.ais.push(ai),
        (Some(known), true) if known.layer == 0 => *known = ai,
        (None, true) => return Err(format!("there is no AI `{name}` to replace.").into()),
        (Some(known), true) => return Err(format!("another mod has the AI `{name}`, at {}.", known.play.place).into()),
        (Some(known), false) => {
            return Err(format!("`{name}` is already an AI, at {}. Use `replace_ai`.", known.play.place).into());
        }
    }
    to.note(&mut manifest, if replace { Verb::Replaces } else { Verb::Adds }, format!("AI {name}"));
    Ok(())
}
