game(#{ name: "tiny" });
on("status", |view| #{ cash: 5 });
