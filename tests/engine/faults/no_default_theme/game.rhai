game(#{ name: "tiny" });
theme_shape(#{ toll: int() });
const TOLL = theme().toll;
