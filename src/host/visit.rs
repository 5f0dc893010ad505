//! One person's stay in a world: who they are, and how each of their commands gets into the file.

mod time;

use rusqlite::Connection;

use super::accounts::{Account, MINUTE};
use super::commands;
use super::database::{self, damaged};
use super::replica::Replica;
use super::settings::Settings;
use crate::kernel::Seat;
use crate::play::{Attendant, Guest, Host, NOBODY, Order, Reply, Request, Session, now};
use crate::script::halt::Halt;
use crate::script::output::Block;
use crate::script::style::Style;

pub struct Visit {
    pub path: String,
    pub database: Connection,
    replica: Replica,
    pub standing: Standing,
    /// Which seat was last told of whose turn, and in which round.
    announced: Option<(Seat, Seat, u32)>,
}

/// What the file says, apart from the game.
#[derive(Clone, Default)]
pub struct Standing {
    pub settings: Settings,
    /// Present while someone is logged in.
    pub account: Option<Account>,
    /// From when their connect time has yet to be written down.
    pub connected_since: u64,
}

/// What work has to hand while the world is locked. Changes to `standing` count once the work is kept.
pub struct Locked<'a> {
    pub session: &'a mut Session,
    pub database: &'a Connection,
    pub standing: &'a mut Standing,
}

impl Standing {
    pub fn account(&mut self) -> Result<&mut Account, Halt> {
        self.account.as_mut().ok_or_else(|| Halt::Refused("You are not logged in.".into()))
    }

    /// The seconds that the player may still stay today, if there is a limit for them.
    pub fn seconds_left(&self, now: u64) -> Option<u64> {
        let allowed = Some(u64::from(self.settings.limits.daily_minutes) * MINUTE).filter(|&allowed| allowed > 0)?;
        let account = self.account.as_ref().filter(|account| !account.is_admin)?;
        Some(allowed.saturating_sub(account.seconds_today(self.connected_since, now)))
    }

    fn guest(&self) -> Guest {
        self.account.as_ref().map_or(Guest::STRANGER, |account| Guest {
            seat: account.seat.unwrap_or(NOBODY),
            is_logged_in: true,
            is_admin: account.is_admin,
        })
    }

    /// Reads everything anew. Someone whose account is gone, or has a new password, is logged out.
    fn read(&mut self, database: &Connection, session: &Session) -> Result<(), Halt> {
        self.settings = Settings::read(database)?;
        let Some(known) = &self.account else { return Ok(()) };
        let current = Account::with_id(database, known.id)?;
        self.account = current.filter(|current| current.password_hash == known.password_hash);
        let seated = self.need_real_seat(session);
        session.set_guest(self.guest());
        seated?;
        let reason = "You have been logged out: the account was closed, or its password was changed.";
        self.account.as_ref().map(drop).ok_or_else(|| Halt::Refused(reason.into()))
    }

    fn need_real_seat(&mut self, session: &Session) -> Result<(), Halt> {
        let lacks_seat = |account: &mut Account| account.seat.is_some_and(|seat| !session.is_human(seat));
        self.account.take_if(lacks_seat).map_or(Ok(()), |_| Err(damaged("the account's seat is missing")))
    }

    /// Writes down the connect time so far.
    pub fn write_account(&mut self, database: &Connection) -> Result<(), Halt> {
        let Some(account) = &mut self.account else { return Ok(()) };
        let now = now()?;
        account.note_connected(std::mem::replace(&mut self.connected_since, now), now);
        account.update(database)
    }
}

impl Locked<'_> {
    /// Makes the session act for the account that is now in `standing`.
    pub fn admit(&mut self) -> Result<(), Halt> {
        self.standing.need_real_seat(self.session)?;
        self.session.set_guest(self.standing.guest());
        Ok(())
    }
}

impl Visit {
    pub fn new(path: &str, database: Connection, replica: Replica) -> Self {
        Self { path: path.to_owned(), database, replica, standing: Standing::default(), announced: None }
    }

    /// Catches up with the file without holding anyone up.
    pub fn refresh(&mut self, session: &Session) -> Result<(), Halt> {
        let _moment = database::view(&self.database)?;
        self.replica.catch_up(&self.database, session)?;
        self.standing.read(&self.database, session)
    }

