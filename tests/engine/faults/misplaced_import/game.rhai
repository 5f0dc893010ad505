game(#{ name: "tiny" });
fn cost() { import "market" as market; }
export prices;
