// Earning a living, and giving it up.

import "rules/contracts" as contracts;
import "rules/days" as days;
import "rules/generators" as generators;
import "rules/lanes" as lanes;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/tuning" as tuning;
import "rules/units" as units;

const COLUMNS = ["number", "load", "to", "jumps", "via", "days", "fee"];
/// The commands after which the ship may have come to a new board.
const DOCKINGS = ["jump", "follow", "galhyp", "fight", "flee", "pay", "work"];

command("contracts", "List the offers here, and the contracts that you hold").topic("work").class("look");
command("accept", "Take a contract from the board").topic("work")
    .arg("number", contract_among(|view| numbers(view.me.board)))
    .details("You are paid on docking at its goal, by its last day.")
    .example("accept 2");
command("abandon", "Give up a contract, and pay its penalty").topic("work")
    .arg("number", contract_among(|view| numbers(view.me.contracts)));
command("work", "Spend a day on the docks, for a wage").topic("work")
    .details(`It pays ${purse::credits(tuning::FIGURES.wage)}, and brings a new market and a new board.`);
command("retire", "End your career now; your rivals trade on").topic("career").in_full().asks();

on("command_done", mention_board);

private fn mention_board(game, name) {
    let board = game.me.board;
    if name !in DOCKINGS || board.is_empty() { return; }
    let headline = `The board has ${purse::counted(board.len(), "offer")}.`;
    // In a browser the board is on the page already, and a table would open the log over it.
    if game.hosted { say(headline); } else { list("offers", game, board, headline, ""); }
}

private fn contract_among(suggest) {
    custom(read_number, suggest).described("a contract's number")
}

private fn numbers(jobs) {
    jobs.map(|job| `${job.number}`)
}

private fn read_number(view, word) {
    (view.me.board + view.me.contracts).find(|job| `${job.number}` == word)
        ?? reject("number: no contract here has that number. Type contracts for the list.")
}

/// Lists the board and the ship's contracts.
fn contracts(view) {
    list("offers", view, view.me.board, "On offer", "Nothing is on offer here.");
    list("contracts", view, view.me.contracts, "Yours", "You hold no contract.");
}

private fn list(name, view, jobs, title, if_none) {
    if jobs.is_empty() { return say(if_none); }
    say(title, "bold");
    table(name, COLUMNS, jobs.map(|job| {
        let goal = lanes::by_id(job.to);
        let jumps = lanes::jumps(ship::system(view), goal);
        [
            job.number,
            contracts::load(job),
            goal.name,
            if jumps < far() { jumps },
            lanes::first_step(ship::system(view), goal)?.name,
            job.due - view.me.day,
            units::shown(job.fee),
        ]
    }));
}

/// Takes an offer aboard.
fn accept(game, offer) {
    purse::need_station(game);
    if offer.number !in game.me.board.map(|job| job.number) { refuse("You hold that contract already."); }
    let obstacle = contracts::obstacle(game, offer);
    if obstacle != () { refuse(obstacle); }
    let free = game.me.hold_free;
    if offer.tonnes > free { refuse(`It needs ${offer.tonnes}t of hold, and you have ${free}t free.`); }
    contracts::take(game, offer);
    say(`You take ${contracts::errand(offer)}: ${purse::credits(offer.fee)}, by day ${offer.due}.`);
    if offer.illegal { say("To a patrol, this is contraband.", "yellow"); }
}

/// Fails a contract now, which frees its room.
fn abandon(game, held) {
    purse::need_station(game);
    if held.number !in game.me.contracts.map(|job| job.number) { refuse("You do not hold that contract."); }
    contracts::fail_each(game, "is abandoned", |job| job.number == held.number);
}

/// Passes a day without flying, so that nobody is stranded for want of fuel.
fn work(game) {
    purse::need_station(game);
    game.me.cash += tuning::FIGURES.wage;
    say(`A day on the docks earns you ${purse::credits(tuning::FIGURES.wage)}.`);
    market::open_for(game, ship::system(game), generators::draw(game));
    days::pass_day(game);
    days::dock(game);
}

/// Ends the career early.
fn retire(game) {
    purse::need_station(game);
    if !confirm(`Retire with ${purse::counted(purse::days_left(game), "day")} to go?`) {
        refuse("You fly on. To retire, type: retire yes");
    }
    days::end_career(game, `You retired on day ${game.me.day}`, true);
}
