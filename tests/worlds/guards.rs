//! What a server refuses, and its lobby.

use serde_json::{Value, json};

use crate::server::{Server, Tab};
use crate::{ADMIN, World};

#[test]
fn other_sites_and_other_names_are_refused() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let (path, evil) = (&server.paths[0], "Origin: http://evil.example");
    let page = server.request(&format!("GET {path}"), &[], "");
    assert!(page.status == 200 && page.text.contains("default-src 'none'; script-src 'self'; style-src 'self'"));
    assert_eq!(server.request(&format!("GET {path}"), &["Host: evil.example"], "").status, 421);
    assert_eq!(server.request(&format!("POST {path}/session"), &[evil], "key").status, 403);
    assert_eq!(server.request(&format!("POST {path}/session"), &[], "key").status, 403);
    for origin in [evil, "Origin: null", "Origin: http://127.0.0.1:1"] {
        assert_eq!(server.socket(path, &[origin]).err(), Some(403), "{origin}");
    }
    for missing in ["/w/world", "/assets/../../Cargo.toml", "/assets/%2e%2e/mod.rs", "/world"] {
        assert_eq!(server.request(&format!("GET {missing}"), &[], "").status, 404, "{missing}");
    }
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_cut_off() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let post = format!("POST {}/session", server.paths[0]);
    assert_eq!(server.request(&post, &[&server.origin()], &"x".repeat(17_000)).status, 413);
    let mut tab = server.tab(&[]);
    assert_eq!(tab.run(&"x".repeat(70_000))["outcome"], "error");
    for nonsense in ["{".to_owned(), "[".repeat(10_000), "x".repeat(500_000)] {
        let mut socket = server.tab(&[]).socket;
        let _ = socket.send(nonsense.into());
        assert!((0..5).any(|_| socket.read().is_err()));
    }
    assert_eq!(tab.run(ADMIN)["outcome"], "ok");
}

#[test]
fn a_stranger_who_guesses_bars_only_themselves() {
    let world = World::tally();
    let server = Server::start(&world, "world --public-url http://games.example");
    let from = |address: &str| server.tab(&[&format!("X-Forwarded-For: 198.51.100.1, {address}")]);
    let mut stranger = from("203.0.113.7");
    for login in ["root", "nobody"] {
        let messages: Vec<Value> =
            (0..4).map(|_| stranger.run(&format!("login {login} guess"))["message"].clone()).collect();
        assert_eq!(messages[2], "That name or password is wrong.");
        assert_eq!(messages[3], "Too many wrong passwords. Try again in 2 s.");
    }
    assert_eq!(stranger.run(ADMIN)["outcome"], "refused");
    assert_eq!(from("203.0.113.8").run(ADMIN)["outcome"], "ok");
    assert_eq!(world.admin("see")["result"], "ok");
}

#[test]
fn one_client_gets_only_its_share_of_sockets_and_requests() {
    let world = World::tally();
    let server = Server::start(&world, "world --public-url http://games.example");
    let open = |address: &str| server.socket(&server.paths[0], &[&format!("X-Forwarded-For: {address}")]);
    let mut held: Vec<Tab> = (0..100).map(|_| Tab::open(open("203.0.113.7").unwrap(), Value::Null, 0)).collect();
    assert_eq!(open("203.0.113.7").err(), Some(429));
    assert!(open("203.0.113.8").is_ok());
    assert_eq!(held[0].run("help")["outcome"], "ok");
    let flood = || server.request("GET /assets/satrap.svg", &["X-Forwarded-For: 203.0.113.9"], "").status;
    assert!((0..20_000).any(|_| flood() == 429));
}

