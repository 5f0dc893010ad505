//! Users' files. This is their only writer, and it keeps one promise: a save, a world or a movie is replaced
//! without a trace only by a later state of the game that it holds. Errors name the file and the cause.

pub mod archive;
mod bundle;
mod cause;
mod content;
pub mod database;
mod draft;
mod export;
mod installed;
mod lock;
pub mod read;
pub mod save;
mod save_file;
mod served;
mod shelf;
mod spot;
pub mod text;
pub mod world_file;

pub use bundle::Bundle;
pub use cause::cause;
pub use content::Content;
pub use export::{Exports, make_folder};
pub use installed::Installed;
pub use save_file::{SaveFile, Tenant};
pub use served::{SECRET_BYTES, Served};
pub use shelf::Shelf;
