//! The manual's examples run, and its generated pages are current.

use crate::common::{Folder, project};

fn page(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

/// The contents of each fenced block in this language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).map(str::to_owned).collect()
}

#[test]
fn the_reference_is_current() {
    let cure = "is stale: write it again with `satrap reference`";
    assert!(Folder::new().run("reference", "").ok() == page("docs/api.md"), "docs/api.md {cure}");
    assert!(
        Folder::new().run("reference --definitions", "").ok() == page("docs/satrap.d.rhai"),
        "docs/satrap.d.rhai {cure} --definitions"
    );
}

/// The small game that the reference's examples take for granted.
const BACKDROP: &str = r#"
game(#{ name: "sample", seats: [2, 2], players: ["human", "human"], default_theme: "plain" });
kind("unit", #{ hits: 1 });
layer("ground", "fogged");
command("rest", "Rest").arg("turns", count()).runs(|game, turns| ());
on("setup", |game| { game.set_size(5, 5); game.ground[7] = 1; game.create("unit", #{ owner: 0, place: 18 }); });
"#;

#[test]
fn every_example_in_the_reference_runs() {
    let examples = blocks(&page("docs/api.md"), "rhai");
    assert!(examples.len() > 15);
    for example in examples {
        let folder = Folder::new();
        folder.write("sample/themes/plain.rhai", r#"#{ goods: [#{ name: "Salt", price: 4 }] }"#);
        let ran = if example.starts_with("// In a command") {
            folder
                .write("sample/game.rhai", format!("{BACKDROP}command(\"demo\", \"\");\nfn demo(game) {{\n{example}}}"))
                .run("./sample", "demo\n")
        } else {
            folder.write("sample/game.rhai", format!("{BACKDROP}{example}")).run("check sample --commands 30", "")
        };
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{example}");
    }
}

/// Whether `shown` is what was `printed`, where a line of three dots stands for any lines.
fn is_excerpt(shown: &str, printed: &str) -> bool {
    let Some((first, rest)) =
        format!("\n{shown}").split_once("\n...\n").map(|(first, rest)| (format!("{first}\n"), rest.to_owned()))
    else {
        return shown == printed;
    };
    let Some(printed) = printed.strip_prefix(&first[1..]) else { return false };
    let mut line_starts = [0].into_iter().chain(printed.match_indices('\n').map(|(index, _)| index + 1));
    line_starts.any(|start| is_excerpt(&rest, &printed[start..]))
}

/// Follows a page as a reader would. A `rhai` block that starts with `// FILE` is added to that file, and a
/// `console` block is a `$ satrap` line with what it prints; commands are read off the prompts in that.
fn follow(name: &str) -> usize {
    let (folder, page) = (Folder::new(), page(name));
    let mut checked = 0;
    for block in page.split("```").skip(1).step_by(2) {
        if let Some((file, code)) = block.strip_prefix("rhai\n// ").and_then(|block| block.split_once('\n')) {
            folder.write(file, std::fs::read_to_string(folder.path(file)).unwrap_or_default() + code);
        } else if let Some((arguments, shown)) =
            block.strip_prefix("console\n$ satrap ").and_then(|block| block.split_once('\n'))
        {
            let is_prompt = |prompt: &str| prompt.chars().all(|letter| letter.is_ascii_alphanumeric());
            let typed: String = shown
                .lines()
                .filter_map(|line| line.split_once("> ").filter(|(prompt, _)| is_prompt(prompt)))
                .map(|(_, line)| format!("{line}\n"))
                .collect();
            let ran =
                folder.run(&if typed.is_empty() { arguments.to_owned() } else { format!("{arguments} --echo") }, typed);
            let printed = ran.out + ran.err.as_str();
            assert!(is_excerpt(shown, &printed), "in {name}, `satrap {arguments}` prints:\n{printed}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn the_readme_and_the_manual_show_what_really_happens() {
    assert!(follow("README.md") > 0 && follow("docs/tutorial.md") > 0);
    for entry in std::fs::read_dir(project("docs")).unwrap() {
        let name = format!("docs/{}", entry.unwrap().file_name().display());
        if name.ends_with(".md") && name != "docs/tutorial.md" {
            assert_eq!(
                follow(&name),
                page(&name).matches("```console").count(),
                "{name} has a session that is not run"
            );
        }
    }
}
