// How many jumps apart systems are.

import "lib/maths" as maths;
import "rules/galaxies" as galaxies;
import "rules/shape" as shape;
import "rules/space" as space;

/// Nothing here plans further ahead than this.
const HORIZON = 6;

/// The jumps between two systems, or `far()` beyond the horizon. It is quickest if `to` is often the same.
fn jumps(from, to) {
    if from.galaxy == to.galaxy { around(to)[from.number] } else { far() }
}

/// The neighbour that starts a shortest way to a system, by the strongest government; or `()`.
fn first_step(from, to) {
    let nearer = space::hops(from).filter(|hop| jumps(hop.system, to) < jumps(from, to));
    nearer.max_by(|hop| hop.system.government)?.system
}

/// The other systems within so many jumps.
fn within(system, most) {
    let counts = around(system);
    let numbers = (counts.above(0) & counts.below(most + 1)).squares();
    numbers.map(|number| galaxies::system(system.galaxy, number))
}

/// The system that has an `id`.
fn by_id(id) {
    galaxies::system(id / shape::SYSTEMS_PER_GALAXY + 1, id % shape::SYSTEMS_PER_GALAXY)
}

private fn around(system) {
    cached(count_jumps, [system.id])
}

private fn count_jumps(id) {
    let origin = by_id(id);
    let links = cached(links_of, [origin.galaxy]);
    let counts = grid(1, shape::SYSTEMS_PER_GALAXY, far()).put([origin.number], 0);
    for jump in 0..HORIZON {
        let further = counts + 1;
        for link in links { counts = counts.min(link.lookup(further)); }
    }
    counts
}

/// Link N is a grid of each system's Nth neighbour, or of the system itself if it has no more.
private fn links_of(galaxy) {
    let links = [];
    let selves = maths::counting(shape::SYSTEMS_PER_GALAXY);
    for system in galaxies::systems(galaxy) {
        for (hop, nth) in space::hops(system) {
            if nth == links.len() { links.push(selves); }
            links[nth][system.number] = hop.system.number;
        }
    }
    links
}
