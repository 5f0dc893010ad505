// The war room. An attack is planned in the address: attack/COUNTRY/TYPE/STRATEGY/PERCENT.

import "commands/war" as war;
import "lib/icons" as icons;
import "pages/kit" as kit;
import "pages/targets" as targets;
import "rules/battle" as battle;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/records" as records;
import "rules/wars" as wars;

const THEME = theme();
const PERCENTS = [25, 50, 75, 100];
const USUAL_ATTACK = war::ATTACKS.find(|sort| sort.captures != ()) ?? war::ATTACKS.get(0);

/// The page: a plan if the address names a rival, and else the wars and the targets.
fn draw(view, detail) {
    let country = countries::current(view);
    let words = detail.split("/");
    let target = kit::country_in(view, words[0]);
    if target != () && target.owner != view.seat { return planning(view, country, target, read_plan(words)); }
    [
        facts([
            ["Attack", battle::full_strength(country, "attack")],
            ["Defence", battle::full_strength(country, "defence")],
            ["Turns an attack", battle::attack_turns(country)],
        ]),
        targets::shelter_notice(country),
        wars_of(view, country),
        missions(view, country),
        targets::nearby(view, country, "Plan", "attack"),
    ]
}

private fn wars_of(view, country) {
    let rows = [];
    for declared in wars::involving(view, country) {
        let enemy = wars::enemy_of(view, declared, country);
        let serial = enemy.serial;
        rows.push([
            kit::country_link(enemy), numbers::moment(declared.starts), numbers::moment(declared.ends),
            [kit::tab("Plan", `attack/${serial}`, false), button("Make peace", `peace ${serial}`)],
        ]);
    }
    if !rows.is_empty() { panel("Your wars", listing(["Enemy", "From", "Until", ""], rows)) }
}

private fn missions(view, country) {
    let rows = countries::belongings(view, country, "mission").to_array().map(|mission| [
        `#${mission.target}`, countries::listed(mission.troops), numbers::moment(mission.ends),
    ]);
    if !rows.is_empty() { panel("Away on missions", listing(["Target", "Forces", "Back on"], rows)) }
}

private fn read_plan(words) {
    let percent = kit::number_in(words.get(3));
    #{
        serial: words[0],
        sort: war::ATTACK.get(words.get(1) ?? "") ?? USUAL_ATTACK,
        strategy: war::STRATEGY.get(words.get(2) ?? "") ?? war::STRATEGIES[0],
        percent: if percent in PERCENTS { percent } else { 100 },
    }
}

/// A link to the plan with one thing changed.
private fn choice(text, plan, key, value) {
    let is_chosen = if key == "percent" { plan.percent == value } else { plan[key].name == value.name };
    plan[key] = value;
    kit::tab(text, `attack/${plan.serial}/${plan.sort.name}/${plan.strategy.name}/${plan.percent}`, is_chosen)
}

private fn planning(view, country, target, plan) {
    let reason = targets::obstacle(view, country, target);
    [
        panel(countries::label(target), [
            targets::summary(view, target),
            if reason != () { kit::notice(icons::SHIELD, kit::WARY, `You cannot attack it: ${reason}.`) },
            targets::shelter_notice(country),
            toolbar([
                kit::tab("Spy on it first", `spies/${target.serial}`, false),
                kit::tab("Other targets", "attack", false),
            ]),
        ]),
        panel("Kind of attack", [
            toolbar(war::ATTACKS.map(|sort| choice(kit::title(sort.name), plan, "sort", sort))),
            kit::aside(explained(plan.sort)),
        ]),
        switch plan.sort.form {
            "declaration" => declaration(target, plan.sort),
            "missile" => missiles(country, target, plan.sort),
            _ => assault(view, country, target, plan),
        },
    ]
}

private fn explained(sort) {
    let text = `It ${war::effect_of(sort)}.`;
    if sort.meets.len() > 0 { text += ` It is met by ${sort.meets.keys().join(", ")}.`; }
    if sort.hours_away > 0 { text += ` The survivors are away for ${sort.hours_away} hours.`; }
    text
}

