game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    game.me.cash = 5;
    say(`${game.me.csah}`);
}
