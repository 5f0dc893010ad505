//! `satrap serve`: worlds for browsers, and the games that its lobby offers.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::host::{self, Founder};
use crate::kernel::value::Value;
use crate::play::{Options, Setup, Table};
use crate::script::Rules;
use crate::script::manifest::GameOption;
use crate::script::source::built_in_games;
use crate::script::types::{Form, Names};
use crate::shell::command_line::CommandLine;
use crate::shell::failure::Failure;
use crate::shell::flags::{switch, valued};
use crate::shell::invocation::{Invocation, flag_name};
use crate::shell::launch::{Launch, compile};
use crate::shell::{menu, mods};
use crate::web::{self, Card, Catalogue, Choice, Config, Offer, PublicUrl, Setting};

pub fn command() -> Command {
    Command::new("serve").about("Play in a browser, alone or with friends").args([
        Arg::new("worlds")
            .value_name("WORLD")
            .num_args(1..)
            .value_parser(value_parser!(PathBuf))
            .help("Worlds to serve besides those that the lobby has made"),
        valued("listen", "ADDRESS:PORT", "Where to listen; 0.0.0.0 is every network, and port 0 picks one")
            .default_value("127.0.0.1:7420")
            .value_parser(read_address),
        valued("public-url", "URL", "The address by which friends come, through a proxy or by a name")
            .value_parser(value_parser!(PublicUrl)),
        valued("game", "DIR", "Offer the game in this folder too; may be repeated").action(ArgAction::Append),
        switch("local-webhooks", "Let administrators aim webhooks at this machine and its private network"),
    ])
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost", "127.0.0.1").parse().map_err(|_| "expected an address and a port, such as 0.0.0.0:7420")
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let folders = matches.get_many::<String>("game").into_iter().flatten();
    let own = folders
        .map(|folder| Ok((folder.clone(), card(&*Launch::with_pages(folder).load()?))))
        .collect::<Result<_, Failure>>()?;
    let config = Config {
        worlds: matches.get_many::<PathBuf>("worlds").into_iter().flatten().cloned().collect(),
        listen: matches.get_one("listen").copied().ok_or_else(|| Failure::Usage("say where to --listen.".into()))?,
        public_url: matches.get_one("public-url").cloned(),
        allows_local_webhooks: matches.get_flag("local-webhooks"),
        compile,
        catalogue: Box::new(Games { own, built_in: OnceLock::new() }),
    };
    web::serve(config).map(|()| true).map_err(Failure::Broken)
}

/// Each card with what the command line would call its game.
struct Games {
    own: Vec<(String, Card)>,
    /// Loaded when the lobby is first opened.
    built_in: OnceLock<Vec<(String, Card)>>,
}

fn card(rules: &Rules) -> Card {
    let about = rules.manifest.about.clone();
    Card {
        name: about.name,
        title: about.title,
        palette: rules.manifest.site.palette.clone(),
        seats: about.seats,
        is_drop_in: about.drop_in,
    }
}

impl Games {
    /// A folder's game hides the built-in one of its name.
    fn all(&self) -> impl Iterator<Item = &(String, Card)> {
        let load = |name: &str| Some((name.to_owned(), card(&*Launch::with_pages(name).load().ok()?)));
        let built_in = self.built_in.get_or_init(|| built_in_games().into_iter().filter_map(load).collect());
        self.own.iter().chain(built_in.iter().filter(|(name, _)| self.own.iter().all(|(_, own)| own.name != *name)))
    }

    fn launch(&self, game: &str) -> Result<Launch, Failure> {
        let found = self.all().find(|(_, card)| card.name == game);
        found
            .map(|(source, _)| Launch::with_pages(source))
            .ok_or_else(|| Failure::Usage("The lobby has no such game.".into()))
    }

