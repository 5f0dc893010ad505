// A theme is one map of names and numbers. game.rhai declares its shape.
#{
    material: "stone",
    goal: 10,
    floor_cost: 3,
    best_haul: 6,
}
