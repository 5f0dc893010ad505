//! From a line to the task that carries it out.

use super::actor::Actor;
use super::arguments::Bound;
use super::chore::Chore;
use super::field::Field;
use super::journal::Entry;
use super::leg::Leg;
use super::menu::Menu;
use super::order::{self, Input};
use super::reloading::Reloading;
use super::reply::{HostedOrder, Reply, Request};
use super::step::{Ask, Step};
use super::table::Table;
use super::task::Task;
use super::turns::Passage;
use super::view::View;
use super::{help, letters, secrets};
use crate::kernel::value::Value;
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Class, Command, Rights};
use crate::script::meter::Budget;
use crate::script::output::{Block, Said};
use crate::script::stage::Answers;
use crate::script::{Handler, Variables, data};

/// A task that has begun, or the step that ends the matter at once.
pub type Dispatched = Result<Task, Box<Step>>;

pub fn dispatch(table: &mut Table, menu: &Menu, input: &Input) -> Dispatched {
    let (command, bound) = order::read(menu, input).map_err(refuse)?;
    if !bound.unread.is_empty() {
        return Ok(requesting(menu, Request::Read(bound.unread)));
    }
    let export = bound.export.clone().map(Request::Export);
    let mut task = match command.action {
        Action::BuiltIn(BuiltIn::Log) if let Ok(number) = bound.arguments[0].as_int() => {
            let line = jump(menu, number as usize).map_err(refuse)?;
            return dispatch(table, menu, &Input { line, ..input.clone() });
        }
        Action::BuiltIn(built_in) => engine_command(table, menu, built_in, bound, input)?,
        Action::Hosted => return Ok(requesting(menu, Request::Hosted(Box::new(hosted_order(command, bound))))),
        _ => script_command(table, menu, command, bound, input)?,
    };
    task.reply.was_look |= command.class == Class::Look;
    task.reply.request = export.or(task.reply.request);
    Ok(task)
}

/// Calls a hook that reads the whole game and may ask questions.
pub fn interview(menu: &Menu, hook: &Handler, argument: &Value, input: &Input) -> Dispatched {
    let umpire = &menu.umpire;
    let (leg, returned) = attempt(menu, &[], input, || {
        umpire.stage.actor.set(menu.seat);
        umpire.call(Budget::World, hook, &mut [umpire.handle(menu.seat, Rights::Read), data::from_value(argument)])
    })?;
    let mut task = requesting(menu, Request::Heed(data::describe(&returned)));
    task.open = Some((Chore::Deliver, leg));
    Ok(task)
}

/// Ends the turn of whoever is waited for, as if they had asked to. An AI may play it for them first.
pub fn force_turn(table: &Table, menu: &Menu, stand_in: Option<&str>) -> Dispatched {
    let pilot = stand_in.and_then(|name| menu.umpire.manifest().ai(name)).map(|ai| ai.name.as_str());
    let (mut leg, passage) = attempt(menu, &[], &Input::default(), || {
        for seat in table.seating().awaited_seats() {
            menu.umpire.world_mut().change_seat(seat, |state| (state.ending, state.pilot) = (1, pilot.map(Into::into)));
        }
        Passage::if_asked_for(&table.referee)
    })?;
    leg.passage = passage;
    let mut task = task(menu, []);
    task.open = Some((Chore::Turn, leg));
    Ok(task)
}

pub fn task(menu: &Menu, agenda: impl IntoIterator<Item = Chore>) -> Task {
    Task::new(menu.actor, Some(menu.seat), agenda)
}

fn refuse(halt: Halt) -> Box<Step> {
    Box::new(halt.into())
}

fn requesting(menu: &Menu, request: Request) -> Task {
    let mut task = task(menu, []);
    task.reply.request = Some(request);
    task
}

