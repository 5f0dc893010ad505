//! What a bot is told of fights and discoveries.

use serde_json::{Value, json};

use crate::scene::{self, MAP};

/// Gives the commands in its arguments on its first turn, and keeps the replies.
const BOT: &str = r#"
read -r turn
for command in "$@"; do
    printf '{"command": "%s"}\n' "$command"
    read -r reply && printf '%s\n' "$reply" >> replies
done
while echo '{"end": true}' && read -r turn; do :; done
"#;

fn replies(seed: u32, commands: &str) -> Vec<Value> {
    let folder = scene::folder(MAP);
    let players = format!("'cmd:sh bot.sh {commands}' idle");
    folder.write("bot.sh", BOT).run(&format!("match {} {players} --rounds 1 --seed {seed}", scene::START), "").ok();
    folder.read("replies").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_step_says_what_it_uncovered() {
    let replies = replies(1, r#""put army 0 0402" "step 1 s""#);
    assert_eq!(replies[0]["events"], json!([{ "event": "built", "piece": 1, "square": 42, "type": "army" }]));
    // From 0502, row 6 comes into sight: land, the neutral city, and sea.
    assert_eq!(replies[1]["changes"]["cells"]["ground"], json!([[61, 2], [62, 5], [63, 1]]));
    assert_eq!(replies[1]["changes"]["entities"]["piece"][0]["place"], 52);
}

#[test]
fn a_fight_and_an_assault_say_who_won() {
    let mut results = Vec::new();
    for seed in 1..=4 {
        let replies = replies(seed, r#""put army 0 0401" "put army 1 0501" "step 1 s" "put army 0 0702" "step 2 n""#);
        let (fight, is_gone) = (&replies[2]["events"][0], replies[2]["changes"].get("gone").is_some());
        let expected = json!({
            "event": "fight", "piece": 1, "type": "army", "square": 41,
            "foe": "army", "foe_owner": 1, "foe_square": 51, "won": !is_gone,
        });
        assert_eq!(*fight, expected);
        let assault = replies[4]["events"].as_array().unwrap().last().unwrap();
        let is_taken = replies[4]["status"]["cities"] == 2;
        assert_eq!(
            *assault,
            json!({ "event": "assault", "square": 62, "attacker": 0, "defender": null, "taken": is_taken })
        );
        results.push(is_gone);
    }
    assert!(results.contains(&true) && results.contains(&false));
}
