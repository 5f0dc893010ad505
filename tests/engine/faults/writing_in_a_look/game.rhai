game(#{ name: "tiny" });
command("peek", "Peek").class("look").runs(|view| view.me.looks = 1);
