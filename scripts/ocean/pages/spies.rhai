// Spies' operations, on the country in the address.

import "commands/guide" as guide;
import "lib/icons" as icons;
import "pages/kit" as kit;
import "pages/targets" as targets;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/records" as records;

const RULES = theme().spying;

/// The page.
fn draw(view, detail) {
    let country = countries::current(view);
    let target = kit::country_in(view, detail);
    let agents = country[catalog::SPY];
    let hundredths_per_land = agents * 100 / country.land;
    [
        facts([
            [kit::title(catalog::SPY), agents], ["For each land", `${hundredths_per_land / 100.0}`],
            ["Lost if caught", numbers::percentage(RULES.caught)], ["Turns an operation", RULES.turns],
        ]),
        targets::shelter_notice(country),
        if agents == 0 {
            let advice = `Only your ${catalog::SHIPYARDS} make ${catalog::SPY}.`;
            kit::notice(icons::WARNING, kit::WARY, [advice, link("Give them a share of the work", "forces")])
        },
        if target == () || target.owner == view.seat {
            targets::nearby(view, country, "Spy", "spies")
        } else {
            [last_survey(view, target), operations(view, target)]
        },
    ]
}

private fn operations(view, target) {
    let rows = RULES.operations.map(|operation| [
        stack([kit::lead(operation.name), kit::aside(guide::effect_of(operation))]), operation.ease,
        button("Send", `spy ${target.serial} ${operation.name}`, #{ primary: operation.harms.is_empty() }),
    ]);
    panel(countries::label(target), [
        targets::summary(view, target),
        listing(["Operation", "Ease", ""], rows),
        toolbar([
            kit::tab("Plan an attack", `attack/${target.serial}`, false),
            kit::tab("Other targets", "spies", false),
        ]),
    ])
}

private fn last_survey(view, target) {
    let survey = records::last_survey(view);
    if survey?.serial != target.serial { return; }
    let figures = survey.fields.filter(|pair| type_of(pair[1]) == "i64");
    let holdings = survey.fields.filter(|pair| type_of(pair[1]) == "map");
    panel(`${countries::label(target)}, as surveyed on ${numbers::moment(survey.round)}`, [
        facts(figures.map(|pair| [kit::title(pair[0]), pair[1]])),
        holdings.map(|pair| toolbar([kit::lead(pair[0]), countries::listed(pair[1])])),
    ])
}
