//! Newcomers and their seats: `register` and `world sit`.

use super::entry::{show_opening, welcome};
use crate::host::accounts::{self, Access, Account};
use crate::host::clock::now;
use crate::host::errand::Errand;
use crate::host::invitations;
use crate::host::policy::Admission;
use crate::host::stay::Locked;
use crate::host::strikes::Tally;
use crate::kernel::Seat;
use crate::script::halt::{Halt, Question};

/// Accounts that wait for approval, which anyone could otherwise make without end.
const MOST_PENDING: usize = 200;

pub fn register(errand: &mut Errand) -> Result<(), Halt> {
    let name = accounts::checked_login(&errand.text(0))?;
    let newcomer = Account::new(&name, String::new(), now()?);
    newcomer.need_free(&errand.stay.file.database, &name)?;
    let (password, admission) = (errand.new_password(0)?, errand.stay.standing.settings.policy.admission);
    let code = (admission == Admission::Invitation).then(|| invitation(errand)).transpose()?;
    let mut on_the_line =
        errand.order.passwords.iter().skip(1 + usize::from(code.is_some())).chain(&errand.order.answers);
    let not_a_flag = |_| Halt::Rejected("a password with spaces goes in double quotes.".into());
    let may_reuse = errand.answer(on_the_line.next().cloned()).map_err(not_a_flag)?;
    let newcomer = Account { password_hash: errand.caller.hasher.hash(&password)?, ..newcomer };
    let deed = errand.deed.clone();
    let enrolled = errand.change(|mut locked| {
        if locked.standing.settings.policy.admission != admission {
            return Err(Halt::Refused("The way into this world has just changed. Try again.".into()));
        }
        if let Some(code) = &code
            && !invitations::spend(locked.database, code)?
        {
            return Err(uninvited());
        }
        let account = enrol(&mut locked, newcomer, may_reuse)?;
        deed.record(locked.database, Some(&account), now()?)
    });
    match enrolled {
        Err(Halt::Ask(question)) if !errand.attended => {
            return Err(Halt::Refused(format!("{} To do so, add `yes` after the password.", question.text)));
        }
        Err(halt) => return Err(halt),
        Ok(()) if admission == Admission::Approval => {
            errand.say("Your account is made. Log in once an administrator has approved it.")?
        }
        Ok(()) => welcome(errand)?,
    }
    errand.advise_on(&password);
    Ok(())
}

fn uninvited() -> Halt {
    Halt::Refused("That invitation is wrong, used up or out of date. Ask an administrator for one.".into())
}

fn invitation(errand: &mut Errand) -> Result<String, Halt> {
    let needed = "This world is by invitation. Add your code after the password.";
    let code = errand.secret(1, "Invitation code:", needed).map_err(|halt| match halt {
        Halt::Rejected(reason) => Halt::Refused(reason),
        question => question,
    })?;
    // People paste the whole link, which ends in the code.
    let code = code.rsplit('/').next().unwrap_or_default().to_owned();
    let (tally, now) = (Tally::of_client(&errand.caller.client), now()?);
    tally.need_clear(&errand.stay.file.database, now)?;
    if invitations::is_valid(&errand.stay.file.database, &code, now)? {
        return Ok(code);
    }
    errand.change(|locked| tally.add(locked.database, now)).and(Err(uninvited()))
}

fn enrol(locked: &mut Locked, mut newcomer: Account, may_reuse: Option<bool>) -> Result<Account, Halt> {
    newcomer.need_free(locked.database, &newcomer.name)?;
    let accounts = Account::all(locked.database)?;
    if locked.standing.settings.policy.admission == Admission::Approval {
        if accounts.iter().filter(|account| account.access == Access::Pending).count() >= MOST_PENDING {
            return Err(Halt::Refused("Too many people are waiting for approval already.".into()));
        }
        newcomer.access = Access::Pending;
        return newcomer.insert(locked.database).map(|()| newcomer);
    }
    let free = if has_room(locked, &accounts) { locked.game.table().seating().free_seat() } else { None };
    let seat = free.map_or_else(|| reuse_seat(locked, accounts, may_reuse), Ok)?;
    newcomer.seat = Some(seat);
    newcomer.insert(locked.database)?;
    locked.game.table().seating().welcome(seat, &newcomer.name)?;
    locked.standing.enter(locked.database, &locked.game.table().seating(), newcomer.clone())?;
    // A newcomer has missed every announcement.
    locked.standing.away_since = locked.standing.settings.policy.season_began;
    start_first_turn(locked).map(|()| newcomer)
}

pub fn has_room(locked: &Locked, accounts: &[Account]) -> bool {
    let most = locked.standing.settings.limits.players as usize;
    most == 0 || accounts.iter().filter(|account| account.access == Access::Open).count() < most
}

/// The first turn's time counts from when the last seat is taken.
pub fn start_first_turn(locked: &mut Locked) -> Result<(), Halt> {
    if locked.game.table().world().clock().round > 0 {
        return Ok(());
    }
    locked.standing.settings.policy.turn_began = now()?;
    locked.standing.settings.update(locked.database)
}

/// If the newcomer agrees, gives them a seat whose account was closed, or closes the one that has been idle longest.
fn reuse_seat(locked: &Locked, accounts: Vec<Account>, may_reuse: Option<bool>) -> Result<Seat, Halt> {
    let (now, least, seating) =
        (now()?, u64::from(locked.standing.settings.limits.idle_days), locked.game.table().seating());
    let is_left = |&seat: &Seat| seating.is_human(seat) && accounts.iter().all(|account| account.seat != Some(seat));
    let left = (0..seating.players().len()).find(is_left).filter(|_| has_room(locked, &accounts));
    let is_spare = |account: &&Account| {
        let is_seated = account.seat.is_some_and(|seat| seating.is_human(seat));
        least > 0 && is_seated && !account.is_admin && account.access == Access::Open && account.idle_days(now) >= least
    };
    let idlest = accounts.iter().filter(is_spare).min_by_key(|account| account.last_seen).filter(|_| left.is_none());
    match (left.or(idlest.and_then(|account| account.seat)), may_reuse) {
        (Some(seat), Some(true)) => {
            idlest.map(|idlest| seating.see_off(seat).and_then(|()| idlest.delete(locked.database))).transpose()?;
            Ok(seat)
        }
        (Some(_), None) => {
            let away = |idlest: &Account| format!("{} has been away for {} days", idlest.name, idlest.idle_days(now));
            let reason = idlest.map_or("a player has left".into(), away);
            Err(Question::yes_or_no(format!("The world is full, but {reason}. Take over that seat?"), false).into())
        }
        _ => Err(Halt::Refused("The world is full.".into())),
    }
}

pub fn sit(errand: &mut Errand) -> Result<(), Halt> {
    errand.act(|mut locked| {
        let account = locked.standing.account()?;
        if account.seat.is_some() {
            return Err(Halt::Refused("You have a seat already.".into()));
        }
        let seat = locked.game.table().seating().free_seat().ok_or_else(|| Halt::Refused("No seat is free.".into()))?;
        account.seat = Some(seat);
        locked.game.table().seating().welcome(seat, &account.name)?;
        start_first_turn(&mut locked)
    })?;
    show_opening(errand);
    Ok(())
}
