// What a person has been told lately, kept in their notebook for the pages.

const TURNS_KEPT = 20;
/// The colour of each tone of news. Routine is what a governor or a standing order sees to.
const COLORS = #{ routine: "dim", plain: "", good: "green", bad: "bright_red" };

// Store game.notebook(seat).NEWS: under "news N", the lines of turn N, each a map of `text`, `square`
// (or `()`) and `tone`.
// Store game.notebook(seat).scores: for each turn that has resolved, its number and then every seat's score.
// Store game.notebook(0).turn: the turn in play. Unlike the round, it stands while the turn resolves.

on("turn_start", turn_the_page);

private fn turn_the_page(game) {
    let turn = game.round + 1;
    let notebook = game.notebook(game.seat);
    if game.seat == 0 { notebook.turn = turn; }
    if !game.is_human(game.seat) { return; }
    notebook.remove(`news ${turn - TURNS_KEPT - 1}`);
    if game.round > 0 && !game.over {
        let scores = [game.round] + game.all("empire").column("score").to_array();
        notebook.scores = (notebook.get("scores") ?? []) + [scores];
    }
}

/// The turn to which news belongs, whether orders are being given or carried out.
fn turn(game) {
    game.notebook(0).get("turn") ?? game.round.max(1)
}

/// Records a line for a person, and tells it to them unless it is routine.
fn tell(game, seat, square, text, tone) {
    if game.is_bot(seat) { game.tell_bot(seat, "news", #{ text: text, square: square, tone: tone }); }
    if !game.is_human(seat) { return; }
    let now = turn(game);
    let notebook = game.notebook(seat);
    let key = `news ${now}`;
    notebook[key] = (notebook.get(key) ?? []) + [#{ text: text, square: square, tone: tone }];
    if tone == "routine" { return; }
    if square == () {
        game.tell(seat, `Turn ${now}: ${text}`, COLORS[tone]);
    } else {
        game.tell_at(seat, square, `Turn ${now}: ${text}`, COLORS[tone]);
    }
}

/// The lines of one of the last turns.
fn lines(view, turn) {
    view.notebook(view.seat).get(`news ${turn}`) ?? []
}