/// Opens a transaction for `work`, which may ask questions. One that has no answer yet takes everything back: the
/// work runs again once it has, and the dice being the same, it reaches the same point.
fn attempt<T>(
    menu: &Menu,
    on_the_line: &[String],
    input: &Input,
    work: impl FnOnce() -> Result<T, Halt>,
) -> Result<(Leg, T), Box<Step>> {
    let umpire = &menu.umpire;
    let leg = Leg::open(umpire);
    let given = on_the_line.iter().chain(&input.answers).cloned().collect();
    umpire.stage.answers.replace(Answers { given, attended: input.attended, ..Answers::default() });
    let worked = work();
    let answers = umpire.stage.answers.take();
    if !input.answers.is_empty() {
        forget_what_was_shown(menu, answers.said_before);
    }
    let halt = match worked {
        Ok(result) => return Ok((leg, result)),
        Err(halt) => halt,
    };
    let (output, _) = letters::deliver(umpire, menu.seat);
    let glimpse = matches!(halt, Halt::Ask(_)).then(|| View(menu.clone()).glimpse(input.page.as_deref()));
    leg.take_back(umpire);
    Err(Box::new(match halt {
        Halt::Ask(question) => {
            let field = Field::offered(menu, question.text.clone(), &question.kind);
            Step::Ask(Box::new(Ask { output, field, question: Some(*question), glimpse: glimpse.unwrap_or_default() }))
        }
        // The refusal may make no sense without the question that was answered on the player's behalf.
        halt => Step::Done(Reply { output: answers.assumed, ..Reply::failed(&halt) }),
    }))
}

/// Drops what the reader was shown with earlier questions, and a command says again when it runs again.
fn forget_what_was_shown(menu: &Menu, count: usize) {
    let mut output = menu.umpire.stage.output.borrow_mut();
    let count = count.min(output.len());
    output.extract_if(..count, |said| matches!(said, Said::To(seat, _) if *seat == menu.seat)).for_each(drop);
}

fn script_command(table: &Table, menu: &Menu, command: &Command, bound: Bound, input: &Input) -> Dispatched {
    let is_out_of_turn = command.class == Class::Act && menu.is_waiting();
    if is_out_of_turn && !command.any_time {
        return Err(refuse(Halt::Refused(match table.world().clock().over {
            true => "The game is over, and it is not your turn.".into(),
            false => format!("It is not your turn. The game waits for {}.", table.seating().awaited()),
        })));
    }
    let entry = (command.class != Class::Look).then(|| Entry {
        line: bound.with_secrets(&input.line, |digest| digest),
        answers: input.answers.clone(),
        ..Entry::default()
    });
    let umpire = &menu.umpire;
    let (mut leg, (passage, rounds)) = attempt(menu, &bound.answers, input, || {
        umpire.watching_for_the_end(|| {
            umpire.perform(command, menu.seat, bound.arguments)?;
            let is_heard = entry.is_some() && !umpire.manifest().late_handlers("command_done").is_empty();
            let tell =
                || umpire.run_late_hook("command_done", menu.seat, Rights::Write, &[command.name.as_str().into()]);
            if is_heard { tell() } else { Ok(()) }
        })?;
        // The hooks of the turns that follow have nobody to ask.
        umpire.stage.answers.borrow_mut().close();
        if entry.is_some() && !is_out_of_turn { let_time_pass(table, menu) } else { Ok((None, 0)) }
    })?;
    // A guest's news comes from the host, which knows what they have been told.
    let closing = [Chore::CloseEntry, Chore::Arrive, Chore::Look("prompt")];
    let mut task = task(menu, closing.into_iter().filter(|_| entry.is_some() && menu.actor == Actor::Keyboard));
    leg.passage = passage;
    (task.open, task.paths, task.rounds) = (Some((Chore::Command(entry), leg)), bound.paths, rounds);
    Ok(task)
}

