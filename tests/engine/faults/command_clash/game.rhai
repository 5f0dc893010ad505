game(#{ name: "tiny" });
command("dig", "Dig").short("d").runs(|game| ());
command("drop", "Drop").short("d").runs(|game| ());
command("save", "Save").runs(|game| ());
