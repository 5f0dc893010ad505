//! Production, movement, fights, cargo, fuel, repair, satellites and the end of the game.

use crate::common::table;
use crate::scene::{MAP, play, play_until, play_with};

#[test]
fn a_first_unit_takes_a_fifth_longer_than_the_rest() {
    for (product, first, next) in [
        ("army", 6, 5),
        ("fighter", 12, 10),
        ("patrol", 18, 15),
        ("d", 24, 20),
        ("sub", 24, 20),
        ("t", 36, 30),
        ("carrier", 36, 30),
        ("b", 48, 40),
    ] {
        let scene = play(&format!("build {product}; end {}; end; end {}; end", first - 1, next - 1));
        let counts: Vec<_> =
            scene.replies[1..].iter().map(|reply| reply["status"]["pieces"].as_i64().unwrap()).collect();
        assert_eq!(counts, [0, 1, 1, 2], "{product}");
    }
}

#[test]
fn changing_a_product_loses_work_but_repeating_it_does_not() {
    assert_eq!(play("build army; end 3; build army").cities[0]["due"], 6);
    assert_eq!(play("build army; end 3; build fighter; build army").cities[0]["due"], 9);
}

#[test]
fn one_citys_product_never_stalls_another() {
    let scene = play_until("build army; put army 0 0502; step 1 s battleship; end 6", |scene| scene.cities.len() == 2);
    assert_eq!((&scene.cities[1]["builds"], &scene.cities[1]["due"]), (&"battleship".into(), &48.into()));
    assert_eq!(scene.state(2), "0202 awake");
}

#[test]
fn travelling_leaves_the_same_world_as_stepping() {
    let travelled = play("put fighter 0 0203; travel 1 0304 0405 0505");
    let stepped = play("put fighter 0 0203; step 1 se; step 1 se; step 1 s");
    assert_eq!((&travelled.pieces[0]["moves"], &travelled.pieces[0]["fuel"]), (&5.into(), &29.into()));
    assert_eq!((travelled.pieces, travelled.map), (stepped.pieces, stepped.map));
}

#[test]
fn travel_leaves_its_prefixes_to_trace() {
    for prefix in ["tr", "tra"] {
        assert!(play(prefix).said("Recording each turn"), "{prefix}");
    }
}

#[test]
fn a_traveller_stops_when_its_steps_run_out_or_its_way_is_barred() {
    for (setting, route, end) in [
        ("put destroyer 0 0303", "0304 0305 0306", "0305"),
        ("put patrol 0 0404", "0403 0402 0401", "0403"),
        ("put patrol 0 0303; put transport 1 0306", "0304 0305 0306", "0305"),
        ("put fighter 0 0604", "0603 0602 0601", "0603"),
    ] {
        assert_eq!(play(&format!("{setting}; travel 1 {route}")).state(1), format!("{end} awake"), "{setting}");
    }
}

#[test]
fn a_broken_route_is_refused_whatever_lies_hidden_on_it() {
    for hidden in ["date", "put transport 1 0306"] {
        let scene = play(&format!("put patrol 0 0303; {hidden}; travel 1 0304 0305 0306 0808"));
        assert!(scene.was_refused() && scene.state(1) == "0303 awake", "{hidden}");
    }
    assert!(play("put army 0 0302; travel 1 0303").was_refused());
}

#[test]
fn fatal_steps_need_a_yes_and_declining_costs_nothing() {
    for (setting, step, fate) in [
        ("put army 0 0302", "step 1 e", "drowned"),
        ("put army 0 0302", "step 1 n", "destroyed by its own city"),
        ("put destroyer 0 0303", "step 1 w", "wrecked"),
        ("put destroyer 0 0603", "step 1 w", "wrecked"),
        ("put fighter 0 0603", "step 1 w", "shot down"),
        ("put army 0 0302; put transport 1 0303", "step 1 e", "drowned"),
    ] {
        let declined = play(&format!("{setting}; {step}"));
        assert!(declined.was_refused() && declined.said(fate), "{setting}");
        assert_eq!(declined.pieces, play(setting).pieces);
        assert!(play(&format!("{setting}; {step} yes")).pieces.is_empty(), "{setting}");
    }
}

#[test]
fn the_outer_ring_and_a_spent_piece_are_refused() {
    assert!(play("put fighter 0 0104; step 1 n yes").said("edge of the world"));
    assert!(play("put army 0 0302; step 1 s; step 1 s").was_refused());
}

