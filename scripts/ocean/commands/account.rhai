// Accounts and their countries.

import "commands/words" as words;
import "lib/strings" as strings;
import "rules/accounts" as accounts;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/lifecycle" as lifecycle;
import "rules/ranking" as ranking;

/// A shorter word is not taken for a mistyped government.
const SHORTEST_SLIP = 6;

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
    .arg("government", text().or_else(catalog::GOVERNMENT_NAMES[0]))
    .details("The name may have several words. `government` lists the governments.")
    .example("country new Far Harbour")
    .example(`country new "Banana Republic" democracy`);
command("country use", "Play another of your countries").topic("accounts").arg("number", words::serial());
command("country rename", "Rename your country").topic("accounts").arg("name", text());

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

/// The name and the government in the words of `country new`. A government comes last, and may be shortened
/// only after a name of one word, or one in quotes.
private fn read_founding(first_word, rest) {
    let more = rest.split();
    let comment = more.index_of(|word| word.starts_with("#"));
    if comment >= 0 { more.truncate(comment); }
    let last = more.get(-1) ?? catalog::GOVERNMENT_NAMES[0];
    let meant = strings::meanings(last.to_lower(), catalog::GOVERNMENT_NAMES);
    let government = catalog::GOVERNMENT_NAMES[0];
    if meant.len() == 1 && (more.len() <= 1 || meant[0] == last.to_lower()) {
        government = meant[0];
        more.pop();
    } else if last == last.to_lower() && last.len() >= SHORTEST_SLIP {
        let hint = did_you_mean(last, catalog::GOVERNMENT_NAMES);
        if hint != "" { reject(`"${last}" is no government.${hint} A name that ends so goes in quotes.`); }
    }
    #{ name: ([first_word] + more).join(" "), government: government }
}

/// Founds a country, if the account has room for one.
fn country_new(game, name, government) {
    countries::need_game_on(game);
    let most = game.options.countries_per_account;
    if game.owned("country", game.seat).count() >= most {
        refuse(`You hold as many countries as an account may: ${most}. ``country rename`` changes a name.`);
    }
    let typed = read_founding(name, government);
    let name = words::country_name(game, typed.name, ());
    let founded = lifecycle::found(game, game.seat, name, typed.government);
    ranking::refresh(game);
    say(`You have founded ${countries::label(founded)}, a ${founded.government}.`);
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
    lifecycle::christen(game, own, words::country_name(game, name, own.serial));
    say(`Your country is now ${countries::label(own)}.`);
}
