//! A script function that the engine keeps and calls.

use std::rc::Rc;

use rhai::ImmutableString;

use super::fault::Place;

#[derive(Debug, Clone)]
pub struct Handler {
    pub(super) name: ImmutableString,
    pub place: Rc<Place>,
}
