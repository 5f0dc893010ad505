//! Pages as HTML. All of it is made by maud, which escapes whatever comes from a player or a script.

pub mod blocks;
mod diagram;
pub mod document;
pub mod forms;
pub mod frame;
mod icons;
pub mod lobby;
mod parts;
mod plain_pages;
mod plot;
pub mod theme;
mod world_pages;
