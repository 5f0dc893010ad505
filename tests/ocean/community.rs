//! A shared world, as people come and go and seasons pass.

use serde_json::Value;

use crate::common::{Folder, table, text};

const ANN: &str = "login ann tide-and-time";
const BOB: &str = "login bob tide-and-time";

fn host() -> Folder {
    let folder = Folder::new();
    folder.run("host ocean sea --admin ann --seed 1 --clock manual --rivals 1 --theme evening", "tide-and-time\n").ok();
    folder
}

/// The reply to the line that is given last.
fn reply_to<'a>(replies: &'a [Value], line: &str) -> &'a Value {
    replies.iter().rfind(|reply| reply["command"] == line).unwrap_or_else(|| panic!("no `{line}` in {replies:?}"))
}

#[test]
fn the_hall_of_fame_counts_the_turns_since_the_last_heartbeat() {
    let visit = format!("{ANN}\ncountry new Atoll\nexplore 3\nworld season yes\nworld fame 1");
    let replies = host().run("join sea --json", visit).json();
    let first = &table(reply_to(&replies, "world fame 1"), "fame")[0];
    assert_eq!(first["score"], reply_to(&replies, "explore 3")["status"]["networth"]);
}

#[test]
fn a_muted_player_cannot_chat_and_is_found_as_the_game_names_them() {
    let visit = format!(
        "register bob tide-and-time\ncountry new Near Reef\nlogout\n{ANN}\ncountry new Atoll\nadmin mute bob
        mail send \"Near Reef #2\" one\nmail send bob two\nlogout\n{BOB}\nchat hello\nmail"
    );
    let replies = host().run("join sea --json", visit).json();
    assert!(text(reply_to(&replies, "chat hello")).contains("has muted you"));
    assert_eq!(table(reply_to(&replies, "mail"), "mail").len(), 2);
}

#[test]
fn writing_stays_with_its_account_and_clans_and_forums_outlast_a_season() {
    let flood = "forum reply 5 More.\n".repeat(31);
    let visit = format!(
        "register dan tide-and-time\ncountry new Dune\nclan create Salt SALT none word\nforum post general Hi by-dan\nlogout
        register bob tide-and-time\ncountry new दिल्ली\nclan join SALT word\nclan post on-the-board
        country rename \u{430}nn\ncountry rename a\u{202e}b\nforum reply 1 doomed\nforum reply 1 by-bob\nlogout
        {ANN}\nadmin forum Tavern\nforum reply 1 by-ann\nadmin delete 2\nworld close dan\nlogout
        {BOB}\nmail send Dune anyone?\nclan password other\nlogout
        register cat tide-and-time\ncountry\nlogout
        {ANN}\nadmin mute cat\nworld season yes\nclans\nlogout
        login cat tide-and-time\nforum post tavern Muted still\nlogout
        register eve tide-and-time\ncountry new Eyot\nclan join SALT other\nforum post tavern New season\nlogout
        {BOB}\ncountry new Atoll\nclan\nclan board\nforum read 1\nlogout
        login eve tide-and-time\nclan join SALT other\n{flood}"
    );
    let replies = host().run("join sea --json", visit).json();
    let said = |line: &str| text(reply_to(&replies, line));
    assert!(said("country rename \u{430}nn").contains("mixes alphabets"));
    assert_eq!(reply_to(&replies, "country rename a\u{202e}b")["result"], "error");
    assert!(said("mail send Dune anyone?").contains("Nobody plays Dune"));
    assert!(!replies.iter().any(|reply| text(reply).contains("Only the leader")), "the lead passes to Bob");
    assert!(table(reply_to(&replies, "country"), "countries").is_empty(), "Cat has not inherited Dan's country");

    assert_eq!(table(reply_to(&replies, "clans"), "clans")[0]["tag"], "SALT");
    assert!(said("forum post tavern Muted still").contains("muted"));
    assert_eq!(said("forum post tavern New season"), "That is post 5.");
    assert!(table(reply_to(&replies, "clan"), "clan")[0]["leader"].as_str().unwrap().starts_with("Atoll"));
    let joinings: Vec<String> =
        replies.iter().filter(|reply| reply["command"] == "clan join SALT ********").map(text).collect();
    assert!(joinings[1].contains("until one of its members is back") && joinings[2].contains("You have joined"));
    assert!(said("clan board").ends_with("season 1, day 1 00:00:\non-the-board"));
    let thread = [
        "General: Hi",
        "Post 1 by dan (gone), season 1, day 1 00:00:\nby-dan",
        "Post 3 by bob, season 1, day 1 00:00:\nby-bob",
        "Administrator's post 4 by ann, season 1, day 1 00:00:\nby-ann",
    ];
    assert_eq!(said("forum read 1"), thread.join("\n"));

    // Of 31 replies within ten minutes, the last is one too many.
    let results: Vec<&Value> = replies.iter().rev().map(|reply| &reply["result"]).take(2).collect();
    assert_eq!(results, ["refused", "ok"]);
}
