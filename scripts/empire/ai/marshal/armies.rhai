// The marshal's armies ashore. Those that still have their move after `fill` are the spare ones.

import "ai/marshal/guards" as guards;
import "ai/marshal/jobs" as jobs;
import "ai/steer" as steer;
import "rules/cities" as cities;

/// A job that is farther than this is left to a ship, or to a nearer city.
const LONGEST_MARCH = 22;
/// Each pass costs one field, however many armies there are.
const PASSES = 2;
/// In a crowd, only the nearest few armies for each vacancy are considered.
const APPLICANTS_PER_VACANCY = 4;
/// Outweighs all that one step can reveal.
const STEP_WEIGHT = 17;
/// An army this near the front never waits for a ship.
const REINFORCING_REACH = 32;

// To a spare army, these count as so much farther than a waiting ship. Those ahead of it may yet fail.
const NEUTRAL_HANDICAP = 3;
const FRONT_HANDICAP = 4;
const FRONTIER_HANDICAP = 6;
/// In peace, a spare army walks no farther than this.
const MUSTER_REACH = 26;
/// And only so many do, besides those that ships have room for.
const RESERVE = 12;

/// Those of these armies that have not moved.
fn unmoved(armies) {
    armies.above("moves", 0)
}

/// The unmoved armies that are on or beside a field, nearest first. An army in a city is only beside it.
private fn within(armies, field, reach) {
    unmoved(armies).on(field.below(reach).box_sum(1)).sorted_by(field)
}

/// Sends the nearest armies to each job, and returns the work with the vacancies that are left. An army
/// whose nearest job is filled looks farther afield in the next pass.
fn fill(view, world, work) {
    for pass in 0..PASSES {
        let openings = work.vacancies.sum();
        if openings == 0 || unmoved(world.armies).is_empty() { break; }
        let field = world.land.distances(jobs::open_goals(work), LONGEST_MARCH, world.marching);
        let applicants = within(world.armies, field, far()).limit(APPLICANTS_PER_VACANCY * openings);
        if applicants.is_empty() { break; }
        work.vacancies = hire(view, applicants, scenic(world, field), work.labels, work.vacancies);
        // If nobody was turned away, another pass would find nobody.
        if work.vacancies.sum() == openings || unmoved(applicants).is_empty() { break; }
    }
    work
}

/// Tilts a field so that, of equally short ways, an army takes the one that shows it most.
private fn scenic(world, field) {
    field.min(LONGEST_MARCH + 2) * STEP_WEIGHT - world.unknown_around - world.promise
}

private fn hire(view, applicants, field, labels, vacancies) {
    for army in applicants {
        let goal = field.route(army.place).pop();
        if goal == () { continue; }
        let job = labels[goal];
        if vacancies[job] > 0 && steer::march(view, army, field) { vacancies[job] -= 1; }
    }
    vacancies
}

/// The nearest armies walk to the front, as many as the war in their district needs. One that finds its way
/// blocked counts too, so that no more pile up behind it.
fn reinforce(view, world) {
    let needs = world.fronts.needs;
    let districts = world.fronts.districts;
    let field = world.to_front;
    for army in within(world.armies, field, REINFORCING_REACH) {
        // An army in a city is in no district until it steps out.
        let district = districts[field.step_down(army.place) ?? army.place];
        if needs[district] == 0 { continue; }
        needs[district] -= 1;
        steer::march(view, army, field);
    }
}

/// Spare armies walk to the nearest berth where a ship will call, or to where they may be needed. With
/// nothing in reach they stay where they are, which costs no commands.
fn muster(view, world, berths) {
    if unmoved(world.armies).is_empty() { return; }
    let goals = rallying_points(view, world).put(berths, 1);
    // If the rival may be on this continent, the war is coming, and no army can be left at home.
    let is_marching = world.is_at_war || (world.get("is_wary") ?? false);
    let reach = if is_marching { far() } else { MUSTER_REACH };
    let field = world.land.distances(goals, reach, world.marching);
    let nearest = within(world.armies, field, far());
    // In peace, walking is worth while only for as many as the ships and the cities can take.
    let launches = world.cities.having("product", "transport").below("rounds_left", reach).count();
    let places = if is_marching { far() } else { RESERVE + (berths.len() + launches) * steer::CAPACITY };
    march_all(view, nearest.limit(places).on(field.above(1)), field);
    if !world.is_at_war { return; }
    for army in unmoved(world.armies).outside().on(world.cities.places() & world.danger) {
        guards::step_out(view, army);
    }
}

private fn rallying_points(view, world) {
    let goals = (world.frontier * FRONTIER_HANDICAP)
        .put(world.targets, NEUTRAL_HANDICAP)
        .put(world.front, FRONT_HANDICAP);
    if world.is_at_war {
        // More armies would only block the way of those that the front has.
        goals = goals.put(world.front & world.fronts.districts.lookup(world.fronts.shortfall.below(1)), 0);
    }
    let last_wait = if world.is_at_war { far() } else { MUSTER_REACH };
    for yard in world.cities.having("product", "transport") {
        let wait = cities::rounds_to_go(view, yard);
        if wait < last_wait { goals[yard.place] = 1 + wait; }
    }
    goals
}

private fn march_all(view, armies, field) {
    for army in armies {
        steer::march(view, army, field);
    }
}
