game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    game.me.pay("cash", 5);
}
