use crate::common::Folder;
use crate::{assert_has, shop};

const IMPORT: &str = "import \"rules/prices\" as prices;\n";

#[test]
fn each_test_gets_a_fresh_seeded_game() {
    let spend = "(game) { assert_eq(game.me.cash, 10); assert_eq(game.seed, 1); game.me.cash = 0; }";
    let tests =
        format!("{IMPORT}fn test_total() {{ assert(prices::total(3) == 30); }}\nfn test_a{spend}\nfn test_b{spend}\n");
    let out = shop("").write("shop/tests/prices.rhai", tests).run("test shop", "").ok();
    assert_has(&out, &["ok      shop/tests/prices.rhai: test_total\n", "3 passed, 0 failed"]);
}

#[test]
fn failures_have_their_file_and_line() {
    let tests = "fn test_equal() { assert_eq(prices::total(2), 21); }\n\
                 fn test_plain() { assert(false); }\n\
                 fn test_told() { assert(1 > 2, \"sums\"); }\n\
                 fn test_refused() { refuse(\"No.\"); }\n\
                 fn test_greedy(a, b) {}\n\
                 fn test_frozen() { assert_eq(prices::HATS, #{ price: 10 }); assert_eq(1, 1.0); }\n";
    let ran = shop("").write("shop/tests/prices.rhai", format!("{IMPORT}{tests}")).run("test shop", "");
    assert_eq!(ran.status, 1);
    let expected = [
        "\nshop/tests/prices.rhai:2: expected 21, but found 20.",
        "prices.rhai:3: the assertion failed.",
        "prices.rhai:4: the assertion failed: sums",
        "prices.rhai:5: it was stopped: No.",
        "`test_greedy` must take (game)",
        "1 passed, 5 failed",
    ];
    assert_has(&ran.out, &expected);
}

#[test]
fn a_broken_file_fails_alone_and_other_scripts_are_no_tests() {
    let folder = shop("");
    folder
        .write("shop/tests/broken.rhai", "fn test_it() {\n    let = 1;\n}")
        .write("shop/tests/ai.rhai", "fn play(view) {}");
    folder.write("shop/tests/aid.rhai", "fn two() { 2 }");
    folder.write(
        "shop/tests/good.rhai",
        "// --tax 2\nimport \"tests/aid\" as aid;\nfn test_it(game) { assert_eq(game.options.tax, aid::two()); }",
    );
    let ran = folder.run("test shop", "");
    assert_has(&ran.out, &["shop/tests/broken.rhai:2: syntax error", "1 passed, 1 failed"]);
    assert_has(&folder.run("test shop/tests/good.rhai", "").ok(), &["1 passed, 0 failed"]);
}

#[test]
fn a_mods_tests_reach_its_files_and_the_games() {
    let folder = shop("");
    folder.write("levy/mod.rhai", "import \"rates\";").write("levy/rates.rhai", "const RATE = 2;");
    let test = "import \"rates\" as rates;\nfn test_it() { assert_eq(prices::total(rates::RATE), 20); }";
    folder.write("levy/tests/rates.rhai", format!("// satrap ../../shop\n{IMPORT}{test}"));
    assert_has(&folder.run("test levy", "").ok(), &["1 passed, 0 failed"]);
}

#[test]
fn a_mod_for_a_built_in_game_needs_no_header() {
    let folder = Folder::new();
    folder.write("rich/mod.rhai", r#"mod(#{ name: "rich", game: "elite" }); on("setup", |game| game.me.cash = 7);"#);
    folder.write("rich/tests/cash.rhai", "fn test_it(game) { assert_eq(game.me.cash, 7); }");
    folder.write("rich/tests/cash.txt", "eval game.me.cash\n");
    assert_has(&folder.run("test rich --update", "").ok(), &["2 passed, 0 failed"]);
    assert!(folder.read("rich/tests/cash.out").ends_with("\n7\n"));
}

#[test]
fn a_game_keeps_its_own_assert() {
    let folder = shop("fn assert(text) { say(text) }\ncommand(\"go\", \"\").runs(|game| assert(\"Mine.\"));");
    assert_eq!(folder.run("./shop", "go\n").ok(), "Mine.\n");
}

#[test]
fn a_bots_paths_start_from_its_transcript() {
    let folder = shop("");
    let bot = "while read -r line; do echo '{\"end\": true}'; done\n";
    folder.write("shop/bots/idle.sh", bot).write("shop/tests/beside.sh", bot);
    for (name, path) in [("far", "../bots/idle.sh"), ("near", "beside.sh")] {
        folder.write(
            &format!("shop/tests/{name}.txt"),
            format!("# --seats 'human,cmd:sh {path}'\npass\neval game.round\n"),
        );
    }
    folder.run("test shop --update", "").ok();
    assert_eq!(folder.read("shop/tests/far.out"), folder.read("shop/tests/near.out"));
    assert!(!folder.read("shop/tests/far.out").contains("forfeit"));
}