/// Begins to end the turn, if a command has asked for that. Where guests drop in, no seat's turn matters, and the
/// command gets a number of rounds instead. They are not kept in the world, so they end with the guest's visit.
fn let_time_pass(table: &Table, menu: &Menu) -> Result<(Option<Passage>, u32), Halt> {
    match menu.actor {
        Actor::Guest(guest) if menu.umpire.manifest().about.drop_in => {
            let rounds = table.world().ending(menu.seat);
            if rounds > 0 && !guest.is_admin {
                return Err(Halt::Refused("Only an administrator can make time pass.".into()));
            }
            menu.umpire.world_mut().stop_ending(menu.seat);
            Ok((None, rounds))
        }
        _ => Ok((Passage::if_asked_for(&table.referee)?, 0)),
    }
}

fn engine_command(table: &mut Table, menu: &Menu, command: BuiltIn, bound: Bound, input: &Input) -> Dispatched {
    let argument = bound.arguments.first().and_then(|argument| data::string(argument).ok());
    Ok(match command {
        BuiltIn::Help => {
            let mut task = task(menu, []);
            task.reply.output = help::help(menu, argument.as_deref(), input.attended).map_err(refuse)?;
            task
        }
        BuiltIn::Log => {
            let mut task = task(menu, []);
            task.reply.output.push(menu.umpire.logbook.borrow().table(menu.seat));
            task
        }
        BuiltIn::Undo => {
            let line = table.history.take_back(&mut menu.umpire.world_mut()).map_err(refuse)?;
            // The prompt may have gone back to another seat.
            let menu = Menu::new(&menu.umpire, menu.actor, None);
            let note = format!("Took back `{}`.", secrets::masked(&menu, &line));
            task(&menu, [Chore::Say(note), Chore::Arrive, Chore::Look("prompt")])
        }
        BuiltIn::Eval => evaluate(menu, &argument.unwrap_or_default(), &mut table.variables)?,
        BuiltIn::Save => requesting(menu, Request::Save(argument)),
        BuiltIn::Load => requesting(menu, Request::Load(argument)),
        BuiltIn::Source => requesting(menu, Request::Source(argument.unwrap_or_default())),
        BuiltIn::Reload => requesting(menu, Request::Reload(Reloading::read(bound.answers).map_err(refuse)?)),
        BuiltIn::Quit => requesting(menu, Request::Quit(bound.answers.into_iter().next())),
    })
}

/// The line that shows the place of a message.
fn jump(menu: &Menu, number: usize) -> Result<String, Halt> {
    let (umpire, logbook) = (&menu.umpire, menu.umpire.logbook.borrow());
    let message = logbook.of(menu.seat).find(|message| message.number == number);
    let message = message.ok_or_else(|| Halt::Refused(format!("There is no message {number}. `log` lists them.")))?;
    let is_script = |line: &&String| {
        View(menu.clone()).command(line).is_some_and(|found| matches!(found.action, Action::Script(_)))
    };
    let command = umpire.manifest().about.jump.as_ref().filter(is_script);
    let line = command.zip(message.place.as_ref()).map(|(command, place)| format!("{command} {place}"));
    line.ok_or_else(|| Halt::Refused(format!("Message {number} has no place to go to.")))
}

fn evaluate(menu: &Menu, code: &str, variables: &mut Variables) -> Dispatched {
    let (umpire, seat) = (&menu.umpire, menu.seat);
    umpire.stage.actor.set(seat);
    let run = || umpire.rules.program.evaluate(code, umpire.handle(seat, Rights::Write), variables);
    let (leg, value) = attempt(menu, &[], &Input::default(), || umpire.stage.run(run))?;
    umpire.world_mut().stop_ending(seat);
    if value != "()" {
        umpire.stage.emit(Block::text(value));
    }
    let mut task = task(menu, [Chore::Checkpoint("`eval` was used")]);
    (task.open, task.reply.was_look) = (Some((Chore::Deliver, leg)), true);
    Ok(task)
}

fn hosted_order(command: &Command, Bound { arguments, passwords, answers, .. }: Bound) -> HostedOrder {
    let arguments = arguments.iter().map(|value| data::to_value(value).unwrap_or_default()).collect();
    HostedOrder { name: command.name.clone(), arguments, passwords, answers }
}
