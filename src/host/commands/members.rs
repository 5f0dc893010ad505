//! What administrators can do to other people's accounts.

use super::personal::player_number;
use super::registering::{has_room, start_first_turn};
use crate::host::accounts::{self, Access, Account};
use crate::host::clock::{MINUTE, now};
use crate::host::errand::Errand;
use crate::host::policy::Admission;
use crate::host::stay::Locked;
use crate::host::strikes::Tally;
use crate::host::{chat, invitations};
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::output::{Block, Table};
use crate::script::suggest::excerpt;

/// Changes the account that the command names. Never one's own, so a world always keeps an administrator.
fn change_other<T>(errand: &mut Errand, work: impl FnOnce(Locked, Account) -> Result<T, Halt>) -> Result<T, Halt> {
    let login = errand.text(0);
    errand.act(|locked| match Account::called(locked.database, &login)? {
        None => Err(Halt::Refused(format!("There is no account `{}`. `world accounts` lists them.", excerpt(&login)))),
        Some(other) if other.id == locked.standing.account()?.id => {
            Err(Halt::Refused("That is your own account. Another administrator can do this to it.".into()))
        }
        Some(other) => work(locked, other),
    })
}

pub fn accounts(errand: &mut Errand) -> Result<(), Halt> {
    let now = now()?;
    let row = |account: &Account| {
        vec![
            account.login.as_str().into(),
            account.name.as_str().into(),
            account.email.as_str().into(),
            player_number(account),
            Value::Int(account.idle_days(now) as i64),
            Value::Int((account.seconds_today(now, now) / MINUTE) as i64),
            account.access.word().into(),
        ]
    };
    let rows = Account::all(&errand.stay.file.database)?.iter().map(row).collect();
    let columns = ["login", "name", "email", "player", "idle_days", "minutes_today", "access"];
    errand.reply.output.push(Block::Table(Table::new("accounts", &columns, rows)));
    Ok(())
}

pub fn promote(errand: &mut Errand) -> Result<(), Halt> {
    change_other(errand, |locked, other| Account { is_admin: true, ..other }.update(locked.database))?;
    errand.say(format!("{} is an administrator.", errand.text(0)))
}

pub fn demote(errand: &mut Errand) -> Result<(), Halt> {
    change_other(errand, |locked, other| Account { is_admin: false, ..other }.update(locked.database))?;
    errand.say(format!("{} is not an administrator.", errand.text(0)))
}

pub fn reset(errand: &mut Errand) -> Result<(), Halt> {
    let password = errand.new_password(0)?;
    let password_hash = errand.caller.hasher.hash(&password)?;
    change_other(errand, |locked, other| {
        Tally::of_login(&other.login, "").clear_for_all(locked.database)?;
        Account { password_hash, ..other }.update(locked.database)
    })?;
    errand.say(format!("{} has a new password.", errand.text(0))).map(|()| errand.advise_on(&password))
}

pub fn rename(errand: &mut Errand) -> Result<(), Halt> {
    let name = accounts::checked_name(&errand.text(1))?;
    change_other(errand, |locked, other| {
        other.need_free(locked.database, &name)?;
        let seating = locked.game.table().seating();
        other.seat.filter(|&seat| seating.is_human(seat)).inspect(|&seat| seating.name(seat, &name));
        Account { name: name.clone(), ..other }.update(locked.database)
    })?;
    errand.say(format!("{} is now known as {name}.", errand.text(0)))
}

/// Takes an account's seat from it, and says whether the next newcomer gets that. Where each newcomer gets a new
/// seat, the old one keeps its holder's name, and so their writings and their wealth go to nobody else.
fn unseat(locked: &Locked, account: &mut Account) -> Result<bool, Halt> {
    let (seating, is_drop_in) = (locked.game.table().seating(), locked.game.table().rules().manifest.about.drop_in);
    let Some(seat) = account.seat.take().filter(|&seat| seating.is_human(seat)) else { return Ok(false) };
    seating.see_off(seat)?;
    match is_drop_in {
        true => seating.name(seat, &format!("{} (left)", account.name)),
        false => seating.vacate(seat),
    }
    Ok(!is_drop_in)
}

