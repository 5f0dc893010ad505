// Argument types and checks that several commands share.

import "lib/lists" as lists;
import "lib/strings" as strings;
import "rules/fleets" as fleets;
import "rules/state" as state;
import "theme/items" as items;

const LINE_WIDTH = 78;

/// The empire that is giving an order, once it is known that it still may.
fn acting(game) {
    if game.over { refuse("The game is over."); }
    let empire = state::mine(game);
    if !empire.alive { refuse("Your empire is no more. You can still look, and end turns."); }
    empire
}

/// The same, for what is settled before the first turn ends.
fn founding(game) {
    let empire = acting(game);
    if game.round > 0 { refuse("That is settled before the first turn ends."); }
    empire
}

/// The acting empire's station where its fleet stands.
fn port(game, fleet) {
    acting(game);
    fleets::port(game, fleet) ?? refuse(`Fleet ${fleet.number} is not at a station of yours.`)
}

/// The square at a row and column, which must be on the map.
fn square_at(game, row, column) {
    game.square(row, column) ?? refuse(`The galaxy ends at row ${game.rows - 1}, column ${game.columns - 1}.`)
}

/// The type of an argument that names one of the player's designs.
fn any_design() {
    one_of(design_names)
}

/// The type of an argument that names a station module or a design.
fn any_item() {
    one_of(|view| items::STATION_MODULES.keys() + design_names(view))
}

/// The type of an argument that names another empire.
fn any_rival() {
    one_of(|view| lists::names(view.all("empire").lacking("owner", view.seat).to_array()))
}

/// The living rival of this name.
fn rival_named(game, name) {
    let rivals = game.all("empire").lacking("owner", game.seat).having("alive", true);
    rivals.having("name", name).first() ?? refuse(`The ${name} are no more.`)
}

/// Refuses a module whose tech the empire lacks.
fn need_tech(empire, item) {
    if item.tech !in empire.techs { refuse(`${item.name} needs ${items::TECHS[item.tech].name}.`); }
}

/// A bill in words, as in "30 points and 15 resources". `points` is what to call those.
fn bill_text(bill, points) {
    let is_free = !items::USES_MONEY && bill.price.values().sum() == 0;
    `${bill.points} ${points}` + if is_free { "" } else { ` and ${items::price_text(bill.price)}` }
}

/// The planet with a number, which the player must know of.
fn known_planet(view, serial) {
    view.all("planet").having("serial", serial).first() ?? refuse(`You know no planet ${serial}.`)
}

/// A list without its repeats.
fn distinct(ids) {
    let firsts = [];
    for id in ids {
        if id !in firsts { firsts.push(id); }
    }
    firsts
}

/// A list of ids with its repeats counted, as in "2 mine, lab".
fn counted(ids) {
    let copies = lists::tally(ids);
    let parts = distinct(ids).map(|id| if copies[id] > 1 { `${copies[id]} ${id}` } else { id });
    if parts.is_empty() { "none" } else { parts.join(", ") }
}

/// A count and its noun, as in "1 ship" or "2 ships".
fn plural(count, noun) {
    strings::counted(count, noun)
}

/// Says a text in lines that fit a narrow terminal.
fn say_wrapped(text) {
    let line = "";
    for word in text.split(" ") {
        if line != "" && line.len() + word.len() >= LINE_WIDTH {
            say(line);
            line = " ";
        }
        line += if line == "" { word } else { ` ${word}` };
    }
    say(line);
}

private fn design_names(view) {
    let names = [];
    for design in view.owned("design", view.seat) { names.push(design.name); }
    names
}
