//! Grids keep the shape of the map that they come from.

use serde_json::json;

use crate::common::text;
use crate::{assert_fault, toy, value_of};

const HEX_TORUS: &str = r#"4, 5, #{ neighbours: 6, wrap: "both" }"#;

#[test]
fn whatever_is_worked_out_from_a_layer_has_its_shape() {
    let neighbours = |grid: &str| value_of(HEX_TORUS, &format!("let plain = grid(4, 5, 1); ({grid}).around(0).len()"));
    assert_eq!(neighbours("plain"), 3);
    for grid in [
        "game.ground.copy()",
        "game.view.ground.equals(0).lookup([3, 4]).put([1], 2)",
        "game.ground.box_sum(1).lowest(3).sums_before().regions()",
        "game.ground.crop(0, 0, 4, 5)",
        "game.dice.shuffle(game.ground)",
        r#"game.all("unit").places()"#,
        "plain + game.ground",
        "plain.put(game.ground, 1)",
        "plain.distances(game.ground)",
        "plain.distances([0], far(), game.ground + 1)",
        "plain.shaped_like(game.ground)",
        "{ game.ground = plain; game.ground }",
        "{ game.notes = plain; game.notes }",
    ] {
        assert_eq!(neighbours(grid), 6, "{grid}");
    }
}

#[test]
fn a_layer_filled_before_the_map_has_a_size_takes_its_shape() {
    let folder = toy(HEX_TORUS, "say(`${game.notes.around(0).len()}`)");
    folder.edit("toy/game.rhai", r#"on("setup""#, r#"on("setup", |game| game.notes = grid(4, 5, 1)); on("setup""#);
    assert_eq!(text(&folder.replies("./toy", "try\n")[1]), "6");
}

#[test]
fn a_part_keeps_its_neighbours_whichever_row_it_starts_on() {
    let body = "let numbered = (game.ground + 1).sums_before();
        let part = numbered.crop(1, 1, 3, 3);
        [part.around(4) == numbered.around(12), part.around(0), (part * 0 + 1).distances([0]).to_array()]";
    assert_eq!(value_of(HEX_TORUS, body), json!([true, [11, 12, 7], [0, 1, 2, 1, 1, 2, 2, 2, 3]]));
}

#[test]
fn a_quarter_turn_turns_the_wrapping_too() {
    let body = "game.ground.not().turned().distances([0]).to_array()";
    let size = r#"2, 4, #{ neighbours: 4, wrap: "east_west" }"#;
    assert_eq!(value_of(size, body), json!([0, 1, 1, 2, 2, 3, 1, 2]));
    assert_fault(HEX_TORUS, "game.ground.turned()", "hexagons do not fit");
}

#[test]
fn wide_sums_on_a_shaped_map_are_paid_for() {
    assert_fault("1000, 1000, #{ neighbours: 6 }", "game.ground.box_sum(500)", "operations");
}
