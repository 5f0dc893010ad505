// Wraps each seam of Ocean Empires, and says each event aloud.

wrap("rules/battle::unit_strength", |original, country, name, purpose| {
    if name == "jets" && purpose == "attack" { 100 } else { original.call(country, name, purpose) }
});
wrap("rules/battle::prowess", |original, country, purpose| {
    original.call(country, purpose) * if purpose == "defence" { 2 } else { 1 }
});
wrap("rules/battle::attack_turns", |original, country| 5);
wrap("rules/spying::chance", |original, country, target, operation| 1.0);

wrap("rules/private_market::buying_price", |original, country, good| 7);
wrap("rules/private_market::selling_price", |original, country, good| 3);
wrap("rules/public_market::sales_tax", |original, country| 50);
wrap("rules/land::build_cost", |original, country| 11);
wrap("rules/land::build_rate", |original, country| 2);
wrap("rules/land::found_in_a_turn", |original, country| 1);
wrap("rules/economy::yields", |original, country| #{ income: 0, harvest: 10, production: 2, research: 3 });
// Land alone counts.
wrap("rules/ranking::networths", |original, group| group.column("land"));

wrap("commands/profile::fields", |original, game, country| original.call(game, country) + [["flag", "blue"]]);

private fn party(country) {
    country?.serial ?? "the private market"
}

on("goods_traded", |game, buyer, seller, good, amount, cost| {
    say(`[goods_traded] ${amount} ${good} for ${cost}, from ${party(seller)} to ${party(buyer)}`);
});
on("battle_fought", |game, attacker, defender, outcome| {
    say(`[battle_fought] ${outcome.attack} by ${attacker.serial} on ${defender.serial}: ${outcome.is_won}`);
});
on("land_captured", |game, conqueror, loser, amount| {
    say(`[land_captured] ${amount} from ${loser.serial} to ${conqueror.serial}`);
});
on("missile_fired", |game, attacker, defender, missile, landed| say(`[missile_fired] ${missile}: ${landed}`));
on("spies_sent", |game, country, target, operation, succeeded| {
    say(`[spies_sent] ${operation.name} on ${target.serial}: ${succeeded}`);
});
on("war_declared", |game, war| say(`[war_declared] by ${war.declarer} on ${war.target}`));
on("war_ended", |game, war, reason| say(`[war_ended] ${reason}`));
on("country_conquered", |game, country, conqueror, cause| {
    say(`[country_conquered] ${country.serial} by ${conqueror.serial}: ${cause}`);
});
