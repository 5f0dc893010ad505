// Wraps each seam of Universe in favour of the first seat, and tells that seat of each event.

const PLAYER = 0;
const BEACON = #{ glyph: "&", color: "red" };
const ROW_OF_BEACON = 38;
const COLUMN_OF_BEACON = 95;

private fn favour(thing, factor) {
    if thing.owner == PLAYER { factor } else { 1 }
}

wrap("rules/might::firepower", |original, game, force| original.call(game, force) * favour(force, 25));
wrap("rules/might::protection", |original, game, force| original.call(game, force) * favour(force, 4));
wrap("rules/fleets::speed", |original, game, fleet| original.call(game, fleet) * favour(fleet, 2));
wrap("rules/fleets::fuel_use", |original, game, fleet| original.call(game, fleet) * favour(fleet, 0.5));
wrap("rules/sight::scan_range", |original, game, sensor| original.call(game, sensor) * favour(sensor, 3));

wrap("rules/yards::build_cost", |original, game, seat, item| {
    if item in ["lab", "scout"] { return #{ points: 1, price: #{ resources: 2 } }; }
    original.call(game, seat, item)
});
wrap("rules/science::research_cost", |original, game, seat, tech| {
    if tech == "ecology" { 1 } else { original.call(game, seat, tech) }
});
wrap("rules/science::engineering_cost", |original, game, seat, item| 3);
wrap("rules/production::output", |original, station| original.call(station) + #{ research: 7.0 });
wrap("rules/planets::habitability", |original, empire, site| 0.5);
wrap("rules/planets::richness", |original, site| 2.0);
wrap("rules/treasury::tax_rate", |original, game, empire| 0);
wrap("rules/treasury::upkeep", |original, game, empire| 10);

wrap("rules/victory::score", |original, game, empire| empire.techs.len());
wrap("rules/victory::WAYS", |original| ["expansion"] + original.to_array());
wrap("rules/victory::has_won", |original, game, empire, way| {
    if way != "expansion" { return original.call(game, empire, way); }
    game.owned("station", empire.owner).count() >= 2
});

wrap("commands/survey::galaxy_picture", |original, view| {
    original.call(view).mark(view.square(ROW_OF_BEACON, COLUMN_OF_BEACON), BEACON)
});
wrap("commands/survey::status_fields", |original, view| original.call(view) + [["motto", "Onward"]]);

private fn note(game, text) {
    game.tell(PLAYER, text);
}

private fn label(thing) {
    `${thing.kind} ${thing.number} of seat ${thing.owner}`
}

on("tech_learned", |game, empire, tech| note(game, `[tech_learned] ${tech} by seat ${empire.owner}`));
on("item_built", |game, station, item| note(game, `[item_built] ${item} at ${label(station)}`));
on("fleet_moved", |game, fleet, from, parsecs| {
    if fleet.owner == PLAYER { note(game, `[fleet_moved] ${label(fleet)}, ${parsecs} from ${from}`); }
});
on("final_blow", |game, victim, killer| note(game, `[final_blow] ${label(victim)}, by ${label(killer)}`));
on("ship_lost", |game, ship, cause| note(game, `[ship_lost] ${label(ship)}: ${cause}`));
on("colony_settled", |game, station| note(game, `[colony_settled] ${label(station)}`));
on("station_captured", |game, station, loser| {
    note(game, `[station_captured] ${label(station)}, from ${loser}`);
});
on("station_died", |game, station| note(game, `[station_died] ${label(station)}`));
on("empire_fell", |game, empire| note(game, `[empire_fell] ${empire.name}`));
on("empire_won", |game, empire, way| note(game, `[empire_won] ${empire.name}, by ${way}`));
