//! `satrap check`: a test suite that any game gets for nothing. Loading finds what is wrong on paper;
//! random play then looks for faults, and for breaches of rollback, saving and replay.

mod soak;

use clap::{Command, value_parser};

use super::contest::{self, Length};
use super::replay;
use crate::kernel::rng::Stream;
use crate::kernel::world::SeatState;
use crate::play::journal::Entry;
use crate::play::save::Save;
use crate::play::{Attendant, Failure, Outcome, Reply, Session, Setup};
use crate::script::Rules;
use crate::script::fault::{Fault, Faults};
use crate::script::manifest::{self, Action, BuiltIn};
use crate::script::source::Sources;
use crate::script::types::Form;
use crate::shell::console::Console;
use crate::shell::invocation::valued;

const GAMES: i64 = 3;
/// One of them has a full table, up to this size.
const MOST_SEATS: usize = 8;
/// A long command is stopped after this many turns.
const LONGEST_WAIT: u32 = 3;
/// Commands between two saves.
const SAVE_INTERVAL: usize = 100;
const AI_ROUNDS: u32 = 12;
/// How many commands may be rerun, in all, to shorten a failing file.
const SHRINK_EFFORT: usize = 20_000;

pub fn command() -> Command {
    let commands = valued("commands", "N", "Random commands in each of three games")
        .value_parser(value_parser!(usize))
        .default_value("300");
    let soak =
        valued("soak", "N", "Then give this many more, and show how memory fares").value_parser(value_parser!(usize));
    Command::new("check").about("Find a game's faults, on paper and in random play").args([
        super::game_argument(),
        commands,
        soak,
    ])
}

/// Stops long commands early.
struct Impatient(u32);

impl Attendant for Impatient {
    fn carry_on(&mut self, _: &Session, _: &mut Reply) -> bool {
        self.0 += 1;
        self.0 < LONGEST_WAIT
    }
}

struct Checker {
    sources: Sources,
    session: Session,
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let invocation = super::parse_with_game(command(), arguments)?;
    let (commands, first_seed) =
        (invocation.value("commands").unwrap_or(0), invocation.value::<i64>("seed").unwrap_or(1));
    let soak: usize = invocation.value("soak").unwrap_or(0);
    let setup = Setup { seed: first_seed, dry_run: true, ..invocation.setup };
    let sources = (*invocation.rules.sources).clone();
    let mut checker = Checker { sources, session: Session::start(invocation.rules, setup.clone())?.0 };
    checker.load_other_themes()?;
    let usual = checker.session.players();
    let most = checker.session.manifest().about.seats.1.min(MOST_SEATS);
    for game in 0..GAMES {
        let mut setup = Setup { seed: first_seed.wrapping_add(game), ..setup.clone() };
        // The last game is between humans, so that every seat gives random commands.
        if game == GAMES - 1 || !checker.session.has_human() {
            setup.launch.players =
                vec![SeatState::HUMAN.into(); usual.len().min(checker.session.manifest().about.seats.0.max(2))];
        } else if game == 1 && usual.len() < most {
            let rival = usual.iter().rfind(|player| !Session::is_bot(player));
            setup.launch.players = usual.iter().chain(rival.into_iter().cycle()).take(most).cloned().collect();
        }
        checker.play_at_random(&setup, commands)?;
    }
    let ais: Vec<String> = checker.session.manifest().ais.iter().map(|ai| ai.name.clone()).collect();
    ais.iter().try_for_each(|ai| checker.try_ai(&setup, ai, usual.len()))?;
    let mut console = Console::plain(None);
    if soak > 0 {
        console.show(&[checker.soak(setup, soak)?])?;
    }
    let (name, played) =
        (&checker.session.manifest().about.name, commands.saturating_mul(GAMES as usize).saturating_add(soak));
    console
        .say(format!("{name}: no faults in {played} random commands, their saves and replays, or the AIs' turns."))?;
    Ok(console.flush().map(|()| true)?)
}

/// Everything but the commands that reach outside the game.
fn is_safe(command: &manifest::Command) -> bool {
    let reads_file = command.arguments.iter().any(|(_, kind)| matches!(kind.form, Form::File));
    !reads_file && matches!(command.action, Action::Script(_) | Action::BuiltIn(BuiltIn::Help))
}

/// A script's fault in a reply, in an AI's turn, or in what the shell would draw next.
fn fault(session: &Session, reply: &Reply) -> Option<String> {
    let drawn = session.status().and(session.screen()).and(session.scores()).err().map(|halt| halt.to_string());
    reply.is_fault.then(|| reply.message.clone()).or(reply.warnings.first().cloned()).or(drawn)
}

impl Checker {
    fn rules(&self) -> Result<std::rc::Rc<Rules>, Failure> {
        Ok(Rules::load(self.sources.clone())?)
    }

    fn load_other_themes(&self) -> Result<(), Failure> {
        let mut faults: Vec<Fault> = Vec::new();
        for name in self.sources.theme_names() {
            let mut sources = self.sources.clone();
            sources.theme.replace(name).and_then(|chosen| sources.files.remove(&chosen));
            let found = Rules::load(sources).err().unwrap_or_default().0;
            let news: Vec<Fault> = found.into_iter().filter(|fault| !faults.contains(fault)).collect();
            faults.extend(news);
        }
        if faults.is_empty() { Ok(()) } else { Err(Faults(faults).into()) }
    }

