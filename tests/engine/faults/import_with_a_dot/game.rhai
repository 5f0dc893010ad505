game(#{ name: "tiny" });
import "market" as market;

fn price() {
    market.rate
}
