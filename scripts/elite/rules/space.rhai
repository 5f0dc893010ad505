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

/// Seam: the fuel that a jump of this `distance` burns, in tenths of a light year. Jumps, routes, charts,
/// advice and the AI follow it. Answers are remembered, so it may depend only on its arguments.
/// A jump longer than `RANGE` can be made dearer than its distance, but not cheaper.
fn jump_fuel(from, to, distance) {
    distance
}

/// The jump between two systems: the `system` that it ends at, its `distance`, and the `fuel` that it burns.
fn hop(from, to) {
    let length = distance(from, to);
    let fuel = jump_fuel(from, to, length);
    // `hops` searches only within range, and must not miss a jump that a tank would pay for.
    #{ system: to, distance: length, fuel: if length > RANGE { max(fuel, length) } else { fuel } }
}

/// The `hop` to every other system that a full tank reaches from this one, in number order.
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
            let fuel = chain.fuel + hop.fuel;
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
        if other == number { continue; }
        let jump = hop(from, systems[other]);
        if jump.fuel <= RANGE { found.push(jump); }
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
