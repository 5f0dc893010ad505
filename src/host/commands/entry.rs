//! Coming and going: `register`, `login`, `logout` and `world sit`.

use super::Errand;
use crate::host::accounts::{self, Account};
use crate::host::password;
use crate::host::visit::Locked;
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::play::{NOBODY, now, read_plain};
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::types::{Form, Type};

pub fn register(errand: &mut Errand) -> Result<(), Halt> {
    let name = errand.text(0);
    accounts::check_login(&name)?;
    let newcomer = Account::new(&name, String::new(), now()?);
    newcomer.need_own_names(&errand.visit.database)?;
    let newcomer = Account { password_hash: errand.new_password(0)?, ..newcomer };
    let mut answer = errand.order.answers.first().cloned();
    loop {
        let not_a_flag = |_| Halt::Rejected("a password with spaces goes in double quotes.".into());
        let may_reuse = answer.map(|answer| read_plain(&Form::Flag, &answer).map_err(not_a_flag)).transpose()?;
        let may_reuse = may_reuse.map(|flag| flag == Value::Bool(true));
        match errand.visit.change(errand.session, |locked| enrol(locked, newcomer.clone(), may_reuse)) {
            Err(Halt::Ask(question)) if errand.attendant.can_ask() => {
                let given = errand.session.put_question(errand.attendant, &question, &mut 0);
                answer = Some(if given.is_empty() { "no".into() } else { given });
            }
            Err(Halt::Ask(question)) => {
                return Err(Halt::Refused(format!("{} To do so, add `yes` after the password.", question.text)));
            }
            outcome => return outcome.and_then(|()| welcome(errand)),
        }
    }
}

fn enrol(mut locked: Locked, mut newcomer: Account, may_reuse: Option<bool>) -> Result<(), Halt> {
    newcomer.need_own_names(locked.database)?;
    let (accounts, most) = (Account::all(locked.database)?, locked.standing.settings.limits.players as usize);
    let free = if most == 0 || accounts.len() < most { locked.session.free_seat() } else { None };
    let seat = free.map_or_else(|| reuse_seat(&locked, accounts, may_reuse), Ok)?;
    newcomer.seat = Some(seat);
    newcomer.insert(locked.database)?;
    locked.session.seat_newcomer(seat, &newcomer.name)?;
    enter(&mut locked, newcomer)
}

/// Closes the account that has been idle longest, if the world allows that and the newcomer agrees.
fn reuse_seat(locked: &Locked, accounts: Vec<Account>, may_reuse: Option<bool>) -> Result<Seat, Halt> {
    let (now, least) = (now()?, u64::from(locked.standing.settings.limits.idle_days));
    let is_spare = |account: &Account| {
        let is_seated = account.seat.is_some_and(|seat| locked.session.is_human(seat));
        least > 0 && is_seated && !account.is_admin && account.idle_days(now) >= least
    };
    let idlest = accounts.into_iter().filter(is_spare).min_by_key(|account| account.last_seen);
    match (idlest, may_reuse) {
        (Some(idlest @ Account { seat: Some(seat), .. }), Some(true)) => {
            locked.session.vacate(seat);
            idlest.delete(locked.database).map(|()| seat)
        }
        (Some(idlest), None) => {
            let (name, days) = (&idlest.name, idlest.idle_days(now));
            let text = format!("The world is full, but {name} has been away for {days} days. Take over that seat?");
            Err(Halt::Ask(Box::new(Question {
                text,
                kind: Type { form: Form::Flag, default: Some(Value::Bool(false)) },
            })))
        }
        _ => Err(Halt::Refused("The world is full.".into())),
    }
}

/// Makes this the account that is logged in, in place of any other.
fn enter(locked: &mut Locked, account: Account) -> Result<(), Halt> {
    locked.standing.write_account(locked.database)?;
    (locked.standing.account, locked.standing.connected_since) = (Some(account), now()?);
    locked.admit()
}

fn welcome(errand: &mut Errand) -> Result<(), Halt> {
    let name = errand.visit.standing.account()?.name.clone();
    errand.say(format!("Welcome, {name}."))?;
    if errand.session.seat() == NOBODY {
        return errand.say("You have no seat: `world sit` takes a free one, and `help` lists what you can do without.");
    }
    errand.session.look("opening", errand.reply)
}

pub fn login(errand: &mut Errand) -> Result<(), Halt> {
    if errand.visit.standing.account.is_some() {
        errand.visit.log_out(errand.session)?;
    }
    let account = Account::with_login(&errand.visit.database, &errand.text(0))?;
    let account = verify(errand, account, "Password: ")?;
    let out_of_time = errand.visit.out_of_time();
    errand.visit.change(errand.session, |mut locked| {
        let current = Account::with_id(locked.database, account.id)?;
        enter(
            &mut locked,
            current.filter(|current| current.password_hash == account.password_hash).ok_or_else(wrong)?,
        )?;
        if locked.standing.seconds_left(now()?) == Some(0) { Err(out_of_time) } else { Ok(()) }
    })?;
    welcome(errand)
}

fn wrong() -> Halt {
    Halt::Refused("That name or password is wrong.".into())
}

/// Checks an account's password. The result is given only once the try is counted in the file, so neither many
/// processes at once nor killing one gets round the wait that follows wrong ones.
pub fn verify(errand: &mut Errand, account: Option<Account>, prompt: &str) -> Result<Account, Halt> {
    let typed = errand.password(0, prompt)?;
    let account = account.ok_or_else(wrong)?;
    let is_right = password::matches(&typed, &account.password_hash);
    errand.visit.change(errand.session, |locked| {
        let (now, mut stored) = (now()?, Account::with_id(locked.database, account.id)?.ok_or_else(wrong)?);
        let wait = stored.wait_after_failures(now);
        if wait > 0 {
            return Err(Halt::Refused(format!("Too many wrong passwords. Try again in {wait} s.")));
        }
        (stored.failed_logins, stored.last_failure) =
            if is_right { (0, 0) } else { (stored.failed_logins.saturating_add(1), now) };
        if let Some(own) = locked.standing.account.as_mut().filter(|own| own.id == stored.id) {
            *own = stored.clone();
        }
        stored.update(locked.database)
    })?;
    Some(account).filter(|_| is_right).ok_or_else(wrong)
}

pub fn logout(errand: &mut Errand) -> Result<(), Halt> {
    errand.visit.log_out(errand.session)?;
    errand.say("You are logged out.")
}

pub fn sit(errand: &mut Errand) -> Result<(), Halt> {
    errand.visit.change(errand.session, |mut locked| {
        let account = locked.standing.account()?;
        if account.seat.is_some() {
            return Err(Halt::Refused("You have a seat already.".into()));
        }
        let seat = locked.session.free_seat().ok_or_else(|| Halt::Refused("No seat is free.".into()))?;
        account.seat = Some(seat);
        locked.session.seat_newcomer(seat, &account.name)?;
        locked.admit()
    })?;
    errand.session.look("opening", errand.reply)
}
