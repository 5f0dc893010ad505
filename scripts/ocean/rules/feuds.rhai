// Wars between clans. Their members fight as at war, but only those who are near in networth.

import "rules/chronicle" as chronicle;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const RULES = theme().war;
const RATIO = theme().limits.networth_ratio;

// Store game.common.feuds: once a clan has declared a war, a map for each that is declared. `declarer`,
// `target` and `suing` are numbers of clans, and `starts` and `ends` are heartbeats.

private fn all(game) {
    game.common.get("feuds") ?? []
}

/// The wars that the clan with this number has declared or faces.
fn involving(game, clan_number) {
    all(game).filter(|feud| feud.declarer == clan_number || feud.target == clan_number)
}

/// The other side of a war.
fn enemy_of(game, feud, clan_number) {
    game.numbered("clan", (), if feud.declarer == clan_number { feud.target } else { feud.declarer })
}

private fn between(game, one, other) {
    if one != other { involving(game, one).find(|feud| feud.declarer == other || feud.target == other) }
}

/// Whether a war between the clans of two countries has begun.
fn are_fighting(game, one, other) {
    let feud = between(game, one.clan, other.clan);
    feud != () && feud.starts <= game.round
}

private fn notify(game, clan_numbers, text) {
    for member in game.all("country").having("clan", clan_numbers) { countries::notify(game, member, text); }
}

/// Declares a war, and returns it.
fn declare(game, clan, enemy) {
    if clan == enemy { refuse("That is your own clan."); }
    if between(game, clan.number, enemy.number) != () {
        refuse(`You are already at war with ${enemy.code}.`);
    }
    if all(game).some(|feud| feud.declarer == clan.number) {
        refuse("A clan may have only one declared war at a time.");
    }
    if max(clan.total, enemy.total) > min(clan.total, enemy.total) * RATIO {
        refuse(`An enemy clan needs 1/${RATIO} to ${RATIO} times your clan's total networth.`);
    }
    let starts = game.round + numbers::heartbeats(RULES.delay_hours);
    let ends = starts + numbers::heartbeats(RULES.hours);
    let feud = #{ declarer: clan.number, target: enemy.number, starts: starts, ends: ends, suing: 0 };
    game.common.feuds = all(game) + [feud];
    let news = `Clan ${clan.code} declares war on ${enemy.code}, from ${numbers::moment(starts)}.`;
    notify(game, [clan.number, enemy.number], news);
    chronicle::record(game, "war", news);
    feud
}

private fn conclude(game, feud, reason) {
    game.common.feuds = all(game).filter(|other| other.declarer != feud.declarer);
    let sides = [feud.declarer, feud.target];
    let codes = sides.map(|side| game.numbered("clan", (), side).code);
    let news = `The war between the clans ${codes.join(" and ")} is over: ${reason}.`;
    notify(game, sides, news);
    chronicle::record(game, "peace", news);
}

/// Offers peace. Returns true if the other side had offered it too, which ends the war.
fn sue_for_peace(game, clan, enemy) {
    let feud = between(game, clan.number, enemy.number) ?? refuse(`You are not at war with ${enemy.code}.`);
    if feud.suing == clan.number { refuse("You have offered peace already."); }
    if feud.suing == enemy.number {
        conclude(game, feud, "both sides want peace");
        return true;
    }
    feud.suing = clan.number;
    game.common.feuds = all(game).map(|other| if other.declarer == feud.declarer { feud } else { other });
    let offer = `Clan ${clan.code} offers peace. Your leader accepts with ``clan peace ${clan.code}``.`;
    notify(game, [enemy.number], offer);
    false
}

/// Ends the wars of a clan that has lost its last member.
fn disband(game, clan) {
    for feud in involving(game, clan.number) { conclude(game, feud, "one side has no members"); }
}

/// Ends the wars that have run their course.
fn heartbeat(game) {
    for feud in all(game) {
        if feud.ends <= game.round { conclude(game, feud, "its time is up"); }
    }
}
