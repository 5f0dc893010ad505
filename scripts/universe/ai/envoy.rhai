// Whom the AI fights. It offers peace to everyone else, and an alliance to those who share its fear.
//
// Memory: `foes`, the seats that it means to attack; `wronged`, by seat, the turn of the last attack on it;
// `navies`, by seat, the warships that it has lately seen; `is_deadlock`; `offered` and `held`, its offers of
// peace and the squares of its stations as they were last turn.

import "ai/characters" as characters;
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
/// The percent of a rival's warships that it still believes in, a review after it saw them.
const RECALLED = 85;
/// A rival counts as unarmed if the AI has more than this many times its warships.
const OUTGUNNED = 3;

/// Chooses its foes, and makes or answers offers.
fn answer(view, empire) {
    let is_wronged = note_wrongs(view, empire);
    let rivals = view.all("empire").having("alive", true).lacking("owner", view.seat);
    if is_wronged || view.round % REVIEW == view.seat % REVIEW {
        view.memory.foes = choose_foes(view, empire, rivals);
        negotiate(view, empire, rivals);
    } else {
        for rival in rivals.having("owner", empire.suitors).lacking("owner", empire.offers + foes(view)) {
            if characters::of(view).makes_peace { view.act("peace", rival.name); }
        }
    }
    remember(view, "offered", empire.offers);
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

/// For an AI that `mobilises`, the seat with the most warships lately seen, if it has fewer itself; or `()`.
fn menace(view) {
    if items::THEME.scheme != "002" || !characters::of(view).mobilises { return; }
    let navies = view.memory.get("navies") ?? #{};
    let strongest = navies.keys().max_by(|seat| navies[seat]);
    if strongest != () && navies[strongest] > navy(view, view.seat) { parse_int(strongest) }
}

/// Ends any peace with a seat, as a fleet sets out against it.
fn break_with(view, empire, seat) {
    if seat !in empire.offers { return; }
    view.act("war", state::empire(view, seat).name);
    view.memory.offered = empire.offers;
}

private fn remember(view, key, value) {
    if view.memory.get(key) != value { view.memory[key] = value; }
}

/// Notes who has torn up a peace or taken a station since last turn. Returns whether anyone has.
private fn note_wrongs(view, empire) {
    let culprits = (view.memory.get("offered") ?? []).filter(|seat| seat !in empire.offers);
    let own = view.owned("station", view.seat);
    let held = view.memory.get("held") ?? [];
    if own.having("place", held).count() < held.len() {
        // A small colony sees no farther than its own sky, so only the report says who took it.
        for news in view.owned("news", view.seat) {
            for rival in view.all("empire") {
                if news.text.ends_with(`has fallen to the ${rival.name}.`) { culprits.push(rival.owner); }
            }
        }
    }
    remember(view, "held", own.column("place").to_array());
    if culprits.is_empty() { return false; }
    let wronged = view.memory.get("wronged") ?? #{};
    for seat in culprits { wronged[`${seat}`] = view.round; }
    view.memory.wronged = wronged;
    true
}

private fn choose_foes(view, empire, rivals) {
    let character = characters::of(view);
    let grudges = grudges(view, rivals, character.grudge);
    if view.round < character.wars_at { return grudges; }
    let navies = count_navies(view, rivals);
    let own = navy(view, view.seat);
    let leader = if character.fights_leader { leader(empire, rivals, ENVIED) };
    let allies = if HAS_ALLIANCES && leader != () { empire.allies } else { [] };
    let strangers = rivals.lacking("owner", allies).to_array();
    // Whoever spends nothing on ships is spending it on research, and may be nearer to winning than it looks.
    let is_unarmed = |rival| navies[`${rival.owner}`] * OUTGUNNED < own && is_known(view, rival);
    let unarmed = strangers.filter(is_unarmed);
    view.memory.is_deadlock = unarmed.is_empty() && navies.values().all(|other| other * 100 < own * FEARED);
    let prey = unarmed.filter(|rival| is_tempting(character, empire, rival)).map(|rival| rival.owner);
    let menace = menace(view);
    if menace != () { return prey + [menace]; }
    let is_feared = leader != () && leader.score * 100 > empire.score * FEARED;
    // Old scores can wait while a leader, or a rival with nothing but laboratories, runs away with the game.
    let is_outraced = !rivals.having("owner", prey).above("score", empire.score * LEVEL / 100).is_empty();
    let chosen = if (is_feared || is_outraced) && character.makes_peace { prey } else { prey + grudges };
    if leader != () && (is_feared || chosen.is_empty() || navies[`${leader.owner}`] > own) {
        chosen.push(leader.owner);
    }
    if chosen.is_empty() && character.preys { nearest(view, strangers) } else { chosen }
}

/// Even an AI that leaves the weak alone will not watch an unarmed rival keep level with it.
private fn is_tempting(character, empire, rival) {
    character.fights_leader && (character.preys || rival.score * ENVIED > empire.score * 100)
}

/// The seats that have wronged the AI within so many turns.
private fn grudges(view, rivals, turns) {
    let wronged = view.memory.get("wronged") ?? #{};
    let seats = rivals.column("owner").to_array();
    seats.filter(|seat| `${seat}` in wronged && view.round - wronged[`${seat}`] < turns)
}

/// The rival with the best score, if that is above a percent of the AI's own; or `()`.
private fn leader(empire, rivals, percent) {
    rivals.above("score", empire.score * percent / 100).sorted_by("score").reversed().first()
}

private fn navy(view, seat) {
    view.owned("fleet", seat).column("strength").sum()
}

/// By seat, the strength of the warships that the AI sees, or recalls.
private fn count_navies(view, rivals) {
    let recalled = view.memory.get("navies") ?? #{};
    let navies = #{};
    for rival in rivals {
        let key = `${rival.owner}`;
        navies[key] = navy(view, rival.owner).max((recalled.get(key) ?? 0) * RECALLED / 100);
    }
    view.memory.navies = navies;
    navies
}

private fn is_known(view, rival) {
    !view.owned("sighting", view.seat).having("empire", rival.owner).is_empty()
}

/// The seat of the rival with the nearest known station, in an array that is empty if it knows of none.
private fn nearest(view, rivals) {
    let home = view.owned("station", view.seat).first()?.place ?? 0;
    let seen = view.owned("sighting", view.seat).having("empire", rivals.map(|rival| rival.owner)).to_array();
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
