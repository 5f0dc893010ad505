game(#{ name: "tiny" });
const NAME = “Lave”;
