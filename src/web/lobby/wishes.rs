//! The lobby's form for a new world, and the flags that it stands for. Only what was on offer gets through, so no
//! request can name a file, a script or a program.

use serde::Deserialize;

use crate::script::output::title;
use crate::script::suggest::excerpt;
use crate::web::catalogue::{Choice, Offer, Setting};

const MOST_SEATS: usize = 8;
const LONGEST_NAME: usize = 40;
const HUMAN: &str = "human";

/// The fields, by name. Some come more than once.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Wishes(Vec<(String, String)>);

pub fn seat_count(offer: &Offer) -> usize {
    if offer.players.is_empty() { 0 } else { offer.card.seats.1.min(MOST_SEATS).max(offer.players.len()) }
}

pub fn seat_field(seat: usize) -> String {
    format!("seat{}", seat + 1)
}

pub fn setting_field(setting: &Setting) -> String {
    format!("option.{}", setting.name)
}

/// What a setting is until it is changed.
fn proposed(setting: &Setting) -> String {
    setting.suggested.as_ref().unwrap_or(&setting.default).to_string()
}

fn need_among<'a>(name: &'a str, choices: &[Choice]) -> Result<&'a str, String> {
    match choices.iter().any(|choice| choice.name == name) {
        true => Ok(name),
        false => Err(format!("`{}` is not on offer.", excerpt(name))),
    }
}

impl Wishes {
    pub fn usual(offer: &Offer, token: String) -> Self {
        let plain = [
            ("token", token),
            ("nonce", format!("{:016x}", rand::random::<u64>())),
            ("world", title(&offer.card.name)),
            ("owner", "Host".into()),
            ("theme", offer.themes.first().map(|theme| theme.name.clone()).unwrap_or_default()),
        ];
        let seats = offer.players.iter().enumerate().map(|(seat, player)| (seat_field(seat), player.clone()));
        let settings = offer.settings.iter().map(|setting| (setting_field(setting), proposed(setting)));
        Self(plain.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(seats).chain(settings).collect())
    }

    fn all<'a>(&'a self, field: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(name, _)| name == field).map(|(_, value)| value.trim())
    }

    /// Empty if it is missing.
    pub fn get(&self, field: &str) -> &str {
        self.all(field).next().unwrap_or_default()
    }

    pub fn has(&self, field: &str, value: &str) -> bool {
        self.all(field).any(|given| given == value)
    }

    pub fn world(&self) -> Result<&str, String> {
        crate::script::names::checked(self.get("world"), LONGEST_NAME).map(|_| self.get("world"))
    }

    pub fn flags(&self, offer: &Offer) -> Result<Vec<String>, String> {
        let mut flags = Vec::new();
        for (field, choices) in [("theme", &offer.themes), ("mod", &offer.mods)] {
            for name in self.all(field).filter(|name| !name.is_empty()) {
                flags.push(format!("--{field}={}", need_among(name, choices)?));
            }
        }
        let seats = self.seats(offer)?;
        flags.extend(seats.iter().map(|seats| format!("--seats={seats}")));
        flags.extend(self.all("seed").filter(|seed| !seed.is_empty()).map(|seed| format!("--seed={seed}")));
        let is_given = |flag: &String| match offer.settings.iter().find(|setting| setting.name == *flag) {
            Some(setting) => self.changed(setting).is_some(),
            None => flag == "seats" && seats.is_some(),
        };
        for setting in
            offer.settings.iter().filter(|setting| setting.of_mod.as_ref().is_none_or(|name| self.has("mod", name)))
        {
            // The form shows the players that such a suggestion gives, and other settings must not change them.
            let is_moot = if setting.fills_seats() { seats.is_some() } else { setting.unless.iter().any(is_given) };
            let suggested = setting.suggested.as_ref().filter(|_| !is_moot).map(ToString::to_string);
            flags.extend(self.changed(setting).or(suggested).map(|value| format!("{}={value}", setting.flag)));
        }
        Ok(flags)
    }

    fn changed(&self, setting: &Setting) -> Option<String> {
        Some(self.get(&setting_field(setting)).to_owned())
            .filter(|value| !value.is_empty() && *value != proposed(setting))
    }

    /// The players, unless they are the usual ones.
    fn seats(&self, offer: &Offer) -> Result<Option<String>, String> {
        let chosen = (0..seat_count(offer)).map(|seat| self.get(&seat_field(seat))).filter(|player| !player.is_empty());
        let players: Vec<&str> = chosen
            .map(|player| if player == HUMAN { Ok(player) } else { need_among(player, &offer.ais) })
            .collect::<Result<_, _>>()?;
        Ok((!players.is_empty() && players != offer.players).then(|| players.join(",")))
    }
}
