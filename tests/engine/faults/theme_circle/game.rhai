game(#{ name: "tiny", default_theme: "plain" });
