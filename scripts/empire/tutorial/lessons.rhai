// From the first army to the first landing.

import "lib/tutorial" as tutorial;
import "rules/board" as board;

const LESSONS = [
    tutorial::lesson(
        "Your city, O, is building an army. Press A, and rounds go by until it is ready.",
        |game, command| !own(game, "army").is_empty(),
    ),
    tutorial::lesson(
        "The cursor is on your army. Step south onto land (+) with X or the down arrow.",
        |game, command| !own(game, "army").on(game.marks).is_empty(),
    ),
    tutorial::lesson(
        "Press Y for each army: it finds a city (*) and storms it. Half of all assaults fail.",
        |game, command| game.owned("city", game.seat).count() > 1,
    ),
    tutorial::lesson(
        "The island is yours. Build a transport: press B, Enter if it asks which city, and T.",
        |game, command| is_building_a_ship(game) || !own(game, "transport").is_empty(),
    ),
    tutorial::lesson(
        "A ship takes long. Press T for each army, and it will wait to go aboard.",
        |game, command| !own(game, "transport").is_empty(),
    ),
    tutorial::lesson(
        "Your transport is ready. Press F: it waits while six armies walk aboard. T for any that ask.",
        |game, command| own(game, "transport").to_array().some(is_laden),
    ),
    tutorial::lesson(
        "Sail east with D until new land is beside you. Then press / to land your armies.",
        has_landed,
    ),
];

// Store game.notebook(seat).lessons_seen: the lesson as it stood before the last command, and as it is now.

on("lessons", || LESSONS);
on("command_done", |game, command| note_lesson(game, true));
on("turn_start", |game| note_lesson(game, false));

private fn note_lesson(game, is_new_command) {
    let lesson = tutorial::current(game);
    if lesson == () { return; }
    let notebook = game.notebook(game.seat);
    let seen = notebook.get("lessons_seen") ?? [(), lesson];
    notebook.lessons_seen = [seen[if is_new_command { 1 } else { 0 }], lesson];
}

/// Says the lesson again, since each key clears the messages; but not one that has just been announced.
fn remind(view) {
    let lesson = tutorial::current(view);
    let before = view.notebook(view.seat).get("lessons_seen")?[0];
    if lesson != () && lesson == before { say(lesson, tutorial::COLOR); }
}

private fn own(game, type) {
    game.owned("piece", game.seat).having("type", type)
}

private fn is_building_a_ship(game) {
    !game.owned("city", game.seat).having("product", "transport").is_empty()
}

private fn is_laden(ship) {
    !ship.contents.is_empty() && ship.order != "fill"
}

/// Whether an army or a second city stands on other land than the first city.
private fn has_landed(game, command) {
    let home = game.owned("city", game.seat).first();
    if home == () { return false; }
    let abroad = board::continent(game, home.place).not();
    !own(game, "army").outside().on(abroad).is_empty() || !game.owned("city", game.seat).on(abroad).is_empty()
}
