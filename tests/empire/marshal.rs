//! Positions that the marshal must not misplay, and the lapses of the easier levels. The AI has seat 1.

use serde_json::Value;

use crate::common::table;
use crate::scene;

/// `brief` shows the AI the whole map, and `grant` gives it every neutral city. `muster ARMIES SQUARE` puts
/// armies on the land nearest to a square. `roll` lists the AI's pieces and cities.
const STAFF: &str = r#"
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/pieces" as pieces;
command("brief", "").runs(|game| game.reveal(1, 0, 1000));
command("grant", "").runs(|game| for city in game.owned("city", ()) { cities::hand_over(game, city, 1); });
command("muster", "").arg("armies", count()).arg("square", square());
command("roll", "");
fn muster(game, armies, centre) {
    let land = game.ground.equals(board::LAND).squares().sorted_by(|square| game.distance(square, centre));
    for square in land.extract(0, armies) { pieces::make(game, "army", 1, square); }
}
fn roll(game) {
    let pieces = game.owned("piece", 1).to_array();
    table("pieces", ["type", "row", "column"], pieces.map(|it| [it.type, game.row(it.place), game.column(it.place)]));
    table("cities", ["product"], game.owned("city", 1).to_array().map(|city| [city.product]));
}
"#;

/// The reply to each `roll` among these commands.
fn rolls(map: &str, ai: &str, commands: &str) -> Vec<Value> {
    let folder = scene::folder(map);
    folder.write("staff/mod.rhai", STAFF);
    let input = format!("build nothing\n{}\n", commands.replace("; ", "\n"));
    let replies = folder.replies(&format!("{} --mod staff --seats human,{ai} --seed 1", scene::START), &input);
    let answered = replies[1..].iter().zip(input.lines());
    answered.filter(|(_, line)| *line == "roll").map(|(reply, _)| reply.clone()).collect()
}

fn pieces<'a>(roll: &'a Value, kind: &str) -> Vec<&'a Value> {
    table(roll, "pieces").iter().filter(|piece| piece["type"] == kind).collect()
}

fn building(roll: &Value, product: &str) -> usize {
    table(roll, "cities").iter().filter(|city| city["product"] == product).count()
}

#[test]
fn an_army_gives_its_life_to_attack_a_transport() {
    let rolls = rolls(scene::MAP, "marshal", "put army 1 0308; put transport 0 0407; roll; end; roll");
    assert_eq!((pieces(&rolls[0], "army").len(), pieces(&rolls[1], "army").len()), (1, 0));
}

const ISTHMUS: &str = "\
..................................
.......................++++++++...
.......................++++++++...
.+O++++++++++++++++++++++++++++X..
.......................++++++++...
.......................++++++++...
..................................
..................................
..................................
";

#[test]
fn a_front_that_has_armies_enough_is_outflanked_by_sea() {
    let product = |armies: u32| {
        let roll = &rolls(ISTHMUS, "marshal", &format!("put army 0 0301; muster {armies} 0327; brief; end 8; roll"))[0];
        table(roll, "cities")[0]["product"].clone()
    };
    assert_eq!((product(8), product(40)), ("army".into(), "transport".into()));
}

/// The AI's city stands on a neck of land, with a neutral city beyond it.
const GATE: &str = "\
..............................
.+O...........................
..............................
..........++++++.....++++++...
..........++++++X++++++++*+...
..........++++++.....++++++...
..............................
";

#[test]
fn a_city_on_an_isthmus_raises_the_armies_that_cannot_walk_through_it() {
    let roll = &rolls(GATE, "marshal", "muster 12 0411; brief; end 35; roll")[0];
    assert_eq!(table(roll, "cities").len(), 2, "{roll}");
}

const PORTS: &str = "\
........................................
.+O.................*++++++*++++++*.....
....................+++++++++++++++.....
....................+++++++++++++++.....
....................+++++++++++++++.....
....................+++++++++++++++.....
....................+++++++++++++++.....
....................X++++++*++++++*.....
........................................
........................................
........................................
........................................
";

#[test]
fn idle_armies_call_for_ships_and_not_for_fighters() {
    let roll =
        &rolls(PORTS, "marshal", "grant; put army 0 0101; put transport 1 0419; muster 60 0427; brief; end 7; roll")[0];
    // Of the six cities, one builds the first scout and one has no port.
    assert_eq!(building(roll, "transport"), 4, "{roll}");
}

#[test]
fn with_cities_enough_it_raises_the_armies_that_make_a_program_resign() {
    let folder = scene::folder(PORTS);
    folder.write("staff/mod.rhai", format!("{STAFF}{HEAD_START}"));
    let played =
        folder.run(&format!("match {} idle marshal --mod staff --seed 1 --rounds 40 --json", scene::START), "");
    let result: Value = serde_json::from_str(played.ok().lines().last().unwrap()).unwrap();
    // Four armies resign to fifteen, which six cities raise in three batches: in rounds 6, 11 and 16.
    assert_eq!((&result["winner"], &result["round"]), (&1.into(), &17.into()));
}

/// Gives the AI every city but one, and shows it the four armies that guard that.
const HEAD_START: &str = r#"
on("setup", |game| {
    for city in game.owned("city", ()) { cities::hand_over(game, city, 1); }
    for column in [0, 1, 3, 4] { pieces::make(game, "army", 0, game.square(2, column + 1)); }
    game.reveal(1, 0, 1000);
});
"#;

/// The rival's city is in the north-west, and a neutral one in the south-west.
const CROSSING: &str = "\
..............................
.+O...........................
..............................
..............................
..............................
..............................
..............................
..............................
..............................
..............................
..............................
..............................
.+*..........+++X.............
.............++++.............
..............................
";

