game(#{ name: "tiny" });
on("end_round", |game| ());
