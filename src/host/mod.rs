//! Worlds that several people share. There is no server: each process keeps a copy of the world, and one
//! SQLite file puts their changes in order. `docs/worlds.md` describes it.

mod accounts;
mod commands;
mod database;
mod password;
mod replica;
mod settings;
mod visit;

use std::path::Path;

use self::accounts::Account;
use self::replica::Replica;
use self::settings::{Origin, Settings};
use self::visit::Visit;
use crate::play::{Failure, Reply, Session, files, now};
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::output::Block;

pub use self::accounts::check_login;

/// Makes a world file from a game that has just begun, with its first administrator. The file appears whole
/// or not at all, and never in place of another.
pub fn create(path: &str, mut session: Session, admin: &str, password: &str) -> Result<(), Failure> {
    let cannot = |cause: String| Failure::Broken(format!("cannot create {path}: {cause}"));
    let mut account = Account { is_admin: true, ..Account::new(admin, password::hash(password)?, now()?) };
    // Elsewhere seats are few, and an administrator may only want to keep order.
    if session.manifest().about.drop_in {
        account.seat = session.free_seat();
        account
            .seat
            .map(|seat| session.transact(|session| session.seat_newcomer(seat, admin), |_| Ok(())))
            .transpose()?;
    }
    let mut settings = Settings { round_began: Some(now()?), limits: session.world_limits()? };
    if settings.limits.players > 0 {
        // A seat that nobody may take would hold the game up for ever.
        let seats = session.human_count();
        settings.limits.players = settings.limits.players.max(seats as u32 + u32::from(account.seat.is_none()));
    }
    let draft = files::draft_beside(Path::new(path)).map_err(|error| cannot(files::cause(&error)))?;
    let filled = database::create(draft.path(), |database| {
        Origin::of(&session).insert(database)?;
        settings.insert(database)?;
        replica::store_snapshot(database, 0, &replica::encode(&session.snapshot())?)?;
        account.insert(database)
    });
    filled.map_err(|halt| cannot(halt.to_string()))?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| cannot(files::cause(&failed.error)))
}

/// Opens a world for someone who has yet to log in. The reply is the opening.
pub fn join(path: &str) -> Result<(Session, Reply), Failure> {
    let cannot = |cause: String| Failure::Broken(format!("cannot join {path}: {cause}"));
    let database = database::open(path).map_err(|halt| cannot(halt.to_string()))?;
    let origin = Origin::read(&database).map_err(|halt: Halt| cannot(halt.to_string()))?;
    let rules = Rules::load(origin.sources).map_err(|faults| cannot(faults.to_string()))?;
    let mut session = Session::for_guest(rules, &origin.options, commands::declarations());
    let mut visit = Visit::new(path, database, Replica::default());
    visit.refresh(&session).map_err(|halt| cannot(halt.to_string()))?;
    session.set_host(Box::new(visit));
    let about = &session.manifest().about;
    let welcome = format!("This is a shared world of {}, at round {}.", about.name, session.clock().round);
    let advice = "Type `login NAME`, or `register NAME` if you are new. In a file, the password follows the name.";
    Ok((session, Reply { output: vec![Block::text(welcome), Block::text(advice)], ..Reply::default() }))
}
