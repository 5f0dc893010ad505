//! Whatever text stands before a name, the name is found.

use crate::{assert_answers, assert_fault, game};

#[test]
fn a_name_is_linked_after_any_text() {
    let texts = [
        "\"é😀\";",
        "'é';\t\t",
        "/* é\n /* ü */ */",
        "1;\r\n\t",
        "// é\r",
        "`one\ntwo`;",
        "`\r\none\r\n ${N} é`;",
        "`\rone`;",
        r"`\${N} \${N} \$`;",
        "`${`${N}`}${#{ a: N }.a}\"\n`;",
        "#\"a \"\n b\"#;",
        "\"one \\\n two\";",
        "1.5e3; 1.abs(); 0x1F;",
    ];
    let codes = texts.map(|text| format!("const N = [7]; fn f(n) {{ n }} fn answer() {{ {text} f(N) }}"));
    assert_answers(&codes.each_ref().map(|code| (code.as_str(), "[7]")));
}

#[test]
fn a_continued_string_keeps_its_text_when_names_before_it_grow() {
    assert_answers(&[("fn f(s) { s }\nfn answer() { f(\"a\\\n                   é\\\"\") }", "a  é\"")]);
}

#[test]
fn no_line_moves() {
    let folder = game("import \"a\" as a; fn answer() { \"a\\\n b\"; a\n::\nf();\n 1 / a::ZERO }");
    assert_fault(folder.write("t/a.rhai", "const ZERO = 0; fn f() {}"), "t/game.rhai:6: Division by zero");
}

#[test]
fn text_that_breaks_off_is_a_syntax_error() {
    for code in [
        "fn f() { `${",
        "fn f() { \"a",
        "fn f() { ) ] }",
        "} }",
        "fn f() { /* a b",
        "/* a /* b */ c\n fn f() {}} */ }",
        "fn f() { `${1}",
        "fn",
    ] {
        assert_fault(&game(code), "syntax error");
    }
}