#[test]
fn a_warship_goes_ahead_of_a_transport_in_danger() {
    let set_up = "put army 0 0101; put transport 1 1212; put destroyer 1 0912; muster 4 1213; brief";
    let roll = &rolls(CROSSING, "marshal", &format!("{set_up}; end 5; roll"))[0];
    let [ship, escort] = ["transport", "destroyer"].map(|kind| pieces(roll, kind)[0]);
    let apart = |axis: &str| (ship[axis].as_i64().unwrap() - escort[axis].as_i64().unwrap()).abs();
    assert!(ship["column"].as_i64() < Some(12) && apart("row").max(apart("column")) <= 4, "{roll}");
}

/// The rival holds a city to the west of the AI's and one to the east, as far away.
const TWO_SHORES: &str = "\
.........................................
.++++++..........................+++++++.
.++++++..........................+++++++.
.+++++O.............X............*++++++.
.++++++............+++...........+++++++.
.++++++............+++...........+++++++.
.........................................
";

#[test]
fn a_transport_passes_over_a_strong_garrison_for_a_city_that_it_can_keep() {
    let heading = |garrison: &str| {
        let set_up = format!("put transport 1 0319; muster 4 0419; {garrison}; brief; end 7; roll");
        pieces(&rolls(TWO_SHORES, "marshal", &set_up)[0], "transport")[0]["column"].as_i64().unwrap()
    };
    let garrison: Vec<String> =
        (1..6).flat_map(|row| [1, 2].map(|column| format!("put army 0 {row},{column}"))).collect();
    let (unopposed, opposed) = (heading("put fighter 0 0101"), heading(&garrison.join("; ")));
    assert!(unopposed < 19 && opposed > 21, "{unopposed} {opposed}");
}

#[test]
fn a_battleship_lies_beside_the_rivals_armies_until_it_must_be_mended() {
    let column_after = |hits: u32| {
        let damage = format!("eval game.owned(\"piece\", 1).set(\"hits\", {hits})");
        let set_up = format!("put battleship 1 0113; {damage}; put army 0 0106; brief; end 5; roll");
        pieces(&rolls(TWO_SHORES, "marshal", &set_up)[0], "battleship")[0]["column"].as_i64().unwrap()
    };
    assert_eq!((column_after(10), column_after(5)), (7, 20));
}

#[test]
fn a_fighter_does_not_run_dry_outside_a_city_that_armies_have_walled_in() {
    let map = "\
....................
.+O.................
....................
.......+++..........
.......+X+......*...
.......+++..........
....................
";
    let fuel = "eval game.owned(\"piece\", 1).having(\"type\", \"fighter\").set(\"fuel\", 6)";
    let set_up = format!("grant; muster 8 0408; put fighter 1 0411; {fuel}; brief; end 7; roll");
    assert_eq!(pieces(&rolls(map, "marshal", &set_up)[0], "fighter").len(), 1);
}

#[test]
fn a_fighter_does_not_stop_where_an_army_can_attack_it() {
    let coast = format!("{0}\n.+O{1}\n{0}\n", ".".repeat(40), "+".repeat(37));
    let map = format!("{coast}{0}\n.+X{1}\n{0}\n", ".".repeat(40), ".".repeat(37));
    let armies: Vec<String> = (4..38).map(|column| format!("put army 0 1,{column}")).collect();
    let set_up = format!("{}; put fighter 1 0403; brief{}", armies.join("; "), "; end; roll".repeat(20));
    for roll in rolls(&map, "marshal", &set_up) {
        let fighters = pieces(&roll, "fighter");
        assert!(!fighters.is_empty() && fighters.iter().all(|fighter| fighter["row"] != 2), "{roll}");
    }
}

#[test]
fn a_ship_leaves_a_small_island_without_a_scout_to_show_the_way() {
    let sea = format!("{}\n", ".".repeat(30)).repeat(6);
    let map = format!("{sea}.+O{0}\n{1}++{2}\n{1}+X{2}\n{sea}", ".".repeat(27), ".".repeat(14), ".".repeat(14));
    let roll = &rolls(&map, "marshal", "put transport 1 0815; muster 3 0815; end 5; roll")[0];
    let ship = pieces(roll, "transport")[0];
    assert_ne!((&ship["row"], &ship["column"]), (&8.into(), &15.into()));
}

/// The AI's only port lies on a lake, with an island in it.
const LAKE: &str = "\
................
.+++++++++++....
.+++++++++++..O.
.++.......++....
.+X....*..++....
.++.......++....
.+++++++++++....
.+++++++++++....
................
";

#[test]
fn a_home_with_no_open_port_sails_the_lake_that_it_has() {
    let roll = &rolls(LAKE, "marshal", "brief; end 90; roll")[0];
    assert_eq!(table(roll, "cities").len(), 2);
}

#[test]
fn the_easiest_level_forgets_some_pieces_but_plays_every_turn() {
    let plain = format!("{}\n", "+".repeat(40)).repeat(20);
    let map = format!("{0}\n+O{1}\n{plain}{1}X+\n{0}\n", "+".repeat(40), "+".repeat(38));
    let rolls = rolls(&map, "cadet", &format!("muster 10 1020; roll{}", "; end; roll".repeat(5)));
    for pair in rolls.windows(2) {
        let (before, after) = (pieces(&pair[0], "army"), pieces(&pair[1], "army"));
        let moved = before.iter().zip(after).filter(|(was, is)| *was != is).count();
        assert!((1..10).contains(&moved), "{moved} of 10 armies moved");
    }
}
