// Who holds the player slots. `game.hidden.accounts` is kept in order, with the longest idle first.

import "builder/settings" as settings;
import "commands/factors" as factors;

// Store game.hidden.accounts: each player's `name`, `race` (an index) and `cash`, the longest idle first.

// A player has been given a slot. `replaced` names the idle player who lost it, or is `()` if it was free.
event("account_opened", "game, name, replaced");

command("accounts", "List the players, the longest idle first").class("look").sees_all().topic("ruling");
command("enrol", "Give a player a slot; if none is free, offer the longest idle account").asks()
    .class("admin").topic("ruling").arg("name", text()).arg("race", one_of(factors::race_names))
    .example("enrol red Human");
command("active", "Note that a player has just played").class("admin").topic("ruling").arg("name", text());

/// Shows the accounts and the free slots.
fn accounts(game) {
    let races = factors::race_names(game);
    let rows = game.hidden.accounts.map(|account| [account.name, races[account.race], account.cash]);
    if !rows.is_empty() { table("accounts", ["player", "race", "cash"], rows); }
    say(`${free_slots(game)} of ${game.common.galaxy.slots} slots are free; the deity holds one.`);
}

/// Opens an account with the starting money.
fn enrol(game, given, race) {
    let name = settings::checked_name("the player", given, 1, settings::LONGEST_NAME);
    if position_of(game, name) >= 0 { refuse(`${name} already has an account.`); }
    let held = game.hidden.accounts;
    let idlest = if free_slots(game) == 0 { held.shift().name };
    if idlest != () {
        if !confirm(`Every slot is taken. Reuse the account of ${idlest}, who has been idle longest?`) {
            refuse(`No slot is free. Add "yes" to reuse ${idlest}'s account, or make more with "set slots".`);
        }
        say(`Closed the account of ${idlest}.`);
    }
    let cash = game.common.galaxy.starting_cash;
    held.push(#{ name: name, race: factors::race_names(game).index_of(race), cash: cash });
    game.hidden.accounts = held;
    say(`${name} joins the ${race} race, with ${cash} in cash.`);
    emit("account_opened", [game, name, idlest]);
}

/// Makes an account the last to be offered for reuse.
fn active(game, name) {
    let position = position_of(game, name);
    if position < 0 { refuse(`${name} has no account.`); }
    let held = game.hidden.accounts;
    let account = held.remove(position);
    game.hidden.accounts = held + [account];
    say(`${account.name} is now the least idle.`);
}

private fn position_of(game, name) {
    game.hidden.accounts.index_of(|account| account.name.to_lower() == name.to_lower())
}

private fn free_slots(game) {
    game.common.galaxy.slots - 1 - game.hidden.accounts.len()
}
