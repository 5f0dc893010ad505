//! What any player may see and change: their own account, and the state of the world.

use super::entry;
use crate::host::accounts::{self, Access, Account};
use crate::host::clock::{MINUTE, date, now};
use crate::host::duties::deadline;
use crate::host::errand::Errand;
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::output::{Block, Table};

pub const DETAILS: [&str; 3] = ["name", "email", "login"];

pub fn account(errand: &mut Errand) -> Result<(), Halt> {
    let minutes_left = errand.stay.standing.seconds_left(now()?).map(|seconds| seconds.div_ceil(MINUTE) as usize);
    let account = errand.stay.standing.account()?;
    let details = [
        ("login", account.login.as_str().into()),
        ("name", account.name.as_str().into()),
        ("email", account.email.as_str().into()),
        ("player", player_number(account)),
        ("administrator", Value::Bool(account.is_admin)),
        ("minutes_left_today", minutes_left.into()),
    ];
    errand.show_details("account", details);
    Ok(())
}

/// Players count seats from 1.
pub fn player_number(account: &Account) -> Value {
    account.seat.map(|seat| seat.saturating_add(1)).into()
}

pub fn set_detail(errand: &mut Errand) -> Result<(), Halt> {
    let (detail, value) = (errand.text(0), errand.text(1).trim().to_owned());
    // An address is for `world accounts` to show, and only while the account lasts.
    if detail == "email" {
        errand.deed.line = "account set email".into();
    }
    errand.act(|locked| {
        let account = locked.standing.account()?;
        match detail.as_str() {
            "name" => account.name = accounts::checked_name(&value)?,
            "login" => account.login = accounts::login_of(&accounts::checked_login(&value)?),
            _ if value.is_empty() => account.email.clear(),
            _ => account.email = accounts::check_email(&value).map(|()| value.clone())?,
        }
        account.seat.inspect(|&seat| locked.game.table().seating().name(seat, &account.name));
        match detail.as_str() {
            "name" => account.need_free(locked.database, &account.name),
            "login" => account.need_free(locked.database, &account.login),
            _ => Ok(()),
        }
    })?;
    errand.say(format!("Your {detail} is changed."))
}

/// An account that has no password yet gives only the new one.
pub fn password(errand: &mut Errand) -> Result<(), Halt> {
    let account = errand.stay.standing.account()?.clone();
    let has_password = !account.password_hash.is_empty();
    if has_password {
        let old = errand.password(0, "Old password:")?;
        entry::verify(errand, &account.login, &old)?;
    }
    let password = errand.new_password(usize::from(has_password))?;
    let hash = errand.caller.hasher.hash(&password)?;
    errand.act(|locked| locked.standing.account().map(|account| account.password_hash = hash))?;
    errand.say("Your password is changed, and wherever else you were logged in, you are logged out.")?;
    errand.advise_on(&password);
    Ok(())
}

pub fn world(errand: &mut Errand) -> Result<(), Halt> {
    let (table, settings, now) = (errand.game.table(), &errand.stay.standing.settings, now()?);
    let (policy, is_over) = (&settings.policy, table.world().clock().over);
    let next_round = table.pace()?.zip(settings.round_began).filter(|_| !is_over && policy.hold.is_none());
    let until = |time: u64| time.saturating_sub(now) as usize;
    let takes_turns = !is_over && !table.rules().manifest.about.drop_in;
    let limit = |limit: u32| Value::from(Some(limit as usize).filter(|&limit| limit > 0));
    let text = |text: Option<String>| text.map(Value::from).unwrap_or_default();
    let details = [
        ("game", table.rules().manifest.about.name.as_str().into()),
        ("season", Some(policy.season as usize).filter(|&season| season > 1).into()),
        ("round", Value::Int(table.world().clock().round.into())),
        ("paused", text(policy.hindrance())),
        ("waits_for", text(takes_turns.then(|| table.seating().awaited()))),
        ("seconds_to_deadline", deadline(settings, table).map(until).into()),
        ("seconds_to_next_round", next_round.map(|(pace, began)| until(began.saturating_add(pace))).into()),
        ("season_ends", text(policy.season_ends(is_over).filter(|_| policy.hold.is_none()).map(date))),
        ("most_players", limit(settings.limits.players)),
        ("daily_minutes", limit(settings.limits.daily_minutes)),
        ("idle_days", limit(settings.limits.idle_days)),
    ];
    errand.show_details("world", details);
    let row =
        |account: &Account| vec![player_number(account), account.name.as_str().into(), Value::Bool(account.is_admin)];
    let accounts = Account::all(&errand.stay.file.database)?;
    let rows = accounts.iter().filter(|account| account.access == Access::Open).map(row).collect();
    errand.reply.output.push(Block::Table(Table::new("players", &["player", "name", "administrator"], rows)));
    let is_told = errand.stay.standing.account()?.is_admin && errand.game.table().rules().sources.are_outdated();
    if is_told { errand.say(entry::UPGRADE_NOTICE) } else { Ok(()) }
}
