//! `satrap completions` and `satrap man`: what a shell and `man` need, made from the flags themselves.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::PROGRAM;
use crate::script::source::built_in_games;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::playing;
use crate::shell::invocation::with_flags;
use crate::shell::launch::Launch;

pub fn completions_command() -> Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    Command::new("completions").about("Print a shell's completion script").arg(shell.help("Which shell"))
}

pub fn man_command() -> Command {
    let subject = Arg::new("subject").value_name("GAME|TOOL").help("Whose page to print, in place of the main one");
    Command::new("man").about("Print a man page").arg(subject)
}

pub fn completions(arguments: &[String]) -> Result<bool, Failure> {
    let shell = super::parse(completions_command(), arguments)?.remove_one("shell").unwrap_or(Shell::Bash);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut whole_program()?, PROGRAM, &mut script);
    print(&script)
}

pub fn man(arguments: &[String]) -> Result<bool, Failure> {
    let subject: Option<String> = super::parse(man_command(), arguments)?.remove_one("subject");
    let mut program = whole_program()?.disable_help_subcommand(true);
    program.build();
    if let Some(name) = subject {
        let unknown = || Failure::Usage(format!("there is no built-in game or tool `{name}`."));
        program = program.find_subcommand(&name).cloned().ok_or_else(unknown)?;
    }
    let mut page = Vec::new();
    Man::new(program).source(concat!("Satrap ", env!("CARGO_PKG_VERSION"))).render(&mut page)?;
    print(&page)
}

/// Every tool and built-in game, each with all its flags.
fn whole_program() -> Result<Command, Failure> {
    let offering_games = |tool: Command| {
        tool.mut_args(|argument| match argument.is_positional() && argument.get_id() == "game" {
            true => argument.value_parser(PossibleValuesParser::new(built_in_games())),
            false => argument,
        })
    };
    let mut program = super::program().no_binary_name(false).mut_subcommands(offering_games);
    for game in built_in_games() {
        let rules = Launch::new(game).load()?;
        program = program.subcommand(with_flags(playing(game), &rules)?.no_binary_name(false));
    }
    Ok(program.subcommand_help_heading("Games and tools"))
}

fn print(bytes: &[u8]) -> Result<bool, Failure> {
    let mut console = Console::plain(None);
    console.write_raw(&String::from_utf8_lossy(bytes))?;
    Ok(console.flush().map(|()| true)?)
}
