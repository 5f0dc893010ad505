game(#{ name: "tiny" });
kind("ship", #{ fuel: 0 });
command("fly", "Fly").runs(|game| game.all("ship").first().fuel);
