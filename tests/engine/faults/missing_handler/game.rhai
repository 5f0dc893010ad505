game(#{ name: "tiny" });
command("dig", "Dig").arg("days", count());
