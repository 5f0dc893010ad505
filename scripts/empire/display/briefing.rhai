// The summary that opens a turn, in words and on the map; and why a piece is asking.

import "display/chart" as chart;
import "lib/lists" as lists;
import "records/summary" as summary;
import "rules/alarms" as alarms;
import "rules/board" as board;
import "rules/duties" as duties;
import "rules/ferries" as ferries;
import "rules/habits" as habits;
import "rules/orders" as orders;
import "rules/types" as types;

const LOSS = #{ glyph: "!", color: `${theme().colors.bad_news} bold reverse` };
const MOVED_COLOR = theme().colors.get("moved") ?? "bold reverse #ff8700";
/// What is left on the square that an enemy came from, by the way that it went.
const TRAILS = #{ n: "^", ne: "/", e: ">", se: "\\", s: "v", sw: "/", w: "<", nw: "\\" };
/// The orders that only some pieces can take, with their keys.
const SPECIAL_ORDERS = [
    ["attack", "Y attack"], ["transport", "T board"], ["fill", "F fill"], ["ferry", "= ferry"],
    ["unload", "/ unload"], ["land", "L land"],
];

/// The summary in one line, or () if there is nothing to tell.
fn headline(view) {
    let report = summary::of(view);
    let parts = [];
    if !report.losses.is_empty() { parts.push(`Lost: ${listed(report.losses.map(|loss| loss.title))}.`); }
    if !report.moves.is_empty() {
        parts.push(`Enemy moves: ${listed(report.moves.map(|move| types::BY_MARK[move.mark].title))}.`);
    }
    if !parts.is_empty() { parts.join(" ") }
}

private fn listed(titles) {
    let counts = lists::tally(titles);
    let worded = |title| if counts[title] == 1 { title } else { `${title} x${counts[title]}` };
    counts.keys().map(worded).join(", ")
}

/// The summary as `[square, what happened]` pairs: the losses, latest first, and then the moves.
fn events(view) {
    let report = summary::of(view);
    let losses = report.losses.map(|loss| [loss.square, `${loss.title} lost`]);
    losses.reverse();
    losses + report.moves.map(|move| {
        let how = if move.from == () { "sighted" } else { `came from ${view.label(move.from)}` };
        [move.to, `enemy ${types::BY_MARK[move.mark].title} ${how}`]
    })
}

/// A picture of the map with the summary marked on it.
fn marked(view, map) {
    let report = summary::of(view);
    for move in report.moves {
        if view.marks[move.to] != move.mark { continue; }
        map = map.mark(move.to, #{ glyph: types::BY_MARK[move.mark].letter.to_lower(), color: MOVED_COLOR });
        let way = if move.from != () { view.direction(move.from, move.to) };
        if way != () && chart::is_bare(view, move.from) {
            let color = chart::color_of(view.seat, board::owner_of(move.mark));
            map = map.mark(move.from, #{ glyph: TRAILS[way], color: color });
        }
    }
    for loss in report.losses {
        if chart::is_bare(view, loss.square) {
            map = map.mark(loss.square, LOSS);
        } else if board::RIVAL_CITIES[view.seat][view.ground[loss.square]] == 1 {
            map = map.mark(loss.square, #{ glyph: theme().glyphs.rival_city, color: MOVED_COLOR });
        }
    }
    map
}

/// Why a piece that has an order is being asked about, or () if it is awake or the player picked it.
fn reason(view, piece) {
    if piece.order == "awake" || is_picked(view, piece) { return; }
    if duties::is_held_up(view, piece) { return "friends are in its way"; }
    let cause = if piece.order in alarms::JOURNEYS { alarms::concern(view, piece) };
    cause ?? if is_crowded(view, piece) { "something is in its way" } else { dead_end(view, piece) }
}

private fn is_picked(view, piece) {
    let queue = view.me.get("queue");
    let has_tried = view.me.get("unafraid") == [view.round, piece.number];
    queue?.round == view.round && queue.first == piece.number && !has_tried
}

/// With plain orders, any neighbour stops a piece.
private fn is_crowded(view, piece) {
    let foreign = grid(view.ground.around(piece.place)).lookup(board::FOREIGN_CITIES[view.seat]);
    !habits::is_mindful(view, piece) && view.marks.around(piece.place).sum() + foreign.sum() > 0
}

private fn dead_end(view, piece) {
    switch piece.order {
        "attack" => "it can walk to no target and no ferry",
        "grope" => "it can reach nothing unexplored",
        "heading" => "it cannot go on that way",
        "ferry" if ferries::is_idle(view, piece) => "no armies come to it",
        "ferry" if !ferries::is_worth_a_landing(view, piece) => "the far shore has nothing left to take",
        "ferry" if view.distance(piece.place, piece.target.shore) <= 1 => "there is no shore there",
        "upgrade" => "it knows no way to a port",
        _ => "it knows no way there",
    }
}

/// The keys of the orders that this piece can take and others cannot.
fn special_keys(piece) {
    let keys = SPECIAL_ORDERS.filter(|entry| orders::suits(entry[0], piece.type)).map(|entry| entry[1]);
    if piece.contents.is_empty() { keys.retain(|key| !key.starts_with("/")); }
    let is_damaged = piece.hits < types::TYPES[piece.type].hits;
    if is_damaged && orders::suits("upgrade", piece.type) { keys.push("U repair"); }
    keys
}
