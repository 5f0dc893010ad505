//! Stations, queues, research and design under scheme 001.

use crate::Scenario;

fn simple() -> Scenario {
    Scenario::new("001")
}

#[test]
fn a_capital_makes_its_figures_in_a_turn() {
    // 100 + 2 gathered + 20 mined - 2 burnt - 2 used; 60 + 0.1 x 60 x (1 - 60/90); 5000 + 62/2 - 3 x 2.
    simple().then("end").expect(
        "[home.resources, home.population, us.money, us.research, us.engineering]",
        &[118.0, 62.0, 5025.0, 5.0, 8.0],
    );
}

#[test]
fn scarce_work_is_shared_after_the_power_plants() {
    // Of 28 work the plants take 10, which leaves half of the 36 that the rest want.
    simple().eval("home.population = 28.0;").then("end").expect("[us.research, us.engineering]", &[2.5, 4.0]);
}

#[test]
fn a_priority_is_staffed_first() {
    let scenario = simple().eval("home.population = 33.0;").then("priority 1 lab; end");
    scenario.expect("[us.research, us.engineering]", &[5.0, 4.0]);
}

#[test]
fn power_goes_to_habitats_mines_and_defences_before_the_lab() {
    let scenario = simple().then("switch 1 power_plant off; end");
    scenario.expect("[home.power, home.space, home.shield, us.research]", &[30.0, 90.0, 4.0, 0.0]);
}

#[test]
fn a_power_plant_runs_fully_staffed_or_not_at_all() {
    simple().eval("home.population = 9.0;").then("end").expect("[home.power]", &[30.0]);
}

#[test]
fn a_crowded_station_loses_a_tenth_of_the_excess_and_stores_overflow() {
    let scenario = simple().eval("home.population = 190.0; home.resources = 249.0;").then("end");
    scenario.expect("[home.population, home.resources]", &[180.0, 250.0]);
}

#[test]
fn a_blocked_item_is_skipped_and_absorbs_nothing() {
    let scenario = simple().eval("home.resources = 0.0; home.population = 90.0;");
    let scenario = scenario.then("build 1 settler; build 1 scout; end");
    scenario.expect("home.ship_queue.map(|entry| entry.left)", &[66.0, 14.0]);
}

#[test]
fn spare_points_pass_on_and_rushing_doubles_a_yard() {
    let scenario = simple().then("build 1 warehouse; build 1 lab; rush 1; end");
    scenario.expect("[home.storage, home.module_queue[0].left, us.money]", &[450.0, 20.0, 4925.0]);
}

#[test]
fn cancelling_returns_the_price() {
    simple().then("build 1 lab; end; cancel 1 1").expect("[home.resources]", &[118.0]);
}

#[test]
fn buying_is_limited_each_turn() {
    assert!(simple().then("buy 1 15; buy 1 6").refusal().contains("5 more this turn"));
}

#[test]
fn idle_research_is_banked_and_prerequisites_are_queued() {
    let techs = simple().then("end 15; research warp; end").value("[us.techs, us.research_queue, us.research]");
    assert_eq!(techs, r#"[["spaceflight", "fusion"], ["warp_fields"], 40.0]"#);
}

#[test]
fn a_new_weapon_replaces_the_old() {
    let scenario = simple().eval(r#"us.techs += ["plasma"]; us.engineering = 60.0;"#);
    let weapons = scenario.then("engineer plasma_battery; build 1 plasma_battery; end 8").value("home.weapons");
    assert_eq!(weapons, r#"["plasma_battery"]"#);
}

#[test]
fn a_design_based_on_another_pays_only_for_what_changed() {
    let parts = "reactor ion_drive tank laser scanner";
    let scenario = simple().then(&format!("design one {parts}; design two from frigate {parts}"));
    scenario.expect(r#"[5, 6].map(|number| game.numbered("design", 0, number).engineering)"#, &[30.0, 4.0]);
}

#[test]
fn illegal_designs_are_refused_with_the_reason() {
    for (parts, reason) in [
        ("reactor tank", "needs a drive"),
        ("reactor ion_drive tank laser laser", "at most 1 weapon"),
        ("reactor ion_drive tank laser screen plating landing_kit", "use 11 power"),
        ("reactor warp_drive tank", "needs Warp Fields"),
    ] {
        assert!(simple().then(&format!("design odd {parts}")).refusal().contains(reason), "{parts}");
    }
}

#[test]
fn a_race_must_balance_and_is_fixed_after_the_first_turn() {
    simple().then("race research 1.2 attack 0.6; end").expect("[us.research]", &[6.0]);
    assert!(simple().then("race research 1.2 attack 0.8").refusal().contains("come to 20%"));
    assert!(simple().then("race attack 1.6 growth 0.7 mining 0.7").refusal().contains("50% to 150%"));
    assert!(simple().then("end; race scholar").refusal().contains("before the first turn ends"));
}

#[test]
fn a_theme_can_add_a_cost_and_a_module_that_makes_it() {
    let entries = r#"
        costs: #{ art: #{ name: "Art" } },
        station_types: #{ studio: #{ rank: 9, makes: "art" } },
        station_modules: #{
            studio: #{ name: "Studio", type: "studio", tech: "spaceflight", value: 3, cost: #{ station: 10 } },
            warehouse: #{ cost: #{ art: 5 } },
        }"#;
    let scenario = Scenario::themed("001", entries).then("build 1 studio; build 1 warehouse; end 3");
    scenario.expect("[us.treasury.art, home.storage]", &[1.0, 450.0]);
}
