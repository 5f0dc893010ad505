game(#{ name: "tiny", seats: 4 });
const THEME = theme();
