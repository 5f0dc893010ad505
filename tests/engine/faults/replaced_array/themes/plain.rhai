#{ lots: [#{ name: "Vase", worth: 3 }] }
