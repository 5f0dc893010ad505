extends("plain");
#{ lots: [#{ name: "Urn" }] }
