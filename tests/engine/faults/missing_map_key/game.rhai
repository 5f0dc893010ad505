game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    let ship = #{ fuel: 3 };
    say(`${ship.cargo}`);
}
