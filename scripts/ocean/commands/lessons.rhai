// The tutorial: a first sitting, from naming a country to waiting for more turns.

import "lib/tutorial" as tutorial;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/heartbeat" as heartbeat;

const THEME = theme();
const FIELD = catalog::ROOT_FIELDS[0];
const TAX = THEME.ai.tax;
const GUARD = THEME.ai.guard;
const LESSONS = [
    tutorial::lesson(
        "The country with the highest networth at the end wins. Name yours with `country rename NAME`, "
            + "or with `country new NAME` if you have none yet.",
        |game, name| name in ["country rename", "country new"],
    ),
    tutorial::lesson(
        "Orders use turns, and each turn used also brings income and food. Peasants pay the taxes, so house "
            + `more of them: ``build ${catalog::HOMES} 14``.`,
        |game, name| name == "build" && has_built(game, catalog::HOMES),
    ),
    tutorial::lesson(
        "A higher tax takes more from each peasant, but fewer stay. `finance` shows what a turn brings. "
            + `Try ``tax ${TAX}``, and look again.`,
        |game, name| name == "tax" && countries::held(game).tax != THEME.start.holdings.get("tax"),
    ),
    tutorial::lesson(
        "Land is most of a young country's networth, and a small country finds it fastest: `explore 10`.",
        |game, name| name == "explore",
    ),
    tutorial::lesson(
        `Free land earns no cash. Put up buildings that do: ``build ${catalog::EXCHANGES} max``.`,
        |game, name| name == "build" && has_built(game, catalog::EXCHANGES),
    ),
    tutorial::lesson(
        `A ${catalog::GOVERNMENT_NAMES[0]} changes its government for nothing. ``government`` compares them. `
            + `If you still are one, try, say, ``government ${catalog::GOVERNMENT_NAMES[-1]}``.`,
        |game, name| has_changed_government(game),
    ),
    tutorial::lesson(
        "Trade uses no turns, and technology counts for more than idle cash. Earn some with `cash 5`, "
            + `and then ``black buy ${FIELD} 100``.`,
        |game, name| name == "black buy" && catalog::FIELD_NAMES.some(|field| has_more(game, field, #{})),
    ),
    tutorial::lesson(
        `Once you have used ${THEME.turns.sheltered} turns, rivals may invade you, and you them: see `
            + ```attack`` and ``help spy``. Be ready with ``black buy ${GUARD} 20``.`,
        |game, name| name == "black buy" && has_more(game, GUARD, THEME.start.holdings),
    ),
    tutorial::lesson(
        "Heartbeats bring new turns, and your rivals play between them. Let some pass with `wait 10`, or "
            + "come back later if the clock is real. `scores` then shows how you stand.",
        |game, name| name == "wait" || (name != "" && heartbeat::pace(game) != ()),
    ),
];

on("lessons", || LESSONS);

private fn has_more(game, name, at_start) {
    countries::held(game)[name] > (at_start.get(name) ?? 0)
}

private fn has_built(game, building) {
    has_more(game, building, THEME.start.buildings)
}

private fn has_changed_government(game) {
    let country = countries::held(game);
    country != () && country.government != catalog::GOVERNMENT_NAMES[0]
}
