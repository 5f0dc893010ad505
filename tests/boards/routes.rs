//! Fields, routes and regions, with and without costs.

use proptest::prelude::*;
use serde_json::json;

use crate::common::chaos::seeded;
use crate::model::{FAR, Model, every_shape, sizes};
use crate::{assert_fault, value_of};

/// Enough for the largest board, where 0 is closed.
fn costs() -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(prop::sample::select(vec![0, 0, 1, 1, 1, 2, 3, 9]), 64)
}

/// The value of `body`, with the costs in the layer `ground` and in the variable `costs`.
fn on_ground<T: serde::de::DeserializeOwned>(model: Model, costs: &[i64], body: &str) -> T {
    let fill = format!("for (cost, square) in {:?} {{ game.ground[square] = cost; }}", &costs[..model.area()]);
    serde_json::from_value(value_of(&model.size(), &format!("{fill} let costs = game.ground; {body}"))).unwrap()
}

/// The route from each square. Where there is no way it is empty, so its price is 0 and not `FAR`.
fn routes(model: Model, costs: &[i64], goals: &str) -> Vec<Vec<usize>> {
    let field = format!("let field = costs.distances({goals}, far(), costs);");
    on_ground(model, costs, &format!("{field} (costs + 1).squares().map(|square| field.route(square))"))
}

fn price(route: &[usize], costs: &[i64]) -> i64 {
    route.iter().map(|&square| costs[square]).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, ..seeded() })]

    #[test]
    fn fields_agree_with_dijkstra(
        (rows, columns) in sizes(),
        costs in costs(),
        goals in prop::collection::btree_map(0..64_usize, 0..6_i64, 0..4),
        limit in prop_oneof![0..12_i64, Just(FAR)],
    ) {
        for model in every_shape(rows, columns) {
            let goals: Vec<(usize, i64)> = goals.clone().into_iter().filter(|goal| goal.0 < model.area()).collect();
            let marks: String = goals.iter().map(|(goal, handicap)| format!(".put([{goal}], {handicap} + 1)")).collect();
            let body = format!(
                "let goals = (costs * 0){marks};
                [costs, costs.above(0), ()].map(|each| costs.distances(goals, {limit}, each).to_array())"
            );
            let expected = |costs: &[i64]| -> Vec<i64> {
                model.cheapest(costs, &goals).into_iter().map(|cost| if cost > limit { FAR } else { cost }).collect()
            };
            let steps = expected(&costs.iter().map(|&cost| cost.min(1)).collect::<Vec<_>>());
            let found: Vec<Vec<i64>> = on_ground(model, &costs, &body);
            prop_assert_eq!(found, [expected(&costs), steps.clone(), steps], "{:?}", model);
        }
    }

    #[test]
    fn a_costed_route_is_the_cheapest((rows, columns) in sizes(), mut costs in costs(), pick in 0..64_usize) {
        for model in every_shape(rows, columns) {
            let goal = pick % model.area();
            costs[goal] = costs[goal].max(1);
            for (start, route) in routes(model, &costs, &format!("[{goal}]")).iter().enumerate() {
                let cheapest = model.cheapest(&costs, &[(start, 0)])[goal];
                prop_assert_eq!(price(route, &costs), cheapest % FAR, "{:?}", model);
                prop_assert!(route.last().is_none_or(|&end| end == goal));
                prop_assert!([start].iter().chain(route).zip(route).all(|(&from, &to)| model.touches(from, to)));
            }
        }
    }

    #[test]
    fn goals_handicapped_by_their_costs_lead_to_the_cheapest_to_enter(mut costs in costs(), goals in [0..10_usize, 10..20]) {
        goals.iter().for_each(|&goal| costs[goal] = costs[goal].max(1));
        for model in every_shape(4, 5) {
            let routes = routes(model, &costs, &format!("(costs * 0).put({goals:?}, 1) * costs"));
            for (start, route) in routes.iter().enumerate().filter(|(start, _)| !goals.contains(start)) {
                let to_first_goal = route.split_inclusive(|square| goals.contains(square)).next().unwrap_or_default();
                let cheapest = model.cheapest(&costs, &[(start, 0)]);
                prop_assert_eq!(price(to_first_goal, &costs), cheapest[goals[0]].min(cheapest[goals[1]]) % FAR);
            }
        }
    }

    #[test]
    fn a_region_is_all_that_can_be_reached((rows, columns) in sizes(), costs in costs()) {
        let open: Vec<i64> = costs.iter().map(|&cost| i64::from(cost == 1)).collect();
        for model in every_shape(rows, columns) {
            let (mut expected, mut label) = (vec![0; model.area()], 0);
            for start in 0..model.area() {
                if open[start] == 1 && expected[start] == 0 {
                    label += 1;
                    let steps = model.cheapest(&open, &[(start, 0)]);
                    (0..model.area()).filter(|&square| steps[square] < FAR).for_each(|square| expected[square] = label);
                }
            }
            let found: Vec<i64> = on_ground(model, &open, "costs.regions().to_array()");
            prop_assert_eq!(found, expected, "{:?}", model);
        }
    }
}

#[test]
fn every_way_of_going_down_a_field_avoids_a_dear_square() {
    let body = r#"let costs = parse_grid("111\n191\n151", "0123456789");
        let field = costs.distances([5], far(), costs);
        [field.step_down(3), field.downhill(3), field.route(3), field[3], field[5]]"#;
    assert_eq!(value_of("3, 3", body), json!([1, [1], [1, 5], 2, 0]));
}

#[test]
fn costs_too_great_to_add_up_are_out_of_reach() {
    let body =
        "let costs = grid([1, 999999998, 1, 9223372036854775807, 1]); costs.distances([0], far(), costs).to_array()";
    assert_eq!(value_of("1, 5", body), json!([0, FAR - 2, FAR - 1, FAR, FAR]));
}

#[test]
fn unusable_costs_are_explained() {
    for (costs, message) in [
        ("grid([1, 0, 1])", "square 1 costs 0"),
        ("grid([1, 1, -4])", "square 2 costs -4"),
        ("grid([1, 1])", "sizes differ"),
        ("3", "a grid of costs"),
    ] {
        assert_fault("1, 3", &format!("grid(1, 3, 1).distances([0], far(), {costs})"), message);
    }
}
