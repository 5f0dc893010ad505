//! The habits that `classic` shares with the original's computer player.

use crate::scene::{self, MAP, Scene};

/// Charts the map, sets a scene, and lets `classic` play the player's seat for some turns.
fn watch(map: &str, setting: &str, turns: u32) -> Scene {
    scene::play_with(map, "--seed 1", &format!("chart; {setting}; understudy classic {turns}"))
}

fn product<'a>(scene: &'a Scene, square: &str) -> &'a str {
    scene.cities.iter().find(|city| city["square"] == square).unwrap()["builds"].as_str().unwrap()
}

#[test]
fn a_scratched_ship_leaves_its_prey_and_makes_for_port() {
    let scene = watch(MAP, "put battleship 0 0204; hurt 1 9; put transport 1 0205", 1);
    assert_eq!(scene.piece(1)["square"], "0202");
    assert_eq!(scene.glyph(2, 5), 't');
}

#[test]
fn an_army_throws_itself_at_a_ship() {
    let scene = watch(MAP, "put army 0 0402; put transport 1 0403", 1);
    assert!(scene.pieces.is_empty(), "it is beaten, or else it drowns: {:?}", scene.pieces);
}

/// The player's port is five squares from a lone city, and over twenty from a land of four.
const RICH_AND_POOR: &str = "\
............................
.O..........................
......................+*+*..
......................++++..
......*...............*+*+..
............................
..........................X.
............................
";

#[test]
fn a_full_transport_prefers_a_rich_continent_to_a_near_city() {
    let armies = ["put army 0 0101"; 6].join("; ");
    let aboard = (2..8).map(|army| format!("pass {army}")).collect::<Vec<_>>().join("; ");
    let setting = format!("put transport 0 0101; {armies}; {aboard}");
    let scene = watch(RICH_AND_POOR, &setting, 8);
    let column: u32 = scene.piece(1)["square"].as_str().unwrap()[2..].parse().unwrap();
    assert_eq!((column, scene.piece(1)["cargo"].as_u64()), (17, Some(6)));
}

/// The city at 0202 lies on a bay that only the outer ring joins to the sea; those at 0306 and 0506 are ports.
const HOME: &str = "\
...+................
...+++..............
..*++++.............
++++++*.............
.+O++++..........X..
.+++++*.............
.+++++..............
....................
....................
";

#[test]
fn the_first_spare_port_builds_transports_and_the_next_patrol_boats() {
    let scene = watch(HOME, "build army 0402; end; annex 0202; annex 0306; annex 0506", 1);
    let products = ["0402", "0202", "0306", "0506"].map(|square| product(&scene, square));
    assert_eq!(products, ["army", "army", "transport", "patrol boat"]);
}

#[test]
fn an_army_and_a_ship_in_port_do_not_wait_for_each_other() {
    let coast = "..........\n..+++.....\n..O++.....\n..+++.....\n.++++.....\n..........\n........X.\n..........\n";
    let scene = watch(coast, "put transport 0 0202; put army 0 0401", 3);
    assert_eq!(scene.piece(2)["aboard"], 1);
}
