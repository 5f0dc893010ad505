game(#{ name: "tiny" });
on("score", |game| 1);
