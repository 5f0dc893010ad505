//! `satrap arena`: many matches on all cores, with every player in every seat of each seed.

mod plot;
mod rating;
mod record;
mod report;
mod schedule;
mod tournament;

use std::io::IsTerminal;
use std::ops::RangeInclusive;

use clap::{ArgMatches, Command, value_parser};

use self::record::Record;
use self::schedule::{Format, MAX_GAMES, MAX_PLAYERS};
use self::tournament::Tournament;
use super::contest::{self, Length};
use crate::play::{Manner, Setup};
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::{self, switch, valued};
use crate::shell::invocation::Invocation;
use crate::shell::{saves, signals, terminal};
use crate::storage::{Exports, make_folder};

pub fn command() -> Command {
    Command::new("arena")
        .about("Play many matches, and rate the players")
        .override_usage("satrap arena GAME PLAYER... [OPTIONS]\n       satrap arena --merge FILE... [--svg FILE]")
        .after_help(super::games_flags_note("arena"))
        .args([
            super::game_argument().required(false).required_unless_present("merge"),
            super::players_argument(),
            valued("games", "N", "Games to play, rounded up so that each seed gets every table and seating")
                .value_parser(value_parser!(u64).range(1..=MAX_GAMES as u64))
                .default_value("100"),
            flags::seed("The first seed [default: 1]"),
            valued("seeds", "FIRST-LAST", "Play just these seeds, in place of --games and --seed")
                .value_parser(parse_seeds),
            valued("seats-per-game", "N", "Play a round robin, with this many of the players in each game")
                .value_parser(value_parser!(u16).range(2..=MAX_PLAYERS as i64)),
            switch("gauntlet", "Let the first player meet each of the others, who do not meet without it"),
            contest::rounds_flag(),
            valued("threads", "N", "Games to play at once; the default is one for each core")
                .value_parser(value_parser!(u16).range(1..=1024)),
            switch("until-settled", "Stop early once the leader is clearly better than the next"),
            switch("json", "Print a line of JSON for each game, in place of the report"),
            valued("svg", "FILE", "Write the plot of score by round as a picture"),
            valued("save-to", "DIR", "Save every game there, as SEED-SEATING.save"),
            valued("merge", "FILE", "Play nothing, and report on the results in these --json files").num_args(1..),
        ])
        .args(flags::named(&["theme", "mod", flags::BOT_TIME, "color"]))
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (first, last) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    let seeds = first.parse::<i64>().ok().zip(last.parse::<i64>().ok());
    let seeds = seeds.filter(|(first, last)| first <= last && first.abs_diff(*last) < MAX_GAMES as u64);
    seeds
        .map(|(first, last)| first..=last)
        .ok_or_else(|| format!("expected a seed, or a range such as 1-50 of at most {MAX_GAMES}"))
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    if arguments.first().is_some_and(|first| first.starts_with('-')) && arguments.iter().any(|word| word == "--merge") {
        return merge(&super::parse(flags::accepting_the_rest(command()), arguments)?);
    }
    let invocation = super::parse_with_game(command(), arguments)?;
    let mut console = Console::standard(&invocation.matches, std::io::stdout().is_terminal());
    let tournament = plan(&invocation)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = invocation.value::<u16>("threads").map_or(cores, usize::from);
    let (stops_early, games_per_seed) = (invocation.flag("until-settled"), tournament.fixtures.len());
    console.renderer.manner = Manner::of_rules(&invocation.rules);
    console.outlasts_reader = tournament.save_to.is_some() || invocation.value::<String>("svg").is_some();
    signals::catch_interrupts(&tournament.setup.meter.cancel)?;
    let bar = terminal::progress_bar(tournament.games as u64, "games");
    let mut records = Vec::new();
    let played = tournament.play_all(threads, |record| {
        bar.inc(1);
        if console.json {
            bar.suspend(|| console.write_json(&record))?;
        }
        records.push(record);
        Ok(!(stops_early && records.len().is_multiple_of(games_per_seed) && rating::is_settled(&records)))
    });
    bar.finish_and_clear();
    played?;
    // Only whole seeds are fair, but a part of the first is better than nothing.
    if records.len() > games_per_seed {
        records.truncate(records.len() - records.len() % games_per_seed);
    }
    conclude(&records, &invocation.matches, console)
}

fn conclude(records: &[Record], matches: &ArgMatches, mut console: Console) -> Result<bool, Failure> {
    if records.is_empty() {
        return Err(Failure::Broken("there are no finished games to report on.".into()));
    }
    if !console.json {
        console.show(&report::blocks(records))?;
    }
    if let Some(path) = matches.get_one::<String>("svg") {
        let backup = Exports::default().write(path, &plot::Plot::of(records).svg()).map_err(Failure::Broken)?;
        backup.map(|backup| console.complain(&saves::confirmation("Wrote", path, Some(backup)))).transpose()?;
    }
    Ok(console.flush().map(|()| true)?)
}

fn merge(matches: &ArgMatches) -> Result<bool, Failure> {
    let records = record::merge(matches.get_many::<String>("merge").into_iter().flatten())?;
    let mut console = Console::standard(matches, std::io::stdout().is_terminal());
    if console.json {
        records.iter().try_for_each(|record| console.write_json(record))?;
    }
    conclude(&records, matches, console)
}

fn plan(invocation: &Invocation) -> Result<Tournament, Failure> {
    if invocation.stored.is_some() {
        return Err(Failure::Usage("an arena plays new games, and loads no save.".into()));
    }
    let fixtures = schedule::fixtures(&invocation.setup.players, format(invocation)?).map_err(Failure::Usage)?;
    let seeds = invocation.value::<RangeInclusive<i64>>("seeds");
    let asked = (invocation.value::<u64>("games").unwrap_or(1) as usize).div_ceil(fixtures.len());
    let seed = seeds.as_ref().map(|seeds| *seeds.start()).or(invocation.value("seed")).unwrap_or(1);
    let save_to = invocation.value::<String>("save-to");
    save_to.as_ref().map(make_folder).transpose().map_err(Failure::Broken)?;
    Ok(Tournament {
        sources: (*invocation.rules.sources).clone(),
        setup: Setup { seed, ..invocation.setup.clone() },
        length: Length { rounds: invocation.value("rounds"), play_on: false },
        games: fixtures.len() * seeds.map_or(asked, Iterator::count),
        fixtures,
        save_to,
    })
}

fn format(invocation: &Invocation) -> Result<Format, Failure> {
    let (about, is_gauntlet) = (&invocation.rules.manifest.about, invocation.flag("gauntlet"));
    let (fewest, most) = about.seats;
    let usual = if is_gauntlet { fewest.max(2) } else { invocation.setup.players.len() };
    let seats = invocation.value::<u16>("seats-per-game").map_or(usual, usize::from);
    if seats > most {
        let cure = if most > 1 { format!(" For a round robin, add --seats-per-game {most}.") } else { String::new() };
        return Err(Failure::Usage(format!("{} seats at most {most}, not {seats}.{cure}", about.name)));
    }
    Ok(Format { seats, is_gauntlet })
}
