//! Scripts, themes, mods and web assets are built into the binary, so a change to one must rebuild it.

fn main() {
    for folder in ["scripts", "themes", "templates", "mods", "src/web/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
