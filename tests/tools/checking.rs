use crate::common::{Folder, Ran};
use crate::{assert_has, shop};

const CHECK: &str = "check shop --commands 5";

fn check_unreached(code: &str) -> Ran {
    shop(&format!("fn rare(game, thing) {{\n{code}\n}}")).run(CHECK, "")
}

#[test]
fn wrong_names_are_found_where_play_never_goes() {
    let cases = [
        (r#"game.all("hta");"#, "there is no kind `hta`. Did you mean `hat`?"),
        (r#"thing.numbered("cap", 0, 1);"#, "there is no kind `cap`."),
        (r#"game.create("hat", #{ owner: 0, sise: 1 });"#, "a hat has no attribute `sise`."),
        (r#"for hat in game.all("hat").above("size", 1) { hat.price = 1; }"#, "a hat has no attribute `price`."),
        (r#"let hat = game.owned("hat", 0).first(); say(`${hat.cash}`);"#, "a hat has no attribute `cash`."),
        (r#"thing.having("flaws", 1);"#, "no kind has an attribute `flaws`."),
        ("thing.sizes > 1", "no kind, theme, store or map has a property `sizes`. Did you mean `size`?"),
        ("game.me.cahs", "no kind, theme, store or map has a property `cahs`."),
        ("game.flor[0]", "the game has no property or layer `flor`."),
        ("game.options.taxes", "there is no option `taxes`."),
        (r#"emit("sodl", [game, thing]);"#, "there is no event `sodl`."),
        ("theme().hats.pegs", "no theme has `pegs` here."),
        ("prices::HATS.prize", "no theme has `prize` here. Did you mean `price`?"),
        ("for rack in theme().racks { rack.price; }", "no theme has `price` here."),
    ];
    let lines: Vec<String> = cases.iter().map(|(code, _)| format!("if thing == 1 {{ {code} }}")).collect();
    let ran = check_unreached(&lines.join("\n"));
    assert_eq!(ran.status, 1);
    for (index, (_, message)) in cases.iter().enumerate() {
        assert_has(&ran.err, &[&format!("shop/game.rhai:{}: {message}", 15 + index)]);
    }
    assert_eq!(ran.err.matches("game.rhai").count(), cases.len(), "{}", ran.err);
}

#[test]
fn such_a_game_still_loads() {
    assert_eq!(shop("fn rare(game) { game.all(\"cap\") }").run("./shop", "eval 1\n").ok(), "1\n");
}

#[test]
fn names_that_may_be_right_pass() {
    let code = r#"
        try { game.all("cap"); } catch {}
        if "extra" in theme().hats { theme().hats.extra; }
        let hat = game.all("hat").first();
        if hat == () { hat = #{ brim: 1 }; }
        hat.brim;
        let rack = theme().racks[0];
        [#{ brim: 2 }].map(|rack| rack.brim);
        for rack in if thing { [hat] } else { [] } { rack.brim; }
        game.all("hat" + thing);
        thing[`${hat}_lost`] = 1;
        thing.hats_lost + thing.len;
        thing.set("anything", 1);
        let game = #{ brim: 3 };
        game.brim"#;
    assert_has(&check_unreached(code).ok(), &["no faults"]);
}

#[test]
fn a_key_of_any_theme_passes_and_a_strange_property_only_warns() {
    let folder = shop("fn rare(thing) { theme().hats.feather + thing.xylophone }");
    let ran = folder.write("shop/themes/fancy.rhai", "extends(\"plain\"); #{ hats: #{ feather: 1 } }").run(CHECK, "");
    assert_eq!((ran.status, ran.err.matches("warning: ").count()), (0, 1), "{}", ran.err);
    assert_has(&ran.err, &["`xylophone`"]);
}

#[test]
fn files_that_nothing_imports_are_named() {
    let folder = shop("");
    folder
        .write("shop/rules/old.rhai", "")
        .write("shop/tests/prices.rhai", "")
        .write("shop/bot.rhai", "fn play(view) {}");
    folder.write("shop/venv/pyvenv.cfg", "").write("shop/venv/theirs.rhai", "");
    folder.write("levy/mod.rhai", "").write("levy/theme.rhai", "#{}").write("levy/spare.rhai", "");
    let ran = folder.write("levy/rules/prices.rhai", "").run(&format!("{CHECK} --mod levy"), "");
    assert_eq!((ran.status, ran.err.lines().count()), (0, 3), "{}", ran.err);
    assert_has(&ran.err, &["levy/rules/prices.rhai does nothing"]);
    assert_has(&ran.err, &["nothing imports shop/rules/old.rhai", "import \"rules/old\";", "levy/spare.rhai"]);
}

#[test]
fn the_shipped_games_raise_no_alarm() {
    let modded = ["empire --mod artillery --mod hills --mod veterans", "elite --mod frontier"];
    let themed = ["universe --theme 002_001", "universe --theme 003_100"];
    for game in ["galaxy", "ocean", "universe"].into_iter().chain(modded).chain(themed) {
        assert_has(&Folder::new().run(&format!("check {game} --commands 0"), "").ok(), &["no faults"]);
    }
}
