//! Coming and going: `login` and `logout`.

use crate::host::accounts::{Account, login_of};
use crate::host::clock::now;
use crate::host::errand::Errand;
use crate::host::news;
use crate::host::strikes::Tally;
use crate::script::halt::Halt;

pub const UPGRADE_NOTICE: &str = "This release has newer rules for this world. Its host can run `satrap upgrade`.";

pub fn login(errand: &mut Errand) -> Result<(), Halt> {
    if errand.stay.standing.account.is_some() {
        errand.stay.log_out(errand.game)?;
    }
    let typed = match errand.order.answers.is_empty() {
        true => errand.password(0, "Password:")?,
        false => rest_of_line(errand),
    };
    let account = verify(errand, &errand.text(0), &typed)?;
    errand.change(|locked| {
        let current = Account::with_id(locked.database, account.id)?.filter(|current| current.pass() == account.pass());
        locked.standing.enter(locked.database, &locked.game.table().seating(), current.ok_or_else(wrong)?)
    })?;
    welcome(errand)
}

/// A password that was chosen at a prompt may have spaces and quotes anywhere, and works here just as it was typed.
fn rest_of_line(errand: &Errand) -> String {
    let start = errand.game.view(errand.stay.standing.actor()).secret_start(errand.line).unwrap_or(0);
    let rest = errand.line[start..].trim();
    rest.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(rest).to_owned()
}

fn wrong() -> Halt {
    Halt::Refused("That name or password is wrong.".into())
}

/// Checks an account's password. The result is given only once the try is counted in the file, so neither many
/// tries at once nor killing one gets round the wait that follows wrong ones. A login that nobody has fares the same.
pub fn verify(errand: &mut Errand, login: &str, typed: &str) -> Result<Account, Halt> {
    let (database, client) = (&errand.stay.file.database, &errand.caller.client);
    let tallies = [Tally::of_login(&login_of(login), client), Tally::of_client(client)];
    tallies.iter().try_for_each(|tally| tally.need_clear(database, now()?))?;
    let account = Account::with_login(database, login)?;
    let is_right =
        errand.caller.hasher.matches(typed, account.as_ref().map_or("", |account| &account.password_hash))?;
    errand.change(|locked| {
        tallies.iter().try_for_each(|tally| tally.need_clear(locked.database, now()?))?;
        match is_right {
            true => tallies[0].clear(locked.database),
            false => tallies.iter().try_for_each(|tally| tally.add(locked.database, now()?)),
        }
    })?;
    account.filter(|_| is_right).ok_or_else(wrong)
}

pub fn welcome(errand: &mut Errand) -> Result<(), Halt> {
    let Account { name, is_admin, seat, .. } = errand.stay.standing.account()?.clone();
    errand.say(format!("Welcome, {name}."))?;
    match seat {
        Some(_) => show_opening(errand),
        None => {
            errand.say("You have no seat: `world sit` takes a free one, and `help` lists what you can do without.")?
        }
    }
    errand.stay.standing.settings.policy.hindrance().map(|reason| errand.say(reason)).transpose()?;
    if is_admin && errand.game.table().rules().sources.are_outdated() { errand.say(UPGRADE_NOTICE) } else { Ok(()) }
}

pub fn show_opening(errand: &mut Errand) {
    errand.reply.append(news::look(errand.game, errand.stay.standing.actor(), "opening"));
}

pub fn logout(errand: &mut Errand) -> Result<(), Halt> {
    errand.stay.log_out(errand.game)?;
    errand.say("You are logged out.")
}
