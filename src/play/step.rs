//! What a game answers when it is driven: it is done, it has a question, or there is more to do.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::pages::Drawn;
use super::reply::Reply;
use crate::kernel::Seat;
use crate::script::halt::{Halt, Question};
use crate::script::output::{Block, Writing};
use crate::script::picture::Picture;

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[must_use]
pub enum Step {
    Done(Reply),
    /// Nothing has changed. Submit the same input again with one more answer.
    Ask(Box<Ask>),
    /// Work is under way. Resume it, or stop it.
    More(Pause),
}

#[derive(Debug, Serialize)]
pub struct Ask {
    /// What led up to the question, since the last one.
    pub output: Vec<Block>,
    pub field: Field,
    /// Missing where the game is on another machine, which judges the answer.
    #[serde(skip)]
    pub question: Option<Question>,
    #[serde(skip)]
    pub glimpse: Glimpse,
}

/// How things stood when a question was asked. The game itself has gone back to before the command.
#[derive(Debug, Default)]
pub struct Glimpse {
    pub screen: Option<Picture>,
    pub page: Option<Drawn>,
}

/// Why work has paused. Only between turns does the game stand in a state that may be saved; at the other
/// pauses a transaction is open.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    BetweenTurns(Progress),
    /// This seat's AI is about to play, so that its turn can be timed.
    Ai(Seat),
    /// It is a bot's turn. Submit its commands, and resume when it has ended the turn.
    Bot(Seat),
    /// Write these, and resume; or stop with the reason why that failed, which takes the command back.
    Files(Vec<Writing>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Progress {
    /// What has been said since the last such pause.
    pub news: Reply,
    /// Turns or rounds.
    pub done: u32,
    pub left: u32,
}

impl Step {
    /// What it has to say, unless it is a question or a pause inside a transaction.
    pub fn reply_mut(&mut self) -> Option<&mut Reply> {
        match self {
            Self::Done(reply) | Self::More(Pause::BetweenTurns(Progress { news: reply, .. })) => Some(reply),
            _ => None,
        }
    }

    /// The same step, with what was said before it.
    pub fn after(mut self, mut earlier: Reply) -> Self {
        if let Some(reply) = self.reply_mut() {
            earlier.append(std::mem::take(reply));
            *reply = earlier;
        }
        self
    }

    /// The reply of work that is known to be over.
    pub fn into_reply(mut self) -> Reply {
        self.reply_mut().map(std::mem::take).unwrap_or_default()
    }
}

impl From<Halt> for Step {
    fn from(halt: Halt) -> Self {
        let Halt::Ask(question) = halt else { return Self::Done(Reply::failed(&halt)) };
        let field = Field::new(question.text.clone(), &question.kind);
        Self::Ask(Box::new(Ask { output: Vec::new(), field, question: Some(*question), glimpse: Glimpse::default() }))
    }
}
