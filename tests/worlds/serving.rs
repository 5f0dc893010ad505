//! Playing through a server, from terminals and from browsers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::common::terminal::Terminal;
use crate::common::{Folder, finish};
use crate::server::{Server, Tab, eventually};
use crate::{ADMIN, MINUTE, World, assert_denied, assert_says};

#[test]
fn a_command_file_gets_the_same_replies_from_an_address_as_from_the_file() {
    let script =
        "add\nregister bob bobs-secret\nadd\nhelp add\nnonsense\nsave x\neval 1\nworld\nworld accounts\nquit\nadd\n";
    let (near, far) = (World::tally(), World::tally());
    let server = Server::start(&far, "world");
    for flags in ["--json", "--echo"] {
        let [here, there] = [(&near, "world".to_owned()), (&far, server.url())].map(|(world, place)| {
            let ran = finish(&mut world.command(&format!("join {place} {flags}")), script);
            (ran.status, ran.out, ran.err)
        });
        assert_eq!(here, there);
        assert!(here.1.contains("register bob ********") && !here.1.contains("bobs-secret"));
    }
}

#[test]
fn browsers_terminals_and_local_joiners_see_each_other() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let (mut tab, mut far, mut near) =
        (server.tab(&[]), server.enter(&world, "register far far-and-away"), world.enter(ADMIN));
    tab.run("register tab tabs-secret");
    near.ok("add");
    tab.see("status", "<dt>Total</dt><dd>1</dd>");
    assert_eq!(far.ok("add")["status"]["total"], 2);
    tab.run("chat Hello <b>all</b>");
    assert_says(&far.ok("see"), "<tab> Hello <b>all</b>");
    near.ok("chat Welcome");
    assert!(tab.next("said")["html"].as_str().unwrap().contains("Administrator &lt;root&gt; Welcome"));
}

#[test]
fn news_reaches_a_prompt_without_a_key_being_pressed() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    for (number, place) in ["world".to_owned(), server.url()].iter().enumerate() {
        let mut terminal =
            Terminal::open_with(&world.folder, &format!("join {place}"), &[("SATRAP_TIME", &world.now.to_string())]);
        terminal
            .at_prompt("lobby>")
            .press(&format!("register ann{number}\r"))
            .see("New password:")
            .press("anns-secret\r");
        terminal.see("Again:").press("anns-secret\r").at_prompt("tally>").press("ad");
        world.admin(&format!("chat Ahoy {number}"));
        terminal.see(&format!("<root> Ahoy {number}")).press("\t\r").see("Mine 1").press("quit\r").ends_tidily();
    }
}

#[test]
fn key_mode_works_at_an_address() {
    let world = World::host(Folder::new(), "empire --seats human,idle");
    let server = Server::start(&world, "world");
    let mut terminal = Terminal::open(&world.folder, &format!("join {}", server.url()));
    terminal.at_prompt("lobby>").press("register ann anns-secret\r").see("Round 0");
    assert!(terminal.emulator.lock().unwrap().screen().alternate_screen());
    terminal.press("a").see("Round 6").press(":quit\r").ends_tidily();
}

#[test]
fn the_map_says_for_how_long_it_is_not_your_turn() {
    let world = World::host(Folder::new(), "empire --seats human,human");
    let server = Server::start(&world, "world");
    let mut first = server.enter(&world, "register ann anns-secret");
    let mut terminal = Terminal::open(&world.folder, &format!("join {}", server.url()));
    terminal.at_prompt("lobby>").press("register bob bobs-secret\r").see("| not your turn");
    first.ok("end");
    terminal.see("| command").press(":quit\r").ends_tidily();
}

#[test]
fn a_distant_prompt_says_when_the_server_has_gone() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let mut terminal = Terminal::open(&world.folder, &format!("join {}", server.url()));
    terminal.at_prompt("lobby>").press("register ann anns-secret\r").at_prompt("tally>");
    drop(server);
    terminal.see("The connection is lost.").press("quit\r").ends_tidily();
}

#[test]
fn nothing_acknowledged_is_lost_to_a_kill() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let mut bob = server.enter(&world, "register bob bobs-secret");
    (0..20).for_each(|_| drop(bob.ok("add")));
    drop(server);
    assert_eq!(world.last("login bob bobs-secret\nsee")["status"]["mine"], 20);
}

