game(#{ name: "tiny" });
let price = ;
