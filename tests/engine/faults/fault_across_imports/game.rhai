game(#{ name: "tiny" });
import "market" as market;
command("buy", "Buy");

fn buy(game) {
    market::charge(game, "five");
}
