game(#{ name: "tiny" });
on("turn_strat", |game| ());
command("dig", "Dig").arg("days", count());

fn dig(game) {
    sya("Digging.");
    say(dyas);
    game.end_turn(1, 2);
}
