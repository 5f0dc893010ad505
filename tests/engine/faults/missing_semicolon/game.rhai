game(#{ name: "tiny" })
kind("unit", #{});
