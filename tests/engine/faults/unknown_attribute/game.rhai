game(#{ name: "tiny" });
kind("ship", #{ fuel: 0 });
command("launch", "Launch").runs(|game| game.create("ship", #{}).feul);
