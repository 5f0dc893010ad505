//! What any player may see and change: their own account, and the state of the world.

use super::entry;
use crate::host::accounts::{self, Account, MINUTE};
use crate::host::clock::now;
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
    show_details(errand, "account", details);
    Ok(())
}

/// Players count seats from 1.
pub fn player_number(account: &Account) -> Value {
    account.seat.map(|seat| seat.saturating_add(1)).into()
}

fn show_details<const COUNT: usize>(errand: &mut Errand, name: &str, details: [(&str, Value); COUNT]) {
    let (columns, row): (Vec<&str>, Vec<Value>) =
        details.into_iter().filter(|(_, value)| *value != Value::Unit).unzip();
    errand.reply.output.push(Block::Table(Table { upright: true, ..Table::new(name, &columns, vec![row]) }));
}

pub fn set_detail(errand: &mut Errand) -> Result<(), Halt> {
    let (detail, value) = (errand.text(0), errand.text(1).trim().to_owned());
    errand.change(|locked| {
        let account = locked.standing.account()?;
        match detail.as_str() {
            "name" => account.name = accounts::check_name(&value).map(|()| value)?,
            "login" => account.login = accounts::check_login(&value).map(|()| value.to_lowercase())?,
            _ if value.is_empty() => account.email.clear(),
            _ => account.email = accounts::check_email(&value).map(|()| value)?,
        }
        account.seat.inspect(|&seat| locked.game.table().seating().name(seat, &account.name));
        account.need_own_names(locked.database)
    })?;
    errand.say(format!("Your {detail} is changed."))
}

pub fn password(errand: &mut Errand) -> Result<(), Halt> {
    let account = errand.stay.standing.account.clone();
    entry::verify(errand, account, "Old password:")?;
    let hash = errand.new_password(1)?;
    errand.change(|locked| locked.standing.account().map(|account| account.password_hash = hash))?;
    errand.say("Your password is changed, and wherever else you were logged in, you are logged out.")
}

pub fn world(errand: &mut Errand) -> Result<(), Halt> {
    let (table, settings, now) = (errand.game.table(), errand.stay.standing.settings, now()?);
    let is_running = !table.world().clock().over;
    let next_round = table.pace()?.zip(settings.round_began).filter(|_| is_running);
    let next_round = next_round.map(|(pace, began)| began.saturating_add(pace).saturating_sub(now) as usize);
    let takes_turns = is_running && !table.rules().manifest.about.drop_in;
    let limit = |limit: u32| Value::from(Some(limit as usize).filter(|&limit| limit > 0));
    let details = [
        ("game", table.rules().manifest.about.name.as_str().into()),
        ("round", Value::Int(table.world().clock().round.into())),
        ("waits_for", if takes_turns { table.seating().awaited().into() } else { Value::Unit }),
        ("seconds_to_next_round", next_round.into()),
        ("most_players", limit(settings.limits.players)),
        ("daily_minutes", limit(settings.limits.daily_minutes)),
        ("idle_days", limit(settings.limits.idle_days)),
    ];
    show_details(errand, "world", details);
    let row =
        |account: &Account| vec![player_number(account), account.name.as_str().into(), Value::Bool(account.is_admin)];
    let rows = Account::all(&errand.stay.file.database)?.iter().map(row).collect();
    errand.reply.output.push(Block::Table(Table::new("players", &["player", "name", "administrator"], rows)));
    Ok(())
}
