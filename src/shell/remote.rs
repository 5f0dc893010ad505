//! A world on a server, played as if it were here.

mod link;
mod mirage;

use std::cell::RefCell;
use std::rc::Rc;

use self::link::{Link, Lost};
use self::mirage::Mirage;
use super::outlook::Outlook;
use super::session::Session;
use crate::host::wire::{self, Order, Response, Scene};
use crate::play::{Ask, Glimpse, Input, Manner, Pause, Reply, Request, Step};
use crate::script::halt::Halt;
use crate::script::output::Block;

pub fn is_address(world: &str) -> bool {
    ["http://", "https://"]
        .iter()
        .any(|scheme| world.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

pub struct Remote {
    link: Rc<RefCell<Link>>,
    view: Rc<Mirage>,
    /// The number of the question that was asked last.
    asked: u64,
    is_attended: bool,
    /// Whether the latest look for news found the connection gone.
    has_just_broken: bool,
}

impl Remote {
    /// The reply is the opening.
    pub fn join(address: &str, is_attended: bool) -> Result<(Self, Reply), String> {
        let mut link = Link::open(address, is_attended)?;
        let Response::Done { reply, scene, .. } = link.next_step().map_err(|lost| lost.to_string())? else {
            return Err("it does not answer as a Satrap world does".into());
        };
        let link = Rc::new(RefCell::new(link));
        let view = Rc::new(Mirage::new(link.clone(), *scene));
        Ok((Self { link, view, asked: 0, is_attended, has_just_broken: false }, sound(reply)))
    }

    fn look_at(&mut self, scene: Scene) {
        self.view = Rc::new(Mirage::new(self.link.clone(), scene));
    }

    /// Sends a request, if there is one, and waits for the command's next step.
    fn step(&mut self, request: Option<wire::Request>) -> Step {
        let response = self.link.borrow_mut().exchange(request);
        match response {
            Ok(Response::Done { reply, has_quit, scene, .. }) => {
                self.look_at(*scene);
                Step::Done(Reply { request: has_quit.then_some(Request::Quit(None)), ..sound(reply) })
            }
            Ok(Response::More { mut progress, scene, .. }) => {
                self.look_at(*scene);
                progress.news = sound(progress.news);
                Step::More(Pause::BetweenTurns(progress))
            }
            Ok(Response::Ask { number, mut output, field, screen }) => {
                self.asked = number;
                output.retain(Block::is_sound);
                let glimpse = Glimpse { screen: screen.filter(|screen| screen.is_sound()), page: None };
                Step::Ask(Box::new(Ask { output, field, question: None, glimpse }))
            }
            Ok(_) => self.give_up(&Lost::Garbled),
            Err(lost) => self.give_up(&lost),
        }
    }

    /// A file's later commands count on its earlier ones, so it ends here. A person can try again.
    fn give_up(&mut self, lost: &Lost) -> Step {
        if matches!(lost, Lost::Forgotten) {
            drop(self.step(None));
        }
        let halt = Halt::Rejected(format!("{lost}. The last command was done whole or not at all: look to see which."));
        Step::Done(Reply { request: (!self.is_attended).then_some(Request::Quit(None)), ..Reply::failed(&halt) })
    }

    fn order(&mut self, line: &str) -> Step {
        let token = format!("{:032x}", rand::random::<u128>());
        self.step(Some(wire::Request::Order { token, order: Order::Line(line.to_owned()) }))
    }
}

/// A server is trusted no more than a file is.
fn sound(mut reply: Reply) -> Reply {
    reply.output.retain(Block::is_sound);
    reply
}

impl Session for Remote {
    fn view(&self) -> Rc<dyn Outlook> {
        self.view.clone()
    }

    fn manner(&self) -> Manner {
        self.view.scene.manner.clone()
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn has_news(&mut self) -> bool {
        let polled = self.link.borrow_mut().inquire(&wire::Request::Poll);
        self.has_just_broken = polled.is_none();
        matches!(polled, None | Some(Response::Polled(true)))
    }

    /// The server catches up before every line, so only an empty one has to be sent for that.
    fn catch_up(&mut self, input: &Input) -> Step {
        match (input.line.is_empty(), std::mem::take(&mut self.has_just_broken)) {
            (true, true) => Step::Done(Reply::saying("The connection is lost. Waiting for the server to come back.")),
            (true, false) => self.order(""),
            (false, _) => Step::Done(Reply::default()),
        }
    }

    fn submit(&mut self, input: &Input) -> Step {
        match input.answers.last() {
            Some(answer) => self.step(Some(wire::Request::Answer { number: self.asked, text: Some(answer.clone()) })),
            // Leaving must work even when the server does not.
            None if self.is_attended && input.line == "quit" => {
                Step::Done(Reply { request: Some(Request::Quit(None)), ..Reply::default() })
            }
            None => self.order(&input.line),
        }
    }

    fn resume(&mut self) -> Step {
        self.step(None)
    }

    fn stop(&mut self) -> Step {
        self.step(Some(wire::Request::Stop))
    }

    fn back_out(&mut self) -> Step {
        self.step(Some(wire::Request::Answer { number: self.asked, text: None }))
    }

    fn close(&mut self) -> Reply {
        self.link.borrow_mut().leave();
        Reply::default()
    }
}
