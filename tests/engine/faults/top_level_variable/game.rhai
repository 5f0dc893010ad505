game(#{ name: "tiny" });
let cost = 5;

fn price() { cost }
