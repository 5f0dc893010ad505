game(#{ name: "tiny" });
const SHIP = #{ fuel: 3 };
command("fly", "Fly");

fn fly(game) {
    let ship = SHIP;
    ship.fuel -= 1;
}
