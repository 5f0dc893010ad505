// Merged over whichever Empire theme is in use. The game then builds, moves and draws the new piece.
#{
    pieces: #{
        artillery: #{
            code: 9, letter: "G", title: "gun", travels: "land", speed: 1, hits: 1, damage: 1, cost: 15,
            move_order: 6, prominence: 2,
        },
    },
}
