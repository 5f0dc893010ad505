//! The shipped games in a shared world, and what a joined player cannot do.

use proptest::prelude::*;

use crate::common::chaos::{CHAOS, seeded};
use crate::common::{Folder, table, text};
use crate::{ADMIN, TALLY, World, assert_denied, assert_says};

const EMPIRE: &str = "empire --rows 20 --columns 30";

#[test]
fn two_people_play_empire_by_turns() {
    let world = World::host(Folder::new(), EMPIRE);
    let (mut ann, mut bob) = (world.enter("register ann secret1"), world.enter("register bob secret2"));
    assert_denied(&bob.say("end"), "It is not your turn. The game waits for ann.");
    assert_says(&ann.say("end"), "The game waits for bob.");
    assert_says(&bob.say("date"), "It is your turn.");
    assert_eq!(bob.ok("end")["status"]["round"], 1);
    assert_says(&ann.say("date"), "It is your turn.");
    assert_ne!(table(&ann.ok("cities"), "cities"), table(&bob.ok("cities"), "cities"));
    assert_ne!(ann.ok("map")["output"], bob.ok("map")["output"]);
    assert_denied(&world.last("register cy secret3\n"), "The world is full.");
}

#[test]
fn automove_can_be_stopped_during_anothers_turn_and_ends_with_the_game() {
    let world = World::host(Folder::new(), EMPIRE);
    let (mut ann, mut bob) = (world.enter("register ann secret1"), world.enter("register bob secret2"));
    ann.ok("automove");
    assert_says(&ann.ok("out"), "Automove is off.");
    assert_eq!(bob.ok("end")["status"]["round"], 1);
    ann.ok("automove");
    bob.ok("resign yes");
    assert_denied(&ann.say("out"), "this is command mode");
}

#[test]
fn a_player_may_resign_during_anothers_turn() {
    let world = World::host(Folder::new(), "empire --rows 30 --columns 40 --seed 1 --seats human,human,human,human");
    let mut players = ["ann", "bob", "cyd", "dee"].map(|name| world.enter(&format!("register {name} secret1")));
    let [ann, bob, cyd, dee] = &mut players;
    assert_says(&bob.ok("resign yes"), "You are out.");
    assert_denied(&bob.say("resign yes"), "out of the war already");
    assert_says(&ann.ok("date"), "bob resigns.");
    assert_says(&ann.ok("end"), "The game waits for cyd.");
    ann.ok("resign yes");
    assert_says(&cyd.ok("end"), "The game waits for dee.");
    assert_says(&cyd.ok("resign yes"), "dee has won.");
    assert_says(&dee.ok("date"), "Your rivals resign: you have won.");
}

#[test]
fn an_administrator_ends_an_absent_players_turn() {
    let world = World::host(Folder::new(), EMPIRE);
    world.visit("register ann secret1\nregister bob secret2\n");
    let replies = world.visit(format!("{ADMIN}map\nworld force\n"));
    assert_denied(&replies[1], "needs a seat");
    assert_says(&replies[2], "You have ended the turn of ann.");
    assert_says(&world.last("login bob secret2\n"), "It is your turn.");
}

#[test]
fn nothing_reaches_the_hosts_files_or_gets_round_the_rules() {
    let world = World::host(Folder::new(), EMPIRE);
    world.folder.write("orders", "end\n");
    let mut admin = world.enter(ADMIN);
    admin.ok("world sit");
    let closed = ["eval 1", "reload", "load world", "save out", "undo", "source orders", "map > out", "give", "watch"];
    for line in closed {
        assert_denied(&admin.say(line), "shared world");
    }
    assert!(!world.folder.path("out").exists());
    assert_eq!(admin.ok("date")["status"]["round"], 0);
}

#[test]
fn universe_takes_its_limits_from_the_galaxy() {
    let folder = Folder::new();
    let build = "galaxy --seed 1 --slots 6 --world-file stars --yes";
    folder.run(build, "").ok();
    let world = World::host(folder, "universe --world stars --seats human,human");
    assert_eq!(table(&world.last(format!("{ADMIN}world\n")), "world")[0]["most_players"], 6);
    let (mut ann, mut bob) = (world.enter("register ann secret1"), world.enter("register bob secret2"));
    let before = ann.ok("world")["status"]["turn"].as_i64().unwrap();
    ann.ok("end");
    assert_eq!(bob.ok("end")["status"]["turn"], before + 1);
}

