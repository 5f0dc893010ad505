//! Reads every line of a program for literal names that cannot be right, whether or not play ever gets there.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::Token;

use super::guess::{Guess, Variables};
use super::names::{Complaint, Judged, Names};
use super::vocabulary::Vocabulary;
use crate::script::fault::{Fault, Place};
use crate::script::source::Script;
use crate::script::{Rules, imports};
use crate::tools::reading::Reading;

/// Methods that take a kind, by what they return.
const GIVE_SELECTION: [&str; 5] = ["all", "owned", "at", "near", "create_many"];
const GIVE_ENTITY: [&str; 2] = ["create", "numbered"];
/// Methods of selections: those that take an attribute, and those that return a selection of the same kind.
const TAKE_ATTRIBUTE: [&str; 7] = ["having", "lacking", "above", "below", "sorted_by", "column", "set"];
const NARROW: [&str; 9] = ["having", "lacking", "above", "below", "sorted_by", "on", "outside", "reversed", "limit"];
/// A constant may be used above its definition, or be defined by another file's. Each reading learns one more step.
const READINGS: usize = 3;

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub doubts: Vec<Fault>,
}

/// By the path of their file, and their name.
type Constants<'a> = BTreeMap<(&'a str, &'a str), Guess<'a>>;

/// `themed` are the rules under each theme, any of which may have a name that the others lack.
pub fn run(rules: &Rules, themed: &[Rc<Rules>]) -> Findings {
    let files = rules.program.files();
    let scripts: Vec<Reading> = files.iter().map(|file| Reading::new(&file.text)).collect();
    let (vocabulary, themes) = (Vocabulary::new(themed, &scripts), themed.iter().map(|rules| &rules.theme));
    let (names, theme) = (Names { vocabulary: &vocabulary }, &Guess::in_themes(themes));
    let (mut constants, mut findings) = (Constants::new(), Findings::default());
    for _ in 0..READINGS {
        findings = Findings::default();
        for (file, script) in files.iter().zip(&scripts) {
            let (variables, aliases, complaints) =
                (Variables::of(script), aliases(rules, file, script), BTreeMap::new());
            let (path, names, constants) = (file.path.as_str(), &names, &mut constants);
            let reader = Proofreader { script, path, names, theme, aliases, constants, variables, complaints };
            for (token, Complaint { message, is_doubtful }) in reader.read() {
                let list = if is_doubtful { &mut findings.doubts } else { &mut findings.faults };
                list.push(Fault::new(Place::new(file, script.line(token)), message));
            }
        }
    }
    let is_migrating = |place: &Place| vocabulary.migrating_files.contains(&place.file);
    findings.doubts.retain(|doubt| !doubt.trail.iter().any(is_migrating));
    findings.faults.dedup();
    findings.doubts.dedup();
    findings
}

/// The path of the file that each of a script's aliases stands for.
fn aliases<'a>(rules: &'a Rules, file: &Script, script: &'a Reading) -> BTreeMap<&'a str, &'a str> {
    let packages: Vec<_> = rules.manifest.mods.iter().map(|loaded| loaded.package.clone()).collect();
    let alias = |index: usize| {
        let imported = imports::find(&rules.sources, &packages, &file.root, script.string(index + 1)?).ok()?;
        let loaded = rules.program.files().iter().find(|loaded| loaded.path == imported.path)?;
        Some((script.name(index + 3).filter(|_| *script.token(index + 2) == Token::As)?, loaded.path.as_str()))
    };
    script.level(0).filter(|&index| *script.token(index) == Token::Import).filter_map(alias).collect()
}

struct Proofreader<'a, 'c> {
    script: &'a Reading<'a>,
    path: &'a str,
    names: &'a Names<'a>,
    theme: &'a Guess<'a>,
    aliases: BTreeMap<&'a str, &'a str>,
    constants: &'c mut Constants<'a>,
    variables: Variables<'a>,
    /// By token. The first stands, which is from the chain that knew the most.
    complaints: BTreeMap<usize, Complaint>,
}

