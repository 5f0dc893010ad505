//! The shape of the map in saves, in shared worlds and in a bot's view.

use serde_json::{Value, json};

use crate::common::{Folder, text};
use crate::toy;

const RING: &str = r#"3, 5, #{ neighbours: 6, wrap: "east_west" }"#;
const PROBE: &str = "game.ground[0] += 1; game.reveal(0, 0, 1);
    say(`${game.neighbours(0)} ${game.view.ground.around(0).len()} ${game.ground[0]}`);";

fn saved(folder: &Folder) -> Value {
    folder.run("./toy --seed 1", "try\nsave s\n").ok();
    serde_json::from_str(&folder.read("s")).unwrap()
}

#[test]
fn a_shape_is_saved_loaded_and_replayed() {
    let folder = toy(RING, PROBE);
    let shape = json!({ "neighbours": 6, "wrap": "east_west" });
    assert_eq!(saved(&folder)["world"]["board"], json!({ "rows": 3, "columns": 5, "shape": shape }));
    assert_eq!(text(&folder.replies("./toy --load s", "try\n")[1]), "[9, 5, 4, 1] 4 2");
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
}

#[test]
fn a_plain_shape_leaves_no_trace_and_any_other_changes_the_digest() {
    let world = |size: &str| saved(&toy(size, ""))["world"].take();
    assert_eq!(world("3, 5")["board"], json!({ "rows": 3, "columns": 5 }));
    assert_eq!(world("3, 5"), world(r#"3, 5, #{ neighbours: 8, wrap: "none" }"#));
    let digests = ["3, 5", "3, 5, #{ neighbours: 6 }", RING].map(|size| world(size)["digest"].take());
    assert!(digests[0] != digests[1] && digests[1] != digests[2], "{digests:?}");
}

#[test]
fn a_save_with_an_impossible_shape_is_refused() {
    let folder = toy(RING, PROBE);
    let good = saved(&folder);
    for (place, value, message) in [
        ("/world/board/shape/neighbours", json!(7), "4, 6 or 8 neighbours"),
        ("/world/board/shape/wrap", json!("sphere"), "sphere"),
        ("/world/board/shape/wrap", json!("both"), "an even number of rows"),
        ("/world/board/columns", json!(0), "at least 3 columns"),
        ("/world/data/layers/0/size/shape/neighbours", json!(4), "its shape is not the map's"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        let ran = folder.write("bad", bad.to_string()).run("./toy --load bad", "try\n");
        assert!(ran.status != 0 && ran.err.contains(message), "{place}: {}", ran.err);
    }
}

#[test]
fn a_shape_reaches_later_visitors_to_a_shared_world() {
    let folder = toy(RING, &format!("if game.rows == 0 {{ game.set_size({RING}); }} {PROBE}"));
    folder.edit("toy/game.rhai", &format!("|game| game.set_size({RING})"), "|game| ()");
    folder.edit("toy/game.rhai", "seats: [1, 2]", "seats: [1, 2], drop_in: true");
    folder.run("host ./toy world --admin root --seed 1", "rootword\n").ok();
    folder.replies("join world", "register ann annsword\ntry\n");
    let replies = folder.replies("join world", "login ann annsword\ntry\n");
    assert_eq!(text(&replies[2]), "[9, 5, 4, 1] 4 2");
}

#[test]
fn a_bot_is_told_the_shape_unless_it_is_plain() {
    let shape_in_view = |size: &str| {
        let folder = toy(size, "");
        folder.write("bot.sh", "while read -r line; do echo \"$line\" >> heard; echo '{\"end\": true}'; done\n");
        folder.run("match ./toy 'cmd:sh bot.sh' --rounds 1", "");
        let heard = folder.read("heard");
        let mut messages = heard.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        messages.find_map(|message| message.get("view").cloned()).unwrap().get("shape").cloned()
    };
    assert_eq!(shape_in_view(RING), Some(json!({ "neighbours": 6, "wrap": "east_west" })));
    assert_eq!(shape_in_view("3, 5"), None);
}