    fn make_offer(&self, game: &str) -> Result<Offer, Failure> {
        let launch = self.launch(game)?;
        let (rules, packages) = (launch.load()?, mods::made_for(game));
        let (about, mut themes, mut settings) =
            (&rules.manifest.about, rules.sources.theme_names(), settings(&rules, None));
        themes.sort_by_key(|theme| about.default_theme.as_ref() != Some(theme));
        for package in &packages {
            let Ok(modded) = (Launch { mods: vec![package.path.clone()], with_pages: false, ..launch.clone() }).load()
            else {
                continue;
            };
            let is_new = |setting: &Setting| settings.iter().all(|known| known.name != setting.name);
            settings
                .extend(self::settings(&modded, Some(&package.path)).into_iter().filter(is_new).collect::<Vec<_>>());
        }
        let has_choice = !about.drop_in && about.seats.1 > 1;
        Ok(Offer {
            card: card(&rules),
            themes: themes.into_iter().map(|name| Choice { summary: menu::summary(&rules, &name), name }).collect(),
            mods: packages.into_iter().map(|package| Choice { name: package.path, summary: package.summary }).collect(),
            ais: rules
                .manifest
                .ais
                .iter()
                .map(|ai| Choice { name: ai.name.clone(), summary: ai.summary.clone() })
                .collect(),
            players: if has_choice {
                Table::empty(rules.clone(), &suggested_setup(&rules)).usual_players()?
            } else {
                Vec::new()
            },
            settings,
        })
    }

    fn make_world(&self, game: &str, flags: &[String], path: &Path, owner: &str) -> Result<(), Failure> {
        let mut invocation = Invocation::parse_for(Command::new("host"), self.launch(game)?, flags)?;
        let runner = super::world::open_for_hosting(&mut invocation)?;
        Ok(host::create(path, runner.table(), &Founder { name: owner, password: None }).map(drop)?)
    }
}

fn suggested_setup(rules: &Rules) -> Setup {
    let suggested = |option: &GameOption| Some((option.name.clone(), option.settings.suggested.clone()?));
    Setup { options: rules.manifest.options.iter().filter_map(suggested).collect::<Options>(), ..Setup::default() }
}

/// The option that only picks a theme is left out, as the themes are on offer themselves.
fn settings(rules: &Rules, of_mod: Option<&str>) -> Vec<Setting> {
    let picks_theme = |option: &GameOption| {
        CommandLine::of(&rules.manifest).theme_option.as_ref().is_some_and(|own| own.name == option.name)
    };
    let setting = |option: &GameOption| Setting {
        name: option.name.clone(),
        flag: format!("--{}", flag_name(option)),
        help: option.help.clone(),
        expects: option.kind.describe(),
        choices: match &option.kind.form {
            Form::Flag => vec!["no".into(), "yes".into()],
            Form::OneOf(choices) if let Names::Fixed(names) = &choices.names => names.to_vec(),
            _ => Vec::new(),
        },
        default: if option.kind.default == Some(Value::Unit) {
            Value::Unit
        } else {
            option.kind.spelt_default().into()
        },
        suggested: option.settings.suggested.clone(),
        unless: option.settings.unless.clone(),
        is_prominent: option.settings.question.is_some() || option.name == menu::TUTORIAL,
        of_mod: of_mod.map(str::to_owned),
    };
    rules
        .manifest
        .options
        .iter()
        .filter(|option| option.can_be_set_remotely() && !picks_theme(option))
        .map(setting)
        .collect()
}

impl Catalogue for Games {
    fn cards(&self) -> Vec<Card> {
        self.all().map(|(_, card)| card.clone()).collect()
    }

    fn offer(&self, game: &str) -> Result<Offer, String> {
        self.make_offer(game).map_err(|failure| failure.to_string())
    }

    fn found(&self, game: &str, flags: &[String], path: &Path, owner: &str) -> Result<(), String> {
        self.make_world(game, flags, path, owner).map_err(|failure| match failure {
            Failure::Flags(error) => error.to_string().lines().next().unwrap_or_default().to_owned(),
            other => other.to_string(),
        })
    }
}
