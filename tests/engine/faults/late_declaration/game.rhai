game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    command("other", "Other");
}
