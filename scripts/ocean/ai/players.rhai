// The AIs by name. Each plays one of the theme's styles at one of the levels.

import "lib/lists" as lists;
import "ai/calendar" as calendar;
import "ai/levels" as levels;
import "ai/raiding" as raiding;
import "ai/sitting" as sitting;
import "rules/catalog" as catalog;

const HABITS = theme().ai;
const STYLES = HABITS.styles;
const STYLE = catalog::by_name(STYLES);
/// The calendar's figures, for mods that import them from here.
const PERIOD = calendar::PERIOD;
const LEEWAY = calendar::LEEWAY;
const LAST_CHANCE = calendar::LAST_CHANCE;

option("level", "How well the AI countries play", one_of(lists::names(levels::LEVELS)).optional(), #{
    yields: true,
    live: true,
    question: "How strong are your rivals: deckhand (for a first game), mate, captain or admiral?",
    suggested: "mate",
    unless: ["seats", "tutorial"],
});

ai("mixed", "Draws one of the styles by lot", |view| play(view, (), ()));
ai("farmer", "Grows food and sells it", |view| play(view, "farmer", ()));
ai("banker", "Earns cash, and buys what others make", |view| play(view, "banker", ()));
ai("shipwright", "Makes forces and sells them", |view| play(view, "shipwright", ()));
ai("scholar", "Researches, and sells technology", |view| play(view, "scholar", ()));
ai("raider", "Invades its equals from the start, and forgives nothing", |view| play(view, "raider", ()));
ai("deckhand", "For a first game: builds at random, and leaves cash idle", |view| play(view, (), "deckhand"));
ai("mate", "Makes a few mistakes, and hits back", |view| play(view, (), "mate"));
ai("captain", "Runs a sound economy, and turns on whoever leads", |view| play(view, (), "captain"));
ai("admiral", "The strongest: builds a great fleet, and keeps it busy", |view| play(view, (), "admiral"));
ai("random", "Gives one random command a heartbeat", |view| view.act_at_random());
ai("idle", "Does nothing", |view| ());

import "ai/sparring";

on("players", usual_players);

/// Without a style, the AI draws one by lot. Without a level, it follows `--level`.
private fn play(view, style_name, level_name) {
    if !calendar::is_due(view) { return; }
    let level = if level_name == () { levels::chosen(view) } else { levels::LEVEL[level_name] };
    let style = levels::applied(STYLE[style_name ?? drawn_style(view)], level);
    sitting::hold(view, style, |country| raiding::act_abroad(view, country, style));
}

/// The lot falls evenly on the governments, and the style is one that suits the government.
private fn drawn_style(view) {
    if view.memory.get("style") == () {
        let government = view.dice.pick(catalog::GOVERNMENT_NAMES);
        let suited = STYLES.filter(|style| government in style.governments);
        view.memory.style = (view.dice.pick(suited) ?? view.dice.pick(STYLES)).name;
    }
    view.memory.style
}

private fn usual_players(options) {
    let players = [];
    players.pad(options.humans, "human");
    for rival in 0..options.rivals { players.push(STYLES[rival % STYLES.len()].name); }
    players
}
