// The tables of the `odds` command.

import "display/features" as features;
import "rules/board" as board;
import "rules/combat" as combat;
import "rules/news" as news;
import "rules/types" as types;

/// Percentages are shown to three decimal places.
const PRECISION = 1000.0;
const NAME_WIDTH = 14;
const CELL_WIDTH = 5;

/// A `square` of plain ground, whose `name` is (), and one of each sort of terrain that the viewer knows.
fn grounds(view) {
    let found = [#{ name: (), square: board::NOWHERE }];
    for terrain in features::terrains(view) {
        let known = terrain.squares & view.ground;
        if known.sum() > 0 { found.push(#{ name: terrain.name, square: known.peak() }); }
    }
    found
}

/// Shows each type's chance against each other, with a column for each sort of terrain that the viewer knows.
fn show_by_type(view) {
    let known = grounds(view);
    let columns = ["attacker", "defender", "percent"] + known.extract(1).map(|ground| `on_${ground.name}`);
    let rows = [];
    for attacker in types::LISTED {
        for defender in types::LISTED {
            let chances = known.map(|ground| percent(typical(view, attacker, defender, ground.square)));
            rows.push([attacker.letter, defender.letter] + chances);
        }
    }
    for ground in known { say_grid(view, ground); }
    quiet_table("odds", columns, rows);
}

private fn say_grid(view, ground) {
    let where = if ground.name == () { "" } else { ` on ${ground.name}` };
    say(`Percent chance that an attacker, on the left, beats a defender${where}`, "bold");
    say(grid_line("", types::LISTED.map(|type| type.letter)));
    for attacker in types::LISTED {
        let chances = types::LISTED.map(|defender| typical(view, attacker, defender, ground.square));
        say(grid_line(`${attacker.letter} ${attacker.title}`, chances.map(whole_percent)));
    }
    say("");
}

private fn grid_line(name, cells) {
    for (cell, index) in cells {
        name.pad(NAME_WIDTH + (index + 1) * CELL_WIDTH - `${cell}`.len(), " ");
        name += cell;
    }
    name
}

/// A chance from 0 to 1 as a whole percentage.
fn whole_percent(chance) {
    (chance * 100.0).round().to_int()
}

/// Shows the attacks that the viewer's pieces could make from where they stand, if a mod changes their odds.
fn show_unusual(view) {
    let cities = view.ground.lookup(board::FOREIGN_CITIES[view.seat]);
    let targets = cities | view.marks.lookup(types::ENEMIES[view.seat]);
    let rows = [];
    for piece in view.owned("piece", view.seat).on(targets.box_sum(1)) {
        for square in view.neighbours(piece.place) {
            let row = if targets[square] > 0 { attack(view, piece, square) };
            if row != () { rows.push([news::name(piece), view.label(square)] + row); }
        }
    }
    if !rows.is_empty() { table("attacks", ["piece", "square", "target", "percent"], rows); }
}

/// The chance, from 0 to 1, that one of the viewer's types beats an enemy's on a square.
fn typical(view, attacker, defender, square) {
    let foe = combat::typical(defender, board::rival(view.seat));
    combat::odds(view, combat::typical(attacker, view.seat), foe, square)
}

/// The target and the chance against it, or () if that is as the theme has it.
private fn attack(view, piece, square) {
    if view.marks[square] == board::EMPTY { assault(view, piece, square) } else { fight(view, piece, square) }
}

private fn fight(view, piece, square) {
    let own = combat::side(piece);
    let mark = view.marks[square];
    let foe = combat::typical(types::BY_MARK[mark], board::owner_of(mark));
    let chance = combat::odds(view, own, foe, square);
    let usual = duel_odds(#{ hits: own.hits, damage: own.type.damage }, foe.type);
    if chance != usual { [foe.type.title, percent(chance)] }
}

private fn assault(view, piece, square) {
    let own = combat::side(piece);
    if !own.type.captures { return; }
    let chance = combat::assault_chance(view, own, square);
    if chance != combat::ASSAULT_CHANCE { ["city", chance.to_float()] }
}

private fn percent(chance) {
    (chance * (100.0 * PRECISION)).round() / PRECISION
}
