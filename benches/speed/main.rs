//! Times the release binary from outside. `cargo bench` runs everything, and `cargo bench -- NAME` one part.

mod autosave;
mod beside;
mod boards;
mod elite;
mod empire;
mod galaxy;
mod loading;
mod measure;
mod ocean;
mod serve;
mod tenfold;
mod universe;
mod world;

const PARTS: [(&str, fn()); 12] = [
    ("autosave", autosave::run),
    ("beside", beside::run),
    ("boards", boards::run),
    ("elite", elite::run),
    ("empire", empire::run),
    ("galaxy", galaxy::run),
    ("loading", loading::run),
    ("ocean", ocean::run),
    ("serve", serve::run),
    ("tenfold", tenfold::run),
    ("universe", universe::run),
    ("world", world::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in PARTS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        println!("{name}");
        run();
    }
}