#[test]
fn an_order_that_is_sent_again_is_done_once() {
    let (world, add) = (World::tally(), json!({ "line": "add" }));
    let server = Server::start(&world, "world");
    let mut tab = server.tab(&[]);
    let seen = tab.run("register bob bobs-secret")["number"].as_u64().unwrap();
    let cookie = server
        .request(&format!("POST {}/session", server.paths[0]), &[&server.origin()], tab.key.as_str().unwrap())
        .cookie();
    tab.order("first", &add);

    // Its socket broke before the reply came.
    let mut again = Tab::open(server.socket(&server.paths[0], &[&server.origin()]).unwrap(), tab.key.clone(), seen);
    assert_eq!((&again.key.clone(), &again.order("first", &add)["outcome"]), (&tab.key, &json!("ok")));
    again.order("second", &add);

    let path = server.paths[0].clone();
    drop(server);
    let server = Server::start(&world, "world");
    assert_eq!(server.paths[0], path);
    let mut restarted = server.tab(&[&cookie]);
    assert!(restarted.order("second", &add)["html"].as_str().unwrap().contains("was done before"));
    assert_eq!(world.admin("see")["status"]["total"], 2);
}

#[test]
fn rounds_pass_with_nobody_connected() {
    let mut world = World::tally();
    world.now += 5 * MINUTE;
    let _server = Server::start(&world, "world");
    // By this joiner's clock, none is due.
    world.now -= 5 * MINUTE;
    let mut watcher = world.enter(ADMIN);
    eventually(|| watcher.ok("see")["status"]["beats"] == 5);
}

