// The three answers to whoever bars the way.

import "lib/lists" as lists;
import "rules/contracts" as contracts;
import "rules/days" as days;
import "rules/gear" as gear;
import "rules/pirates" as pirates;
import "rules/police" as police;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/tuning" as tuning;

/// A ship that is caught running takes this many shots, and the demand goes up by this many percent.
const PARTING_SHOTS = 2;
const SURCHARGE = 50;

// A fight with pirates or police is over. `foe` is the encounter.
event("fight_ended", "game, foe, is_won");

command("fight", "Fight those who bar your way").topic("danger")
    .details("Each exchange is an even toss, and its winner deals their damage, until one hull is gone.");
command("flee", "Try once to outrun them").topic("danger")
    .details("If they catch you, they dent your hull and ask half as much again.");
command("pay", "Give them what they ask").topic("danger")
    .details("Pirates take goods if your cash runs out. Police seize contraband, and collect any warrant.");

on("prompt", announce);

/// Says who bars the way, if anyone does, and what each answer would mean.
fn announce(view) {
    let foe = view.me.encounter;
    if foe == () { return; }
    say(headline(view, foe), "bold red");
    let rows = choices(view, foe).map(|choice| [choice.command, choice.chance, choice.outcome]);
    table("choices", ["answer", "percent", "outcome"], rows);
}

/// The encounter in a sentence.
fn headline(view, foe) {
    let own = gear::strength(view);
    `Stopped by ${foe.name}! Hull ${foe.hits} to your ${own.hits}, `
        + `damage ${foe.damage} to your ${own.damage}.`
}

/// Each answer that is open: its `command`, its `chance` in percent, and its `outcome` in words.
fn choices(view, foe) {
    let open = [#{ command: "fight", chance: gear::fight_chance(view, foe), outcome: stakes(view, foe) }];
    if !foe.cornered {
        let dents = purse::counted(dents_if_caught(view, foe), "dent");
        let outcome = `${reward(foe, false)} If caught, ${dents}.`;
        open.push(#{ command: "flee", chance: gear::escape_chance(view), outcome: outcome });
    }
    open + [#{ command: "pay", chance: tuning::PERCENT, outcome: price(view, foe) }]
}

private fn stakes(view, foe) {
    let loss = if gear::bonus(view, "pods") > 0 { "the cargo and the pod" } else { "your life" };
    `${reward(foe, true)} Defeat costs ${loss}.`
}

private fn reward(foe, by_force) {
    if foe.police { return `Warrant +${purse::credits(police::price_of_evasion(foe, by_force))}.`; }
    if by_force { `Bounty ${purse::credits(foe.bounty)}.` } else { "You keep everything." }
}

private fn price(view, foe) {
    if !foe.police { return `A toll of ${purse::credits(foe.demand)}.`; }
    let seized = if police::contraband_value(view) > 0 { ", and all your contraband" } else { "" };
    `A fine of ${purse::credits(foe.demand + view.me.warrant)}${seized}.`
}

/// Parting shots never finish a ship.
private fn dents_if_caught(view, foe) {
    min(PARTING_SHOTS * foe.damage, gear::strength(view).hits - 1)
}

private fn foe_of(view) {
    purse::need_career(view);
    view.me.encounter ?? refuse("Nobody is in your way.")
}

/// Fights to the finish.
fn fight(game) {
    let foe = foe_of(game);
    let own = gear::strength(game);
    let left = game.dice("fights").duel(own, #{ hits: foe.hits, damage: foe.damage })[0];
    emit("fight_ended", [game, foe, left > 0]);
    if left <= 0 { return lose_ship(game, foe); }
    game.me.dents += own.hits - left;
    say(`You destroy ${foe.name}. Your hull is at ${left} of ${gear::full_hull(game)}.`, "bold green");
    if foe.police { police::evade(game, foe, true); } else { pirates::defeat(game, foe, ship::system(game)); }
    days::dock(game);
}

private fn lose_ship(game, foe) {
    let me = game.me;
    let pod = gear::fitted(game).find(|item| item.pods > 0);
    say(`Your ship breaks up under the guns of ${foe.name}.`, "bold red");
    days::jettison(game);
    me.dents = 0;
    contracts::fail_each(game, "is lost", |job| true);
    if pod == () {
        me.equipment = [];
        me.tier = 0;
        ship::resize_hold(me, ship::model(game).hold);
        return days::end_career(game, `You were shot down on day ${me.day}`, false);
    }
    me.equipment = lists::without(me.equipment, pod.id);
    say("The pod carries you clear, and the insurers replace all but the pod and the cargo.");
    if foe.police { police::evade(game, foe, true); }
    days::dock(game);
}

/// Runs for the station.
fn flee(game) {
    let foe = foe_of(game);
    if foe.cornered { refuse("You are cornered: fight or pay."); }
    if game.dice("fights").chance(gear::escape_chance(game)) {
        say(`You outrun ${foe.name}.`, "green");
        if foe.police { police::evade(game, foe, false); }
        return days::dock(game);
    }
    let dents = dents_if_caught(game, foe);
    game.me.dents += dents;
    foe.cornered = true;
    foe.demand += foe.demand * SURCHARGE / tuning::PERCENT;
    game.me.encounter = foe;
    say(`They cut you off, and your hull takes ${purse::counted(dents, "dent")}.`, "red");
}

/// Gives in.
fn pay(game) {
    let foe = foe_of(game);
    if foe.police { police::submit(game, foe); } else { pirates::pay_off(game, foe); }
    days::dock(game);
}
