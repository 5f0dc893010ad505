// What the player sees without asking: the opening and the status bar.

import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;

on("opening", opening);
on("status", status_bar);

private fn opening(view) {
    say(WORDS.title, "bold");
    say(fill(WORDS.opening, #{
        ship: ship::model(view).name,
        system: ship::system(view).name,
        cash: units::shown(view.me.cash),
    }));
}

private fn status_bar(view) {
    [
        ["system", ship::system(view).name],
        ["galaxy", view.me.galaxy],
        ["cash", units::shown(view.me.cash)],
        ["fuel", units::shown(view.me.fuel)],
        ["hold_free", view.me.hold_free],
    ]
}
