// Wraps each seam of Galaxy, and says each event aloud.

const GOLD = 77;
const HAZARDS = 2;
const LEAST_NEIGHBOURS = 5;
const BEACON = #{ glyph: "&", color: "red" };

wrap("generator/bodies::planet_columns", |original, dice, classes, stars, planets, settings| {
    original.call(dice, classes, stars, planets, settings) + #{ gold: GOLD }
});
wrap("generator/layout::quotas", |original, settings| original.call(settings) + #{ hazards: HAZARDS });
wrap("generator/fairness::failed_test", |original, figures, settings| {
    let is_lonely = figures.some(|home| home.neighbours < LEAST_NEIGHBOURS);
    original.call(figures, settings) ?? if is_lonely { "company" }
});

wrap("builder/preview::sector_map", |original, game| original.call(game).mark(0, BEACON));
wrap("builder/preview::legend", |original| {
    original.call();
    say(`'${BEACON.glyph}' beacon`);
});
wrap("commands/look::body_facts", |original, game, body| original.call(game, body) + [["charted", true]]);

on("world_built", |game| say(`[world_built] ${game.hidden.homes.len()} homes`));
on("body_added", |game, body| say(`[body_added] ${body.kind} ${body.serial}`));
on("factor_set", |game, key, before, after| say(`[factor_set] ${key} from ${before} to ${after}`));
on("account_opened", |game, name, replaced| say(`[account_opened] ${name}, for ${replaced ?? "nobody"}`));
