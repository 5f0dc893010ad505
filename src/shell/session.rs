//! The one loop that takes a line to its reply: it asks the questions, and lets long commands be watched and stopped.

use std::rc::Rc;

use super::outlook::Outlook;
use crate::host::{Attending, Visit};
use crate::play::{Ask, Field, Input, Manner, Outcome, Pause, Progress, Reply, Step};
use crate::script::halt::Halt;
use crate::script::output::Block;
use crate::script::picture::Picture;

/// A game with whatever surrounds it: bots and files for one's own, a database or a server for a shared one. Its steps pause
/// only between turns, since it sees to the other pauses itself.
pub trait Session {
    fn view(&self) -> Rc<dyn Outlook>;
    fn manner(&self) -> Manner;

    /// Whether other people play too, from elsewhere.
    fn is_shared(&self) -> bool {
        false
    }

    /// Whether they have done something that an empty line would tell of.
    fn has_news(&mut self) -> bool {
        false
    }

    /// Does what time and other people have made due before a line can be run.
    fn catch_up(&mut self, _input: &Input) -> Step {
        Step::Done(Reply::default())
    }

    fn submit(&mut self, input: &Input) -> Step;
    fn resume(&mut self) -> Step;
    fn stop(&mut self) -> Step;

    /// Gives up at a question.
    fn back_out(&mut self) -> Step {
        Halt::Interrupted.into()
    }

    /// Does what follows any line, however it ended.
    fn conclude(&mut self, _reply: &mut Reply) {}

    /// Lets a new game have its say before any command. A reply that asks to quit means that none are to be read.
    fn launch(&mut self, _attendant: &mut dyn Attendant, opening: Reply) -> Reply {
        opening
    }

    /// Does what has to be done on leaving, and says what the player should know of it.
    fn close(&mut self) -> Reply {
        Reply::default()
    }
}

/// Whoever gives a session its commands.
pub trait Attendant {
    /// Whether there is a person to put questions to.
    fn can_ask(&self) -> bool {
        false
    }

    /// Shows the map as it stands at the question that follows.
    fn glimpse(&mut self, _screen: Picture) {}

    /// Shows what led up to a question and returns the answer; `None` if the person backs out.
    fn ask(&mut self, _output: Vec<Block>, _field: &Field) -> Option<String> {
        None
    }

    /// Called between the turns of a long command. It may take the news so far; false stops the command.
    fn carry_on(&mut self, _view: &dyn Outlook, _progress: &mut Progress) -> bool {
        true
    }
}

/// Asks nothing and stops nothing.
pub struct Unattended;

impl Attendant for Unattended {}

/// Runs a line to its end. An empty one only brings the news.
pub fn run(session: &mut dyn Session, line: &str, attendant: &mut dyn Attendant) -> Reply {
    run_input(session, Input { attended: attendant.can_ask(), ..Input::new(line) }, attendant)
}

pub fn run_input(session: &mut dyn Session, mut input: Input, attendant: &mut dyn Attendant) -> Reply {
    let mut reply = conduct(session, attendant, &mut input, Reply::default(), |session, input| session.catch_up(input));
    if reply.outcome == Outcome::Ok && !input.line.is_empty() {
        reply = conduct(session, attendant, &mut input, reply, |session, input| session.submit(input));
    }
    session.conclude(&mut reply);
    reply
}

/// Takes the work that `begin` starts through its questions and pauses, and adds what it says to `reply`.
pub fn conduct<S: Session + ?Sized>(
    session: &mut S,
    attendant: &mut dyn Attendant,
    input: &mut Input,
    mut reply: Reply,
    mut begin: impl FnMut(&mut S, &Input) -> Step,
) -> Reply {
    let mut step = begin(session, input);
    loop {
        step = match step {
            Step::Done(last) => {
                reply.append(last);
                return reply;
            }
            Step::Ask(mut ask) => {
                ask.output.splice(..0, reply.output.drain(..));
                ask.glimpse.screen.take().into_iter().for_each(|screen| attendant.glimpse(screen));
                match obtain_answer(&*session.view(), attendant, *ask) {
                    Some(answer) => {
                        input.answers.push(answer);
                        begin(session, input)
                    }
                    None => session.back_out(),
                }
            }
            Step::More(Pause::BetweenTurns(mut progress)) => {
                reply.append(progress.news);
                progress.news = reply;
                let goes_on = attendant.carry_on(&*session.view(), &mut progress);
                reply = progress.news;
                if goes_on { session.resume() } else { session.stop() }
            }
            Step::More(_) => session.resume(),
        };
    }
}

/// Asks until the answer makes sense. Backing out takes the default, since leaving a command after seeing its dice
/// would be a way to peek. Only a password has none.
fn obtain_answer(
    view: &dyn Outlook,
    attendant: &mut dyn Attendant,
    Ask { mut output, field, question, .. }: Ask,
) -> Option<String> {
    loop {
        let answer = attendant.ask(output, &field).or_else(|| (!field.is_secret).then(String::new))?;
        match question.as_ref().map_or(Ok(()), |question| view.judge(question, answer.trim())) {
            Ok(()) => return Some(answer.trim().to_owned()),
            Err(halt) => output = vec![Block::text(halt.to_string())],
        }
    }
}

fn step_of(visit: &mut Visit, work: impl FnOnce(&mut Attending) -> Step) -> Step {
    visit.attend(work).unwrap_or_else(|| Halt::Interrupted.into())
}

impl Session for Visit {
    fn view(&self) -> Rc<dyn Outlook> {
        Rc::new(self.view())
    }

    fn manner(&self) -> Manner {
        Manner::of(self.game().table())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn has_news(&mut self) -> bool {
        self.attend(|visitor| visitor.has_news()).unwrap_or(false)
    }

    fn catch_up(&mut self, input: &Input) -> Step {
        step_of(self, |visitor| visitor.catch_up(input))
    }

    fn submit(&mut self, input: &Input) -> Step {
        step_of(self, |visitor| visitor.submit(input))
    }

    fn resume(&mut self) -> Step {
        step_of(self, |visitor| visitor.resume())
    }

    fn stop(&mut self) -> Step {
        step_of(self, |visitor| visitor.stop())
    }

    fn conclude(&mut self, reply: &mut Reply) {
        self.attend(|visitor| visitor.bring_news(reply));
    }
}
