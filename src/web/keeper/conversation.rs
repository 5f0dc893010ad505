//! One command on its way, for a guest whom the keeper cannot wait for. It stops wherever a terminal's loop would wait.

use crate::host::{Attending, Hashed, HashingJob};
use crate::play::Field;
use crate::play::{Ask, Glimpse, Input, Outcome, Pause, Progress, Reply, Step, quoted};
use crate::script::halt::{Halt, Question};
use crate::script::output::Block;

pub enum Event {
    Done(Reply),
    Ask(Box<Ask>),
    More(Progress),
    /// Nothing goes on until this is done.
    Hash(HashingJob),
}

#[derive(PartialEq)]
enum Stage {
    /// A key's command still lacks arguments.
    Completing,
    CatchingUp,
    Running,
}

pub struct Conversation {
    pub input: Input,
    stage: Stage,
    /// What has been said and not yet passed on.
    reply: Reply,
    /// The question that is open.
    asked: Option<(Field, Option<Question>)>,
    pub is_paused: bool,
    pub wants_stop: bool,
}

impl Conversation {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            stage: Stage::CatchingUp,
            reply: Reply::default(),
            asked: None,
            is_paused: false,
            wants_stop: false,
        }
    }

    /// One that asks for whatever arguments its line lacks.
    pub fn completing(input: Input) -> Self {
        Self { stage: Stage::Completing, ..Self::new(input) }
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn begin(&mut self, visitor: &mut Attending) -> Event {
        if self.stage == Stage::Completing {
            match visitor.view().wanted(&self.input.line) {
                Some(field) => {
                    return self.ask(Ask { output: Vec::new(), field, question: None, glimpse: Glimpse::default() });
                }
                None => self.stage = Stage::CatchingUp,
            }
        }
        let step =
            if self.stage == Stage::Running { visitor.submit(&self.input) } else { visitor.catch_up(&self.input) };
        self.follow(visitor, step)
    }

    /// Plays the next turns of a long command.
    pub fn go_on(&mut self, visitor: &mut Attending) -> Event {
        let step = if self.wants_stop { visitor.stop() } else { visitor.resume() };
        self.follow(visitor, step)
    }

    /// Backing out takes the default, as on a terminal, unless it is a password or an argument that is wanted.
    pub fn answer(&mut self, visitor: &mut Attending, text: Option<&str>) -> Option<Event> {
        let (field, question) = self.asked.take()?;
        let answer = text.unwrap_or_default().trim();
        if self.stage == Stage::Completing {
            self.input.line =
                if answer.is_empty() { String::new() } else { format!("{} {}", self.input.line, quoted(answer)) };
        } else if text.is_none() && field.is_secret {
            return Some(self.follow(visitor, Halt::Interrupted.into()));
        } else if let Some(Err(complaint)) = question.as_ref().map(|question| visitor.view().judge(question, answer)) {
            let output = vec![Block::text(complaint.to_string())];
            return Some(self.ask(Ask { output, field, question, glimpse: Glimpse::default() }));
        } else {
            self.input.answers.push(answer.to_owned());
        }
        Some(self.begin(visitor))
    }

    /// Without a result, the command is refused.
    pub fn take_hashed(&mut self, visitor: &mut Attending, hashed: Option<Hashed>) -> Event {
        let Some(hashed) = hashed else {
            return self.follow(
                visitor,
                Halt::Refused("Too many passwords have come from your address. Try again in a minute.".into()).into(),
            );
        };
        visitor.add_hashed(hashed);
        self.begin(visitor)
    }

    fn ask(&mut self, ask: Ask) -> Event {
        self.asked = Some((ask.field.clone(), ask.question.clone()));
        Event::Ask(Box::new(ask))
    }

    fn follow(&mut self, visitor: &mut Attending, mut step: Step) -> Event {
        self.is_paused = false;
        loop {
            if let Some(job) = visitor.take_hashing() {
                return Event::Hash(job);
            }
            step = match step {
                Step::Done(last) => {
                    self.reply.append(last);
                    if self.stage == Stage::Running || self.reply.outcome != Outcome::Ok || self.input.line.is_empty() {
                        visitor.bring_news(&mut self.reply);
                        return Event::Done(std::mem::take(&mut self.reply));
                    }
                    self.stage = Stage::Running;
                    visitor.submit(&self.input)
                }
                Step::Ask(mut ask) => {
                    ask.output.splice(..0, self.reply.output.drain(..));
                    return self.ask(*ask);
                }
                Step::More(Pause::BetweenTurns(mut progress)) => {
                    self.reply.append(progress.news);
                    (progress.news, self.is_paused) = (self.reply.take_news(), true);
                    return Event::More(progress);
                }
                Step::More(_) => visitor.resume(),
            };
        }
    }
}
