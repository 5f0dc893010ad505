//! The state machine, driven as a front end would, with no file, clock or process.

use std::rc::Rc;

use serde_json::json;

use super::*;
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::meter::{Allowance, Meter};
use crate::script::output::Block;
use crate::script::source::{Folder, GameSource, Sources};

const TOY: &str = r#"
game(#{ name: "toy", seats: [1, 3], files: ["log"] });
on("setup", |game| game.common.count = 0);
on("status", |view| [["count", view.common.count], ["round", view.round]]);
on("pace", |view| 60);
command("add", "Count").arg("by", one_of(["one", "ten"]).or_else("one")).runs(|game, by| {
    game.common.count += if by == "ten" { 10 } else { 1 };
});
command("end", "End turns").arg("turns", count().or_else(1)).runs(|game, turns| {
    game.common.count += 100;
    game.end_turn(turns);
});
command("dare", "Ask twice").runs(|game| {
    game.common.count += 1;
    say("First");
    if !confirm("Sure?") { refuse("Then no."); }
    say("Second");
    say(`Took ${ask("How many?", count().or_else(2))}`);
});
command("note", "Write").runs(|game| { game.common.count += 1; append_file("log", "noted"); });
command("spin", "Work").runs(|game| for lap in 0..5000 { game.common.count = lap; });
command("draw", "Show").runs(|game| { say("Look", "bold red"); show(picture(grid([0, 1]), ["a", "b"]).cursor(1)); });
"#;

fn rules() -> Rc<Rules> {
    let folder = Folder { path: "toy".into(), name: None, files: [("game.rhai".into(), TOY.into())].into() };
    Rules::load(Sources::new(GameSource::Folder(folder)), &crate::script::extension::Extension::NONE).unwrap()
}

fn start(rules: &Rc<Rules>, setup: &Setup) -> Game {
    let mut game = Game::new(Table::new(rules.clone(), setup).unwrap());
    done(game.open());
    game
}

fn seated(players: &[&str]) -> Game {
    start(&rules(), &Setup { players: players.iter().map(|&player| player.into()).collect(), ..Setup::default() })
}

#[track_caller]
fn done(step: Step) -> Reply {
    match step {
        Step::Done(reply) => reply,
        other => panic!("expected a reply, but got {other:?}"),
    }
}

fn submit(game: &mut Game, line: &str) -> Step {
    game.submit(Actor::Keyboard, &Input::new(line))
}

fn count_and_round(game: &Game) -> [i64; 2] {
    let status = game.view(Actor::Keyboard).status().unwrap();
    [0, 1].map(|index| status[index].1.as_int().unwrap())
}

#[test]
fn games_on_one_compilation_have_their_own_state_budget_and_switch() {
    let rules = rules();
    let frugal = Meter { ordinary: Allowance { operations: 1_000, heap: isize::MAX / 2 }, ..Meter::default() };
    let setups = [Setup::default(), Setup { meter: frugal, ..Setup::default() }, Setup::default()];
    let mut games = setups.each_ref().map(|setup| start(&rules, setup));
    setups[2].meter.cancel.request();
    let [free, limited, cancelled] = games.each_mut().map(|game| done(submit(game, "spin")));
    assert_eq!((free.outcome, cancelled.message.as_str()), (Outcome::Ok, "Interrupted."));
    assert!(limited.message.contains("stopped after 1000 operations"), "{}", limited.message);
    assert_eq!(games.each_ref().map(|game| count_and_round(game)[0]), [4_999, 0, 0]);
}

#[test]
fn a_question_changes_nothing_and_each_answer_brings_only_what_is_new() {
    let mut game = seated(&["human"]);
    let mut input = Input { attended: true, ..Input::new("dare") };
    for (said, label, answer) in [("First", "Sure?", "yes"), ("Second", "How many?", "")] {
        let Step::Ask(ask) = game.submit(Actor::Keyboard, &input) else { panic!("{label} was not asked") };
        assert_eq!((ask.output, ask.field.label.as_str()), (vec![Block::text(said)], label));
        assert_eq!(count_and_round(&game), [0, 0]);
        input.answers.push(answer.into());
    }
    assert_eq!(done(game.submit(Actor::Keyboard, &input)).output, [Block::text("Took 2")]);
    assert_eq!(game.table().journal().entries[0].answers, ["yes", ""]);
}

#[test]
fn a_refusal_keeps_the_question_that_was_answered_for_the_player() {
    let reply = done(submit(&mut seated(&["human"]), "dare"));
    assert_eq!((reply.output, reply.message.as_str()), (vec![Block::text("Sure? [taken as: no]")], "Then no."));
}

#[test]
fn a_long_command_pauses_between_turns_and_keeps_those_that_ended() {
    let mut game = seated(&["human"]);
    assert!(matches!(submit(&mut game, "end 5"), Step::More(Pause::BetweenTurns(Progress { done: 1, left: 4, .. }))));
    assert_eq!(done(submit(&mut game, "add")).outcome, Outcome::Refused);
    assert!(matches!(game.resume(), Step::More(Pause::BetweenTurns(Progress { done: 2, left: 3, .. }))));
    assert_eq!(done(game.stop(&Halt::Interrupted)).output, [Block::text("Stopped after 2 turns.")]);
    assert_eq!(count_and_round(&game), [100, 2]);
    assert_eq!(game.table().journal().entries[0].as_command(), "end 2");
}

#[test]
fn a_bot_plays_through_submit_inside_the_transaction_that_passed_it_the_turn() {
    let mut game = seated(&["human", "cmd:bot"]);
    let bot = |game: &mut Game, line: &str| done(game.submit(Actor::Program(1), &Input::new(line))).outcome;
    assert_eq!(bot(&mut game, "add"), Outcome::Refused);
    for is_stopped in [true, false] {
        assert!(matches!(submit(&mut game, "end"), Step::More(Pause::Bot(1))));
        assert_eq!([bot(&mut game, "add ten"), bot(&mut game, "eval 1")], [Outcome::Ok, Outcome::Refused]);
        done(if is_stopped { game.stop(&Halt::Interrupted) } else { game.resume() });
        assert_eq!(count_and_round(&game), if is_stopped { [0, 0] } else { [110, 1] });
    }
    assert_eq!(json!(game.table().journal().bot_turns), json!([{ "commands": ["add ten"] }]));
}

#[test]
fn a_file_that_cannot_be_written_takes_its_command_back() {
    let mut game = seated(&["human"]);
    let Step::More(Pause::Files(files)) = submit(&mut game, "note") else { panic!("no file was asked for") };
    assert_eq!(json!(files), json!([{ "path": "log", "content": "noted", "append": true }]));
    assert_eq!(done(game.stop(&Halt::Rejected("the disk is full.".into()))).outcome, Outcome::Error);
    assert_eq!((count_and_round(&game), game.table().journal().entries.len()), ([0, 0], 0));
}

#[test]
fn time_enters_only_through_tick() {
    let mut game = seated(&["human"]);
    for (now, rounds) in [(1_000, 0), (1_059, 0), (1_185, 3), (900, 3), (1_240, 4)] {
        let mut step = game.tick(Actor::Keyboard, now);
        while let Step::More(_) = step {
            step = game.resume();
        }
        assert_eq!(count_and_round(&game)[1], rounds, "at {now}");
    }
}

#[test]
fn steps_and_commands_serialise_whole() {
    let mut game = seated(&["human"]);
    let drawn = json!(submit(&mut game, "draw"));
    assert_eq!(drawn["done"]["output"][0], json!({ "text": ["Look", "bold red"] }));
    assert_eq!(drawn["done"]["output"][1]["picture"]["cursor"], 1);
    let asked = json!(game.submit(Actor::Keyboard, &Input { attended: true, ..Input::new("dare") }));
    assert_eq!(
        (&asked["ask"]["field"]["choices"], &asked["ask"]["field"]["default"]),
        (&json!(["yes", "no"]), &json!(false))
    );
    let add = json!(game.view(Actor::Keyboard).commands(|command| command.name == "add").next());
    assert_eq!(add["arguments"][0]["choices"], json!(["one", "ten"]));
}
