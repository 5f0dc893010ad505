// The mod's pages of `help`.

import "rules/purse" as purse;
import "rules/tuning" as tuning;

const FIGURES = tuning::FIGURES;

topic("frontier", [
    "Be worth more than every rival when the last day ends. Each jump takes a day.",
    `Each unit that anyone buys raises its price by ${FIGURES.demand.step / 10.0}%, and each sale lowers it. `
        + `Markets mend by ${FIGURES.demand.recovery / 10.0}% a day, so keep moving.`,
    "Contracts pay well from the first day, and best when several lead the same way. See: help work",
    "Weak governments have pirates, and strong ones police. See: help danger",
    "advise allows for all this one jump ahead, and follow does as it says. To win, look further.",
].join("\n"));
topic("work", [
    `A delivery raises later fees by ${FIGURES.contracts.reputation_bonus}%. `
        + `A failure costs ${FIGURES.contracts.penalty}% of the fee, and some of that reputation.`,
    "Freight takes room in the hold, a passenger needs a cabin, and unmarked crates are contraband.",
].join("\n"));
topic("danger", [
    "info gives a system's chances of pirates and of a search. Patrols stop only those with contraband or a "
        + "warrant, and a warrant doubles the chance. Once docked, you may trade in anything.",
    "A lost fight ends your career, unless you have an escape pod. You are always shown the odds first.",
].join("\n"));

wrap("rules/standing::explanation", |original| {
    let ladder = FIGURES.ranks.map(|rank| `${rank.name} ${purse::credits(rank.worth)}`);
    `Rank follows your worth: cash, cargo, and ${FIGURES.resale}% of the price of your ship and `
        + "equipment, less repairs and any warrant.\n"
        + `In a career of ${purse::DAYS} days: ${ladder.join(", ")}.`
});
existing_command("stat").details("In Frontier it follows your worth instead. See: help rank");
