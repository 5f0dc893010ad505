//! Showing and changing how a world is run.

use crate::host::alerts::check_webhook;
use crate::host::chat;
use crate::host::clock::now;
use crate::host::errand::Errand;
use crate::host::policy::{Admission, Policy};
use crate::host::stay::Locked;
use crate::kernel::value::Value;
use crate::play::{Table, read_plain};
use crate::script::halt::Halt;
use crate::script::manifest::{GameOption, Manifest};
use crate::script::output::{self, Block};
use crate::script::suggest::{alternatives, excerpt};
use crate::script::types::Form;

pub const LIMITS: [&str; 3] = ["players", "daily_minutes", "idle_days"];
pub const AMOUNT: Form = Form::Int { low: 0, high: 1_000_000 };
const OFF: &str = "off";
const ADMISSIONS: [(&str, Admission); 3] =
    [("open", Admission::Open), ("invitation", Admission::Invitation), ("approval", Admission::Approval)];

pub const SETTINGS: [(&str, &str); 8] = [
    ("admission", "Who may register: open, invitation or approval"),
    ("turn_minutes", "After this long, a turn is ended for whoever holds it up"),
    ("stand_in", "The AI that then plays it for them"),
    ("season_days", "A new season begins this long after the last"),
    ("break_hours", "A new season begins this long after the game is over"),
    ("backup_hours", "How often the world is copied"),
    ("backups_kept", "How many of those copies stay"),
    ("webhook", "Where a server posts whose turn it is, and who was attacked"),
];

pub fn limit(errand: &mut Errand) -> Result<(), Halt> {
    let (name, value) = (errand.text(0), errand.number(1).unwrap_or(0) as u32);
    errand.act(|locked| {
        let limits = &mut locked.standing.settings.limits;
        match name.as_str() {
            "players" => limits.players = value,
            "daily_minutes" => limits.daily_minutes = value,
            _ => limits.idle_days = value,
        }
        locked.standing.settings.update(locked.database)
    })?;
    errand.say(format!("The limit `{name}` is now {}.", if value == 0 { OFF.into() } else { value.to_string() }))
}

fn amount<'a>(policy: &'a mut Policy, name: &str) -> Option<&'a mut u32> {
    match name {
        "turn_minutes" => Some(&mut policy.turn_minutes),
        "season_days" => Some(&mut policy.season_days),
        "break_hours" => Some(&mut policy.break_hours),
        "backup_hours" => Some(&mut policy.backup_hours),
        "backups_kept" => Some(&mut policy.backups_kept),
        _ => None,
    }
}

/// A webhook's path is its secret, so only its host is shown.
fn shown(policy: &Policy, name: &str) -> String {
    let value = match name {
        "admission" => {
            ADMISSIONS.iter().find(|(_, admission)| *admission == policy.admission).map(|(word, _)| (*word).to_owned())
        }
        "stand_in" => policy.stand_in.clone(),
        "webhook" => policy
            .webhook
            .as_ref()
            .and_then(|address| Some(address.parse::<ureq::http::Uri>().ok()?.host()?.to_owned())),
        _ => amount(&mut policy.clone(), name).filter(|amount| **amount > 0).map(|amount| amount.to_string()),
    };
    value.unwrap_or_else(|| OFF.into())
}

pub fn set(errand: &mut Errand) -> Result<(), Halt> {
    let (name, given) = (errand.text(0), errand.text(1));
    let value = Some(given.as_str()).filter(|given| !given.eq_ignore_ascii_case(OFF));
    if name == "webhook" {
        errand.deed.line = format!("world set webhook {}", value.map_or(OFF, |_| "..."));
    }
    errand.act(|mut locked| {
        apply(&mut locked, &name, value)?;
        locked.standing.settings.update(locked.database)
    })?;
    errand.say(format!("The setting `{name}` is now {}.", shown(&errand.stay.standing.settings.policy, &name)))
}

