// The factors and the player slots, which the world keeps for the games that are played on it.

import "commands/factors" as factors;
import "lib/icons" as icons;
import "pages/signs" as signs;

const TITLES = #{
    slots: "Player slots",
    connect_time: "Time a day",
    unit_seconds: "Unit of time",
    starting_cash: "Starting cash",
};

/// The page of factors.
fn draw_factors(game, detail) {
    let galaxy = game.common.galaxy;
    let panels = factors::FACTORS.map(|row| panel(TITLES.get(row.key) ?? row.variable, [
        toolbar([styled(grouped(galaxy[row.key]), "bold " + signs::ACCENT), styled(row.variable, "dim")]),
        `${row.help}.`,
        form("Set", `set ${row.key}`, #{ inline: true, fields: #{ value: #{ value: galaxy[row.key] } } }),
    ]));
    [beside(panels.extract(0, 2)), beside(panels.extract(2)), winners(galaxy)]
}

private fn winners(galaxy) {
    let named = if galaxy.last_winner == "" { styled("Nobody is named.", "dim") } else { galaxy.last_winner };
    let field = #{ value: galaxy.last_winner, hint: "One name, or several" };
    panel("Winners of the last game", [
        toolbar([icon(icons::TROPHY, signs::ACCENT), named]),
        form("Name them", "winner", #{ inline: true, fields: #{ name: field } }),
    ])
}

/// The page of accounts.
fn draw_slots(game, detail) {
    let galaxy = game.common.galaxy;
    let accounts = game.hidden.accounts;
    let rows = accounts.map(|account| [
        styled(account.name, "bold"),
        [icon(icons::FLAG, signs::race_color(account.race)), galaxy.races[account.race].name],
        account.cash,
        button("Has played", `active ${quoted(account.name)}`, #{ hint: "Moves it to the end of the list" }),
    ]);
    let taken = accounts.len() + 1;
    let list = if rows.is_empty() { "None yet." } else { listing(["Player", "Race", "Cash", ""], rows) };
    [
        facts([["Taken, with the deity's", [`${taken} of ${galaxy.slots}`, gauge(taken, galaxy.slots)]]]),
        beside([
            panel("Players, the longest idle first", list),
            panel("A new player", form("Enrol", "enrol", #{ primary: true, icon: icons::PLUS })),
        ]),
    ]
}