private fn declaration(target, sort) {
    let rules = THEME.war;
    let question = `Declare war on ${countries::label(target)}?`;
    panel("Declaration", [
        facts([
            ["Begins after", `${rules.delay_hours} hours`], ["Lasts", `${rules.hours} hours`],
            ["Both sides' attack", `× ${rules.attack}`],
            [`Attacks in ${THEME.limits.hours} hours`, THEME.limits.war.tries],
        ]),
        button("Declare war", `attack ${target.serial} ${sort.name}`, #{ danger: true, confirm: question }),
    ])
}

private fn missiles(country, target, sort) {
    let rows = sort.sends.map(|name| {
        let harmed = THEME.combat.warheads[name].map(|harm| harm.of.join(", ")).join(", ");
        let look = if country[name] > 0 { #{ danger: true } } else { #{ disabled: "You have none." } };
        [
            kit::good(name), country[name], harmed,
            button("Fire", `attack ${target.serial} ${sort.name} ${name}`, look),
        ]
    });
    panel("Missiles", listing(["Missile", "Held", "Harms", ""], rows))
}

/// A survey's figure is the defence against an invasion, and says nothing of other attacks.
private fn surveyed_defence(view, target, sort) {
    let survey = records::last_survey(view);
    if sort.captures == () || survey?.serial != target.serial { return; }
    ["Its defence, as surveyed", survey.fields.find(|pair| pair[0] == "defence")?[1] ?? "unknown"]
}

private fn assault(view, country, target, plan) {
    let lots = muster(country, plan);
    let order = `attack ${target.serial} ${plan.sort.name}`;
    let words = plan_words(plan, lots);
    let exact = #{ plan: #{ label: "Strategy, units and counts", value: words } };
    let look = #{ primary: true, icon: icons::SWORDS };
    [
        beside([
            forces(plan, lots),
            panel("Orders", [
                toolbar(war::STRATEGIES.map(|way| choice(kit::title(way.name), plan, "strategy", way))),
                prospects(view, country, target, plan, lots),
                button("Attack with these forces", `${order} ${words}`, look),
            ]),
        ]),
        if has_counts(plan) {
            panel("Or write the order", form("Send exactly these", order, #{ fields: exact }))
        },
    ]
}

/// Whether the attacker chooses how many go.
private fn has_counts(plan) {
    plan.sort.form == "chosen"
}

/// For each unit that takes part: its `name`, how many are `held` and `sent`, and the `attack` of one.
private fn muster(country, plan) {
    plan.sort.sends.map(|name| #{
        name: name,
        held: country[name],
        sent: if has_counts(plan) { country[name] * plan.percent / 100 } else { country[name] },
        attack: battle::unit_strength(country, name, "attack"),
    })
}

/// The end of the command that gives the order.
private fn plan_words(plan, lots) {
    let counts = if has_counts(plan) { lots.map(|lot| `${lot.name} ${lot.sent}`) } else { [] };
    ([plan.strategy.name] + counts).join(" ")
}

private fn forces(plan, lots) {
    let shares = PERCENTS.map(|percent| choice(`${percent}%`, plan, "percent", percent));
    let rows = lots.map(|lot| [kit::good(lot.name), lot.held, lot.sent, lot.attack]);
    panel("Forces", [
        if has_counts(plan) { toolbar(shares) },
        listing(["Unit", "At home", "Sent", "Attack"], rows),
    ])
}

private fn prospects(view, country, target, plan, lots) {
    let strength = 0.0;
    for lot in lots { strength += lot.sent * lot.attack; }
    let zeal = if wars::are_fighting(view, country, target) { battle::WAR_BONUS } else { 1 };
    strength *= plan.strategy.attack * plan.sort.strength * zeal * battle::prowess(country, "attack");
    facts([
        ["Strength", numbers::down(strength)], surveyed_defence(view, target, plan.sort),
        ["Losses", `× ${plan.strategy.losses}`], ["Turns", battle::attack_turns(country)],
    ])
}