fn seat_note(is_freed: bool) -> &'static str {
    if is_freed { " Its seat goes to the next newcomer." } else { "" }
}

pub fn close(errand: &mut Errand) -> Result<(), Halt> {
    let is_freed = change_other(errand, |locked, mut other| {
        let is_freed = unseat(&locked, &mut other)?;
        other.delete(locked.database).map(|()| is_freed)
    })?;
    errand.say(format!("The account {} is closed.{}", errand.text(0), seat_note(is_freed)))
}

/// The account stays, so that its name cannot be registered again. Its seat is freed only if a game would wait for it.
pub fn ban(errand: &mut Errand) -> Result<(), Halt> {
    let is_freed = change_other(errand, |locked, mut other| {
        let is_freed = !locked.game.table().rules().manifest.about.drop_in && unseat(&locked, &mut other)?;
        chat::erase(locked.database, &other)?;
        Account { access: Access::Banned, is_admin: false, ..other }.update(locked.database).map(|()| is_freed)
    })?;
    errand.say(format!("The account {} is banned.{}", errand.text(0), seat_note(is_freed)))?;
    match errand.stay.standing.settings.policy.admission {
        Admission::Open => {
            errand.say("Anyone can still register under a new name. To stop that: world set admission invitation")
        }
        _ => Ok(()),
    }
}

pub fn unban(errand: &mut Errand) -> Result<(), Halt> {
    open_up(errand, Access::Banned)
}

pub fn approve(errand: &mut Errand) -> Result<(), Halt> {
    open_up(errand, Access::Pending)
}

/// Lets an account log in, and gives it a seat if it has none and one is free.
fn open_up(errand: &mut Errand, from: Access) -> Result<(), Halt> {
    change_other(errand, |mut locked, mut other| {
        if other.access != from {
            return Err(Halt::Refused(format!(
                "The account {} is {}, not {}.",
                other.login,
                other.access.word(),
                from.word()
            )));
        }
        if !has_room(&locked, &Account::all(locked.database)?) {
            return Err(Halt::Refused("The world is full. `world limit players` makes room.".into()));
        }
        let seating = locked.game.table().seating();
        if other.seat.is_none() {
            other.seat = seating.free_seat();
            other.seat.map(|seat| seating.welcome(seat, &other.name)).transpose()?;
        }
        Account { access: Access::Open, ..other }.update(locked.database)?;
        start_first_turn(&mut locked)
    })?;
    errand.say(format!("{} can log in.", errand.text(0)))
}

pub fn invite(errand: &mut Errand) -> Result<(), Halt> {
    let (count, now) = (errand.number(0).unwrap_or(1), now()?);
    let (rows, was_needed) = errand.act(|locked| {
        let settings = &mut locked.standing.settings;
        let was_needed =
            std::mem::replace(&mut settings.policy.admission, Admission::Invitation) == Admission::Invitation;
        settings.update(locked.database)?;
        let rows = (0..count).map(|_| Ok(vec![invitations::issue(locked.database, now)?.into()]));
        Ok((rows.collect::<Result<_, Halt>>()?, was_needed))
    })?;
    errand.reply.output.push(Block::Table(Table::new("invitations", &["code"], rows)));
    errand.say(format!("Each works once, within {} days: register NAME PASSWORD CODE", invitations::DAYS_VALID))?;
    if was_needed {
        Ok(())
    } else {
        errand.say("From now on, nobody can register without one. To undo that: world set admission open")
    }
}

pub fn uninvite(errand: &mut Errand) -> Result<(), Halt> {
    let count = errand.act(|locked| invitations::withdraw(locked.database))?;
    errand.say(format!("Invitations withdrawn: {count}."))
}
