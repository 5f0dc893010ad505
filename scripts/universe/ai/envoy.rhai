// Whom the AI fights. It offers peace to everyone else, and an alliance to those who share its fear.
//
// Memory: `foes`, the seats that it means to attack; `wronged`, by seat, the turn of the last attack on it;
// `navies`, by seat, the warships that it has lately seen; `offered` and `held`, its offers of peace and the
// squares of its stations as they were last turn.

import "theme/items" as items;
import "rules/state" as state;
import "ai/characters" as characters;

const HAS_ALLIANCES = items::THEME.scheme != "001";
/// The turns between two reviews of its foes, unless it is wronged sooner.
const REVIEW = 4;
/// The percent of its own score at which the best rival is a leader to be stopped, and one to ally against.
const ENVIED = 110;
const FEARED = 130;
/// The percent of a rival's warships that it still believes in, a review after it saw them.
const RECALLED = 85;
/// The strength of a station that takes as much trouble as a parsec of the way there.
const STRENGTH_PER_PARSEC = 2.0;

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

/// The seats that the AI means to attack.
fn foes(view) {
    view.memory.get("foes") ?? []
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
    let wronged = view.memory.get("wronged") ?? #{};
    let chosen = [];
    for rival in rivals {
        let when = wronged.get(`${rival.owner}`);
        if when != () && view.round - when < character.grudge { chosen.push(rival.owner); }
    }
    if view.round < character.wars_at { return chosen; }
    let leader = leader(empire, rivals, ENVIED);
    if character.fights_leader && leader != () { chosen.push(leader.owner); }
    let allies = if HAS_ALLIANCES && leader != () { empire.allies } else { [] };
    let prey = if character.preys { easiest_prey(view, rivals.lacking("owner", allies)) };
    if prey != () { chosen.push(prey); }
    chosen
}

/// The rival with the best score, if that is above a percent of the AI's own; or `()`.
private fn leader(empire, rivals, percent) {
    rivals.above("score", empire.score * percent / 100).sorted_by("score").reversed().first()
}

/// The seat whose known stations are nearest and worst defended, by their own guns and its warships.
private fn easiest_prey(view, rivals) {
    let home = view.owned("station", view.seat).first()?.place;
    let navies = view.memory.get("navies") ?? #{};
    let prey = ();
    let least_trouble = far();
    for rival in rivals {
        let seat = rival.owner;
        let in_sight = view.owned("fleet", seat).column("strength").sum();
        let navy = in_sight.max((navies.get(`${seat}`) ?? 0) * RECALLED / 100);
        navies[`${seat}`] = navy;
        let seen = view.owned("sighting", view.seat).having("empire", seat);
        if seen.is_empty() || home == () { continue; }
        let defence = (seen.column("strength").sum() + navy) / seen.count();
        let trouble = defence / STRENGTH_PER_PARSEC + view.distance(home, seen.first().place) / 2;
        if trouble < least_trouble {
            prey = seat;
            least_trouble = trouble;
        }
    }
    view.memory.navies = navies;
    prey
}

private fn negotiate(view, empire, rivals) {
    let character = characters::of(view);
    if !character.makes_peace { return; }
    // It keeps to itself until it has cause to fear, unless peace is its only defence.
    let is_courting = character.grudge == 0 || characters::is_arming(view);
    let feared = if HAS_ALLIANCES && character.fights_leader { leader(empire, rivals, FEARED) };
    for rival in rivals.lacking("owner", foes(view)) {
        let seat = rival.owner;
        if seat !in empire.offers && (is_courting || seat in empire.suitors) { view.act("peace", rival.name); }
        // Allies win together, so only one who trails as far behind is worth having.
        let shares_fear = feared != () && rival.score * FEARED < feared.score * 100;
        if shares_fear && is_courting && seat !in empire.allies { view.act("ally", rival.name); }
    }
}
