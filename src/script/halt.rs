//! The ways in which a script stops short.

use rhai::EvalAltResult;

use super::fault::{Fault, Faults, Place};
use super::types::{Form, Type};
use crate::kernel::value::Value;

#[derive(Debug, Clone)]
pub struct Question {
    pub text: String,
    /// Always has a default, which is the safe answer.
    pub kind: Type,
}

impl Question {
    pub fn yes_or_no(text: impl Into<String>, default: bool) -> Self {
        Self { text: text.into(), kind: Type::required(Form::Flag).or_else(Value::Bool(default)) }
    }
}

/// Why a call into a script did not return.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Halt {
    /// Understood, but the rules say no.
    #[error("{0}")]
    Refused(String),
    /// Not understood.
    #[error("{0}")]
    Rejected(String),
    /// The player must answer before the command can run.
    #[error("{}", .0.text)]
    Ask(Box<Question>),
    #[error(transparent)]
    Fault(Faults),
    #[error("Interrupted.")]
    Interrupted,
}

impl Halt {
    /// Wraps the halt in the one kind of Rhai error that `try` does not catch.
    pub fn throw(self) -> Box<EvalAltResult> {
        EvalAltResult::ErrorSystem(String::new(), Box::new(self)).into()
    }

    /// Where a script went wrong, if one did.
    pub fn place(&self) -> Option<&Place> {
        if let Self::Fault(Faults(faults)) = self { faults.first()?.trail.first() } else { None }
    }

    pub fn thrown_in(error: &EvalAltResult) -> Option<&Self> {
        match error.unwrap_inner() {
            EvalAltResult::ErrorSystem(_, cause) => cause.downcast_ref(),
            _ => None,
        }
    }
}

impl From<Question> for Halt {
    fn from(question: Question) -> Self {
        Self::Ask(Box::new(question))
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault.into())
    }
}
