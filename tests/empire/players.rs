//! The AIs, the fog that they play under, and the mod that ships with the game.

use crate::common::{Folder, project};
use crate::scene::{self, MAP};

const SMALL: &str = "--rows 24 --columns 40 --seed 2";

#[test]
fn the_real_players_beat_idle_and_the_default_beats_the_easy_level() {
    // On a small shared continent, a few tosses of the coin can give the game to anyone.
    for players in ["default idle", "classic idle", "default cadet --start apart"] {
        let lines = Folder::new().replies(&format!("match empire {players} {SMALL}"), "");
        assert_eq!(lines.last().unwrap()["winner"], 0, "{players}");
    }
}

/// The home at `O` lies on a lake, and the other city of its island on the sea, beyond which are two more.
const ISLANDS: &str = "\
..............................
.+++++++......................
.+..++++..........+++.........
.+..O++++.........+*+.........
.++++++++*........+++.........
.++++++++.....................
..............................
..............................
.........................+++..
.........................+X+..
.........................+++..
..............................
";

#[test]
fn the_default_builds_its_ship_on_the_open_sea_and_takes_every_island() {
    for seed in 1..=3 {
        let flags = format!("--map map.txt --seed {seed} --rounds 150 --play-on");
        let lines = scene::folder(ISLANDS).replies(&format!("match empire default idle {flags}"), "");
        assert_eq!(lines.last().unwrap()["scores"], serde_json::json!([4, 0]), "seed {seed}");
    }
}

/// The neutral city of the home's island lies on a bay that only the outer ring joins to the sea.
const BAY: &str = "\
.........+....................
.........+....................
.........+........+++.........
.........+........+*+.........
.........+........+++.........
.........+....................
.........+O...................
........*++...................
++++++++++...............+++..
.........................+X+..
.........................+++..
..............................
..............................
..............................
..............................
";

#[test]
fn the_default_loses_no_ship_to_a_bay_that_the_edge_closes() {
    for seed in 1..=3 {
        let flags = format!("--map map.txt --seed {seed} --rounds 100 --play-on");
        let lines = scene::folder(BAY).replies(&format!("match empire default idle {flags}"), "");
        let cities = lines.last().unwrap()["scores"][0].as_u64().unwrap();
        assert!(cities > 2, "seed {seed}: it has not left its island");
    }
}

#[test]
fn idle_builds_nothing() {
    let folder = scene::folder(MAP);
    let replies = folder
        .replies(&format!("{} --seats human,idle", scene::START), "end 30\neval game.owned(\"piece\", 1).count()\n");
    assert_eq!(crate::common::text(&replies[2]), "0");
}

#[test]
fn an_unseen_enemy_changes_nothing_that_a_player_is_told() {
    let seen = |hidden: &str| {
        let input = format!(
            "{hidden}\nput patrol 0 0403\norder 1 goto 0807\nend\nmap\nzoom\npieces\nsightings\ninfo 0807\nbuild army 0208\nstep 2 n\n"
        );
        scene::folder(MAP).replies(&format!("{} --seats human,idle --seed 1", scene::START), input).split_off(2)
    };
    assert_eq!(seen("put battleship 1 0107"), seen("date"));
}

#[test]
fn an_unseen_enemy_changes_nothing_that_an_ai_does() {
    for ai in ["default", "classic", "random"] {
        let done = |hidden: &str| {
            let input = format!("{hidden}\nput patrol 1 0208\nput army 1 0308\nend\neval game.owned(\"piece\", 1)\n");
            let wide = MAP
                .replace("..........", &".".repeat(40))
                .lines()
                .map(|row| format!("{row:.<40}\n"))
                .collect::<String>();
            scene::folder(&wide).replies(&format!("{} --seats human,{ai} --seed 1", scene::START), input).pop().unwrap()
                ["output"]
                .clone()
        };
        assert_eq!(done("put battleship 0 0735"), done("date"), "{ai}");
    }
}

#[test]
fn the_shipped_mods_pass_their_checks_and_transcripts() {
    for name in ["artillery", "hills", "veterans"] {
        let path = project(&format!("mods/{name}"));
        let checked = Folder::new().run(&format!("check empire --mod {path:?} --commands 100"), "").ok();
        assert!(checked.contains("no faults"), "{name}");
        assert!(Folder::new().run(&format!("test {path:?}"), "").ok().contains(" passed, 0 failed"), "{name}");
    }
}

#[test]
fn the_example_bot_takes_a_city() {
    let bot = format!("'cmd:python3 {}'", project("examples/empire_bot.py"));
    let lines = scene::folder(MAP).replies(&format!("match empire {bot} idle --map map.txt --seed 1 --rounds 80"), "");
    assert_eq!(lines.last().unwrap()["scores"][0], 2);
}
