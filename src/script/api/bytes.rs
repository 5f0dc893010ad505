//! The saves of other programs, which a game can read into a world of its own.

use std::rc::Rc;

use rhai::FnPtr;

use super::declarations::Declarations;
use crate::kernel::ensure;
use crate::script::Fallible;
use crate::script::registry::{Api, When};

/// The contents of a file, which scripts can only read.
#[derive(Clone)]
pub struct Bytes(pub Rc<[u8]>);

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.name_type::<Bytes>("Bytes");
    api.section(
        "Other programs' saves",
        When::Loading,
        "`load` and `--load` can also read the saves of another program. The file itself is never changed.",
        r#"importer("TOWERS", |game, bytes| game.me.size = bytes.len);"#,
    );
    api.add(
        "importer(signature: string, read: Fn)",
        "Declares that `read(game, bytes)` builds the world, in place of `setup`, from a file that starts with this text.",
        sharing!(to, move |signature: &str, read: FnPtr| -> Fallible<()> {
            ensure!(!signature.is_empty(), "a signature cannot be empty.");
            let handler = to.index.handler(&read, "game, bytes")?;
            to.manifest()?.importers.push((signature.to_owned(), handler));
            Ok(())
        }),
    );
    api.add("Bytes.len -> int", "The size of the file.", |bytes: &mut Bytes| bytes.0.len() as i64);
}
