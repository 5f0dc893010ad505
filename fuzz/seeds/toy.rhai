game(#{ name: "toy", seats: [2, 2], players: ["human", "human"] });
kind("box", #{ weight: 1, label: "" });
layer("ground", "fogged");
command("buy", "Buy").arg("amount", count().or_else(1));
command("end", "End").runs(|game| { game.tell(1 - game.seat, "Go"); game.end_turn(); });
on("setup", |game| { game.set_size(2, 3); game.ground = game.dice.grid(2, 3, 0, 9); });
fn price() { 3 }
fn buy(game, amount) {
    let outer = game.create("box", #{ owner: game.seat, place: amount % 6, weight: amount * price() });
    let inner = game.create("box", #{ label: "inner" });
    inner.container = outer;
    game.me.boxes = game.at("box", outer.place).column("weight").to_array();
    game.reveal(game.seat, outer.place, 1);
}
