game(#{ name: "tiny" });
command("fill", "Fill").runs(|game| game.me.earn("water", 1));
command("rest", "Rest").runs(|game| game.end_turn());
command("pour", "Pour").runs(|game| 6 / (2 - (game.me.get("water") ?? 0)));
