//! Coming and going: `register`, `login`, `logout` and `world sit`.

use crate::host::accounts::{self, Account};
use crate::host::clock::now;
use crate::host::errand::Errand;
use crate::host::stay::Locked;
use crate::host::{news, password};
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::play::read_plain;
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::types::Form;

pub fn register(errand: &mut Errand) -> Result<(), Halt> {
    let name = errand.text(0);
    accounts::check_login(&name)?;
    let newcomer = Account::new(&name, String::new(), now()?);
    newcomer.need_own_names(&errand.stay.file.database)?;
    let newcomer = Account { password_hash: errand.new_password(0)?, ..newcomer };
    let not_a_flag = |_: String| Halt::Rejected("a password with spaces goes in double quotes.".into());
    let answer = errand.order.answers.first().or_else(|| errand.typed.next());
    let read = |answer: &String| Ok(!answer.is_empty() && read_plain(&Form::Flag, answer)? == Value::Bool(true));
    let may_reuse = answer.map(read).transpose().map_err(not_a_flag)?;
    match errand.change(|locked| enrol(locked, newcomer, may_reuse)) {
        Err(Halt::Ask(question)) if !errand.attended => {
            Err(Halt::Refused(format!("{} To do so, add `yes` after the password.", question.text)))
        }
        outcome => outcome.and_then(|()| welcome(errand)),
    }
}

fn enrol(mut locked: Locked, mut newcomer: Account, may_reuse: Option<bool>) -> Result<(), Halt> {
    newcomer.need_own_names(locked.database)?;
    let (accounts, most) = (Account::all(locked.database)?, locked.standing.settings.limits.players as usize);
    let free = if most == 0 || accounts.len() < most { locked.game.table().seating().free_seat() } else { None };
    let seat = free.map_or_else(|| reuse_seat(&locked, accounts, may_reuse), Ok)?;
    newcomer.seat = Some(seat);
    newcomer.insert(locked.database)?;
    locked.game.table().seating().welcome(seat, &newcomer.name)?;
    enter(&mut locked, newcomer)
}

/// Closes the account that has been idle longest, if the world allows that and the newcomer agrees.
fn reuse_seat(locked: &Locked, accounts: Vec<Account>, may_reuse: Option<bool>) -> Result<Seat, Halt> {
    let (now, least) = (now()?, u64::from(locked.standing.settings.limits.idle_days));
    let is_spare = |account: &Account| {
        let is_seated = account.seat.is_some_and(|seat| locked.game.table().seating().is_human(seat));
        least > 0 && is_seated && !account.is_admin && account.idle_days(now) >= least
    };
    let idlest = accounts.into_iter().filter(is_spare).min_by_key(|account| account.last_seen);
    match (idlest, may_reuse) {
        (Some(idlest @ Account { seat: Some(seat), .. }), Some(true)) => {
            locked.game.table().seating().vacate(seat);
            idlest.delete(locked.database).map(|()| seat)
        }
        (Some(idlest), None) => {
            let (name, days) = (&idlest.name, idlest.idle_days(now));
            let text = format!("The world is full, but {name} has been away for {days} days. Take over that seat?");
            Err(Question::yes_or_no(text, false).into())
        }
        _ => Err(Halt::Refused("The world is full.".into())),
    }
}

/// Makes this the account that is logged in, in place of any other.
fn enter(locked: &mut Locked, account: Account) -> Result<(), Halt> {
    locked.standing.write_account(locked.database)?;
    (locked.standing.account, locked.standing.connected_since) = (Some(account), now()?);
    locked.standing.need_real_seat(&locked.game.table().seating())
}

fn welcome(errand: &mut Errand) -> Result<(), Halt> {
    let name = errand.stay.standing.account()?.name.clone();
    errand.say(format!("Welcome, {name}."))?;
    if errand.stay.standing.account()?.seat.is_none() {
        return errand.say("You have no seat: `world sit` takes a free one, and `help` lists what you can do without.");
    }
    show_opening(errand)
}

fn show_opening(errand: &mut Errand) -> Result<(), Halt> {
    errand.reply.append(news::look(errand.game, errand.stay.standing.actor(), "opening"));
    Ok(())
}

pub fn login(errand: &mut Errand) -> Result<(), Halt> {
    if errand.stay.standing.account.is_some() {
        errand.stay.log_out(errand.game)?;
    }
    let account = Account::with_login(&errand.stay.file.database, &errand.text(0))?;
    let account = verify(errand, account, "Password:")?;
    let out_of_time = errand.stay.standing.out_of_time();
    errand.change(|mut locked| {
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
    errand.change(|locked| {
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
    errand.stay.log_out(errand.game)?;
    errand.say("You are logged out.")
}

pub fn sit(errand: &mut Errand) -> Result<(), Halt> {
    errand.change(|locked| {
        let account = locked.standing.account()?;
        if account.seat.is_some() {
            return Err(Halt::Refused("You have a seat already.".into()));
        }
        let seat = locked.game.table().seating().free_seat().ok_or_else(|| Halt::Refused("No seat is free.".into()))?;
        account.seat = Some(seat);
        locked.game.table().seating().welcome(seat, &account.name)
    })?;
    show_opening(errand)
}
