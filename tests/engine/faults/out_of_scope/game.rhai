game(#{ name: "tiny" });
fn total(prices) {
    for price in prices { let taxed = 2 * price; }
    taxed
}
