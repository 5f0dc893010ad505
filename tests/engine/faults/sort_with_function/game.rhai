game(#{ name: "tiny" });
command("try_it", "Try it");

fn try_it(game) {
    let prices = [3, 1];
    prices.sort(|a, b| a - b);
}