    /// Does `work` while nobody else can, and returns once all that it changed is safely on disk. If anything
    /// fails, neither the file nor this process's copy has changed.
    pub fn change<T>(
        &mut self,
        session: &mut Session,
        work: impl FnOnce(Locked) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let database = &self.database;
        let lock = database::lock(database)?;
        self.replica.catch_up(database, session)?;
        self.standing.read(database, session)?;
        let (mut standing, mut appended) = (self.standing.clone(), None);
        let kept = session.transact(
            |session| {
                let result = work(Locked { session, database, standing: &mut standing })?;
                standing.write_account(database).map(|()| result)
            },
            |patch| {
                appended = patch.map(|patch| self.replica.append(database, &patch)).transpose()?;
                Ok(lock.commit()?)
            },
        );
        if kept.is_ok() {
            self.standing = standing;
            appended.into_iter().for_each(|appended| self.replica.confirm(database, session, appended));
        }
        session.set_guest(self.standing.guest());
        kept
    }

    fn serve(
        &mut self,
        session: &mut Session,
        line: &str,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        // Leaving must work even when the file does not.
        if matches!(session.read_order(line), Ok(Order::Quit)) {
            reply.request = Some(Request::Quit);
            return Ok(());
        }
        self.refresh(session)?;
        self.enforce_connect_time(session)?;
        self.play_due_rounds(session, attendant, reply)?;
        if line.is_empty() {
            return Ok(());
        }
        match session.read_order(line)? {
            Order::Quit => Ok(()),
            Order::Hosted(order) => commands::run(self, session, order, attendant, reply),
            Order::Look => {
                reply.was_look = true;
                reply.output.extend(session.obey(line, &[], false)?);
                Ok(())
            }
            Order::Act => self.act(session, line, attendant, reply),
        }
    }

    /// The world is let go while a question is open, and the command then runs again with the answer.
    fn act(
        &mut self,
        session: &mut Session,
        line: &str,
        attendant: &mut dyn Attendant,
        reply: &mut Reply,
    ) -> Result<(), Halt> {
        let (mut answers, mut shown) = (Vec::new(), 0);
        loop {
            match self.change(session, |locked| locked.session.obey(line, &answers, attendant.can_ask())) {
                Err(Halt::Ask(question)) => answers.push(session.put_question(attendant, &question, &mut shown)),
                outcome => break reply.output.extend(outcome?.into_iter().skip(shown)),
            }
        }
        self.finish_turns(session, attendant, reply)?;
        if self.announced == Some(turn_of(session)) && !session.is_waiting() {
            session.look("prompt", reply)?;
        }
        Ok(())
    }

    /// Adds what has come in for the player, and says whose turn it is if that is news.
    fn bring_news(&mut self, session: &mut Session, reply: &mut Reply) -> Result<(), Halt> {
        if session.has_letters() {
            reply.output.extend(self.change(session, |locked| locked.session.take_news())?);
        }
        let turn = Some(turn_of(session)).filter(|_| session.seat() != NOBODY);
        if std::mem::replace(&mut self.announced, turn) == turn || turn.is_none() {
            return Ok(());
        }
        if session.is_waiting() {
            let waits = || format!("The game waits for {}.", session.awaited());
            reply.output.push(Block::text(session.result().unwrap_or_else(waits)));
            return Ok(());
        }
        if !session.manifest().about.drop_in {
            let news = session.result().unwrap_or_else(|| "It is your turn.".into());
            reply.output.push(Block::Text(news, Style { bold: true, ..Style::default() }));
        }
        session.look("prompt", reply)
    }
}

fn turn_of(session: &Session) -> (Seat, Seat, u32) {
    (session.seat(), session.clock().turn, session.clock().round)
}

impl Host for Visit {
    fn run(&mut self, session: &mut Session, line: &str, attendant: &mut dyn Attendant) -> Reply {
        session.reply_to(|session, reply| {
            let served = self.serve(session, line, attendant, reply);
            // The command stands or falls by itself: news that cannot be fetched stays in the file.
            if reply.request.is_none()
                && let Err(halt) = self.bring_news(session, reply)
            {
                reply.warnings.push(halt.to_string());
            }
            served
        })
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.note_departure();
    }
}
