game(#{ name: "tiny" });
import "a" as a;
