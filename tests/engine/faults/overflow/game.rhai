game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    let huge = 9223372036854775807;
    huge + game.seats;
}
