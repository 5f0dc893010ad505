game(#{ name: "tiny" });
on("setup", |game| game.over());
on("round_end", |game| end_turn());