fn apply(locked: &mut Locked, name: &str, value: Option<&str>) -> Result<(), Halt> {
    let (policy, manifest, now) = (&mut locked.standing.settings.policy, &locked.game.table().rules().manifest, now()?);
    let unfit = |expected: String| {
        Halt::Rejected(format!("{name}: expected {expected}, but found `{}`.", excerpt(value.unwrap_or(OFF))))
    };
    match name {
        "turn_minutes" | "stand_in" if manifest.about.drop_in => {
            return Err(Halt::Refused("This game has no turns to wait for.".into()));
        }
        "admission" => {
            let found = ADMISSIONS.iter().find(|(word, _)| value.is_some_and(|value| value.eq_ignore_ascii_case(word)));
            policy.admission = found.ok_or_else(|| unfit(alternatives(ADMISSIONS.map(|(word, _)| word))))?.1;
        }
        "stand_in" => {
            let names = || alternatives(manifest.ais.iter().map(|ai| ai.name.as_str()).chain([OFF]));
            let find =
                |name: &str| manifest.ai(&name.to_lowercase()).or(manifest.ai(name)).ok_or_else(|| unfit(names()));
            policy.stand_in = value.map(find).transpose()?.map(|ai| ai.name.clone());
        }
        "webhook" => {
            policy.webhook = value.map(|address| check_webhook(address).map(|()| address.to_owned())).transpose()?
        }
        _ => {
            let number = read_plain(&AMOUNT, value.unwrap_or("0"))
                .map_err(|_| unfit(format!("{}, or {OFF}", AMOUNT.describe())))?;
            amount(policy, name).into_iter().for_each(|amount| *amount = number.as_int().unwrap_or(0) as u32);
        }
    }
    // Nothing falls due the moment that it is set, and a world of the first release has neither time.
    if ["turn_minutes", "break_hours"].contains(&name) {
        policy.turn_began = now;
    }
    policy.season_began = Some(policy.season_began).filter(|&began| began > 0).unwrap_or(now);
    match policy.season_ends(false) {
        Some(end) if name == "season_days" && end <= now => {
            Err(Halt::Refused("This season has lasted longer already. `world season` ends it.".into()))
        }
        _ => Ok(()),
    }
}

/// Those that name no file, and are part of the game.
fn changeable(manifest: &Manifest) -> impl Iterator<Item = &GameOption> {
    manifest.options.iter().filter(|option| option.can_be_set_remotely() && !option.settings.hidden)
}

pub fn show(errand: &mut Errand) -> Result<(), Halt> {
    let (policy, table) = (&errand.stay.standing.settings.policy, errand.game.table());
    let setting = |(name, meaning): (&str, &str)| vec![name.into(), shown(policy, name).into(), meaning.into()];
    let option = |option: &GameOption| {
        let [value, next] =
            [table.options(), &policy.next_options].map(|values| values.get(&option.name).cloned().unwrap_or_default());
        vec![
            option.name.as_str().into(),
            if value == Value::Unit { "(the usual)".into() } else { value.to_string().into() },
            next.to_string().into(),
            Value::Bool(option.settings.live),
            option.help.as_str().into(),
        ]
    };
    let options = changeable(&table.rules().manifest).map(option).collect();
    let tables = [
        output::Table::new("settings", &["setting", "value", "means"], SETTINGS.map(setting).into()),
        output::Table::new("options", &["option", "value", "next_season", "changes_in_play", "means"], options),
    ];
    errand.reply.output.extend(tables.into_iter().filter(|table| !table.rows.is_empty()).map(Block::Table));
    Ok(())
}

fn read_option(table: &Table, name: &str, text: &str) -> Result<(Value, bool), Halt> {
    let manifest = &table.rules().manifest;
    let Some(option) = changeable(manifest).find(|option| option.name == name) else {
        let known = alternatives(changeable(manifest).map(|option| option.name.as_str()));
        return Err(Halt::Rejected(format!("there is no option `{}` to change. Choose {known}.", excerpt(name))));
    };
    let value = read_plain(&option.kind.form, text).map_err(|reason| Halt::Rejected(format!("{name}: {reason}")))?;
    Ok((value, option.settings.live))
}

pub fn option(errand: &mut Errand) -> Result<(), Halt> {
    let (name, text) = (errand.text(0).to_lowercase().replace('-', "_"), errand.text(1));
    let later = errand.act(|mut locked| {
        let ((value, is_live), now) = (read_option(locked.game.table(), &name, &text)?, now()?);
        let settings = &mut locked.standing.settings;
        if !is_live {
            settings.policy.next_options.insert(name.clone(), value.clone());
            return settings.update(locked.database).map(|()| Some(value));
        }
        // The pace may have changed, and a quicker one must not make past time fall due.
        settings.round_began = Some(now);
        chat::announce(locked.database, &format!("The option {name} is now {}.", excerpt(&value.to_string())), now)?;
        let mut options = locked.game.table().options().clone();
        options.insert(name.clone(), value);
        locked.install(None, &options).map(|()| None)
    })?;
    later.map_or(Ok(()), |value| errand.say(format!("The option `{name}` will be {value} from the next season.")))
}
