//! Entities that are made in bulk behave as those made one by one do.

use crate::toy;

const RULES: &str = r#"
kind("ant", #{ load: 0, caste: "", rank: 7 });
const ANTS = 100;
on("setup", |game| { game.set_size(10, 10); game.create("ant", #{ place: 3 }); });
command("bulk", "").runs(|game| {
    let loads = grid(1, ANTS, 1).sums_before();
    let castes = (loads % 2).labelled(["worker", "guard"]);
    game.create_many("ant", ANTS, #{ owner: 0, place: loads % 7, load: loads * loads * 1000000, caste: castes });
});
command("singly", "").runs(|game| for ant in 0..ANTS {
    let caste = ["worker", "guard"][ant % 2];
    game.create("ant", #{ owner: 0, place: ant % 7, load: ant * ant * 1000000, caste: caste });
});
command("meddle", "").runs(|game| {
    game.numbered("ant", 0, 40).destroy();
    let moved = game.numbered("ant", 0, 61);
    moved.place = 3;
    say(`${game.at("ant", 3).count()}`);
});
"#;

#[test]
fn a_batch_is_saved_changed_and_taken_back_as_its_entities_would_be() {
    for commands in ["MAKE", "MAKE\nmeddle\nMAKE", "MAKE\nundo\nMAKE\nmeddle\nundo"] {
        let [bulk, singly] = ["bulk", "singly"].map(|make| {
            let folder = toy(RULES);
            let said = folder.run("toy --seed 1", commands.replace("MAKE", make) + "\nsave s\n").ok();
            // The first ant, the fourteen whose row leaves 3 when divided by 7, and the one that was moved.
            assert_eq!(said.contains("16\n"), commands.contains("meddle"), "{said}");
            serde_json::from_str::<serde_json::Value>(&folder.read("s")).unwrap()["world"]["data"]["entities"].take()
        });
        assert!(bulk["ant"]["count"].as_u64() > Some(100));
        assert_eq!(bulk, singly);
    }
}

#[test]
fn an_array_of_columns_is_zipped_into_rows_as_far_as_the_shortest() {
    let folder = toy(r#"command("list", "").runs(|game| {
        table("offers", ["good", "price"], zipped([["tea", "jam", "oil"], grid([15, 40])]));
    });"#);
    assert_eq!(folder.run("toy", "list\n").ok(), "Good  Price\ntea      15\njam      40\n");
}

#[test]
fn columns_are_zipped_into_maps_and_shown_as_a_table() {
    let folder = toy(r#"command("list", "").runs(|game| {
        game.me.tea = 2;
        let goods = [#{ name: "tea" }, #{ name: "jam" }, #{ name: "oil" }];
        let held = game.me.get_each(goods.plucked("name"), 0);
        let offers = zipped(#{ good: goods, price: grid([15, 40]), held: held });
        tabulate("offers", [["good", "good.name"], ["price", "price", 10.0], ["held", "held"]], offers);
    });
    command("slip", "").runs(|game| tabulate("offers", [["price", "price", 0.0]], [#{ price: 1 }]));"#);
    assert_eq!(folder.run("toy", "list\n").ok(), "Good  Price  Held\ntea     1.5     2\njam     4.0     0\n");
    assert!(folder.run("toy", "slip\n").err.contains("is not a number that can be kept"));
}
