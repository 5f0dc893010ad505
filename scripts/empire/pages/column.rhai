// The map's page: what a click does, and the column beside it.
//
// On the player's turn a click is a command, so that clicks and keys agree about what is selected. While they
// wait for others it is a link, `map/SQUARE`, which only looks.

import "commands/edit_mode" as editing;
import "commands/modes" as modes;
import "display/briefing" as briefing;
import "display/describe" as describe;
import "display/record" as record;
import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/atlas" as atlas;
import "pages/cards" as cards;
import "pages/looks" as looks;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/types" as types;

const EVENTS_SHOWN = 4;
const LONGEST_NUMBER = 9;
const LOOKING = #{ link: "map/{square}" };

/// The whole number that an address ends in, or ().
fn number_in(detail) {
    strings::whole_number(detail, LONGEST_NUMBER)
}

/// The page.
fn draw(view, detail) {
    let visited = number_in(detail);
    if visited != () && visited >= view.rows * view.columns { visited = (); }
    let square = visited ?? view.me.cursor;
    let is_playing = view.turn == view.seat;
    let awaited = if visited == () && is_playing { modes::awaited(view) };
    let marked = if is_playing && view.mode == "edit" { view.me.get("marked") };
    let piece = awaited ?? view.at("piece", square).outside().on(view.marks).first();
    let city = cities::on(view, square);
    let is_looking = visited != () || view.mode == "edit";

    let map = with_selection(atlas::of(view).cursor(square), view, piece, awaited, city);
    map = if is_playing { with_clicks(map, view, awaited, marked) } else { map.on_click(LOOKING) };
    spread(if visited == () { map.takes_keys() } else { map }, [
        turn_panel(view, is_playing),
        if marked != () { aiming_panel(marked) },
        if piece != () && marked == () { cards::of_piece(view, piece, awaited != ()) },
        if !is_looking { summary_panel(view) },
        if city != () && marked == () { cards::of_city(view, city) },
        if piece == () && city == () { panel("", describe::square(view, square)) },
        if is_looking { summary_panel(view) },
    ])
}

private fn with_selection(map, view, piece, awaited, city) {
    if piece != () { map = atlas::with_order(map, view, piece, looks::COLORS.accent); }
    if awaited != () { map = atlas::with_piece(map, view, awaited); }
    if city != () { map = atlas::with_city_orders(map, city); }
    map
}

private fn with_clicks(map, view, awaited, marked) {
    let clicking = |line, hint| #{ command: line, hint: hint, then: "map" };
    if marked != () { return map.on_click(clicking.call("destination {square}", "Pick this square")); }
    let selecting = clicking.call("select {square}", "Select");
    if awaited == () { return map.on_click(selecting); }
    let own = view.owned("piece", view.seat).places() | view.ground.equals(board::CITY + view.seat);
    let havens = view.neighbours(awaited.place).filter(|square| admits(view, awaited, square));
    havens.retain(|square| own[square] > 0);
    map.on_click(clicking.call(`send ${awaited.number} {square}`, `Send ${news::name(awaited)} here`))
        .on_click(own.put(havens, 0), selecting)
}

/// Whether a piece could go aboard a friend on a square, or into the city there.
private fn admits(view, piece, square) {
    let can_dock = view.ground[square] >= board::CITY && types::TYPES[piece.type].travels != "land";
    can_dock || pieces::ship_with_room(view, piece, square) != ()
}

private fn turn_panel(view, is_playing) {
    let title = record::outcome(view) ?? "";
    if view.over { return panel(title, toolbar([link("The record", "record"), link("The movie", "movie")])); }
    if !is_playing {
        return panel(title, [`${news::side(view, view.turn)} is moving.`, toolbar(pause(view))]);
    }
    let awake = orders::movable(view).having("order", "awake").count();
    let is_asking = view.mode == "move" || (view.mode == "edit" && view.me.return_to == "move");
    let onward = #{ primary: true, icon: icons::PLAY, hint: "Play until a piece needs you (A)", then: "map" };
    panel(title, toolbar([
        if view.mode == "command" { button("Play on", "automove", onward) },
        if view.mode == "edit" && is_asking { button("Next piece", "out", onward) },
        if view.mode == "edit" && !is_asking { button("Play on", "onward", onward) },
        button("End turn", "done", #{ icon: icons::NEXT, hint: "Awake pieces stay (.)", then: "map" }),
        pause(view),
        if awake > 0 { styled(`${awake} awake`, "dim") },
    ]))
}

private fn pause(view) {
    let hint = "Stop after this round (O)";
    if view.mode == "move" && view.me.automove { button("Pause", "out", #{ hint: hint }) }
}

private fn aiming_panel(marked) {
    let sought = editing::SOUGHT[marked.get("order") ?? "goto"];
    panel("", [styled(`Click ${sought}.`, "bold"), toolbar(button("Cancel", "out", #{ icon: icons::CROSS }))])
}

private fn summary_panel(view) {
    let events = briefing::events(view);
    if events.is_empty() { return; }
    let line = |event| toolbar([looks::place(view, event[0]), strings::capitalised(event[1])]);
    panel("Since your last turn", [
        events.extract(0, EVENTS_SHOWN).map(line),
        if events.len() > EVENTS_SHOWN { styled(briefing::headline(view), "dim") },
    ])
}
