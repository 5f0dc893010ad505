// Wraps each seam of Elite, and says each event aloud.

import "rules/standing" as standing;

const FOOD = 0;
const LAVE_ECONOMY = 5;
const ANARCHY = 0;
const SKULL = #{ glyph: "!", color: "red" };

// Food costs 1 CR in economies like Lave's and 50 CR elsewhere, and every market has 9t.
wrap("rules/market::prices", |original, economy, fluctuation| {
    original.call(economy, fluctuation).put([FOOD], if economy == LAVE_ECONOMY { 10 } else { 500 })
});
wrap("rules/market::supplies", |original, economy, fluctuation| {
    original.call(economy, fluctuation).put([FOOD], 9)
});
wrap("rules/space::jump_fuel", |original, from, to, distance| original.call(from, to, distance) * 3 / 2);
// Each purchase of fuel costs 1 CR more.
wrap("rules/ship::fuel_cost", |original, amount| original.call(amount) + if amount > 0 { 10 } else { 0 });
wrap("rules/ship::model_price", |original, view, tier| original.call(view, tier) / 10);
wrap("rules/standing::score", |original, view| original.call(view) + 1000 * view.me.jumps);
wrap("rules/standing::margin", |original, view| 1000 * view.me.jumps);

wrap("commands/chart::star_ink", |original, view, system| {
    if system.government == ANARCHY { SKULL } else { original.call(view, system) }
});
wrap("commands/career::statistics", |original, view| {
    original.call(view) + [["score", standing::score(view)]]
});
wrap_hook("status", |original, view| original.call(view) + [["jumps", view.me.jumps]]);

on("goods_bought", |game, good, amount, price| say(`[goods_bought] ${amount} ${good.name} at ${price}`));
on("goods_sold", |game, good, amount, price| say(`[goods_sold] ${amount} ${good.name} at ${price}`));
on("fuel_bought", |game, amount, cost| say(`[fuel_bought] ${amount} for ${cost}`));
on("ship_bought", |game, tier, price| say(`[ship_bought] tier ${tier} for ${price}`));
on("jumped", |game, from, to, drive| say(`[jumped] from ${from.name} to ${to.name} by ${drive}`));
