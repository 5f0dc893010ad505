use crate::common::Folder;
use crate::{assert_has, shop};

const DOCUMENTED: &str = r#"
// A shelf of the shop.
kind("shelf", #{
    // In hands.
    width: 2,
    full: false, // Whether more fits.
    dust: 0,
});
// 0 is bare, and
// 1 is carpet.
layer("rugs", "public");
/// A thief came.
event("robbed", "game, loss");
// Store game.hidden.alarm: whether
// it rings.

/// Seam: what a theft costs.
fn loss(game) { game.common.takings }
// The most hats.
const MOST = 9;
private fn secret() {}
"#;

#[test]
fn a_games_reference_has_its_declarations_and_their_comments() {
    let page = shop(DOCUMENTED).run("reference shop", "").ok();
    let expected = [
        "- `game::loss(game)`\\\n  what a theft costs.\n",
        "- `robbed(game, loss)`\\\n  A thief came.\n- `sold(game, hat)`\n",
        "- `flaw: 3`, seen by nobody\n",
        "A shelf of the shop. Seen by its owner.",
        "- `dust: 0`\n- `full: false`\\\n  Whether more fits.\n- `width: 2`\\\n  In hands.\n",
        "- `rugs`, public\\\n  0 is bare, and 1 is carpet.\n",
        "- `game.common.takings`\n- `game.hidden.alarm`\\\n  whether it rings.\n",
        "- `MOST = 9`\\\n  The most hats.\n",
        "### `rules/prices`\n\n- `HATS = theme().hats`\n- `each()`\n- `total(count)`\n",
    ];
    assert_has(&page, &expected);
    let places: Vec<_> = expected.iter().map(|part| page.find(part)).collect();
    assert!(places.is_sorted() && !page.contains("secret") && !page.contains("launch"), "{page}");
}

#[test]
fn a_mods_files_and_attributes_are_listed_with_the_games() {
    let folder = Folder::new();
    folder.write("levy/mod.rhai", "// Taxes.\n\nadd_attributes(\"city\", #{\n// Owed.\ndue: 0 });\nfn rate() { 1 }");
    let page = folder.run("reference empire --mod levy", "").ok();
    let of_game =
        ["### `rules/combat`", "`assault(", "`piece_lost(", "`rounds_left: 0`", "`ground`", "`pieces.*.speed`"];
    assert_has(&page, &of_game);
    assert_has(&page, &["- `due: 0`\\\n  Owed.", "### `levy/mod`\n\nTaxes.\n\n- `rate()`"]);
}

#[test]
fn a_mod_goes_by_its_own_name_and_shows_its_share_of_the_theme() {
    let levy = r#"mod(#{ name: "tithe" }); theme_shape(#{ rate: int(0, 9).or_else(2) }); fn due() {}"#;
    let page = shop("").write("levy/mod.rhai", levy).run("reference shop --mod levy", "").ok();
    assert_has(&page, &["### `tithe/mod`", "- `mods.tithe.rate`: a whole number from 0 to 9; `2` if left out"]);
}

#[test]
fn the_plain_reference_has_the_library() {
    assert_has(&Folder::new().run("reference", "").ok(), &["### `lib/lists`", "- `tally(texts)`\\\n  A map from"]);
}