    fn play_at_random(&mut self, setup: &Setup, commands: usize) -> Result<(), Failure> {
        let opening = self.session.restart(setup.clone())?;
        let (mut dice, mut lines) = (Stream::new(setup.seed, "check"), Vec::new());
        let mut twin: Option<Session> = None;
        if let Some(fault) = fault(&self.session, &opening) {
            return Err(self.failure(setup, &fault, &lines));
        }
        for count in 0..commands {
            let line = self
                .session
                .random_line(&mut dice, is_safe)
                .map_err(|halt| self.failure(setup, &halt.to_string(), &lines))?;
            if let Some(problem) = self.try_line(&line, twin.as_mut(), &mut lines) {
                let lines = self.shorten(setup, lines, &problem);
                return Err(self.failure(setup, &problem, &lines));
            }
            if count % SAVE_INTERVAL == SAVE_INTERVAL / 2 {
                twin = Some(self.reopen(setup).map_err(|problem| self.failure(setup, &problem.to_string(), &lines))?);
            }
        }
        match replay::first_difference(self.rules()?, &self.session.to_save())? {
            Some(difference) => Err(self.failure(setup, &format!("a replay went another way: {difference}"), &lines)),
            None => Ok(()),
        }
    }

    /// Runs a line here and in the twin that was loaded from a save, and describes what is wrong.
    fn try_line(&mut self, line: &str, twin: Option<&mut Session>, lines: &mut Vec<String>) -> Option<String> {
        let (before, entries) = (self.session.to_save().world, self.session.journal().entries.len());
        let reply = self.session.run(line, &mut Impatient(0));
        lines.push(self.as_it_ran(line, entries, &reply));
        if let Some(fault) = fault(&self.session, &reply) {
            return Some(fault);
        }
        if self.session.journal().entries.len() == entries && self.session.to_save().world != before {
            return Some("a command that only looked, or that failed, changed the world.".into());
        }
        let twin = twin?;
        let other = twin.run(line, &mut Impatient(0));
        let is_same =
            (&other.output, &other.message, twin.digest()) == (&reply.output, &reply.message, self.session.digest());
        (!is_same).then(|| "the game plays differently after it is saved and loaded.".into())
    }

    /// The line as the journal has it at `index`, which says where a long command was stopped.
    fn as_it_ran(&self, line: &str, index: usize, reply: &Reply) -> String {
        let entry = self.session.journal().entries.get(index).filter(|_| !reply.is_fault);
        entry.map_or(line.to_owned(), Entry::as_command)
    }

    fn reopen(&self, setup: &Setup) -> Result<Session, Failure> {
        let text =
            serde_json::to_string(&self.session.to_save()).map_err(|cause| Failure::Broken(cause.to_string()))?;
        let save =
            Save::parse(&text).map_err(|cause| Failure::Broken(format!("its own save cannot be read: {cause}")))?;
        let (twin, _) = Session::open(self.rules()?, setup.clone(), save, "its own save")?;
        let is_same = twin.to_save().world == self.session.to_save().world;
        if is_same { Ok(twin) } else { Err(Failure::Broken("the world changes when it is saved and loaded.".into())) }
    }

    /// Drops runs of lines, ever shorter ones, for as long as the same fault still comes.
    fn shorten(&mut self, setup: &Setup, mut lines: Vec<String>, problem: &str) -> Vec<String> {
        let place = |message: &str| message.split(": ").next().unwrap_or_default().to_owned();
        let last = &lines[lines.len().saturating_sub(1)..];
        if lines.len() == 1 || self.first_fault(setup, last).is_some_and(|fault| place(&fault) == place(problem)) {
            return last.to_vec();
        }
        let mut effort = SHRINK_EFFORT;
        let mut run = lines.len().div_ceil(2);
        while run > 0 {
            let mut start = 0;
            while start < lines.len() && effort > lines.len() {
                let shorter = [&lines[..start], &lines[lines.len().min(start + run)..]].concat();
                effort -= lines.len();
                match self.first_fault(setup, &shorter) {
                    Some(fault) if place(&fault) == place(problem) => lines = shorter,
                    _ => start += run,
                }
            }
            run /= 2;
        }
        lines
    }

    fn first_fault(&mut self, setup: &Setup, lines: &[String]) -> Option<String> {
        self.session.restart(setup.clone()).ok()?;
        lines.iter().find_map(|line| {
            let reply = self.session.run(line, &mut Impatient(0));
            fault(&self.session, &reply)
        })
    }

    fn failure(&self, setup: &Setup, problem: &str, lines: &[String]) -> Failure {
        let header = replay::header(&self.session.to_save(), self.session.rules(), setup.seed, &self.session.players());
        Failure::Broken(format!("{problem}\n\nThis command file shows it:\n\n{}", [&header, lines].concat().join("\n")))
    }

    /// Seats one AI everywhere for a few rounds.
    fn try_ai(&mut self, setup: &Setup, ai: &str, seats: usize) -> Result<(), Failure> {
        let mut setup = setup.clone();
        setup.launch.players = vec![ai.to_owned(); seats.min(self.session.manifest().about.seats.0.max(2))];
        self.session.restart(setup.clone())?;
        contest::play_out(&mut self.session, Length { rounds: Some(AI_ROUNDS), play_on: false }, |_, reply, _| {
            let Some(fault) = reply.warnings.first().filter(|_| reply.outcome == Outcome::Ok) else { return Ok(()) };
            let (game, players) = (&setup.launch.game, setup.launch.players.join(" "));
            Err(Failure::Broken(format!("{fault}\n\nTo see it: satrap match {game} {players} --seed {}", setup.seed)))
        })
    }
}
