game(#{ name: "tiny" });
import "rules/market" as market;
