#{
    toll: 12,
    tint: "mauve",
    goods: [
        #{ name: "Salt", price: 4 },
        #{ name: "Silk", prise: 40 },
    ],
}
