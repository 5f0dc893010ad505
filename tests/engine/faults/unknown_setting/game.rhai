game(#{ name: "tiny", seat: [1, 2] });
