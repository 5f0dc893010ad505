// A tutorial played in the real game, a lesson at a time. Importing it adds `--tutorial` and `tutorial`.
//
// A game gives its lessons with `on("lessons", || LESSONS)`. Each is a map such as `lesson` makes.

/// The key of a seat's notebook that holds its lesson, counted from 0. It is missing outside a tutorial.
const LESSON = "lesson";
const COLOR = "bold bright_cyan";
const FAREWELL = "That is the whole tutorial. The game goes on from here, and `help` has the rest.";

// Asks for the tutorial's lessons. The first answer is used.
event("lessons", "");

option("tutorial", "Learn the game by playing it", flag().or_else(false), #{ yields: true });

declare("tutorial", "Show the lesson that you are at").class("look").runs(repeat);
declare("tutorial next", "Skip this lesson").runs(|game| move_on(game, number(game) ?? no_lesson()));
declare("tutorial off", "End the tutorial, and play on").runs(end);

on("setup", begin);
on("opening", announce);
on("command_done", review);
// This runs for every seat in every round, so it looks at the option before it calls anything.
on("turn_start", |game| if game.options.own_tutorial { review(game, "") });
banner(lesson_panel);

/// A lesson: a map of its `text`, and of `is_done`, a function of the game and the name of the command just
/// given. When a turn begins, that name is "".
fn lesson(text, is_done) {
    #{ text: text, is_done: is_done }
}

private fn declare(name, summary) {
    command(name, summary).topic("learning").yields().when(|view| view.options.own_tutorial)
}

private fn lessons() {
    emit("lessons", [])[0]
}

private fn number(view) {
    if view.options.own_tutorial { view.notebook(view.seat).get(LESSON) }
}

/// The lesson that a seat is at, as a line of text, or ().
fn current(view) {
    let at = number(view);
    if at != () && at < lessons().len() { `Lesson ${at + 1} of ${lessons().len()}: ${lessons()[at].text}` }
}

private fn begin(game) {
    if !game.options.own_tutorial { return; }
    for seat in 0..game.seats {
        if game.is_human(seat) { turn_to(game, seat, 0); }
    }
}

private fn turn_to(game, seat, at) {
    let notebook = game.notebook(seat);
    notebook[LESSON] = at;
}

private fn announce(view) {
    let text = current(view);
    if text != () { say(text, COLOR); }
}

private fn no_lesson() {
    refuse("The tutorial is over.");
}

private fn repeat(view) {
    say(current(view) ?? no_lesson(), COLOR);
}

private fn review(game, command) {
    if current(game) == () { return; }
    let at = number(game);
    let is_done = lessons()[at].is_done;
    if is_done.call(game, command) { move_on(game, at); }
}

private fn move_on(game, at) {
    if at + 1 < lessons().len() {
        turn_to(game, game.seat, at + 1);
        return announce(game);
    }
    game.notebook(game.seat).remove(LESSON);
    say(FAREWELL, COLOR);
}

private fn end(game) {
    game.notebook(game.seat).remove(LESSON);
    say("The tutorial is off.");
}

private fn lesson_panel(view) {
    let text = current(view);
    if text == () { return; }
    panel("", toolbar([styled(text, COLOR), button("Skip", "tutorial next"), button("End", "tutorial off")]))
}