impl<'a> Proofreader<'a, '_> {
    fn read(mut self) -> BTreeMap<usize, Complaint> {
        let (script, mut block_ends, mut index) = (self.script, Vec::new(), 0);
        while index < script.len() {
            block_ends.retain(|&end| end > index);
            block_ends.extend(Some(script.partner(index)).filter(|&end| end > index));
            match script.token(index) {
                // A script may well try a name to see whether it is there.
                Token::Try => index = script.partner(index + 1),
                Token::Let | Token::Const => self.declaration(index, block_ends.last().copied()),
                Token::For => self.for_loop(index),
                Token::Fn | Token::Catch => self.parameters(index),
                Token::Pipe => self.closure(index),
                Token::Period | Token::Elvis => drop(self.link(&Guess::Unknown, index)),
                Token::Identifier(_) if !script.follows_dot(index) => drop(self.chain(index)),
                _ => {}
            }
            index += 1;
        }
        self.complaints
    }

    fn heed<T>(&mut self, token: usize, judged: Judged<T>) -> Option<T> {
        judged.map_err(|complaint| self.complaints.entry(token).or_insert(complaint)).ok()
    }

    fn declaration(&mut self, keyword: usize, block_end: Option<usize>) {
        let script = self.script;
        let Some(name) = script.name(keyword + 1) else { return };
        let (guess, end) = self.chain(keyword + 3);
        let is_whole = *script.token(keyword + 2) == Token::Equals && *script.token(end) == Token::SemiColon;
        let (guess, start) = if is_whole { (guess, end) } else { (Guess::Unknown, keyword) };
        if block_end.is_some() || *script.token(keyword) == Token::Let {
            self.variables.declare(name, start..block_end.unwrap_or(script.len()), guess);
        } else if !self.names.vocabulary.optional.contains(name) {
            self.constants.insert((self.path, name), guess);
        }
    }

    fn for_loop(&mut self, keyword: usize) {
        let script = self.script;
        let is_counted = *script.token(keyword + 1) == Token::LeftParen;
        let (walked, end) = self.chain(script.skip(keyword + 1) + 1);
        // What is walked may have braces of its own. Unless the body is plain to see, the rest of the block counts.
        let (mut guess, scope) = match script.token(end) {
            Token::LeftBrace if script.name(end - 1).is_some() || script.partner(end - 1) < end => {
                (walked.member(), end..script.partner(end))
            }
            _ => (Guess::Unknown, keyword..script.level(keyword).last().map_or(keyword, |last| script.skip(last))),
        };
        let variables = if is_counted { script.items(keyword + 1).collect() } else { vec![keyword + 1] };
        for name in variables.into_iter().filter_map(|variable| script.name(variable)) {
            self.variables.declare(name, scope.clone(), std::mem::take(&mut guess));
        }
    }

    fn parameters(&mut self, keyword: usize) {
        let script = self.script;
        let Some(body) = script.level(keyword).find(|&index| *script.token(index) == Token::LeftBrace) else { return };
        for name in script.items(script.partner(body - 1)).filter_map(|parameter| script.name(parameter)) {
            self.parameter(name, body..script.partner(body));
        }
    }

    /// A bar that stands for "or" may be taken for a closure's, which only hides what is known of its operand.
    fn closure(&mut self, bar: usize) {
        let script = self.script;
        let is_listed = |&index: &usize| matches!(script.token(index), Token::Identifier(_) | Token::Comma);
        let body = bar + 1 + (bar + 1..).take_while(is_listed).count();
        if *script.token(body) != Token::Pipe {
            return;
        }
        let rest =
            script.level(body).take_while(|&index| !matches!(script.token(index), Token::Comma | Token::SemiColon));
        let end = rest.last().map_or(body, |last| script.skip(last));
        (bar + 1..body).filter_map(|index| script.name(index)).for_each(|name| self.parameter(name, body..end));
    }

    fn parameter(&mut self, name: &'a str, scope: std::ops::Range<usize>) {
        self.variables.declare(name, scope, if name == "game" { Guess::Game } else { Guess::Unknown });
    }

    /// Follows the dots and indexes after a name. Returns what they lead to, and the token after them.
    fn chain(&mut self, start: usize) -> (Guess<'a>, usize) {
        let (mut guess, mut index) = self.root(start);
        while let Some(further) = self.link(&guess, index) {
            (guess, index) = further;
        }
        (guess, index)
    }

    fn root(&mut self, start: usize) -> (Guess<'a>, usize) {
        let script = self.script;
        let Some(name) = script.name(start) else { return (Guess::Unknown, start) };
        let is_plain = !matches!(script.before(start), Token::DoubleColon | Token::Fn);
        let constant = |path: &'a str, name: &'a str| self.constants.get(&(path, name)).cloned();
        let (guess, end) = match script.token(start + 1) {
            Token::LeftParen | Token::Unit if is_plain => (self.call(start, name), script.skip(start + 1)),
            Token::DoubleColon if is_plain => {
                let named = self.aliases.get(name).zip(script.name(start + 2));
                (named.and_then(|(path, name)| constant(path, name)), start + 3)
            }
            _ if is_plain => (self.variables.find(name, start).or_else(|| constant(self.path, name)), start + 1),
            _ => (None, start + 1),
        };
        (guess.unwrap_or_default(), end)
    }

    fn call(&mut self, callee: usize, name: &str) -> Option<Guess<'a>> {
        let script = self.script;
        if !["theme", "emit", "on"].contains(&name) {
            return None;
        }
        match script.literal_argument(callee) {
            _ if script.level(0).any(|index| *script.token(index) == Token::Fn && script.is_name(index + 1, name)) => {
                None
            }
            _ if name == "theme" => Some(self.theme.clone()),
            event => self.heed(callee, self.names.event(event?)).and(None),
        }
    }

    /// One step of a chain, if there is one at this token.
    fn link(&mut self, owner: &Guess<'a>, index: usize) -> Option<(Guess<'a>, usize)> {
        let script = self.script;
        let (guess, end) = match script.token(index) {
            Token::Period | Token::Elvis if script.is_called(index + 1) => {
                (self.method(owner, index + 1), script.skip(index + 2))
            }
            Token::Period | Token::Elvis => {
                (self.heed(index + 1, self.names.property(owner, script.name(index + 1)?)), index + 2)
            }
            Token::LeftBracket | Token::QuestionBracket => (self.indexed(owner, index), script.skip(index)),
            _ => return None,
        };
        Some((guess.unwrap_or_default(), end))
    }

    fn indexed(&mut self, owner: &Guess<'a>, bracket: usize) -> Option<Guess<'a>> {
        let key = self.script.string(bracket + 1).filter(|_| self.script.partner(bracket) == bracket + 2);
        match (owner, key) {
            (Guess::Theme(_) | Guess::Entity(_), Some(key)) => self.heed(bracket, self.names.property(owner, key)),
            (Guess::Theme(_), None) => Some(owner.member()),
            _ => None,
        }
    }

    fn method(&mut self, owner: &Guess<'a>, callee: usize) -> Option<Guess<'a>> {
        let (name, literal) = (self.script.name(callee)?, self.script.literal_argument(callee));
        let kind = if let Guess::Selection(kind) = owner { Some(*kind) } else { None };
        let is_known = kind.is_some() || matches!(owner, Guess::Game);
        if !is_known && self.names.vocabulary.callable.contains(name) {
            return None;
        }
        if GIVE_SELECTION.contains(&name) || GIVE_ENTITY.contains(&name) {
            return self.query(callee, name, literal?);
        }
        // Maps have a `set` too, and bytes a `column`.
        let is_of_selection = kind.is_some() || !["set", "column"].contains(&name);
        if let Some(attribute) = literal.filter(|_| is_of_selection && TAKE_ATTRIBUTE.contains(&name)) {
            self.heed(callee, self.names.attribute(kind, attribute));
        }
        if name == "first" {
            kind.map(Guess::Entity)
        } else {
            kind.filter(|_| NARROW.contains(&name)).map(Guess::Selection)
        }
    }

    fn query(&mut self, callee: usize, method: &str, kind: &str) -> Option<Guess<'a>> {
        let (script, kind) = (self.script, self.heed(callee, self.names.kind(kind))?);
        let fields = script.keys_of_argument(callee, if method == "create" { 1 } else { 2 });
        for (token, field) in fields {
            self.heed(token, self.names.attribute(Some(kind), field));
        }
        Some(if GIVE_ENTITY.contains(&method) { Guess::Entity(kind) } else { Guess::Selection(kind) })
    }
}
