//! Coming and going, passwords, and what administrators can do.

use crate::common::{finish, table};
use crate::{ADMIN, DAY, MINUTE, World, assert_denied, assert_says};

#[test]
fn an_account_keeps_its_seat_from_visit_to_visit() {
    let world = World::tally();
    let replies = world.visit("add\nregister ann secret1\nadd\nlogout\nadd\nregister ANN other123\n");
    assert_denied(&replies[0], "needs an account");
    assert_says(&replies[1], "Welcome, ann.");
    assert_denied(&replies[4], "needs an account");
    assert_denied(&replies[5], "is taken");
    assert_eq!(world.last("register bob secret2\n")["status"]["mine"], 0);
    assert_eq!(world.last("login Ann secret1\n")["status"]["mine"], 1);
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    for reply in World::tally().visit("login nobody rootword\nlogin root ROOTWORD\n") {
        assert_denied(&reply, "That name or password is wrong.");
    }
}

#[test]
fn wrong_passwords_are_slowed_across_processes() {
    let mut world = World::tally();
    for _ in 0..3 {
        assert_denied(&world.last("login root guess\n"), "is wrong");
    }
    assert_denied(&world.last(ADMIN), "Try again in 2 s.");
    world.now += 2;
    assert_denied(&world.last("login root guess\n"), "is wrong");
    assert_denied(&world.last(ADMIN), "Try again in 4 s.");
    world.now += 4;
    assert_says(&world.last(ADMIN), "Welcome, root.");
}

#[test]
fn a_new_password_logs_out_whoever_has_the_old_one() {
    let world = World::tally();
    let mut intruder = world.enter("register ann secret1");
    let replies = world.visit("login ann secret1\npassword wrong123 secret2\npassword secret1 secret2\nadd\n");
    assert_denied(&replies[1], "is wrong");
    assert_eq!(replies[3]["result"], "ok");
    assert_denied(&intruder.say("add"), "logged out");
    assert_denied(&world.last("login ann secret1\n"), "is wrong");
    assert_says(&world.last("login ann secret2\n"), "Welcome");
}

#[test]
fn passwords_reach_neither_output_nor_files() {
    let world = World::tally();
    let input = "register ann swordfish1\npassword swordfish1 swordfish2\nlogin ann swordfish3\nlogn ann swordfish2\n";
    for flag in ["--echo", "--json"] {
        let ran = finish(&mut world.command(&format!("join world {flag}")), input);
        assert!(!(ran.out.clone() + ran.err.as_str()).contains("swordfish"), "{}{}", ran.out, ran.err);
    }
    let stored = String::from_utf8_lossy(&std::fs::read(world.folder.path("world")).unwrap()).into_owned();
    assert!(stored.contains("$argon2id$") && !stored.contains("swordfish") && !stored.contains("rootword"));
}

#[test]
fn only_the_name_among_personal_details_is_public() {
    let world = World::tally();
    world.visit("register ann secret1\naccount set name Queen Anne\naccount set email ann@example.org\n");
    let seen = world.visit("register bob secret2\nworld\nworld accounts\n");
    assert!(seen[1].to_string().contains("Queen Anne") && !seen[1].to_string().contains("example.org"));
    assert_denied(&seen[2], "is for administrators");
    assert_eq!(table(&world.last(format!("{ADMIN}world accounts\n")), "accounts")[1]["email"], "ann@example.org");
}

#[test]
fn a_full_world_offers_the_seat_that_has_been_idle_longest() {
    let mut world = World::tally();
    world.visit(format!("{ADMIN}world limit players 2\nworld limit idle_days 7\nregister ann secret1\n"));
    assert_denied(&world.last("register bob secret2\n"), "The world is full.");
    world.now += 8 * DAY;
    assert_denied(&world.last("register bob secret2\n"), "ann has been away for 8 days");
    assert_says(&world.last("register bob secret2 yes\n"), "Welcome, bob.");
    assert_denied(&world.last("login ann secret1\n"), "is wrong");
}

#[test]
fn connect_time_runs_out_and_comes_back_the_next_day() {
    let mut world = World::tally();
    world.visit(format!("{ADMIN}world limit daily_minutes 10\nregister ann secret1\n"));
    // A process cannot be made to wait under SATRAP_TIME, so the minutes are put in the file.
    let file = rusqlite::Connection::open(world.folder.path("world")).unwrap();
    file.execute("UPDATE accounts SET seconds_that_day = ?1", [10 * MINUTE]).unwrap();
    assert_denied(&world.last("login ann secret1\n"), "today's 10 minutes");
    assert_says(&world.last(ADMIN), "Welcome");
    world.now += DAY;
    assert_says(&world.last("login ann secret1\n"), "Welcome");
}

#[test]
fn an_administrator_promotes_resets_and_closes_other_accounts() {
    let world = World::tally();
    let (mut ann, mut root) = (world.enter("register ann secret1"), world.enter(ADMIN));
    assert_denied(&root.say("world demote root"), "your own account");
    root.ok("world promote ann");
    ann.ok("world force");
    root.ok("world demote ann");
    assert_denied(&ann.say("world force"), "is for administrators");
    root.ok("world reset ann secret2");
    assert_denied(&ann.say("add"), "logged out");
    ann.ok("login ann secret2");
    root.ok("world close ann");
    assert_denied(&ann.say("add"), "logged out");
}
