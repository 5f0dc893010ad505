//! What administrators can do while others play.

use super::personal::player_number;
use crate::host::accounts::{Account, MINUTE};
use crate::host::clock::now;
use crate::host::errand::Errand;
use crate::host::stay::Locked;
use crate::kernel::value::Value;
use crate::play::Outcome;
use crate::script::halt::Halt;
use crate::script::output::{Block, Table};
use crate::script::suggest::excerpt;

pub const LIMITS: [&str; 3] = ["players", "daily_minutes", "idle_days"];

/// Another administrator may have demoted this one while they waited for the lock.
fn need_admin(locked: &mut Locked) -> Result<(), Halt> {
    if locked.standing.account()?.is_admin {
        Ok(())
    } else {
        Err(Halt::Refused("You are no longer an administrator.".into()))
    }
}

fn change<T>(errand: &mut Errand, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
    errand.change(|mut locked| need_admin(&mut locked).and_then(|()| work(locked)))
}

/// Changes the account that the command names. Never one's own, so a world always keeps an administrator.
fn change_other(errand: &mut Errand, work: impl FnOnce(Locked, Account) -> Result<(), Halt>) -> Result<(), Halt> {
    let login = errand.text(0);
    change(errand, |locked| match Account::with_login(locked.database, &login)? {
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
        ]
    };
    let rows = Account::all(&errand.stay.file.database)?.iter().map(row).collect();
    let columns = ["login", "name", "email", "player", "idle_days", "minutes_today"];
    errand.reply.output.push(Block::Table(Table::new("accounts", &columns, rows)));
    Ok(())
}

pub fn limit(errand: &mut Errand) -> Result<(), Halt> {
    let (name, value) = (errand.text(0), errand.order.arguments.get(1).and_then(Value::as_int).unwrap_or(0) as u32);
    change(errand, |locked| {
        let limits = &mut locked.standing.settings.limits;
        match name.as_str() {
            "players" => limits.players = value,
            "daily_minutes" => limits.daily_minutes = value,
            _ => limits.idle_days = value,
        }
        locked.standing.settings.update(locked.database)
    })?;
    errand.say(format!("The limit `{name}` is now {}.", if value == 0 { "off".into() } else { value.to_string() }))
}

pub fn force(errand: &mut Errand) -> Result<(), Halt> {
    let mut ended = String::new();
    let mut step = errand.stay.play(errand.game, |locked| {
        if let Err(halt) = need_admin(locked) {
            return halt.into();
        }
        let (table, actor) = (locked.game.table(), locked.standing.actor());
        if table.world().clock().over {
            return Halt::Refused("The game is over.".into()).into();
        }
        let is_drop_in = table.rules().manifest.about.drop_in;
        ended = if is_drop_in { "the round".into() } else { format!("the turn of {}", table.seating().awaited()) };
        if is_drop_in { locked.game.pass_rounds(actor, 1) } else { locked.game.force_turn(actor, None) }
    });
    let has_ended = step.reply_mut().is_some_and(|reply| reply.outcome == Outcome::Ok);
    errand.step = Some(step);
    if has_ended { errand.say(format!("You have ended {ended}.")) } else { Ok(()) }
}

/// The name is not the administrator's to choose, since they may have no other access to the host's files.
pub fn backup(errand: &mut Errand) -> Result<(), Halt> {
    let copy = errand.stay.file.back_up()?;
    errand.say(format!("Copied the world to {}.", copy.display()))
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
    let password_hash = errand.new_password(0)?;
    change_other(errand, |locked, other| Account { password_hash, failed_logins: 0, ..other }.update(locked.database))?;
    errand.say(format!("{} has a new password.", errand.text(0)))
}

pub fn close(errand: &mut Errand) -> Result<(), Halt> {
    change_other(errand, |locked, other| {
        other
            .seat
            .filter(|&seat| locked.game.table().seating().is_human(seat))
            .inspect(|&seat| locked.game.table().seating().vacate(seat));
        other.delete(locked.database)
    })?;
    errand.say(format!("The account {} is closed. Its seat goes to the next newcomer.", errand.text(0)))
}