#[test]
fn a_game_that_declares_no_pages_gets_some_from_its_commands() {
    let world = World::tally_with(
        r#"command("name", "Name a thing").arg("sort", one_of(["cat", "dog"])).arg("name", text()).arg("note", text().optional())
        .runs(|game, sort, name, note| say(`${sort}|${name}|${note}`));"#,
    );
    let server = Server::start(&world, "world");
    let mut tab = server.tab(&[]);
    tab.see("page", r#"data-command="register""#);
    tab.order("a", &json!({ "form": ["register", ["bob", "a \"long\" secret", ""]] }));
    let page = tab.see("page", r#"data-command="name""#);
    assert!(page.contains(r#"<option value="dog">"#) && page.contains(r#"data-command="add""#), "{page}");
    assert!(tab.frame["navigation"].as_str().unwrap().contains("#~look/see"));

    let said = tab.order("b", &json!({ "form": ["name", ["dog", "<Rex> \"II\" #1", "\"Good\"\nboy"]] }));
    assert_eq!(said["command"], r#"name dog "<Rex> ""II"" #1" """Good"" boy""#);
    assert_eq!(said["html"], r#"<p class="said">dog|&lt;Rex&gt; &quot;II&quot; #1|&quot;Good&quot; boy</p>"#);
    assert!(!tab.heard.contains(" secret"));
    assert_says(&world.last("login bob a \"long\" secret"), "Welcome");
}

#[test]
fn a_question_waits_for_its_answer_and_asks_again_if_that_makes_no_sense() {
    let world = World::tally_with(
        r#"command("bet", "Bet").runs(|game| game.me.mine = ask("How much?", int(1, 9).or_else(1)));"#,
    );
    let server = Server::start(&world, "world");
    let mut tab = server.tab(&[]);
    tab.run("register bob bobs-secret");
    let asked = tab.run("bet");
    assert_eq!(asked["question"]["label"], "How much?");
    assert_eq!(world.admin("add")["result"], "ok");
    tab.send(&json!({ "answer": { "number": asked["number"], "text": "many" } }));
    let asked = tab.next("said");
    assert!(asked["html"].as_str().unwrap().contains("from 1 to 9"));
    tab.send(&json!({ "answer": { "number": asked["number"], "text": "7" } }));
    tab.see("status", "<dt>Mine</dt><dd>7</dd>");
}

#[test]
fn neither_a_page_nor_a_fault_shows_a_player_what_is_hidden() {
    let world = World::tally_with(
        r#"on("setup", |game| game.hidden.code = "sesame");
        command("trip", "Fail").runs(|game| { print(game.hidden.code); throw game.hidden.code; });
        page("home", "Home", |view, detail| if detail == "" { "Hello" } else { view.hidden.code });
        page("tool", "Tool", |view, detail| output_of("add"));"#,
    );
    let server = Server::start(&world, "world");
    let mut tab = server.tab(&[]);
    tab.run("register bob bobs-secret");
    assert!(tab.run("trip")["message"].as_str().unwrap().contains("have a fault"));
    assert!(tab.turn_to("home/peek").contains("have a fault"));
    assert!(tab.turn_to("tool").contains("does more than look"));
    assert!(!tab.turn_to("~host").contains("Journal"));
    assert!(!tab.heard.contains("sesame"), "{}", tab.heard);
    let far = server.visit(&world, "login bob bobs-secret\ntrip\n");
    assert_denied(&far[1], "have a fault");
    assert!(world.folder.read("server.log").contains("sesame"));
}

#[test]
fn a_long_command_stalls_neither_its_own_world_nor_another_and_can_be_stopped() {
    let world = World::tally_with(
        r#"command("wait", "Wait").class("admin").runs(|game| game.end_rounds(1000000));
        command("spin", "Loop").runs(|game| { loop { } });"#,
    );
    finish(&mut world.command("host ./tally other --admin root"), "rootword\n").ok();
    let server = Server::start(&world, "world other");
    let (mut root, mut bob) = (server.tab(&[]), server.enter(&world, "register bob bobs-secret"));
    root.run(ADMIN);
    root.send(&json!({ "order": { "token": "long", "order": { "line": "wait" } } }));
    assert!(root.next("said")["progress"].is_array());
    bob.ok("add");
    root.send(&json!("stop"));
    while root.next("said")["outcome"].is_null() {}
    bob.send("spin");
    let mut elsewhere = Tab::open(server.socket(&server.paths[1], &[]).unwrap(), Value::Null, 0);
    assert_eq!(elsewhere.run(ADMIN)["outcome"], "ok");
    assert_denied(&bob.hear().unwrap(), "have a fault");
    assert!(bob.ok("add")["status"]["beats"].as_i64().unwrap() < 1_000_000);
}

#[test]
fn alerts_go_to_the_webhook_but_not_into_the_hosts_network_unasked() {
    let world = World::tally_with(
        r#"command("raid", "Raid").runs(|game| game.alert(0, "<!all> You were attacked."));
        command("feint", "Feint").runs(|game| { game.alert(0, "Nothing happened."); refuse("No."); });"#,
    );
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let hook = format!("http://{}/hooks/secret-path", listener.local_addr().unwrap());
    assert_says(&world.admin(&format!("world set webhook {hook}")), "is now 127.0.0.1.");
    assert!(!world.admin("world log").to_string().contains("secret-path"));

    let guarded = Server::start(&world, "world");
    world.admin("raid");
    eventually(|| world.folder.read("server.log").contains("needs --local-webhooks"));
    drop(guarded);

    let _server = Server::start(&world, "world --local-webhooks");
    world.admin("feint\nraid");
    let mut request = BufReader::new(listener.accept().unwrap().0);
    let head: Vec<String> = request.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap().parse().unwrap();
    let body: Value = serde_json::from_reader(request.by_ref().take(length)).unwrap();
    request.get_mut().write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
    assert_eq!(head[0], "POST /hooks/secret-path HTTP/1.1");
    assert_eq!(body["content"], "world\nroot: <!all> You were attacked.");
    assert_eq!(body["text"], "world\nroot: &lt;!all&gt; You were attacked.");
}

#[test]
fn a_wrong_address_or_a_busy_port_is_named() {
    let world = World::tally();
    let server = Server::start(&world, "world");
    let ran = finish(&mut world.command(&format!("join {}0", server.url())), "");
    assert!(ran.status == 1 && ran.err.contains("there is no world at that address"), "{}", ran.err);
    let ran = finish(&mut world.command(&format!("serve --listen {}", server.host)), "");
    assert!(ran.status == 1 && ran.err.contains("Choose another with --listen"), "{}", ran.err);
    let ran = finish(&mut world.command("serve missing --listen 127.0.0.1:0"), "");
    assert!(ran.status == 1 && ran.err.contains("cannot serve missing"), "{}", ran.err);
}
