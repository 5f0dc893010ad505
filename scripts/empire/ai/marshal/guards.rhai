// Garrisons. An army that was shipped in has cost far more than one that was raised on the spot, so a port
// that the rival could raid keeps a few beside it: to sink the ship, or to take the city back.

import "ai/marshal/fronts" as fronts;
import "ai/steer" as steer;
import "rules/board" as board;
import "rules/habits" as habits;

/// So many armies stay within this radius of a port.
const GARRISON = 2;
const POST_RADIUS = 2;
/// A smaller realm needs every army for growing.
const GUARDED_REALM = 30;

/// A mask of the ports that should have a garrison.
fn posts(view, world) {
    let ports = world.cities.places() & view.ground.equals(board::SEA).box_sum(1);
    ports & world.danger & (if world.cities.count() >= GUARDED_REALM { 1 } else { 0 })
}

/// Has each garrison spend its move, so that nothing else takes it away. None is kept from a war on land.
fn stand(view, world) {
    for port in world.posts.squares() {
        if fronts::is_short(world.fronts, port) { continue; }
        for army in beside(view, port).above("moves", 0).limit(GARRISON) {
            if army.place == port { step_out(view, army); } else { view.act("pass", army); }
        }
    }
}

/// Whether a city should have more armies beside it.
fn is_undermanned(view, world, city) {
    world.is_at_war && world.posts[city.place] > 0 && beside(view, city.place).count() < GARRISON
}

/// An army in a city adds nothing to its defence, and dies with it.
fn step_out(view, army) {
    let exits = grid(view.ground.around(army.place)).equals(board::LAND)
        & grid(view.marks.around(army.place)).not();
    if exits.sum() > 0 { steer::step(view, army, view.neighbours(army.place)[exits.peak()]); }
}

private fn beside(view, port) {
    habits::commanded(view, view.near("piece", port, POST_RADIUS).outside().having("type", "army"))
}
