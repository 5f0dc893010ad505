game(#{ name: "tiny" });
fn double(n) { 2 * n }

fn four() { 2.double() }
