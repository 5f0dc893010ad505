//! Names that cross from one file to another.

use crate::{answer_of, assert_fault, game};

#[test]
fn each_file_has_its_own_names() {
    let folder = game(
        r#"import "a" as a; const T = #{ n: 1 }; const BOTH = [T.n, a::T.n]; fn f() { 3 }
        fn answer() { let a = 9; [BOTH, f(), a::f(), [0].map(|n| a::f.call() + a), a::by_name()] }"#,
    );
    folder.write("t/a.rhai", r#"const T = #{ n: 2 }; fn f() { 4 } fn by_name() { Fn("f").call() }"#);
    assert_eq!(answer_of(&folder), "[[1, 2], 3, 4, [13], 4]");
}

#[test]
fn exports_offer_variables_and_second_names() {
    let folder = game(r#"import "a" as a; fn answer() { [a::A, a::B, a::ALSO_B, a::list, a::total, a::old] }"#);
    folder.write(
        "t/a.rhai",
        "export const A = [1]; const B = 2; export B as ALSO_B; export B;
        export let list = []; list.push(3); let n = 3; export n as total; n += 1;
        export let old = 5; let old = 6;",
    );
    assert_eq!(answer_of(&folder), "[[1], 2, 2, [3], 4, 5]");
}

#[test]
fn a_variable_that_is_not_exported_stays_in_its_file() {
    let folder = game(r#"import "a" as a; fn answer() { a::n }"#);
    assert_fault(folder.write("t/a.rhai", "let n = 1;"), "`a` defines no `n`.");
}

#[test]
fn a_private_function_is_its_own_files_in_every_spelling() {
    let code = r#"private fn f() { 1 } fn g() { [f(), global::f(), f.call(), Fn("f").call()] }"#;
    assert_eq!(answer_of(game(r#"import "a" as a; fn answer() { a::g() }"#).write("t/a.rhai", code)), "[1, 1, 1, 1]");
    assert_fault(game(r#"import "a" as a; fn answer() { a::f }"#).write("t/a.rhai", code), "`f` is private to `a`.");
}

#[test]
fn a_path_may_lead_through_another_files_imports() {
    let folder = game(r#"import "a" as a; fn answer() { [a::b::N, a::b::f()] }"#);
    folder.write("t/a.rhai", r#"import "b" as b;"#).write("t/b.rhai", "const N = 1; fn f() { 2 }");
    assert_eq!(answer_of(&folder), "[1, 2]");
}

#[test]
fn an_alias_means_the_last_import_above_it() {
    let folder = game(r#"import "a" as m; const FIRST = m::N; import "b" as m; fn answer() { [FIRST, m::N] }"#);
    folder.write("t/a.rhai", "const N = 1;").write("t/b.rhai", "const N = 2;");
    assert_eq!(answer_of(&folder), "[1, 2]");
}