#[test]
fn a_limit_on_players_leaves_room_for_every_seat() {
    let folder = Folder::new();
    folder.run("galaxy --seed 1 --slots 2 --world-file stars --yes", "").ok();
    let world = World::host(folder, "universe --world stars --seats human,human");
    let replies = world.visit("register ann secret1\nend\nregister bob secret2\n");
    assert_says(&replies[2], "It is your turn.");
}

#[test]
fn a_newcomer_hears_the_first_news_and_everyone_the_result() {
    let folder = Folder::new();
    let duel = r#"game(#{ name: "duel", seats: [2, 2] });
        on("turn_start", |game| say("Draw!"));
        command("win", "").runs(|game| game.finish(game.seat));"#;
    folder.write("duel/game.rhai", duel);
    let world = World::host(folder, "./duel");
    assert_says(&world.visit("register ann secret1\nwin\n")[0], "Draw!");
    assert_says(&world.last("register bob secret2\n"), "The game is over, and ann has won.");
}

#[test]
fn mail_is_announced_at_the_next_prompt_and_only_once() {
    let world = World::host(Folder::new(), "ocean --rivals 0");
    let (mut ann, mut bob) = (world.enter("register ann secret1"), world.enter("register bob secret2"));
    ann.ok("country new Avalon");
    bob.ok("country new Brigadoon");
    ann.ok("mail send brig Shall we trade?");
    assert_says(&bob.say("world"), "Avalon");
    assert!(!text(&bob.ok("world")).contains("Avalon"));
    assert_denied(&bob.say("admin lock 1"), "`admin lock` is for administrators");
    assert_denied(&bob.say("wait 1"), "is for administrators");
}

#[test]
fn a_world_keeps_the_rules_that_it_was_made_with() {
    let world = World::tally();
    world.folder.write("tally/game.rhai", TALLY.replace("total += 1", "total += 100"));
    assert_eq!(world.last(format!("{ADMIN}add\n"))["status"]["total"], 1);
    let built_in = World::host(Folder::new(), EMPIRE);
    let file = rusqlite::Connection::open(built_in.folder.path("world")).unwrap();
    let sources: String = file.query_row("SELECT sources FROM origin", [], |row| row.get(0)).unwrap();
    assert!(sources.contains("rules/combat.rhai") && sources.contains("battleship"));
}

#[test]
fn hosting_never_replaces_a_file_or_seats_a_program() {
    let folder = Folder::new();
    let ran = folder.write("notes", "mine").run("host ocean notes --admin root", "rootword\n");
    assert!(ran.status == 2 && ran.err.contains("notes exists") && folder.read("notes") == "mine");
    assert!(folder.run("join notes", "").err.contains("it is not a Satrap world"));
    assert!(folder.run("join absent", "").err.contains("absent") && !folder.path("absent").exists());
    assert!(folder.run("host empire w --admin root --seats human,cmd:cat", "rootword\n").err.contains("cmd:"));
}

/// Shows all that `stir` can change.
const DUMP: &str = r#"
command("dump", "").runs(|game| {
    for box in game.all("box") { say(`${box.number} ${box.owner} ${box.place} ${box.container?.number} ${box.tags}`); }
    for square in 0..16 { say(`${game.paint[square]} ${game.me.get(square)}`); }
    say(`${game.mode} ${game.round} ${game.dice.between(0, 999999)}`);
});"#;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_kind_of_change_reaches_other_processes(commands in prop::collection::vec((0..25, prop::sample::select(vec!["ok", "turn", "refuse", "fault"])), 1..25)) {
        let folder = Folder::new();
        folder.write("toy/game.rhai", format!("game(#{{ name: \"toy\" }});{CHAOS}{DUMP}"));
        let lines: Vec<String> = commands.iter().map(|(steps, ending)| format!("stir {steps} {ending}")).collect();
        let alone = folder.run("./toy --seed 1 --json", lines.join("\n") + "\ndump\n").json().pop().unwrap();
        let world = World::host(folder, "./toy");
        let mut twins = [world.enter("register ann secret1"), world.enter("login ann secret1")];
        for (index, line) in lines.iter().enumerate() {
            twins[index % 2].say(line);
        }
        prop_assert_eq!(text(&world.last("login ann secret1\ndump\n")), text(&alone));
    }
}
