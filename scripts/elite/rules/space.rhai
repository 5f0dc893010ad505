// Distances, and the ways between systems.

import "rules/galaxies" as galaxies;

/// The longest jump, on a full tank.
const RANGE = theme().tank;

/// The distance between two systems. A step in y counts half as much as one in x.
fn distance(from, to) {
    let across = from.x - to.x;
    let down = from.y - to.y;
    let square = across * across + down * down / 4;
    // Four times the root, to the nearest whole number.
    (sqrt(64.0 * square).to_int() + 1) / 2
}

/// Every other system within a jump of this one, in number order, each as a map of `system` and `distance`.
fn hops(system) {
    cached(find_hops, [system.galaxy, system.number])
}

/// The chain of hops with the fewest jumps, and of those the least fuel; `()` if there is none.
fn route(from, to) {
    let best = [];
    best.pad(galaxies::systems(from.galaxy).len(), ());
    best[from.number] = #{ hops: [], fuel: 0 };
    let frontier = [from];
    while best[to.number] == () && !frontier.is_empty() {
        frontier = best.extend_chains(frontier);
    }
    best[to.number]?.hops
}

/// Adds a jump to the chains that end on the frontier, and returns the systems that this first reaches.
private fn extend_chains(frontier) {
    let reached = [];
    for system in frontier {
        let chain = this[system.number];
        let jumps = chain.hops.len() + 1;
        for hop in hops(system) {
            let rival = this[hop.system.number];
            let fuel = chain.fuel + hop.distance;
            if rival == () { reached.push(hop.system); }
            if rival == () || (rival.hops.len() == jumps && fuel < rival.fuel) {
                this[hop.system.number] = #{ hops: chain.hops + [hop], fuel: fuel };
            }
        }
    }
    reached
}

private fn find_hops(galaxy, number) {
    let systems = galaxies::systems(galaxy);
    let from = systems[number];
    let found = [];
    for other in roughly_near(from) {
        let hop = #{ system: systems[other], distance: distance(from, systems[other]) };
        if other != number && hop.distance <= RANGE { found.push(hop); }
    }
    found
}

/// The numbers of the systems in a box around this one that holds all in range. A grid finds them at once.
private fn roughly_near(system) {
    let places = cached(positions, [system.galaxy]);
    let reach = RANGE / 4 + 2;
    let near_in_x = places.x.above(system.x - reach) & places.x.below(system.x + reach);
    let near_in_y = places.y.above(system.y - 2 * reach) & places.y.below(system.y + 2 * reach);
    (near_in_x & near_in_y).squares()
}

private fn positions(galaxy) {
    let systems = galaxies::systems(galaxy);
    #{ x: grid(systems.map(|system| system.x)), y: grid(systems.map(|system| system.y)) }
}
