//! The eleven standing orders, the waking rules, and cities' orders.

use crate::scene::play;

#[test]
fn awake_and_sentry_pieces_stay_put() {
    assert_eq!(play("put army 0 0302; end 3").state(1), "0302 awake");
    assert_eq!(play("put army 0 0302; order 1 sentry; end 3").state(1), "0302 sentry");
    assert_eq!(play("put fighter 0 0202; order 1 sentry; end 3").state(1), "0202 sentry");
}

#[test]
fn a_heading_lasts_while_it_is_harmless_and_is_then_kept() {
    assert_eq!(play("put patrol 0 0405; order 1 s; end 3").state(1), "0805 heading s");
    assert_eq!(play("put fighter 0 0205; order 1 w; end").state(1), "0202 awake");
}

#[test]
fn a_journey_takes_a_shortest_route_and_ends_on_arrival() {
    assert_eq!(play("put destroyer 0 0103; order 1 goto 0807; end 3").piece(1)["order"], "goto 0807");
    assert_eq!(play("put destroyer 0 0104; order 1 goto 0806; end 4").state(1), "0806 awake");
}

#[test]
fn a_random_walk_moves_and_does_no_harm() {
    assert_ne!(play("put army 0 0302; order 1 random; end").piece(1)["square"], "0302");
    assert_eq!(play("put patrol 0 0405; order 1 random; end 30").pieces.len(), 1);
}

#[test]
fn groping_heads_for_the_unexplored() {
    // All of the map is known but its bottom right corner.
    let known = "eval for square in [33, 36, 63, 26] { game.reveal(0, square, 3) }";
    let scene = play(&format!("{known}; put patrol 0 0405; order 1 grope; end"));
    assert_eq!(scene.glyph(7, 7), '.');
    assert_eq!(play(&format!("{known}; put patrol 0 0405")).glyph(7, 7), ' ');
}

#[test]
fn an_attacking_army_wakes_beside_its_target_and_does_not_strike() {
    let scene = play("chart; put army 0 0202; order 1 attack; end 9");
    assert!(["0501 awake", "0502 awake"].contains(&scene.state(1).as_str()));
    assert_eq!(scene.cities.len(), 1);
}

#[test]
fn an_army_waits_for_a_transport_and_the_transport_for_a_full_load() {
    let waiting = "put army 0 0302; order 1 transport; end 2";
    assert_eq!(play(waiting).state(1), "0302 transport");
    let scene = play(&format!("{waiting}; put transport 0 0403; order 2 fill; end"));
    assert_eq!((scene.state(1), scene.state(2)), ("0403 awake".into(), "0403 fill".into()));
    let loading: String = (2..=7).map(|army| format!("; put army 0 0202; order {army} transport")).collect();
    assert_eq!(play(&format!("put transport 0 0202; order 1 fill{loading}; end 2")).state(1), "0202 awake");
}

#[test]
fn a_fighter_lands_on_the_nearer_of_city_and_carrier_and_a_city_wins_ties() {
    assert_eq!(play("put fighter 0 0505; put carrier 0 0707; order 1 land; end").piece(1)["aboard"], 2);
    assert_eq!(play("put fighter 0 0404; put carrier 0 0606; order 1 land; end").state(1), "0202 awake");
    let stranded =
        play(r#"put fighter 0 0707; eval let f = game.numbered("piece", 0, 1);f.fuel = 3; order 1 land; end"#);
    assert_eq!(stranded.state(1), "0707 awake");
}

#[test]
fn a_ship_goes_for_repairs_and_wakes_when_whole() {
    let sent = "chart; put destroyer 0 0405; hurt 1 1; order 1 upgrade; end";
    assert_eq!(play(&format!("{sent} 4")).state(1), "0202 upgrade");
    let scene = play(&format!("{sent} 7"));
    assert_eq!((scene.state(1).as_str(), &scene.piece(1)["hits"]), ("0202 awake", &3.into()));
}

#[test]
fn orders_suit_only_some_pieces() {
    for (piece, order) in [
        ("army 0 0302", "fill"),
        ("army 0 0302", "land"),
        ("army 0 0302", "upgrade"),
        ("patrol 0 0405", "attack"),
        ("fighter 0 0405", "transport"),
    ] {
        assert!(play(&format!("put {piece}; order 1 {order}")).was_refused(), "{piece} {order}");
    }
}

#[test]
fn an_enemy_cancels_any_order_but_a_journey() {
    let scene = play("put patrol 0 0405; put patrol 0 0407; order 1 sentry; order 2 goto 0807; put patrol 1 0406; end");
    assert_eq!((scene.state(1), scene.state(2)), ("0405 awake".into(), "0407 goto 0807".into()));
}

#[test]
fn a_fighter_wakes_with_two_units_of_fuel_to_spare() {
    let with_fuel = |fuel| {
        play(&format!(
            r#"put fighter 0 0205; eval let f = game.numbered("piece", 0, 1);f.fuel = {fuel}; order 1 sentry; end"#
        ))
    };
    assert_eq!(with_fuel(6).state(1), "0205 sentry");
    assert_eq!(with_fuel(5).state(1), "0205 awake");
}

#[test]
fn a_blocked_and_damaged_ship_is_still_asked_about() {
    assert!(play("put destroyer 0 0403; hurt 1 1; end; order 1 w; move").said("Destroyer 1 at 0403: moves 1"));
}

#[test]
fn an_army_in_open_sea_is_not_asked_about() {
    let scene = play("put transport 0 0303; put army 0 0302; step 2 e; step 1 se; step 1 e; end; order 1 sentry; move");
    assert_eq!(scene.last()["status"]["round"], 2);
}

#[test]
fn a_city_orders_pieces_that_start_there_but_not_those_passing_through() {
    assert_eq!(play("rally 0202 army s; build army; end 7").state(1), "0302 heading s");
    let scene = play("rally 0202 patrol random; put patrol 0 0303; order 1 nw; end");
    assert_eq!(scene.state(1), "0202 heading nw");
    assert!(play("rally 0202 army sentry").was_refused());
}
