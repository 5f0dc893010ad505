import "theme/items" as items;

const SETTINGS = items::THEME.ai;

const ADMIRAL = #{
    race: "growth 1.5 economy 1.5 engineering 0.5 defence 0.5",
    lean_race: "growth 1.5 defence 0.5",
    traits: [],
    studies: ["habitat", "mine", "lab"],
    colonies: 100, plans_ahead: true, spends: true, scouts: 2, fortifies: true, arms: 90, temper: (),
    caution: 100, manoeuvres: true, grudge: 15, fights_leader: true, preys: true, makes_peace: true, strikes: 100, routes: false,
};
const HERMIT = #{
    race: "research 1.5 growth 1.5 manufacturing 1.5 attack 0.5 defence 0.5 mining 0.5 engineering 0.5",
    colonies: 108, scouts: 1, arms: (), temper: #{ labs: 100, shipyards: 1, navy: 0 }, grudge: 0, fights_leader: false, preys: false,
};
const CHANGES = #{
    admiral: #{},
    hermit: HERMIT,
    turtle: HERMIT.to_map() + #{ race: "growth 1.5 economy 1.5 defence 1.5 attack 0.5 engineering 0.5 mining 0.5", arms: 100, colonies: 80 },
    h3: HERMIT.to_map() + #{ race: "growth 1.5 economy 1.5 attack 0.5 engineering 0.5", arms: 100 },
};
const ALL = filled_in();

private fn filled_in() {
    let all = #{};
    for name in CHANGES.keys() { all[name] = ADMIRAL.to_map() + CHANGES[name].to_map(); }
    all
}

fn of(view) {
    ALL[view.memory.get("character") ?? "admiral"]
}

fn temper(view) {
    of(view).temper ?? SETTINGS.tempers.get(view.memory.temper) ?? SETTINGS.tempers.values()[0]
}

fn colonies(view) {
    SETTINGS.colonies * of(view).colonies / 100
}

fn is_arming(view) {
    let arms = of(view).arms;
    arms != () && view.round * 100 >= SETTINGS.first_war * arms
}

fn is_warring(view) {
    view.round * 100 >= SETTINGS.first_war * of(view).strikes
}
