// A game that declares no pages, and counts what it is told.
game(#{ name: "counter", title: "Count together", seats: [1, 9], drop_in: true });

on("setup", |game| game.common.total = 0);
on("status", |view| [["total", view.common.total]]);

command("add", "Count some").arg("amount", count().or_else(1)).runs(|game, amount| {
    if amount > 9 { refuse("That is too many at once."); }
    game.common.total += amount;
});
command("shout", "Say something").arg("words", text()).runs(|game, words| say(words));
command("zero", "Start again").runs(|game| if confirm("Really start again?") { game.common.total = 0; });
