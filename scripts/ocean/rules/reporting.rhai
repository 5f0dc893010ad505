// Turns the game's events into world news, alerts, and counts of what people have missed.

import "rules/chronicle" as chronicle;
import "rules/countries" as countries;
import "rules/records" as records;

on("country_founded", founded);
on("country_destroyed", |game, country| {
    for record in ["history", "blows"] { game.notebook(country.owner).remove(`${record} ${country.serial}`); }
});
on("country_conquered", conquered);
on("battle_fought", |game, attacker, defender, outcome| attacked(game, attacker, defender));
on("missile_fired", |game, attacker, defender, missile, landed| attacked(game, attacker, defender));
on("land_captured", captured);
on("spies_sent", spied_on);
on("war_declared", declared);
on("war_ended", |game, war, reason| {
    chronicle::record(game, "peace", `The war between ${sides(game, war).join(" and ")} is over: ${reason}.`);
});
on("goods_traded", |game, buyer, seller, good, amount, cost| {
    if buyer != () && seller != () { records::count_missed(game, seller.owner, "public_sales", cost); }
});

private fn founded(game, country) {
    if game.hosted && game.is_human(country.owner) {
        chronicle::record(game, "founding", `${countries::label(country)} has been founded.`);
    }
}

private fn conquered(game, country, conqueror, cause) {
    records::count_missed(game, country.owner, "countries_lost", 1);
}

private fn sound_alarm(game, country, what) {
    if game.is_human(country.owner) { game.alert(country.owner, `${countries::label(country)} ${what}.`); }
}

private fn attacked(game, attacker, defender) {
    records::note_blow(game, attacker, defender);
    records::count_missed(game, defender.owner, "attacks_suffered", 1);
    sound_alarm(game, defender, "was attacked");
}

private fn captured(game, conqueror, loser, amount) {
    records::count_missed(game, loser.owner, "land_lost", amount);
    let news = `${countries::label(conqueror)} took ${grouped(amount)} land from ${countries::label(loser)}.`;
    chronicle::record(game, "war", news);
}

/// A survey that succeeds goes unnoticed.
private fn spied_on(game, country, target, operation, succeeded) {
    let is_harmful = succeeded && !operation.harms.is_empty();
    if is_harmful || !succeeded { records::count_missed(game, target.owner, "spies_noticed", 1); }
    if is_harmful { sound_alarm(game, target, "was attacked by spies"); }
}

private fn sides(game, war) {
    [war.declarer, war.target].map(|serial| countries::label(countries::with_serial(game, serial)))
}

private fn declared(game, war) {
    let target = countries::with_serial(game, war.target);
    records::count_missed(game, target.owner, "wars_declared_on_you", 1);
    sound_alarm(game, target, "faces a declaration of war");
    chronicle::record(game, "war", `${sides(game, war).join(" declares war on ")}.`);
}
