// The mistakes that make an easier rival of the marshal. They are those of a person who is learning the game.
//
// A level is a map of percentages:
// - `attention`: the armies and ships that it remembers. The rest stand forgotten for a spell.
// - `vigilance`: the spells in which it minds the war. In the others it posts no guards, sends no escorts,
//   and sails as if the sea were safe.
// - `rashness`: the chance that a piece attacks whatever is beside it, at any odds.
// - `whims`: the chance that a city builds something for the fun of it.
// - `neglect`: the turns in which it lets its cities go on with whatever they were building.

import "ai/steer" as steer;
import "ai/workshops" as workshops;
import "rules/cities" as cities;
import "rules/types" as types;

/// The level that makes no mistakes.
const NONE = #{ attention: 100, vigilance: 100, rashness: 0, whims: 0, neglect: 0 };

const SPELL_ROUNDS = 8;
/// Scatters the numbers of pieces over a hundred, so that neighbours are not forgotten together.
const SCATTER = 37;
/// Even a beginner builds armies first.
const WHIMSICAL_REALM = 3;
const TOYS = ["battleship", "submarine", "carrier", "patrol", "fighter", "satellite"];

/// The world as a level sees it, without the pieces and the threats that it overlooks.
fn overlook(view, world, level) {
    if level.attention == 100 && level.vigilance == 100 { return world; }
    let spell = view.memory.get("spell");
    if spell == () || spell.ends <= view.round {
        let is_wary = view.dice.chance(level.vigilance);
        spell = #{ ends: view.round + SPELL_ROUNDS, is_wary: is_wary, offset: view.dice.between(0, 99) };
        view.memory.spell = spell;
    }
    world.armies = remembered(world.armies, spell.offset, level.attention);
    world.craft = remembered(world.craft, spell.offset, level.attention);
    world.is_at_war = world.is_at_war && spell.is_wary;
    world
}

private fn remembered(pieces, offset, attention) {
    let numbers = pieces.column("number");
    let is_remembered = ((numbers * SCATTER + offset) % 100).below(attention);
    pieces.having("number", is_remembered.listed().lookup(numbers).to_array())
}

/// Has some of the pieces that are beside an enemy attack it, without a thought for the odds.
fn lash_out(view, world, level) {
    if level.rashness == 0 { return; }
    let enemies = types::ENEMIES[view.seat];
    let in_contact = view.marks.lookup(enemies).box_sum(1);
    for piece in world.armies.on(in_contact).to_array() + world.craft.on(in_contact).to_array() {
        if piece.moves > 0 && view.dice.chance(level.rashness) { steer::strike(view, piece, enemies); }
    }
}

/// Sets some of the cities that have nothing on the stocks to build what the war has no need of.
fn indulge(view, world, level) {
    if level.whims == 0 || world.cities.count() < WHIMSICAL_REALM { return; }
    for city in workshops::free(view) {
        if !view.dice.chance(level.whims) { continue; }
        let toy = view.dice.pick(TOYS);
        if !cities::is_landlocked(view, city, toy) { workshops::assign(view, city, toy); }
    }
}

/// Whether a level looks at its cities in this turn.
fn minds_cities(view, level) {
    level.neglect == 0 || !view.dice.chance(level.neglect)
}
