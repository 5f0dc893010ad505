game(#{ name: "tiny" });
let turns = 0;
on("turn_end", |game| turns += 1);