#[test]
fn a_cookie_logs_in_until_the_password_changes_and_cannot_be_forged() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let mut tab = server.tab(&[]);
    tab.run("register bob bobs-secret");
    let kept =
        server.request(&format!("POST {}/session", server.paths[0]), &[&server.origin()], tab.key.as_str().unwrap());
    assert!(kept.text.contains("HttpOnly") && kept.text.contains("SameSite=Lax"));
    let adds = |cookie: &str| server.tab(&[cookie]).run("add")["outcome"] == "ok";
    let forged = kept.cookie().replace("account%22%3A2", "account%22%3A1");
    assert!(adds(&kept.cookie()) && forged != kept.cookie() && !adds(&forged));
    let mut without_origin = Tab::open(server.socket(&server.paths[0], &[&kept.cookie()]).unwrap(), Value::Null, 0);
    assert_eq!(without_origin.run("add")["outcome"], "refused");
    tab.run("password bobs-secret another-secret");
    assert!(!adds(&kept.cookie()));
}

#[test]
fn only_the_owner_starts_games_and_only_with_what_is_on_offer() {
    let world = World::tally();
    let server = Server::start(&world, "--game tally");
    assert_eq!(server.request("GET /?key=guess", &[], "").status, 403);
    assert_eq!(server.request("GET /new/empire", &[], "").status, 403);
    let (cookie, origin) = (server.request(&format!("GET {}", server.paths[0]), &[], "").cookie(), server.origin());
    let lobby = server.request("GET /", &[&cookie], "");
    assert!(
        ["empire", "elite", "galaxy", "ocean", "universe", "tally"]
            .iter()
            .all(|game| lobby.text.contains(&format!("/new/{game}")))
    );
    let token = server.request("GET /new/tally", &[&cookie], "").between("name=\"token\" value=\"", '"');
    let post = |game: &str, fields: &str| {
        server.request(
            &format!("POST /new/{game}"),
            &[&cookie, &origin],
            &format!("token={token}&world=Ours&owner=Ann&{fields}"),
        )
    };
    assert_eq!(server.request("POST /new/tally", &[&cookie, &origin], "world=Ours&owner=Ann").status, 403);
    assert_eq!(
        server.request("POST /new/tally", &[&origin], &format!("token={token}&world=Ours&owner=Ann")).status,
        403
    );
    for field in ["mod=./tally", "theme=/etc/hostname", "seat1=human&seat2=cmd:true", "seat1=human&seat2=bot.rhai"] {
        let refused = post("empire", field);
        assert!(refused.status == 422 && refused.text.contains("is not on offer"), "{field}");
    }
    assert_eq!(post("..%2Ftally", "").status, 404);

    let [made, again] = [(); 2].map(|()| post("tally", "nonce=1").between("location: ", '\r'));
    assert_eq!(made, again);
    let tab = |headers: &[&str]| Tab::open(server.socket(&made, headers).unwrap(), Value::Null, 0);
    assert_eq!(tab(&[&cookie, &origin]).run("add")["outcome"], "ok");
    let mut friend = tab(&[&origin]);
    assert_eq!(friend.run("login ann \"\"")["outcome"], "refused");
    assert_eq!(friend.order("a", &json!({ "line": "register bob bobs-secret" }))["outcome"], "ok");

    let put_away = server.request(&format!("POST {made}/put-away"), &[&cookie, &origin], &format!("token={token}"));
    assert!(put_away.text.contains("put-away/Ours.world"), "{}", put_away.text);
    assert_eq!(server.request(&format!("GET {made}"), &[], "").status, 404);
}

#[test]
fn the_lobby_seats_the_rival_that_its_form_shows() {
    let world = World::tally();
    let server = Server::start(&world, "");
    let (cookie, origin) = (server.request(&format!("GET {}", server.paths[0]), &[], "").cookie(), server.origin());
    let form = server.request("GET /new/empire", &[&cookie], "");
    assert!(form.text.contains("value=\"cadet\" selected"), "{}", form.text);
    let token = form.between("name=\"token\" value=\"", '"');
    let fields = format!("token={token}&world=Ours&owner=Ann&seat1=human&seat2=cadet&option.difficulty=30");
    let made = server.request("POST /new/empire", &[&cookie, &origin], &fields).between("location: ", '\r');
    let mut tab = Tab::open(server.socket(&made, &[&cookie, &origin]).unwrap(), Value::Null, 0);
    let settings = tab.run("world settings").to_string();
    assert!(settings.contains("cadet"), "{settings}");
}
