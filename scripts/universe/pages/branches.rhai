// Lays out any theme's techs as a tree. A tech stands one column past all that it needs, and grows from the
// latest of them, so that no two of those branches cross.

import "theme/items" as items;

const TECHS = items::TECHS;

/// For each tech, its `column`, its `row`, and the `stem` that it grows from, which is `()` for a root.
fn layout() {
    let places = columns();
    let waiting = shoots(places, ());
    let row = 0;
    while !waiting.is_empty() {
        let id = waiting.shift();
        places[id].row = row;
        let next = shoots(places, id);
        if next.is_empty() { row += 1; }
        waiting = next + waiting;
    }
    places
}

private fn columns() {
    let places = #{};
    let waiting = items::TECH_IDS.to_array();
    while !waiting.is_empty() {
        let ready = waiting.filter(|id| TECHS[id].needs.all(|needed| needed in places));
        waiting.retain(|id| id !in ready);
        for id in ready {
            let stem = TECHS[id].needs.to_array().max_by(|needed| places[needed].column);
            places[id] = #{ column: if stem == () { 0 } else { places[stem].column + 1 }, stem: stem };
        }
    }
    places
}

private fn shoots(places, stem) {
    items::TECH_IDS.filter(|id| places[id].stem == stem)
}
