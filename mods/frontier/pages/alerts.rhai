// What stands above every page: an encounter, or the end of the career.

import "commands/encounters" as encounters;
import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/parts" as parts;
import "rules/gear" as gear;
import "rules/tuning" as tuning;

const ICONS = #{ fight: icons::SWORDS, flee: icons::ROCKET, pay: icons::COINS };

/// The banner.
fn draw(view) {
    if view.over { return ending(view); }
    let foe = view.me.encounter;
    if foe == () { return; }
    let sign = icon(if foe.police { icons::SHIELD } else { icons::WARNING }, parts::COLORS.danger);
    panel(if foe.police { "Police" } else { "Pirates" }, [
        toolbar([sign, styled(encounters::headline(view, foe), "bold " + parts::COLORS.danger)]),
        beside(encounters::choices(view, foe).map(|choice| answer(view, choice))),
    ])
}

private fn answer(view, choice) {
    let settings = #{ icon: ICONS[choice.command], primary: true };
    if choice.command == "fight" && gear::bonus(view, "pods") == 0 {
        settings = #{ icon: ICONS.fight, danger: true, confirm: "If you lose, your career is over. Fight?" };
    }
    let chance = choice.chance;
    let odds = if chance < tuning::PERCENT { [gauge(chance, tuning::PERCENT), `${chance}%`] };
    let control = button(strings::capitalised(choice.command), choice.command, settings);
    stack([toolbar([control, odds]), choice.outcome])
}

private fn ending(view) {
    let title = if view.winner == () { "The end of a career" } else { "The richest trader on the frontier" };
    panel(title, toolbar([
        icon(icons::TROPHY, parts::COLORS.accent),
        view.me.get("ending"),
        link("See the standings", "career"),
    ]))
}
