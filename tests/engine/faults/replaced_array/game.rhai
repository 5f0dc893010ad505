game(#{ name: "tiny", default_theme: "fancy" });
theme_shape(#{ lots: list_of(#{ name: text(), worth: int() }) });
