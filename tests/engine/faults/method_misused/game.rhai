game(#{ name: "tiny" });
fn int.double() { this * 2 }
fn four() { double(2) }
fn six() { 2.double(3) }
