//! Outside programs in seats.

use serde_json::{Value, json};

use crate::common::{Folder, project};
use crate::{demo, toy};

/// Keeps every line that it is sent in `heard`, and gives the commands in its arguments each turn.
const RECORDER: &str = r#"
while read -r turn; do
    printf '%s\n' "$turn" >> heard
    for command in "$@"; do
        printf '{"command": "%s"}\n' "$command"
        read -r reply && printf '%s\n' "$reply" >> heard
    done
    echo '{"end": true}'
done
sleep 0.1
echo saved > learnt
"#;

fn heard(folder: &Folder) -> Vec<Value> {
    folder.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bot_plays_by_the_same_rules_and_its_game_replays() {
    let folder = demo();
    let say = |message: &str| format!("echo '{{\"command\": \"{message}\"}}'; read reply;");
    folder.write(
        "bot.sh",
        format!(
            "while read view; do {} {} {} echo '{{\"end\": true}}'; done",
            say("eval game.finish(0)"),
            say("build"),
            say("quarry")
        ),
    );
    let lines = folder.replies("match demo 'cmd:sh bot.sh' idle --seed 1 --save s", "");
    assert_eq!(lines.last().unwrap()["scores"], serde_json::json!([10, 0]));
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
}

#[test]
fn a_bot_that_crashes_hangs_or_talks_nonsense_forfeits() {
    for (bot, reason) in [
        ("false", "it stopped running"),
        ("echo hello", "which is not a message"),
        ("sleep 60", "more than 1.5 seconds"),
    ] {
        let ran = demo().run(&format!("match demo 'cmd:{bot}' idle --json --bot-time 1.5"), "");
        assert!(ran.status == 0 && ran.err.contains("forfeits") && ran.err.contains(reason), "{}", ran.err);
        assert_eq!(ran.json().last().unwrap()["winner"], 1);
    }
}

#[test]
fn changes_alone_keep_a_copy_of_the_view_right() {
    for (game, rival, commands) in [
        (
            "empire --rows 30 --columns 50 --rounds 40 --start apart",
            "classic",
            r#""build army" "step {piece} {way} yes" pieces"#,
        ),
        ("ocean --rounds 5", "default", r#""country new Mirror" "cash 1" "explore 1""#),
    ] {
        let (folder, mirror) = (Folder::new(), project("tests/engine/bots/mirror.py"));
        folder.run(&format!("match {game} 'cmd:python3 {mirror} {commands}' {rival} --seed 2"), "").ok();
        assert!(folder.read("changed").parse::<u32>().unwrap() >= 5, "{game}");
    }
}

#[test]
fn events_reach_their_own_bot_once_and_not_from_a_command_that_was_taken_back() {
    let folder = toy(r#"
        command("ring", "").runs(|game| { game.tell_bot(0, "bell", #{ loud: true }); game.tell_bot(1, "secret", #{}); });
        command("fail", "").runs(|game| { game.tell_bot(0, "lost", #{}); refuse("No."); });
        ai("crier", "", |view| ());
        on("turn_start", |game| if game.seat == 1 { game.tell(0, `Round ${game.round}`); });
        on("round_end", |game| if game.round == 2 { game.finish(0); });"#);
    folder.write("bot.sh", RECORDER).run("match toy 'cmd:sh bot.sh ring fail' crier", "").ok();
    let events: Vec<Value> = heard(&folder).iter().map(|message| message["events"].clone()).collect();
    let (bell, none) = (json!([{ "event": "bell", "loud": true }]), json!([]));
    let cry = |text: &str| json!([{ "event": "message", "square": null, "text": text }]);
    let expected = [&none, &bell, &none, &cry("Round 0"), &bell, &none, &cry("Round 1"), &none, &none];
    assert_eq!(events.iter().collect::<Vec<_>>(), expected);
}

#[test]
fn a_bot_hears_the_result_and_has_time_to_save() {
    for (flags, winner, is_over) in [("", json!(1), true), ("--rounds 2", json!(null), false)] {
        let folder = demo();
        folder
            .write("bot.sh", RECORDER)
            .run(&format!("match demo 'cmd:sh bot.sh quarry' mason --seed 1 {flags}"), "")
            .ok();
        let [.., last, reply] = &heard(&folder)[..] else { panic!("it heard too little") };
        assert_eq!((last.get("winner"), &last["over"]), (Some(&winner), &json!(is_over)));
        assert!(last["view"].is_object() && reply["result"] == "refused");
        assert_eq!(heard(&folder).iter().filter(|message| message.get("winner").is_some()).count(), 1);
        assert_eq!(folder.read("learnt"), "saved\n");
    }
}

#[test]
fn what_a_bot_started_ends_with_it() {
    let folder = demo();
    // The helper holds our standard error open, so the run is not over until it is dead.
    folder.write("bot.sh", format!("(sleep 20; echo alive > helper) &\n{RECORDER}"));
    folder.run("match demo 'cmd:sh bot.sh' idle --rounds 1", "").ok();
    assert!(folder.path("learnt").exists() && !folder.path("helper").exists());
}

#[test]
fn commas_in_a_bots_command_do_not_part_players() {
    for (seats, first_command) in [
        ("cmd:sh bot.sh 1,2,3,idle", "1,2,3"),
        ("idle,cmd:sh bot.sh a=1,b=2", "a=1,b=2"),
        (r#"cmd:sh bot.sh "x,idle,y",idle"#, "x,idle,y"),
    ] {
        let folder = demo();
        folder.write("bot.sh", RECORDER).run(&format!("match demo --seats '{seats}' --rounds 1"), "").ok();
        assert_eq!(
            (&heard(&folder)[0]["view"]["seats"], &heard(&folder)[1]["command"]),
            (&json!(2), &json!(first_command))
        );
    }
    assert!(demo().run("match demo --seats 'cmd:true,masn'", "").err.contains("Did you mean `mason`?"));
}

#[test]
fn a_game_keeps_an_option_named_as_the_flag_for_a_bots_time() {
    let folder =
        toy(r#"option("bot_time", "", int().or_else(1)); on("opening", |view| say(`${view.options.bot_time}`));"#);
    assert_eq!(folder.run("toy --bot-time 7 --bot-turn-time 2", "").ok(), "7\n");
}
