// Accounts and their countries.

import "commands/words" as words;
import "rules/accounts" as accounts;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/lifecycle" as lifecycle;
import "rules/ranking" as ranking;

topic("accounts", "An account is a player. It holds one country, or more with --countries-per-account.");

// In a shared world the engine's `account` takes the place of this one.
command("account", "Show your personal details").class("look").topic("accounts");
command("account set", "Change a personal detail").topic("accounts")
    .arg("detail", one_of(["name", "email"]))
    .arg("value", text().optional())
    .details("Only the name is public. Leave the value out to clear the e-mail address.");
command("player", "Hand the keyboard to another person").class("local").topic("accounts")
    .arg("name_or_number", text());
command("country", "List your countries").class("look").topic("accounts");
command("country new", "Found a country").topic("accounts")
    .arg("name", text())
    .arg("government", one_of(catalog::GOVERNMENT_NAMES).or_else(catalog::GOVERNMENT_NAMES[0]))
    .example(`country new "Far Harbour" republic`);
command("country use", "Play another of your countries").topic("accounts").arg("number", words::serial());
command("country rename", "Rename your country").topic("accounts").arg("name", text());

on("newcomer", clear_seat);

/// A newcomer to a shared world inherits a seat's countries, but nothing personal.
private fn clear_seat(game) {
    for message in game.owned("message", game.seat) { message.destroy(); }
    game.me.remove("muted");
}

/// The player's own details.
fn account(view) {
    let name = accounts::display_name(view, view.seat);
    details("account", [["player", view.seat + 1], ["name", name], ["email", view.me.get("email") ?? ""]]);
    country(view);
}

/// Sets the display name or the e-mail address.
fn account_set(game, detail, value) {
    if detail == "name" {
        accounts::set_display_name(game, words::short_text(value ?? "", "name"));
    } else if value == () {
        game.me.remove("email");
    } else {
        let address = words::line_of_text(value, "address");
        if address.split("@").len() != 2 { refuse("An e-mail address has one @ in it."); }
        game.me.email = address;
    }
    say(`Your ${detail} is changed.`);
}

/// Changes who is at the prompt. No time passes.
fn player(game, name) {
    let seat = accounts::seat_named(game, name);
    if !game.is_human(seat) { refuse(`${accounts::display_name(game, seat)} is played by a program.`); }
    if seat == game.seat { refuse("You have the keyboard already."); }
    game.seal("the keyboard has changed hands");
    game.hand_over(seat);
}

/// The player's countries.
fn country(view) {
    let rows = [];
    for own in view.owned("country", view.seat) {
        let is_played = own == countries::held(view);
        rows.push([own.serial, own.name, own.government, own.turns, own.networth, is_played]);
    }
    table("countries", ["number", "name", "government", "turns", "networth", "playing"], rows);
}

/// Founds a country, if the account has room for one.
fn country_new(game, name, government) {
    countries::need_game_on(game);
    let most = game.options.countries_per_account;
    if game.owned("country", game.seat).count() >= most {
        refuse(`You hold as many countries as an account may: ${most}. ``country rename`` changes a name.`);
    }
    let founded = lifecycle::found(game, game.seat, words::short_text(name, "name"), government);
    ranking::refresh(game);
    say(`You have founded ${countries::label(founded)}, a ${government}.`);
}

/// Switches between the account's countries.
fn country_use(game, serial) {
    let chosen = countries::addressed(game, serial);
    if chosen.owner != game.seat { refuse(`${countries::label(chosen)} is not yours.`); }
    game.me.country = chosen.id;
    say(`You now play ${countries::label(chosen)}.`);
}

/// Renames the country; its number stays.
fn country_rename(game, name) {
    let own = countries::playing(game);
    lifecycle::christen(game, own, words::short_text(name, "name"));
    say(`Your country is now ${countries::label(own)}.`);
}
