//! What another game needs in order to be played on a galaxy.

use crate::common::{Folder, text};

const GAME: &str = r#"
game(#{
    name: "visit",
    default_theme: "calm",
    theme_option: #{ name: "mood", help: "", themes: #{ a: "calm", b: "wild" }, refused: #{ c: "c is reserved." } },
});
import "galaxy/world" as world;
import "galaxy/generator" as generator;
add_attributes("planet", #{ visits: 0 });
option("world", "", file().optional(), #{ save_of: "galaxy" });
on("setup", |game| {
    if game.options.world == () { generator::build(game, #{ width: 12 }); } else { game.start_from(game.options.world); }
});
command("visit", "");
fn visit(game) {
    let home = world::homes(game)[1];
    home.visits += game.dice.draw(theme().visitors);
    let is_normal = world::subsector_terrain(game)[home.place] == world::NORMAL;
    say(`${game.columns} ${game.common.galaxy.races[1].planet} ${home.visits} ${is_normal}`);
}
"#;

fn with_game() -> Folder {
    let folder = Folder::new();
    folder.write("visit/game.rhai", GAME).write("visit/themes/calm.rhai", "#{ visitors: 1 }");
    folder.write("visit/themes/wild.rhai", r#"#{ visitors: #{ kind: "dice", count: 9, sides: 1 } }"#);
    folder
}

#[test]
fn an_option_picks_the_theme_unless_one_is_named() {
    let folder = with_game();
    assert_eq!(folder.run("./visit --mood b", "visit").ok(), "120 Terra 9 true\n");
    assert_eq!(folder.run("./visit --mood b --theme calm", "visit").ok(), "120 Terra 1 true\n");
    for (value, message) in [("c", "--mood: c is reserved."), ("d", "expected a or b")] {
        let ran = folder.run(&format!("./visit --mood {value}"), "");
        assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn a_game_that_starts_from_a_world_file_outlives_it() {
    let folder = with_game();
    folder.run("galaxy -y --width 15 --race2-planet Mars", "").ok();
    folder.run("./visit --world imp.world", "visit\nsave").ok();
    std::fs::remove_file(folder.path("imp.world")).unwrap();
    assert!(folder.run("./visit --load visit.save", "visit\nsave").ok().contains("150 Mars 2 true"));
    assert!(folder.run("replay visit.save", "").ok().contains("all 2 journal entries replay exactly"));
    let ran = folder.run("./visit --world visit.save", "");
    assert!(ran.status == 2 && ran.err.contains("visit.save is a save of visit, not of galaxy"), "{}", ran.err);
}

#[test]
fn bulk_functions_refuse_what_does_not_fit_and_leave_nothing_behind() {
    let cases = [
        (r#"game.create_many("star", 3, #{ size: grid([1, 2]) })"#, "expected 3 values"),
        (r#"game.create_many("star", 2, #{ size: "big" })"#, "cannot be set to text"),
        (r#"game.create_many("star", 2, #{ place: grid([5, -1]) })"#, "outside the"),
        (r#"game.create_many("star", 99999999999, #{})"#, "at most"),
        ("game.dice.deal(grid([3]), 2)", "above the 2 choices"),
        ("grid([2]).labelled([1, 2])", "none for 2"),
        ("csv(9223372036854775807, [1])", "stopped after"),
        (r#"game.start_from("{}")"#, "cannot start from"),
    ];
    let count = "eval game.all(\"star\").count()\n";
    let input: String = cases.iter().map(|(code, _)| format!("eval {code}\n")).collect();
    let replies = Folder::new().run("galaxy --explore --json", format!("{count}{input}{count}")).json();
    for ((code, message), reply) in cases.iter().zip(&replies[2..]) {
        assert!(reply["result"] == "error" && text(reply).contains(message), "{code}: {reply}");
    }
    assert_eq!(text(&replies[1]), text(replies.last().unwrap()));
}
