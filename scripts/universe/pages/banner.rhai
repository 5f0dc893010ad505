// Above every page: ending the turn, and what still wants the player's attention.

import "commands/common" as common;
import "commands/missions" as missions;
import "lib/icons" as icons;
import "pages/stations" as stations;
import "pages/style" as style;
import "rules/danger" as danger;
import "rules/state" as state;

const LONG_END = 10;

/// The banner's parts.
fn draw(view) {
    if view.over { return result(view); }
    if view.turns_ending(view.seat) > 0 { return toolbar([icon(icons::CLOCK), waiting(view), brake(view)]); }
    let is_heeded = danger::is_heeded(view, view.seat);
    let hint = if is_heeded { "Stops early if you are in danger" } else { "Alerts are off" };
    toolbar([
        button(`End turn ${state::turn_number(view)}`, "end", #{ icon: icons::NEXT, primary: true }),
        button(`End ${LONG_END}`, `end ${LONG_END}`, #{ hint: hint }),
        if state::mine(view).alive { reminders(view) } else { styled("Your empire is no more.", style::BAD) },
    ])
}

private fn result(view) {
    let victory = view.common.get("victory");
    let text = if victory == () {
        "No empire is left."
    } else {
        `The ${victory.names} have won by ${victory.way}.`
    };
    toolbar([icon(icons::TROPHY, style::FAIR), styled(text, "bold"), link("Final scores", "empires")])
}

private fn waiting(view) {
    let names = [];
    for seat in 0..view.seats {
        if view.is_human(seat) && view.turns_ending(seat) == 0 { names.push(state::empire(view, seat).name); }
    }
    if names.is_empty() { "The turn is resolving." } else { `Waiting for the ${names.join(" and the ")}.` }
}

private fn brake(view) {
    let turns = view.turns_ending(view.seat);
    if turns == 1 || !state::mine(view).alive { return; }
    [`You have ended ${turns} turns.`, button("End only this one", "end")]
}

private fn reminders(view) {
    let idle_stations = stations::idle_count(view);
    let unarmed = view.owned("fleet", view.seat).having("attack", 0).having("goal", ());
    let idle = unarmed.to_array().find(|fleet| missions::is_idle(view, fleet));
    [
        if view.round == 0 { link("Choose your race", "race", #{ icon: icons::PEOPLE }) },
        if state::mine(view).research_queue.is_empty() {
            link("Choose research", "techs", #{ icon: icons::FLASK })
        },
        if idle_stations > 0 {
            link(common::plural(idle_stations, "idle station"), "stations", #{ icon: icons::CITY })
        },
        if idle != () {
            link(`Fleet ${idle.number} is idle`, `map/fleet-${idle.number}`, #{ icon: icons::ROCKET })
        },
    ]
}
