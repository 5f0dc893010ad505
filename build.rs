//! Scripts, themes and mods are built into the binary, so a change to one must rebuild it.

fn main() {
    for folder in ["scripts", "themes", "templates", "mods"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