#[test]
fn own_pieces_block_and_can_be_attacked_on_purpose() {
    assert!(play("put army 0 0302; put army 0 0402; step 1 s").was_refused());
    assert_eq!(play("put army 0 0302; put army 0 0402; step 1 s yes").pieces.len(), 1);
}

#[test]
fn a_winner_enters_the_square_and_counts_one_kill() {
    let scene = play_until("put patrol 0 0405; put transport 1 0406; step 1 e", |scene| !scene.pieces.is_empty());
    assert_eq!((scene.state(1).as_str(), &scene.piece(1)["moves"]), ("0406 awake", &3.into()));
    assert_eq!(scene.last()["status"]["kills"], "1:0");
}

#[test]
fn a_ship_that_beats_an_army_ashore_is_wrecked() {
    let scene = play("put battleship 0 0403; put army 1 0402; step 1 w yes");
    assert!(scene.pieces.is_empty() && scene.said("beat an enemy army") && scene.said("wrecked"));
}

#[test]
fn an_assault_spends_the_army_either_way() {
    for cities in [1, 2] {
        assert!(play_until("put army 0 0502; step 1 s", |scene| scene.cities.len() == cities).pieces.is_empty());
    }
}

#[test]
fn a_captured_city_kills_its_armies_and_hands_over_its_ships() {
    let setting = "put army 0 0308; put army 1 0208; put destroyer 1 0208; put fighter 1 0208; step 1 n";
    let scene = play_until(setting, |scene| scene.cities.len() == 2);
    assert_eq!(scene.pieces.iter().map(|piece| &piece["type"]).collect::<Vec<_>>(), ["destroyer", "fighter"]);
}

#[test]
fn cargo_boards_sails_and_lands_in_one_round() {
    let scene = play("put transport 0 0303; put army 0 0302; step 2 e; end; step 1 s; step 1 s; step 2 w");
    assert_eq!((scene.state(1), scene.state(2)), ("0503 awake".into(), "0502 awake".into()));
    assert_eq!((scene.glyph(3, 3), scene.glyph(5, 3), scene.glyph(5, 2)), ('.', 'T', 'A'));
}

#[test]
fn a_transport_holds_six_and_sinks_with_them() {
    let loading: String = (2..=8).map(|army| format!("; put army 0 0202; pass {army}")).collect();
    let scene = play(&format!("put transport 0 0202{loading}"));
    assert_eq!((&scene.piece(1)["cargo"], scene.piece(8)["aboard"].is_null()), (&6.into(), true));
    assert_eq!(play(&format!("put transport 0 0202{loading}; step 1 s yes")).pieces.len(), 1);
}

#[test]
fn an_army_boards_a_docked_transport_and_may_wait_in_its_city() {
    assert_eq!(play("put transport 0 0202; put army 0 0302; step 2 n").piece(2)["aboard"], 1);
    assert_eq!(play("put army 0 0202; pass 1; end 3").state(1), "0202 awake");
}

#[test]
fn an_army_aboard_cannot_fight_at_sea() {
    let scene = play("put transport 0 0303; put army 0 0302; step 2 e; end; put patrol 1 0304; step 2 e yes");
    assert!(scene.said("drowned") && scene.glyph(3, 4) == 'p');
}

#[test]
fn a_damaged_carrier_loses_the_latest_aboard() {
    let scene = play("put carrier 0 0405; put fighter 0 0404; put fighter 0 0406; step 3 w; step 2 e; hurt 1 1");
    assert_eq!((scene.pieces.len(), &scene.piece(3)["aboard"]), (2, &1.into()));
}

#[test]
fn damage_slows_ships_rounding_up() {
    for (ship, hits, steps) in [
        ("destroyer", 2, 2),
        ("destroyer", 1, 1),
        ("submarine", 1, 1),
        ("carrier", 5, 2),
        ("carrier", 4, 1),
        ("battleship", 6, 2),
        ("battleship", 5, 1),
    ] {
        assert_eq!(
            play(&format!("put {ship} 0 0405; hurt 1 {hits}; end")).piece(1)["moves"],
            steps,
            "{ship} at {hits}"
        );
    }
}

#[test]
fn a_ship_mends_only_in_whole_turns_in_port() {
    let arrived = "put battleship 0 0303; hurt 1 4; end; step 1 nw; end";
    assert_eq!(play(arrived).piece(1)["hits"], 4);
    assert_eq!(play(&format!("{arrived} 4")).piece(1)["hits"], 7);
    assert_eq!(play(&format!("{arrived} 20")).piece(1)["hits"], 10);
}

