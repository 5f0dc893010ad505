// Whom the AI fights. It offers peace to everyone else, and an alliance to those who share its fear.
//
// Memory: `foes`, the seats that it means to attack, and `is_deadlock`.

import "ai/characters" as characters;
import "ai/lookout" as lookout;
import "rules/diplomacy" as diplomacy;
import "rules/state" as state;
import "theme/items" as items;

const HAS_ALLIANCES = items::THEME.scheme != "001";
/// The turns between two reviews of its foes, unless it is wronged sooner.
const REVIEW = 4;
/// The percent of its own score at which the best rival is a leader to be stopped, and one to ally against.
const ENVIED = 110;
const FEARED = 130;
/// The same for an unarmed rival, whose research may be far ahead of its score.
const LEVEL = 80;
/// For mods that import it from here.
const RECALLED = lookout::RECALLED;
/// A rival counts as unarmed if the AI has more than this many times its warships.
const OUTGUNNED = 3;
/// A rival that offers no peace is taken to have this many times the warships that have been seen.
const DISTRUST = 3;

/// Chooses its foes, and makes or answers offers.
fn answer(view, empire) {
    let is_wronged = lookout::note_wrongs(view, empire);
    let rivals = view.all("empire").having("alive", true).lacking("owner", view.seat);
    if is_wronged || view.round % REVIEW == view.seat % REVIEW {
        view.memory.foes = choose_foes(view, empire, rivals);
        negotiate(view, empire, rivals);
    } else if characters::of(view).makes_peace {
        let suitors = rivals.having("owner", empire.suitors).lacking("owner", empire.offers + foes(view));
        for rival in suitors { view.act("peace", rival.name); }
    }
    lookout::note_offers(view, empire);
}

/// The seats that the AI means to attack. Until `answer` has chosen, they are all with whom it is at war.
fn foes(view) {
    let chosen = view.memory.get("foes");
    if chosen != () { return chosen; }
    if view.round < items::THEME.ai.first_war { [] } else { diplomacy::enemies(view, state::mine(view)) }
}

/// Whether more warships would gain little, since no rival is unarmed and none is much better armed.
fn is_deadlock(view) {
    view.memory.get("is_deadlock") ?? false
}

/// For an AI that `mobilises`, the seat whose warships are the greatest threat, if they are more than a match
/// for its own; or `()`.
fn menace(view) {
    if items::THEME.scheme != "002" || !characters::of(view).mobilises { return; }
    let navies = lookout::navies(view);
    let suitors = state::mine(view).suitors;
    let threat = |key| navies[key] * if parse_int(key) in suitors { 1 } else { DISTRUST };
    let worst = navies.keys().max_by(threat);
    if worst != () && threat.call(worst) > lookout::navy(view, view.seat) { parse_int(worst) }
}

/// Ends any peace with a seat, as a fleet sets out against it.
fn break_with(view, empire, seat) {
    if seat !in empire.offers { return; }
    view.act("war", state::empire(view, seat).name);
    lookout::note_offers(view, empire);
}

private fn choose_foes(view, empire, rivals) {
    let character = characters::of(view);
    let grudges = lookout::grudges(view, rivals, character.grudge);
    if view.round < character.wars_at { return grudges; }
    let navies = lookout::count_navies(view, rivals);
    let own = lookout::navy(view, view.seat);
    let leader = if character.fights_leader { leader(empire, rivals, ENVIED) };
    let strangers = rivals.lacking("owner", if HAS_ALLIANCES && leader != () { empire.allies } else { [] });
    let unarmed = strangers.to_array().filter(|rival| is_unarmed(view, rival, navies, own));
    view.memory.is_deadlock = unarmed.is_empty() && navies.values().all(|other| other * 100 < own * FEARED);
    let prey = unarmed.filter(|rival| is_tempting(character, empire, rival)).map(|rival| rival.owner);
    // Whoever spends nothing on ships is spending it on research, and may be nearer to winning than it looks.
    let racers = rivals.having("owner", prey).above("score", empire.score * LEVEL / 100);
    let menace = menace(view);
    if menace != () { return racers.column("owner").to_array() + [menace]; }
    let is_feared = leader != () && leader.score * 100 > empire.score * FEARED;
    // Old scores can wait while a leader or a racer runs away with the game.
    let is_urgent = is_feared || !racers.is_empty();
    let chosen = if is_urgent && character.makes_peace { prey } else { prey + grudges };
    if leader != () && (is_feared || chosen.is_empty() || navies[`${leader.owner}`] > own) {
        chosen.push(leader.owner);
    }
    if chosen.is_empty() && character.preys { nearest(view, strangers) } else { chosen }
}

private fn is_unarmed(view, rival, navies, own) {
    navies[`${rival.owner}`] * OUTGUNNED < own && !lookout::stations_of(view, rival.owner).is_empty()
}

/// Even an AI that leaves the weak alone will not watch an unarmed rival keep level with it.
private fn is_tempting(character, empire, rival) {
    character.fights_leader && (character.preys || rival.score * ENVIED > empire.score * 100)
}

/// The rival with the best score, if that is above a percent of the AI's own; or `()`.
private fn leader(empire, rivals, percent) {
    rivals.above("score", empire.score * percent / 100).sorted_by("score").reversed().first()
}

/// The seat of the rival with the nearest known station, in an array that is empty if it knows of none.
private fn nearest(view, rivals) {
    let home = view.owned("station", view.seat).first()?.place ?? 0;
    let seen = lookout::stations_of(view, rivals.column("owner").to_array()).to_array();
    if seen.is_empty() { [] } else { [seen.min_by(|station| view.distance(home, station.place)).empire] }
}

private fn negotiate(view, empire, rivals) {
    let character = characters::of(view);
    if !character.makes_peace { return; }
    // It keeps to itself until it has cause to fear, unless peace is its only defence.
    let is_courting = character.grudge == 0 || characters::is_arming(view);
    let feared = if HAS_ALLIANCES && character.fights_leader { leader(empire, rivals, FEARED) };
    for rival in rivals.lacking("owner", foes(view)) {
        let seat = rival.owner;
        let wants_peace = is_courting || seat in empire.suitors;
        if wants_peace && seat !in empire.offers { view.act("peace", rival.name); }
        // Allies win together, so only one who trails as far behind is worth having.
        let shares_fear = feared != () && rival.score * FEARED < feared.score * 100;
        if shares_fear && is_courting && seat !in empire.allies { view.act("ally", rival.name); }
    }
}
