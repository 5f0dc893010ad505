game(#{ name: "tiny" });
const SHIP = #{ spawn: 3 };
