// The AIs, and the order in which an AI country goes about its business.

import "lib/maths" as maths;
import "ai/founding" as founding;
import "ai/growth" as growth;
import "ai/raiding" as raiding;
import "ai/trading" as trading;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/heartbeat" as heartbeat;

const HABITS = theme().ai;
const STYLES = HABITS.styles;
const STYLE = catalog::by_name(STYLES);
/// The heartbeats that it takes to gather enough turns to be worth playing.
const PERIOD = maths::divide_up(HABITS.turns_to_play, theme().turns.each_heartbeat);
/// How much sooner or later a sitting may come. On a fixed timetable, the same seat would always be first at
/// the public market's new offers, and would nearly always win.
const LEEWAY = PERIOD / 4;
const LAST_CHANCE = heartbeat::LAST - 1;

ai("mixed", "Draws one of the styles by lot", |view| if is_due(view) { play(view, drawn_style(view)) });
ai("farmer", "Grows food and sells it", |view| if is_due(view) { play(view, STYLE.farmer) });
ai("banker", "Earns cash and buys technology", |view| if is_due(view) { play(view, STYLE.banker) });
ai("shipwright", "Makes forces and sells them", |view| if is_due(view) { play(view, STYLE.shipwright) });
ai("scholar", "Researches, and sells technology", |view| if is_due(view) { play(view, STYLE.scholar) });
ai("raider", "Surveys its rivals and invades the weak", |view| if is_due(view) { play(view, STYLE.raider) });
ai("random", "Gives one random command a heartbeat", |view| view.act_at_random());
ai("idle", "Does nothing", |view| ());

on("players", usual_players);

private fn usual_players(options) {
    let players = [];
    players.pad(options.humans, "human");
    for rival in 0..options.rivals { players.push(STYLES[rival % STYLES.len()].name); }
    players
}

/// Seats begin at different heartbeats, which spreads the work, and all play just before the end.
private fn is_due(view) {
    if view.round == LAST_CHANCE { return true; }
    let due = view.memory.get("next_sitting");
    if due == () { (view.round + view.seat) % PERIOD == 0 } else { view.round >= due }
}

private fn drawn_style(view) {
    if view.memory.get("style") == () { view.memory.style = view.dice.pick(STYLES).name; }
    STYLE[view.memory.style]
}

/// One sitting, which uses all the turns that the country holds.
private fn play(view, style) {
    if view.over { return; }
    let country = founding::settled_country(view, style);
    if country == () || country.serial in countries::frozen(view) { return; }
    let balance = economy::balance(country);
    trading::sell_surplus(view, country, style, balance);
    trading::mend_shortages(view, country, style, balance);
    raiding::act_abroad(view, country, style);
    growth::use_turns(view, country, style, balance);
    if view.round == LAST_CHANCE {
        trading::sell_surplus(view, country, style, balance);
        trading::invest(view, country, style, 0);
    } else {
        let reserve = growth::reserve(country, balance);
        trading::arm(view, country, style, reserve);
        trading::invest(view, country, style, reserve);
    }
    view.memory.next_sitting = view.round + view.dice.between(PERIOD - LEEWAY, PERIOD + LEEWAY);
}
