//! What a name after a dot means.

use crate::{answer_of, assert_answers, assert_fault, game};

#[test]
fn a_method_may_be_declared_for_any_type() {
    let types = ["int", "float", "bool", "char", "string", "array", "map", "\"Fn\"", "\"()\"", "\"range\"", "Grid"];
    let methods = types.iter().enumerate().map(|(number, name)| format!("fn {name}.sort_of() {{ {number} }}\n"));
    let values = r#"[1, 1.5, true, 'c', "s", [], #{}, || 1, (), 0..1, grid(1, 1, 0), 0..=1]"#;
    let code = methods.collect::<String>();
    let folder = game(&format!("{code} fn sort_of() {{ -1 }} fn answer() {{ {values}.map(|value| value.sort_of()) }}"));
    assert_eq!(answer_of(&folder), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -1]");
}

#[test]
fn typed_methods_work_like_any_other() {
    assert_answers(&[
        ("fn int.double() { this * 2 } fn answer() { let x = 2; x.double() }", "4"),
        (
            r#"fn "int".add(n) { this += n; } private fn int.add() { this += 1; } fn answer() { let x = 2; x.add(3); x.add(); x }"#,
            "6",
        ),
        (
            "const int = 3; fn array() { 4 } fn int.f() { int } fn array.f() { array() } fn answer() { [1.f(), [].f()] }",
            "[3, 4]",
        ),
        (
            "const A = [4]; const M = #{ a: 5 }; fn array.f() { this[0] } fn map.f() { this.a } fn answer() { [A.f(), M.f()] }",
            "[4, 5]",
        ),
        ("const A = [4]; fn array.f() { 1 } fn List.f() { 2 } fn answer() { [[4].f(), A.f()] }", "[1, 2]"),
        (r#"fn int.len() { 1 } fn answer() { [5.len(), "abc".len(), len([])] }"#, "[1, 3, 0]"),
    ]);
}

#[test]
fn a_typed_method_reaches_the_files_that_import_its_own() {
    let folder = game(
        r#"import "a" as a; import "b"; fn string.f() { 0 } fn answer() { ["".f(), 1.f(), 1.5.f(), b_len()] } fn b_len() { [].len() }"#,
    );
    folder.write("t/a.rhai", r#"import "c" as c; fn int.f() { 1 } fn string.f() { -1 }"#);
    folder.write("t/b.rhai", "fn float.f() { 2 }").write("t/c.rhai", "fn array.len() { -1 }");
    assert_eq!(answer_of(&folder), "[0, 1, 2, 0]");
}

#[test]
fn a_method_gives_way_to_a_built_in_for_values_that_it_cannot_work_on() {
    let both = "fn answer() { let a = [1]; let m = #{ n: 1, items: [1] }; a.clear(); m.clear(); [a, m.n, m.items] }";
    assert_answers(&[
        (&format!("fn clear() {{ this.n = 0; }} {both}"), "[[], 0, [1]]"),
        (&format!("fn clear() {{ this.items.clear(); }} {both}"), "[[], 1, []]"),
        (&format!("fn clear() {{ this[\"n\"] = 0; }} {both}"), "[[], 0, [1]]"),
        (&format!("fn clear() {{ this.mixin(#{{ n: 0 }}); }} {both}"), "[[], 0, [1]]"),
        (&format!("fn clear() {{ this.reset(); }} fn reset() {{ this.n = 0; }} {both}"), "[[], 0, [1]]"),
        (r#"fn len() { this.items.len() * 10 } fn answer() { [#{ items: [1] }.len(), "ab".len()] }"#, "[10, 2]"),
        ("fn len() { this / 10 } fn answer() { [50.len(), [1].len()] }", "[5, 1]"),
        (
            "fn clear() { this.truncate(1); } fn answer() { let m = #{ a: [1, 2] }; m.a.clear(); let a = m.a; m.clear(); [a, m] }",
            "[[1], #{}]",
        ),
    ]);
}

#[test]
fn the_built_in_still_changes_what_is_stored() {
    let folder = game(
        r#"fn clear() { this.n = 0; } fn answer() {}
        command("empty", "").runs(|game| { game.me.bag = [1]; game.me.bag.clear(); game.me.clear(); say(`${game.me.bag} ${game.me.n}`); });"#,
    );
    assert_eq!(folder.run("./t", "empty\n").ok(), "[] 0\n");
}

#[test]
fn a_method_wins_over_a_built_in_where_it_can_work() {
    assert_answers(&[
        ("fn abs() { this * 100 } fn answer() { 2.abs() }", "200"),
        ("fn sum() { let n = 0; for x in this { n += 2 * x; } n } fn answer() { [1, 2].sum() }", "6"),
        (
            r#"fn len() { if type_of(this) == "map" { this.n } else { -1 } } fn answer() { [#{ n: 4 }.len(), [].len()] }"#,
            "[4, -1]",
        ),
        ("fn len() { this.items.map(|| this * 2)[0] } fn answer() { #{ items: [4] }.len() }", "8"),
    ]);
}

#[test]
fn a_function_that_ignores_this_is_a_method_only_if_nothing_else_is() {
    assert_answers(&[
        ("fn clear() { 1 } fn answer() { let a = [1]; a.clear(); [a, clear()] }", "[[], 1]"),
        ("fn two() { 2 } fn answer() { 1.two() }", "2"),
    ]);
}

#[test]
fn a_maps_own_function_comes_first() {
    assert_answers(&[
        ("fn area() { this.w } fn answer() { [#{ w: 1, area: || this.w + 1 }.area(), #{ w: 5 }.area()] }", "[2, 5]"),
        (
            r#"fn answer() { let k = 2; let m = #{ "f": || 1 }; m.g = || k; m["h"] = || 3; [m.f(), m.g(), m.h()] }"#,
            "[1, 2, 3]",
        ),
        (
            "fn add(n) { this.n -= n; } fn answer() { let k = 2; let m = #{ n: 1, add: |n| this.n += n * k }; m.add(3); m.n }",
            "7",
        ),
        ("fn answer() { let m = #{ len: |a, b| a + b }; m.len(1, 2) }", "3"),
        ("const RULES = #{ n: 2, times: |x| x * this.n }; fn answer() { RULES.times(4) }", "8"),
    ]);
}

#[test]
fn a_fault_in_a_chosen_method_shows_its_line_and_its_caller() {
    let folder = game("fn len() {\n this.missing }\nfn answer() {\n #{}.len() }");
    assert_fault(&folder, "t/game.rhai:3: this map has no `missing`.");
    assert_fault(&folder, "called from ./t/game.rhai:5");
}
