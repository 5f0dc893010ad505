game(#{ name: "tiny" });
command("wait", "Wait");

fn wait(game) {
    idle();
}

fn idle() {
    while true {}
}
