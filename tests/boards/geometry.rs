//! Neighbours, distances, directions and radii.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::chaos::seeded;
use crate::model::{Model, every_shape, sizes};
use crate::{assert_fault, value_of};

/// The value of `body` for each `square` of the map, all of which are in `squares`.
fn for_each_square(model: Model, before: &str, body: &str) -> Vec<Value> {
    let script = format!(
        "let squares = game.ground.not().squares(); {before} let all = []; for square in squares {{ all.push({body}); }} all"
    );
    serde_json::from_value(value_of(&model.size(), &script)).unwrap()
}

fn squares(found: &Value) -> Vec<usize> {
    serde_json::from_value(found.clone()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn neighbours_are_the_squares_that_touch_and_are_mutual((rows, columns) in sizes()) {
        for model in every_shape(rows, columns) {
            let found: Vec<_> = for_each_square(model, "", "game.neighbours(square)").iter().map(squares).collect();
            for (square, neighbours) in found.iter().enumerate() {
                let mut sorted = neighbours.clone();
                sorted.sort_unstable();
                prop_assert_eq!(sorted, model.around(square), "{:?}", model);
                prop_assert!(neighbours.iter().all(|&next| found[next].contains(&square)));
            }
        }
    }

    #[test]
    fn distance_is_the_field_of_an_open_board((rows, columns) in sizes()) {
        let body = "[squares.map(|to| game.distance(square, to)), game.ground.not().distances([square]).to_array()]";
        for model in every_shape(rows, columns) {
            for (square, found) in for_each_square(model, "", body).iter().enumerate() {
                let steps = model.steps_from(square);
                prop_assert_eq!(found, &json!([steps, steps]), "{:?}", model);
            }
        }
    }

    #[test]
    fn a_step_in_the_direction_of_a_square_comes_one_nearer((rows, columns) in sizes()) {
        let body = "squares.map(|from| {
            let way = game.direction(from, square);
            if way == () { -1 } else { game.distance(game.neighbour(from, way), square) }
        })";
        for model in every_shape(rows, columns) {
            for (square, found) in for_each_square(model, "", body).iter().enumerate() {
                let nearer: Vec<i64> = model.steps_from(square).iter().map(|steps| steps - 1).collect();
                prop_assert_eq!(found, &json!(nearer), "{:?}", model);
            }
        }
    }

    #[test]
    fn a_radius_holds_the_squares_within_that_many_steps((rows, columns) in sizes(), radius in 0..5_i64) {
        let before = r#"for square in squares { game.create("unit", #{ place: square }); game.ground[square] = square; }"#;
        let body = format!(
            r#"[game.near("unit", square, {radius}).column("place").to_array(), game.ground.box_sum({radius})[square]]"#
        );
        for model in every_shape(rows, columns) {
            let within = |centre: usize| -> Vec<usize> {
                let steps = model.steps_from(centre);
                (0..model.area()).filter(|&square| steps[square] <= radius).collect()
            };
            for (square, found) in for_each_square(model, before, &body).iter().enumerate() {
                let block = within(square);
                prop_assert_eq!(found, &json!([block, block.iter().sum::<usize>()]), "{:?}", model);
            }
            let revealed = value_of(&model.size(), &format!("game.reveal(0, 0, {radius}); game.view.seen.squares()"));
            prop_assert_eq!(squares(&revealed), within(0), "{:?}", model);
        }
    }
}

#[test]
fn odd_rows_of_hexagons_lie_half_a_square_to_the_east() {
    let body = r#"[6, 12].map(|square| ["nw", "ne", "e", "se", "sw", "w"].map(|way| game.neighbour(square, way)))"#;
    assert_eq!(value_of("4, 5, #{ neighbours: 6 }", body), json!([[1, 2, 7, 12, 11, 5], [6, 7, 13, 17, 16, 11]]));
}

#[test]
fn a_direction_keeps_near_the_straight_line() {
    let body = "[game.direction(0, game.square(1, 8)), game.direction(0, game.square(4, 3))]";
    assert_eq!(value_of("5, 9, #{ neighbours: 6 }", body), json!(["e", "se"]));
    assert_eq!(value_of("5, 9, #{ neighbours: 4 }", body), json!(["e", "s"]));
}

#[test]
fn a_vast_radius_covers_a_wrapping_map_once() {
    let body = "game.reveal(0, 5, 9223372036854775807); game.view.seen.box_sum(9223372036854775807).to_array()";
    for model in every_shape(4, 4) {
        assert_eq!(value_of(&model.size(), body), json!(vec![16; 16]));
    }
}

#[test]
fn impossible_shapes_and_directions_are_explained() {
    for (size, message) in [
        ("4, 4, #{ neighbours: 5 }", "4, 6 or 8 neighbours, not 5"),
        (r#"4, 4, #{ wrap: "round" }"#, "east_west, north_south or both, not `round`"),
        ("4, 4, #{ neighbors: 6 }", "but no `neighbors`"),
        (r#"4, 2, #{ wrap: "east_west" }"#, "at least 3 columns to wrap, not 2"),
        (r#"0, 4, #{ wrap: "both" }"#, "at least 3 rows to wrap, not 0"),
        (r#"5, 4, #{ neighbours: 6, wrap: "both" }"#, "an even number of rows, not 5"),
    ] {
        assert_fault(size, "", message);
    }
    assert_fault("4, 4, #{ neighbours: 6 }", r#"game.neighbour(5, "n")"#, "`n` is not one of ne, e, se, sw, w and nw.");
    assert_fault("4, 4, #{ neighbours: 4 }", r#"game.neighbour(5, "ne")"#, "`ne` is not one of n, e, s and w.");
}
