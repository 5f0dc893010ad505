game(#{ name: "tiny" });
import "market" as market;

fn cost() { market::prise(1) + market::margin() + markt::price(1) }
