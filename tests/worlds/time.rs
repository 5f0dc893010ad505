//! Rounds that fall due in real time.

use crate::{ADMIN, MINUTE, START, World};

fn beats(world: &World) -> i64 {
    world.last(ADMIN)["status"]["beats"].as_i64().unwrap()
}

#[test]
fn each_due_round_runs_once_however_many_see_it() {
    let mut world = World::tally();
    world.now += 5_000 * MINUTE + 59;
    let seen: Vec<i64> = std::thread::scope(|scope| {
        let visitors: Vec<_> = (0..6).map(|_| scope.spawn(|| beats(&world))).collect();
        visitors.into_iter().map(|visitor| visitor.join().unwrap()).collect()
    });
    assert_eq!(seen, [5_000; 6]);
    world.now += 1;
    assert_eq!(beats(&world), 5_001);
}

#[test]
fn a_clock_that_jumps_back_repeats_no_round() {
    let mut world = World::tally();
    for (minutes, expected) in [(10, 10), (3, 10), (10, 10), (0, 10), (12, 12)] {
        world.now = START + minutes * MINUTE;
        assert_eq!(beats(&world), expected, "at minute {minutes}");
    }
}

#[test]
fn a_forced_round_is_an_extra_one() {
    let mut world = World::tally();
    assert_eq!(world.last(format!("{ADMIN}world force\n"))["status"]["beats"], 1);
    world.now += MINUTE;
    assert_eq!(beats(&world), 2);
}