#[test]
fn fuel_lasts_thirty_two_steps_and_arriving_on_the_last_is_safe() {
    let there_and_back = "step 1 e; step 1 w; ".repeat(4);
    let three_turns = format!("{there_and_back}end; ").repeat(3);
    let almost = format!("put fighter 0 0203; {three_turns}{}step 1 s; ", "step 1 e; step 1 w; ".repeat(3));
    assert_eq!(play(&format!("{almost}date")).piece(1)["fuel"], 1);
    assert_eq!(play(&format!("{almost}step 1 nw")).piece(1)["fuel"], 32);
    assert!(play(&format!("{almost}step 1 e")).pieces.is_empty());
}

#[test]
fn landing_ends_the_turn_and_hovering_burns_fuel() {
    assert_eq!(play("put fighter 0 0203; step 1 w").piece(1)["moves"], 0);
    assert_eq!(play("put fighter 0 0405; end 5").piece(1)["fuel"], 27);
    assert_eq!(play("put fighter 0 0202; end 5").piece(1)["fuel"], 32);
}

#[test]
fn a_satellite_looks_about_for_fifty_rounds_and_blocks_nothing() {
    let scene = play("build satellite; end 59; end; build nothing; end 48; end");
    let counts: Vec<_> = scene.replies[1..].iter().map(|reply| reply["status"]["pieces"].as_i64().unwrap()).collect();
    assert_eq!(counts, [0, 1, 1, 1, 0]);
    assert!(scene.map.concat().matches(' ').count() < 40, "{:?}", scene.map);
    let under = play(r#"put army 0 0302; order 1 s; eval game.sky[42] = 2; eval game.sky[41] = 2; end"#);
    assert_eq!(under.state(1), "0402 heading s");
}

#[test]
fn enemies_stay_where_last_seen_and_say_how_long_ago() {
    let scene = play("put patrol 0 0405; put destroyer 1 0406; end; step 1 w; end 3; sightings; info 0406");
    assert_eq!(scene.glyph(4, 6), 'd');
    assert_eq!(table(&scene.replies[5], "sightings")[0]["seen_in_round"], 1);
    assert!(scene.said("an enemy destroyer, as seen in round 1"));
}

#[test]
fn the_last_city_and_army_decide_the_game() {
    let scene = play_until("put army 0 0308; step 1 n; end 5; end 2", |scene| scene.cities.len() == 2);
    assert!(scene.said("no city and no army left: you have won"));
    assert_eq!((&scene.replies[2]["status"]["round"], &scene.last()["status"]["round"]), (&1.into(), &3.into()));
}

#[test]
fn an_outnumbered_program_resigns_and_opens_its_map() {
    let six_cities = MAP.replace(".++.......\n", ".+O.......\n").replace('*', "O");
    let outnumbered = |armies: &str| {
        let input = format!("{armies}examine 0\nend\nexamine 0\n");
        let replies =
            crate::scene::folder(&six_cities).replies("empire --map map.txt --mod stagehand --seats human,idle", input);
        let [before, _, after] = &replies[replies.len() - 3..] else { unreachable!() };
        assert_eq!(before["result"], "refused");
        after["result"] == "ok"
    };
    assert!(!outnumbered(&"put army 0 0202\n".repeat(2)));
    assert!(outnumbered(&"put army 0 0202\n".repeat(3)));
}

#[test]
fn free_moves_pass_only_for_the_rival() {
    let scene = play_with(MAP, "--seed 1", "build army; put patrol 0 0405; order 1 e; free 10; give");
    assert_eq!((scene.state(1).as_str(), &scene.cities[0]["due"]), ("0405 heading e", &17.into()));
}

#[test]
fn the_city_handicap_runs_out_of_cities() {
    let scene = play("city; chart; city");
    assert!(scene.was_refused() && scene.glyph(6, 2) == 'X');
}

#[test]
fn odds_are_exact() {
    let scene = play("odds");
    let odds = |attacker: &str, defender: &str| {
        table(scene.last(), "odds")
            .iter()
            .find(|row| row["attacker"] == attacker && row["defender"] == defender)
            .unwrap()["percent"]
            .clone()
    };
    assert_eq!(
        [odds("A", "F"), odds("S", "D"), odds("D", "B"), odds("B", "D"), odds("C", "S")],
        [50.0, 75.0, 0.586, 99.414, 68.75]
    );
}
