game(#{ name: "tiny", default_theme: "plain" });
theme_shape(#{ toll: int(0, 9), tint: color(), goods: list_of(#{ name: text(), price: count() }) });
