//! Names, passwords and prose, in any script and however they are typed.

use crate::common::{Folder, finish, table, text};
use crate::{World, assert_denied, assert_says};

#[test]
fn names_in_any_script_are_taken_and_lookalikes_are_not() {
    let world = World::tally();
    for name in ["ann", "coco", "दिल्ली", "O’Neil", "Jose\u{301}"] {
        assert_says(&world.last(format!("register {name} long-enough")), "Welcome");
    }
    assert_says(&world.last("login JOSÉ long-enough"), "Welcome, José.");
    assert_says(&world.last("login ａｎｎ long-enough"), "Welcome, ann.");
    assert_denied(&world.last("register \u{430}nn long-enough"), "mixes alphabets");
    for twin in ["сосо", "O'Neil"] {
        assert_denied(&world.last(format!("register {twin} long-enough")), "looks too like");
    }
    assert_denied(&world.last("login ann long-enough\naccount set name r\u{43e}\u{43e}t"), "mixes alphabets");
    assert_says(&world.admin("world rename ann Ann of Avonlea\nworld promote Ann of Avonlea"), "is an administrator");
    assert_eq!(table(&world.admin("world"), "players")[1]["name"], "Ann of Avonlea");
}

fn hosted_with(password: &str) -> World {
    let world = World { folder: Folder::new(), now: crate::START };
    world.folder.write("tally/game.rhai", crate::TALLY);
    finish(&mut world.command("host ./tally world --admin root"), format!("{password}\n")).ok();
    world
}

#[test]
fn a_password_works_wherever_it_is_typed() {
    let cases: [(&str, &[&str]); 3] = [
        ("ｐａｓｓ１", &["ｐａｓｓ１", "\"ｐａｓｓ１\"", "pass1"]),
        ("a\"b c", &["a\"b c", "\"a\"\"b c\"", "\"a\"b c\""]),
        ("cafe\u{301} noir", &["\"café noir\"", "café noir"]),
    ];
    for (password, spellings) in cases {
        let world = hosted_with(password);
        for reply in
            world.visit(spellings.iter().map(|spelling| format!("login root {spelling}\n")).collect::<String>())
        {
            assert_says(&reply, "Welcome");
            assert!(reply["command"].as_str().unwrap().ends_with('*'), "{reply}");
        }
    }
}

#[test]
fn a_password_that_the_first_release_hashed_as_typed_still_works() {
    use argon2::password_hash::PasswordHasher;
    let (world, hash) = (World::tally(), argon2::Argon2::default().hash_password("ｐａｓｓ１".as_bytes()).unwrap());
    let database = rusqlite::Connection::open(world.folder.path("world")).unwrap();
    database.execute("UPDATE accounts SET password_hash = ?1", [hash.to_string()]).unwrap();
    assert_says(&world.last("login root ｐａｓｓ１"), "Welcome");
}

#[test]
fn a_short_password_gets_a_warning() {
    let world = World::tally();
    assert_says(&world.last("register bob abc"), "easy to guess");
    assert!(!text(&world.last("register cat long-enough")).contains("easy to guess"));
}

#[test]
fn prose_is_kept_as_typed_and_stays_inert_in_json() {
    let world = World::tally_with(
        r#"command("post", "Post").arg("title", text()).arg("body", text()).runs(|game, title, body| say(`${title}|${body}`));"#,
    );
    assert_eq!(text(&world.admin("post \"Say «hi» now\" ok")), "Say «hi» now|ok");
    assert_eq!(text(&world.admin("post 你好，世界 می\u{200c}خواهم，")), "你好，世界|می\u{200c}خواهم，");
    assert_eq!(text(&world.admin("post می\u{200c}روم x")), "می\u{200c}روم|x");
    let ran =
        finish(&mut world.command("join world --json"), format!("{}post a b\u{9b}2J\u{202e}c\u{7f}d\n", crate::ADMIN));
    assert!(ran.out.contains(r"a|b\u009b2J\u202ec\u007fd") && ran.out.is_ascii(), "{}", ran.out);
}
