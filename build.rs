//! Scripts and themes are built into the binary, so a change to one must rebuild it.

fn main() {
    for folder in ["scripts", "themes", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
